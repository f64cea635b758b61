#include "view/board/screen.h"

#include "base/array.h"
#include "view/board/story.h"
#include "view/paragraph.h"

#include <string.h>

/* Lines are kept for a story this many columns long, so that the board holds still. */
enum { USUAL_STORY = 120 };

/* Below this height there is no line to spare for that, or for the legend. */
enum { LEAST_EASY_HEIGHT = 20, GAP = 3 };

static void put_paragraph(text_writer out, paragraph *words, text_room room, text_style style) {
    int width = MAX(room.width - room.indent, 1), count = 0;
    for (const char *line; (line = paragraph_next_line(words, width)); count++) {
        put_style(out, style);
        put_format(out, "%*s%s", room.indent, "", line);
        put_style(out, STYLE_PLAIN);
        put_char(out, '\n');
    }
    if (room.height < LEAST_EASY_HEIGHT) return;
    for (; count * width < USUAL_STORY && count < 3; count++) put_char(out, '\n');
}

static void put_stories(text_writer out, const game_show *show, show_moment moment,
                        text_room room) {
    bool paired = show_game_count(show) > 1;
    paragraph words;
    for (int i = 0; i < show_game_count(show); i++) {
        paragraph_open(&words, out.locale);
        if (paired) put_format(words.out, "%s: ", show_title(show, i, out.locale));
        put_story(words.out, show, i, moment);
        put_paragraph(out, &words, room, STYLE_PLAIN);
    }
    if (!paired) return;
    paragraph_open(&words, out.locale);
    put_show_divergence(words.out, show);
    bool is_now =
        show->divergence.kind != DIVERGES_NEVER && show->divergence.second == moment.second;
    put_paragraph(out, &words, room, is_now ? STYLE_WARNING : STYLE_DIM);
}

static void put_keys(text_writer out, const game_show *show, text_room room) {
    static const struct {
        const char *keys[GLYPH_SET_COUNT];
        message_id action;
    } entries[] = {{{"Left/Right", "←/→"}, MSG_KEY_STEP},    {{"Space", "Space"}, MSG_KEY_PLAY},
                   {{"+/-", "+/-"}, MSG_KEY_SPEED},          {{"p/n", "p/n"}, MSG_KEY_EVENT},
                   {{"Home/End", "Home/End"}, MSG_KEY_ENDS}, {{"s", "s"}, MSG_KEY_PHASES},
                   {{"m", "m"}, MSG_KEY_DIVERGENCE},         {{"q", "q"}, MSG_KEY_QUIT}};
    int column = 0;
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        if (entries[i].action == MSG_KEY_DIVERGENCE && show_game_count(show) == 1) continue;
        const char *keys = entries[i].keys[room.glyphs], *action = WORD(out, entries[i].action);
        int width = text_width(keys) + 1 + text_width(action);
        if (column && column + GAP + width > room.width) {
            put_char(out, '\n');
            column = 0;
        }
        put_style(out, STYLE_BOLD);
        column += put_format(out, "%*s", column ? GAP : room.indent, "") + width;
        put_text(out, keys);
        put_style(out, STYLE_PLAIN);
        put_style(out, STYLE_DIM);
        put_format(out, " %s", action);
        put_style(out, STYLE_PLAIN);
    }
    put_char(out, '\n');
}

static void put_phases(text_writer out, second_phase now) {
    for (second_phase phase = PHASE_MOVE; phase < PHASE_WHOLE; phase++) {
        put_style(out, phase == now ? STYLE_WARNING : STYLE_DIM);
        put_format(out, phase == now ? "[%s]" : " %s ", WORD(out, phase_names[phase]));
        put_style(out, STYLE_PLAIN);
    }
}

static void put_status(text_writer out, const game_show *show, const player_state *state,
                       int indent) {
    put_padded(out, "", indent);
    put_style(out, STYLE_BOLD);
    say(out, MSG_SECOND_OF, NUMBER(state->moment.second), NUMBER(show->to));
    put_style(out, STYLE_PLAIN);
    put_padded(out, "", GAP);
    if (state->by_phase) {
        put_phases(out, state->moment.phase);
    } else {
        say(out, MSG_LENGTH);
        for (int i = 0; i < show_game_count(show); i++)
            put_format(out, "%s %s", i ? " /" : "",
                       NUMBER(replay_frame(show->games[i], state->moment.second)->length));
    }
    put_padded(out, "", GAP);
    say_line(out, state->playing ? MSG_PLAYING : MSG_PAUSED, NUMBER(state->speed));
}

void put_screen(text_writer out, const game_show *show, const player_state *state, text_room room) {
    /* The words come first, because the board gets the lines that they leave. */
    text_buffer words = {0};
    text_writer below = out;
    below.buffer = &words;
    int32_t rows = MIN(show->window, show->games[RIGHT_GAME]->game->size);
    bool airy = room.height >= rows + 6 + 6 * show_game_count(show);
    if (airy || room.height >= LEAST_EASY_HEIGHT) put_legend(below, room);
    if (airy) put_char(below, '\n');
    put_stories(below, show, state->moment, room);
    put_keys(below, show, room);
    room.height -= 1 + airy;
    for (const char *end = buffer_text(&words); (end = strchr(end, '\n')); end++) room.height--;
    put_status(out, show, state, room.indent);
    if (airy) put_char(out, '\n');
    put_boards(out, show, state->moment, room);
    put_raw(out, buffer_text(&words));
    buffer_release(&words);
}
