#include "view/board/frames.h"

#include "base/text.h"
#include "view/answer.h"
#include "view/board/story.h"
#include "view/board/text.h"

static void put_heading(text_writer out, const game_show *show, show_moment moment) {
    bool paired = show_game_count(show) > 1;
    put_style(out, STYLE_BOLD);
    say(out, MSG_AT_SECOND, NUMBER(moment.second));
    put_char(out, ':');
    put_style(out, STYLE_PLAIN);
    for (int i = 0; i < show_game_count(show); i++) {
        if (paired) put_format(out, "\n  %s:", show_title(show, i, out.locale));
        put_char(out, ' ');
        put_story(out, show, i, moment);
    }
    put_char(out, '\n');
}

void put_frames(text_writer out, const game_show *show) {
    text_room room = {.indent = 2, .width = 1000, .height = 1000, GLYPHS_ASCII};
    for (int64_t second = show->from; second <= show->to && !out.buffer->failed; second++) {
        show_moment moment = {second, PHASE_WHOLE};
        put_heading(out, show, moment);
        put_boards(out, show, moment, room);
        put_char(out, '\n');
    }
    put_legend(out, room);
    if (show_game_count(show) == 1) return;
    put_char(out, '\n');
    put_show_divergence(out, show);
    put_char(out, '\n');
}

static void put_event(text_writer out, const snake_frame *frame, message_id event) {
    put_format(out, "%5s  ", NUMBER(frame->second));
    say_line(out, event, CELL(frame->head), NUMBER(frame->length),
             WORD(out, heading_words[frame->heading]));
}

void put_frame_events(text_writer out, const snake_frame *frame, const game_replay *replay) {
    static const message_id ends[] = {[FATE_HIT_WALL] = MSG_EVENT_WALL,
                                      [FATE_HIT_BODY] = MSG_EVENT_BODY,
                                      [FATE_STOPPED] = MSG_EVENT_STOP,
                                      [FATE_CRASHED] = MSG_EVENT_CRASH};
    message_id turn = frame->turned == BAEM_TURN_LEFT ? MSG_EVENT_LEFT : MSG_EVENT_RIGHT;
    if (frame->turned_first) {
        snake_frame before = *frame;
        before.head = replay_frame(replay, frame->second - 1)->head;
        put_event(out, &before, turn);
    }
    if (frame->ate) put_event(out, frame, MSG_EVENT_APPLE);
    if (frame->turned != BAEM_STRAIGHT && !frame->turned_first) put_event(out, frame, turn);
    if (frame->fate != FATE_ALIVE) put_event(out, frame, ends[frame->fate]);
}

void put_frame_json(text_writer out, const snake_frame *frame, const game_replay *body_from) {
    static const char *const turns[] = {[BAEM_TURN_LEFT] = "L", [BAEM_TURN_RIGHT] = "D"};
    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    json_int(&json, "second", frame->second);
    json_pair(&json, "head", frame->head.row, frame->head.column);
    json_string(&json, "heading", WORDS("right", "down", "left", "up")[frame->heading]);
    json_int(&json, "length", frame->length);
    json_bool(&json, "ate", frame->ate);
    json_string(&json, "turn", turns[frame->turned]);
    json_string(&json, "end", frame->fate == FATE_ALIVE ? NULL : fate_name(frame->fate));
    if (body_from) {
        json_begin_array(&json, "body");
        for (uint32_t i = 0; i < frame->length; i++) {
            baem_cell cell = replay_segment(body_from, frame, i);
            json_pair(&json, NULL, cell.row, cell.column);
        }
        json_end_array(&json);
    }
    json_end_object(&json);
    put_char(out, '\n');
}
