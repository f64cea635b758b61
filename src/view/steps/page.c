/* The data of web/player/steps.js, which says what each field means. */
#include "view/steps/steps.h"

#include "view/board/story.h"

/* What goes wrong is near the head, where the whole of a large board would show a speck. */
enum { CELLS_IN_VIEW = 14 };

static void json_numbers(json_writer *json, const size_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) json_int(json, NULL, (int64_t)numbers[i]);
}

static void json_places(json_writer *json, const program_timeline *timeline) {
    json_begin_array(json, "steps");
    for (const timeline_step *step = timeline->steps.items; step < LIST_END(&timeline->steps);
         step++) {
        size_t fields[] = {(size_t)step->line, (size_t)step->second, step->scope, step->snake};
        json_begin_array(json, NULL);
        json_numbers(json, fields, COUNT_OF(fields));
        json_end_array(json);
    }
    json_end_array(json);
    json_begin_array(json, "scopes");
    for (size_t scope = 0; scope < timeline->scopes.count; scope++) {
        json_begin_array(json, NULL);
        for (size_t i = 0; i < timeline->variables.count; i++)
            if (timeline->scopes.items[scope][i]) json_int(json, NULL, (int64_t)i);
        json_end_array(json);
    }
    json_end_array(json);
}

/* A square of single values, or one that is too wide to have been recorded whole. */
static bool is_grid(const char *value) {
    long rows = value_count(value);
    if (*value != '[' || !rows) return false;
    FOR_EACH_ENTRY(row, value)
        if (*row != '[' || !value_is_atom(first_entry(row)) ||
            (value_count(row) != rows && value_count(row) >= 0))
            return false;
    return true;
}

/* A list of pairs may be a square for a while. */
static bool is_always_grid(const program_timeline *timeline, size_t variable) {
    for (const timeline_change *change = timeline->changes.items;
         change < LIST_END(&timeline->changes); change++)
        if (change->variable == variable && !is_grid(change->value)) return false;
    return true;
}

/* As far as the board and a wall around it reach. */
static void json_grid(json_writer *json, const char *grid, int32_t size) {
    long most = MIN(size, CELLS_IN_VIEW) + 2L, rows = 0;
    json_begin_array(json, NULL);
    for (const char *row = first_entry(grid); row && rows < most; row = next_entry(row), rows++) {
        long columns = 0;
        json_begin_array(json, NULL);
        for (const char *cell = first_entry(row); cell && columns < most;
             cell = next_entry(cell), columns++) {
            char *text = text_copy(cell, value_length(cell));
            json_string(json, NULL, text);
            free(text);
        }
        if (columns != value_count(row)) json_string(json, NULL, "…");
        json_end_array(json);
    }
    if (rows != value_count(grid)) {
        json_begin_array(json, NULL);
        json_string(json, NULL, "…");
        json_end_array(json);
    }
    json_end_array(json);
}

static void json_variable(json_writer *json, locale_id locale, const program_timeline *timeline,
                          size_t index) {
    const timeline_variable *variable = &timeline->variables.items[index];
    bool as_grid = is_always_grid(timeline, index), is_list = false;
    json_begin_object(json, NULL);
    json_string(json, "name", variable->name);
    json_begin_array(json, "roles");
    for (variable_role role = 0; role < HOLDS_COUNT; role++)
        if (variable->roles[role]) json_string(json, NULL, message_text(locale, role_names[role]));
    json_end_array(json);
    json_begin_array(json, "changes");
    for (const timeline_change *change = timeline->changes.items;
         change < LIST_END(&timeline->changes); change++) {
        if (change->variable != index) continue;
        is_list |= value_is_list(change->value);
        json_begin_array(json, NULL);
        json_int(json, NULL, (int64_t)change->step);
        if (as_grid) {
            json_grid(json, change->value, timeline->game->size);
        } else {
            put_value(json_begin_text(json, NULL, locale), change->value);
            json_end_string(json);
        }
        json_end_array(json);
    }
    json_end_array(json);
    json_bool(json, "isList", is_list);
    json_end_object(json);
}

