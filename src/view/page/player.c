/* The `Replay` of web/player/replay.js, which says what each field means. Seconds are counted from
 * the show's first, because a JavaScript number cannot hold every second of a long game. */
#include "view/page/page.h"

#include "replay/events.h"
#include "view/board/story.h"

/* Of a huge input, only so many apples, and so many turns each side of the show, are listed. */
enum { MAX_LISTED = 200 };

/* What happens after the show happens at one past its end. */
static int64_t offset_of(const game_show *show, int64_t second) {
    return MAX(-1, MIN(second, show->to + 1) - show->from);
}

static void put_numbers(json_writer *json, const int64_t *numbers, size_t count) {
    json_begin_array(json, NULL);
    for (size_t i = 0; i < count; i++) json_int(json, NULL, numbers[i]);
    json_end_array(json);
}

static void put_frame(json_writer *json, const game_replay *replay, int64_t second,
                      uint32_t first_tail) {
    snake_scene scene = scene_at(replay, (show_moment){second, PHASE_WHOLE});
    const snake_frame *now = scene.now;
    int flags =
        now->ate | (now->fate != FATE_ALIVE) << 1 | scene.fatal << 2 | now->turned_first << 3;
    int64_t fields[] = {
        now->head.row, now->head.column,       now->heading, now->turned,    story_of(&scene),
        flags,         now->tail - first_tail, now->length,  now->shift.row, now->shift.column};
    bool shifted = now->shift.row || now->shift.column;
    put_numbers(json, fields, COUNT_OF(fields) - (shifted ? 0 : 2));
}

/* All that the window takes in as it follows the head. */
static board_window area_seen(const game_show *show, const game_replay *replay) {
    board_window area = {INT32_MAX, INT32_MAX, 0, 0};
    for (int64_t second = show->from; second <= show->to; second++) {
        snake_scene scene = scene_at(replay, (show_moment){second, PHASE_WHOLE});
        board_window seen = window_around(&scene, show->window, show->window);
        area = (board_window){MIN(area.top, seen.top), MIN(area.left, seen.left),
                              MAX(area.bottom, seen.bottom), MAX(area.right, seen.right)};
    }
    return area;
}

static void put_apples(json_writer *json, const game_show *show, const game_replay *replay) {
    board_window area = area_seen(show, replay);
    json_begin_array(json, "apples");
    for (size_t i = 0; i < replay->apple_count; i++) {
        replay_apple apple = replay->apples[i];
        int64_t fields[] = {apple.cell.row, apple.cell.column, offset_of(show, apple.gone)};
        if (!window_distance(area, apple.cell)) put_numbers(json, fields, COUNT_OF(fields));
    }
    json_end_array(json);
}

static void put_game(json_writer *json, locale_id locale, const game_show *show, int game) {
    const game_replay *replay = show->games[game];
    const snake_frame *first = replay_frame(replay, show->from - 1);
    const snake_frame *last = replay_frame(replay, show->to);
    bool paired = show_game_count(show) > 1;
    json_begin_object(json, NULL);
    json_string(json, "title", paired ? show_title(show, game, locale) : NULL);
    put_verdict(json_begin_text(json, "verdict", locale), show, game);
    json_end_string(json);
    json_begin_array(json, "frames");
    put_frame(json, replay, first->second, first->tail);
    for (int64_t second = show->from; second <= last->second; second++)
        put_frame(json, replay, second, first->tail);
    json_end_array(json);
    json_begin_array(json, "trail");
    for (uint32_t i = first->tail; i < last->tail + last->length; i++) {
        json_int(json, NULL, replay->trail[i].row);
        json_int(json, NULL, replay->trail[i].column);
    }
    json_end_array(json);
    put_apples(json, show, replay);
    json_end_object(json);
}

static void put_plain_line(json_writer *json, const char *text) {
    json_begin_array(json, NULL);
    json_string(json, NULL, text);
    json_end_array(json);
}

/* An apple or a turn, which takes effect `at` that offset. */
static void put_timed_line(json_writer *json, int64_t first, const char *second, const char *kind,
                           int64_t at) {
    json_begin_array(json, NULL);
    json_begin_string(json, NULL);
    buffer_printf(json->buffer, "%s %s", NUMBER(first), second);
    json_end_string(json);
    json_string(json, NULL, kind);
    json_int(json, NULL, at);
    json_end_array(json);
}

