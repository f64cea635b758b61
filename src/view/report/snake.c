#include "view/report/snake.h"

#include "view/page/page.h"

/* In the order and the coordinates in which the learner's own print would show it. */
static void put_as_held(text_writer out, const observed_body *body, snake_axes axes) {
    if (!body->length) put_raw(out, "[]");
    for (uint32_t i = 0; i < body->length; i++) {
        baem_cell cell = body->cells[axes.head_is_last ? body->length - 1 - i : i];
        cell = (baem_cell){cell.row - 1 + axes.origin, cell.column - 1 + axes.origin};
        put_format(out, "%s%s", i ? " " : "",
                   CELL(axes.is_transposed ? ((baem_cell){cell.column, cell.row}) : cell));
    }
}

static void add_difference(report_outline *outline, const own_snake *snake) {
    text_buffer got = {0}, expected = {0};
    put_as_held((text_writer){.buffer = &got}, &snake->seen.bodies[snake->second], snake->axes);
    put_as_held((text_writer){.buffer = &expected}, &snake->expected, snake->axes);
    say(outline_sentence(outline, ROLE_FINDING), MSG_SNAKE_HOLDS, NUMBER(snake->second),
        snake->variable, buffer_text(&got), buffer_text(&expected));
    buffer_release(&got);
    buffer_release(&expected);
    text_writer out = outline_sentence(outline, ROLE_ASIDE);
    say(out, snake->place.cell ? MSG_SNAKE_CHANGED_IN_CELL : MSG_SNAKE_CHANGED_ON,
        NUMBER(snake->place.line), NUMBER(snake->place.cell));
    if (snake->axes.origin == 1 && !snake->axes.is_transposed) return;
    put_raw(out, " ");
    say(out, snake->axes.is_transposed ? MSG_SNAKE_COLUMN_FIRST : MSG_SNAKE_ROW_FIRST,
        NUMBER(snake->axes.origin));
}

static void add_boards(report_outline *outline, const own_snake *snake) {
    outline_replay *replay = xcalloc(1, sizeof *replay);
    replay_record(&replay->games[RIGHT_GAME], snake->game, 0, INT64_MAX);
    replay_record_observed(&replay->games[MISTAKEN_GAME], snake->game, &snake->seen);
    replay->show = show_of(&replay->games[RIGHT_GAME], &replay->games[MISTAKEN_GAME]);
    replay->show.titles[RIGHT_GAME] = MSG_BOARD_OF_RIGHT_GAME;
    replay->show.titles[MISTAKEN_GAME] =
        outline->out.third_person ? MSG_BOARD_OF_THIS_ONE : MSG_BOARD_OF_YOURS;
    const observed_body *got = &snake->seen.bodies[snake->second];
    replay->show.divergence.second = snake->second;
    replay->show.divergence.kind = !cell_equals(got->cells[0], snake->expected.cells[0])
                                       ? DIVERGES_IN_HEAD
                                   : got->length != snake->expected.length ? DIVERGES_IN_LENGTH
                                                                           : DIVERGES_IN_BODY;
    replay->printed = NO_MARK;
    outline_add_replay(outline, replay);
}

void outline_own_snake(report_outline *outline, const check_report *report) {
    const own_snake *snake = report->snake;
    outline_break(outline);
    if (game_equals(snake->game, report->found.counterexample.game)) {
        say(outline_sentence(outline, ROLE_ASIDE), MSG_SNAKE_ON_THE_SAME_GAME);
    } else {
        say(outline_sentence(outline, ROLE_ASIDE), MSG_SNAKE_ON_THIS_GAME);
        outline_game(outline, snake->game);
    }
    add_difference(outline, snake);
    if (observed_drawable(&snake->seen, snake->game) > (size_t)snake->second)
        add_boards(outline, snake);
}

static void json_body(json_writer *json, const char *key, const observed_body *body) {
    json_begin_array(json, key);
    for (uint32_t i = 0; i < body->length; i++)
        json_pair(json, NULL, body->cells[i].row, body->cells[i].column);
    json_end_array(json);
}

void json_own_snake(json_writer *json, const char *key, const own_snake *snake) {
    char *input = must_have(game_to_text(snake->game));
    json_begin_object(json, key);
    json_string(json, "input", input);
    json_string(json, "variable", snake->variable);
    json_int(json, "second", snake->second);
    json_int(json, "line", snake->line);
    json_body(json, "expected", &snake->expected);
    json_body(json, "got", &snake->seen.bodies[snake->second]);
    json_end_object(json);
    free(input);
}