static void json_parts(json_writer *json, locale_id locale, const program_timeline *timeline) {
    json_begin_array(json, "parts");
    for (const timeline_part *part = timeline->parts.items; part < LIST_END(&timeline->parts);
         part++) {
        json_begin_array(json, NULL);
        json_int(json, NULL, (int64_t)part->step);
        json_string(json, NULL, part->code);
        if (part->operand) {
            put_value(json_begin_text(json, NULL, locale), part->operand);
            json_end_string(json);
        } else {
            json_bool(json, NULL, part->held);
        }
        json_end_array(json);
    }
    json_end_array(json);
}

static void json_own_snakes(json_writer *json, const program_timeline *timeline) {
    json_begin_array(json, "snakes");
    for (const timeline_snake *snake = timeline->snakes.items; snake < LIST_END(&timeline->snakes);
         snake++) {
        json_begin_object(json, NULL);
        json_snake(json, snake);
        if (snake->heading == NO_HEADING)
            json_null(json, "heading");
        else
            json_int(json, "heading", snake->heading);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_right_snake(json_writer *json, const game_replay *right,
                             const snake_frame *frame) {
    json_begin_object(json, "right");
    json_pair(json, "head", frame->head.row, frame->head.column);
    json_begin_array(json, "body");
    for (uint32_t i = 0; i < frame->length; i++) {
        baem_cell cell = replay_segment(right, frame, i);
        json_pair(json, NULL, cell.row, cell.column);
    }
    json_end_array(json);
    json_int(json, "heading", frame->heading);
    json_bool(json, "isFatal", frame->fate != FATE_ALIVE);
    json_end_object(json);
}

static bool lies_on(const game_replay *right, const snake_frame *frame, baem_cell cell) {
    for (uint32_t i = 0; i < frame->length; i++)
        if (cell_equals(replay_segment(right, frame, i), cell)) return true;
    return false;
}

static bool holds_cell(const observed_body *body, baem_cell cell) {
    for (uint32_t i = 0; i < body->length; i++)
        if (cell_equals(body->cells[i], cell)) return true;
    return false;
}

/* The two heads if they differ, and otherwise the cells that only one of the bodies has. */
static void json_differences(json_writer *json, const program_timeline *timeline, size_t second) {
    const game_replay *right = &timeline->right;
    const snake_frame *frame = replay_frame(right, (int64_t)second);
    const timeline_snake *own =
        &timeline->snakes.items[timeline->steps.items[timeline->seconds.items[second].step].snake];
    if (frame->fate || !own->has_head) return;
    if (!cell_equals(own->head, frame->head)) {
        json_pair(json, NULL, own->head.row, own->head.column);
        json_pair(json, NULL, frame->head.row, frame->head.column);
        return;
    }
    if (!own->has_body || !timeline->departure.snake_second) return;
    for (uint32_t i = 0; i < own->body.length + frame->length; i++) {
        baem_cell cell = i < own->body.length ? own->body.cells[i]
                                              : replay_segment(right, frame, i - own->body.length);
        if (holds_cell(&own->body, cell) != lies_on(right, frame, cell))
            json_pair(json, NULL, cell.row, cell.column);
    }
}

static void json_seconds(json_writer *json, locale_id locale, const program_timeline *timeline) {
    const game_replay *right = &timeline->right;
    game_show show = show_of(right, NULL);
    json_begin_array(json, "seconds");
    for (size_t k = 0; k < timeline->seconds.count; k++) {
        const snake_frame *frame = replay_frame(right, (int64_t)k);
        bool is_over = !timeline->is_cut || k + 1 < timeline->seconds.count;
        json_begin_object(json, NULL);
        json_int(json, "end", (int64_t)(timeline->seconds.items[k].step + !is_over));
        json_right_snake(json, right, frame);
        say(json_begin_text(json, "title", locale),
            k ? MSG_STEPS_RIGHT_BOARD : MSG_STEPS_RIGHT_START, NUMBER(frame->second));
        json_end_string(json);
        text_writer story = json_begin_text(json, "story", locale);
        if (frame->second == (int64_t)k)
            put_story(story, &show, RIGHT_GAME, (show_moment){frame->second, PHASE_WHOLE});
        else
            say(story, MSG_STEPS_RIGHT_IS_OVER, NUMBER(frame->second));
        json_end_string(json);
        json_begin_array(json, "differs");
        if (timeline->departure.kind && k >= (size_t)timeline->departure.second)
            json_differences(json, timeline, k);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void json_board(json_writer *json, const program_timeline *timeline) {
    const game_replay *right = &timeline->right;
    int64_t seconds = (int64_t)timeline->seconds.count;
    json_int(json, "size", timeline->game->size);
    json_int(json, "span", MIN(timeline->game->size, CELLS_IN_VIEW));
    json_int(json, "margin", 1);
    json_begin_array(json, "apples");
    for (size_t i = 0; i < right->apple_count; i++) {
        replay_apple apple = right->apples[i];
        if (cell_distance(apple.cell, (baem_cell){1, 1}) > seconds + 2L * CELLS_IN_VIEW) continue;
        size_t fields[] = {(size_t)apple.cell.row, (size_t)apple.cell.column,
                           (size_t)MIN(apple.gone, seconds)};
        json_begin_array(json, NULL);
        json_numbers(json, fields, COUNT_OF(fields));
        json_end_array(json);
    }
    json_end_array(json);
}

static void json_drawn_from(json_writer *json, locale_id locale, const program_timeline *timeline) {
    const char *head = timeline->names[HOLDS_HEAD], *body = timeline->names[HOLDS_BODY];
    if (!head) {
        json_null(json, "drawnFrom");
        return;
    }
    char *names = body && !text_equals(head, body) ? text_format("`%s`, `%s`", head, body)
                                                   : text_format("`%s`", head);
    say(json_begin_text(json, "drawnFrom", locale),
        timeline->counts_from_zero ? MSG_STEPS_DRAWN_FROM_ZERO : MSG_STEPS_DRAWN_FROM, names);
    json_end_string(json);
    free(names);
}

void json_steps(json_writer *json, const char *key, locale_id locale, const check_report *report) {
    const program_timeline *timeline = report->timeline;
    text_buffer input = {0}, caveats = {0};
    put_steps_input((text_writer){.buffer = &input, .locale = locale}, timeline);
    put_steps_caveats((text_writer){.buffer = &caveats, .locale = locale}, timeline);
    json_begin_object(json, key);
    json_string(json, "source", timeline->source);
    json_string(json, "language", report->language->id);
    json_string(json, "label", message_text(locale, steps_input_label(report)));
    json_string(json, "input", buffer_text(&input));
    json_string(json, "caveats", buffer_text(&caveats));
    put_steps_ending(json_begin_text(json, "ending", locale), timeline);
    json_end_string(json);
    json_drawn_from(json, locale, timeline);
    json_board(json, timeline);
    json_places(json, timeline);
    json_begin_array(json, "variables");
    for (size_t i = 0; i < timeline->variables.count; i++) json_variable(json, locale, timeline, i);
    json_end_array(json);
    json_parts(json, locale, timeline);
    json_own_snakes(json, timeline);
    json_seconds(json, locale, timeline);
    json_end_object(json);
    buffer_release(&input);
    buffer_release(&caveats);
}

void json_steps_departure(json_writer *json, const char *key, locale_id locale,
                          const check_report *report) {
    const program_timeline *timeline = report->timeline;
    if (!timeline->departure.kind) {
        json_null(json, key);
        return;
    }
    bool tells_line = report->reveal >= REVEAL_LINE;
    text_buffer text = {0};
    put_steps_departure((text_writer){.buffer = &text, .locale = locale}, report);
    json_begin_object(json, key);
    json_int(json, "step",
             (int64_t)(tells_line ? timeline->departure_step : timeline_departure_end(timeline)));
    json_int(json, "line", tells_line ? departure_line(&timeline->departure) : 0);
    json_string(json, "text", buffer_text(&text));
    json_bool(json, "isAsked", report->reveal >= REVEAL_CAUSE);
    json_end_object(json);
    buffer_release(&text);
}

void put_steps_view(text_writer out, const check_report *report) {
    put_raw(out, "<section class=\"trace\"><script type=\"application/json\">");
    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    json_steps(&json, "steps", out.locale, report);
    json_steps_departure(&json, "departure", out.locale, report);
    json_end_object(&json);
    put_raw(out, "</script></section>\n");
}