static void put_apple_lines(json_writer *json, const game_show *show) {
    const game_replay *right = show->games[RIGHT_GAME];
    const baem_game *game = right->game;
    json_begin_array(json, "apples");
    put_plain_line(json, NUMBER(game->size));
    put_plain_line(json, NUMBER(game->apple_count));
    for (size_t i = 0; i < MIN(game->apple_count, MAX_LISTED); i++) {
        baem_cell apple = game->apples[i];
        put_timed_line(json, apple.row, NUMBER(apple.column), "apple",
                       offset_of(show, replay_apple_gone(right, apple)));
    }
    if (game->apple_count > MAX_LISTED) put_plain_line(json, "…");
    json_end_array(json);
}

static void put_turn_lines(json_writer *json, const game_show *show) {
    const game_replay *right = show->games[RIGHT_GAME];
    const baem_game *game = right->game;
    size_t first = turns_before(game, show->from), end = turns_before(game, show->to + 1);
    first -= MIN(first, MAX_LISTED);
    end = MIN(end + MAX_LISTED, game->turn_count);
    json_begin_array(json, "turns");
    put_plain_line(json, NUMBER(game->turn_count));
    if (first > 0) put_plain_line(json, "…");
    for (size_t i = first; i < end; i++) {
        baem_turn turn = game->turns[i];
        put_timed_line(json, turn.second, turn.side == BAEM_TURN_LEFT ? "L" : "D", "turn",
                       offset_of(show, turn.second < right->last_second ? turn.second : INT64_MAX));
    }
    if (end < game->turn_count) put_plain_line(json, "…");
    json_end_array(json);
}

static void put_mark(json_writer *json, locale_id locale, const game_show *show, int64_t printed) {
    bool paired = show_game_count(show) > 1;
    int64_t last = show->games[RIGHT_GAME]->last_second;
    if (!paired && (printed == NO_MARK || printed == last)) return;
    int64_t second = paired ? show->divergence.second : MIN(printed, last);
    bool in_show = second >= show->from && second <= show->to &&
                   !(paired && show->divergence.kind == DIVERGES_NEVER);
    json_begin_object(json, "mark");
    if (in_show)
        json_int(json, "at", second - show->from);
    else
        json_null(json, "at");
    text_writer text = json_begin_text(json, "text", locale);
    if (paired)
        put_show_divergence(text, show);
    else
        say(text, printed < last ? MSG_PRINTED_EARLY : MSG_PRINTED_LATE, NUMBER(printed),
            NUMBER(last));
    json_end_string(json);
    json_end_object(json);
}

static void put_ending(json_writer *json, locale_id locale, const game_show *show) {
    const game_replay *right = show->games[RIGHT_GAME];
    int64_t other_end = show->games[show_game_count(show) - 1]->last_second;
    int64_t last = MAX(right->last_second, other_end);
    json_string(json, "end", NUMBER(last));
    if (show->to >= last) return;
    baem_result end = right_ending(right->game);
    text_writer text = json_begin_text(json, "ending", locale);
    say(text, end.cause == BAEM_HIT_WALL ? MSG_REPLAY_ENDS_AT_WALL : MSG_REPLAY_ENDS_ON_BODY,
        NUMBER(show->to), NUMBER(end.seconds), CELL(end.head));
    if (other_end > show->to && other_end != end.seconds) {
        put_char(text, ' ');
        say(text, MSG_REPLAY_OTHER_ENDS, NUMBER(other_end));
    }
    json_end_string(json);
}

void put_page_player(text_writer out, const game_show *show, int64_t printed) {
    int32_t size = show->games[RIGHT_GAME]->game->size;
    put_raw(out, "<div class=\"player\"><script type=\"application/json\">");
    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    json_int(&json, "size", size);
    json_int(&json, "span", MIN(show->window, size));
    json_int(&json, "margin", show_margin(show));
    json_string(&json, "first", NUMBER(show->from));
    json_int(&json, "last", show->to - show->from);
    json_begin_array(&json, "games");
    for (int game = 0; game < show_game_count(show); game++)
        put_game(&json, out.locale, show, game);
    json_end_array(&json);
    put_apple_lines(&json, show);
    put_turn_lines(&json, show);
    put_mark(&json, out.locale, show, printed);
    put_ending(&json, out.locale, show);
    json_end_object(&json);
    put_raw(out, "</script></div>\n");
}
