/* A row is the end of a second. Where the seconds are not known, it is a step with a change. */
#include "view/steps/steps.h"

enum { MAX_ROWS = 25, ROWS_AFTER_MARK = 4, MAX_COLUMNS = 8, GAP = 2, USUAL_WIDTH = 120 };
enum { MIN_ROOM = 24 }; /* for the changes, which fold */

typedef LIST(size_t) step_list;

static step_list list_rows(const program_timeline *timeline) {
    step_list rows = {0};
    size_t count = timeline->seconds.count;
    /* The second in which the recording stops is not over. */
    if (timeline->is_cut && count > 1 && (size_t)timeline->departure.second + 1 < count) count--;
    for (size_t k = 0; k < count; k++) LIST_ADD(&rows, timeline->seconds.items[k].step);
    for (size_t i = 0; !count && i < timeline->changes.count; i++)
        if (!rows.count || LIST_END(&rows)[-1] != timeline->changes.items[i].step)
            LIST_ADD(&rows, MIN(timeline->changes.items[i].step, timeline->steps.count - 1));
    return rows;
}

/* Its last change up to a step, or NULL if it is not to be seen there. */
static const timeline_change *change_of(const program_timeline *timeline, size_t variable,
                                        size_t step) {
    if (!timeline->scopes.items[timeline->steps.items[step].scope][variable]) return NULL;
    const timeline_change *change = LIST_END(&timeline->changes) - 1;
    while (change->variable != variable || change->step > step) change--;
    return change;
}

static const timeline_snake *snake_at(const program_timeline *timeline, size_t step) {
    return &timeline->snakes.items[timeline->steps.items[step].snake];
}

void put_steps_json(text_writer out, const program_timeline *timeline) {
    step_list rows = list_rows(timeline);
    for (size_t row = 0; row < rows.count; row++) {
        json_writer json = {.buffer = out.buffer};
        json_begin_object(&json, NULL);
        if (timeline->seconds.count)
            json_int(&json, "second", (int64_t)row);
        else
            json_null(&json, "second");
        json_snake(&json, snake_at(timeline, rows.items[row]));
        json_begin_object(&json, "variables");
        for (size_t i = 0; i < timeline->variables.count; i++) {
            const timeline_change *change = change_of(timeline, i, rows.items[row]);
            if (change) json_value(&json, timeline->variables.items[i].name, change->value);
        }
        json_end_object(&json);
        json_end_object(&json);
        put_char(out, '\n');
    }
    free(rows.items);
}

typedef enum { SHOWS_PLACE, SHOWS_OWN, SHOWS_RIGHT, SHOWS_CHANGES } column_kind;

typedef struct {
    column_kind kind;
    variable_role role;
    int width;
} table_column;

typedef struct {
    const program_timeline *timeline;
    step_list rows;
    size_t first, end, marked; /* rows; the last is SIZE_MAX for none */
    table_column columns[MAX_COLUMNS];
    size_t column_count;
    uint32_t body_cells; /* that are written out */
} steps_table;

/* Rows below 0 are the two of the heading. */
enum { TITLE_ROW = -2, NAME_ROW = -1 };

static const char *const arrows[] = {"→", "↓", "←", "↑"};

/* The middle is left out, since mistakes show at the head and at the tail. */
static void put_gap(text_writer out, uint32_t *index, uint32_t length, uint32_t most) {
    if (*index) put_char(out, ' ');
    if (length <= most || *index + 1 != most) return;
    put_format(out, "+%s ", NUMBER(length - most));
    *index = length - 1;
}

static void put_own(text_writer out, const steps_table *table, variable_role role, size_t row) {
    const timeline_second *second = &table->timeline->seconds.items[row];
    const timeline_snake *snake = snake_at(table->timeline, second->step);
    if (role == HOLDS_HEAD && snake->has_head) put_raw(out, CELL(snake->head));
    if (role == HOLDS_CLOCK && second->clock) put_text(out, second->clock);
    if (role == HOLDS_HEADING && second->heading_value) {
        put_format(out, "%s ", second->heading == NO_HEADING ? " " : arrows[second->heading]);
        put_text(out, second->heading_value);
    }
    if (role != HOLDS_BODY || !snake->has_body) return;
    if (!snake->body.length) put_raw(out, "[]");
    for (uint32_t i = 0; i < snake->body.length; i++) {
        put_gap(out, &i, snake->body.length, table->body_cells);
        put_raw(out, CELL(snake->body.cells[i]));
    }
}

static void put_right(text_writer out, const steps_table *table, variable_role role, size_t row) {
    const game_replay *right = &table->timeline->right;
    const snake_frame *frame = replay_frame(right, (int64_t)row);
    if (frame->second != (int64_t)row) return;
    if (role == HOLDS_HEAD) put_format(out, "%s%s", CELL(frame->head), frame->fate ? " X" : "");
    if (role == HOLDS_HEADING && !frame->fate) put_raw(out, arrows[frame->heading]);
    for (uint32_t i = 0; role == HOLDS_BODY && i < frame->length; i++) {
        put_gap(out, &i, frame->length, table->body_cells);
        put_raw(out, CELL(replay_segment(right, frame, i)));
    }
}

static bool has_column(const timeline_variable *variable, const char *value) {
    const bool *roles = variable->roles;
    return value_is_list(value) ? roles[HOLDS_BODY]
                                : roles[HOLDS_HEAD] || roles[HOLDS_ROW] || roles[HOLDS_COLUMN] ||
                                      roles[HOLDS_HEADING] || roles[HOLDS_CLOCK];
}

/* Single values first, since they are the more telling. */
static void put_changes(text_writer out, const steps_table *table, size_t row) {
    const program_timeline *timeline = table->timeline;
    for (int wants_lists = 0; wants_lists < 2; wants_lists++) {
        for (size_t i = 0; i < timeline->variables.count; i++) {
            const timeline_variable *variable = &timeline->variables.items[i];
            const timeline_change *now = change_of(timeline, i, table->rows.items[row]);
            const timeline_change *before =
                row > table->first ? change_of(timeline, i, table->rows.items[row - 1]) : NULL;
            if (now && value_is_list(now->value) == wants_lists &&
                !has_column(variable, now->value))
                put_change(out, variable->name, before ? before->value : NULL, now->value);
        }
    }
}

static void put_title(text_writer out, const steps_table *table, table_column column, long row) {
    const program_timeline *timeline = table->timeline;
    if (row == TITLE_ROW) {
        if (column.kind == SHOWS_OWN ||
            (column.kind == SHOWS_RIGHT && !timeline->names[column.role]))
            say(out, role_names[column.role]);
    } else if (column.kind == SHOWS_OWN) {
        put_text(out, timeline->names[column.role]);
    } else {
        message_id place = timeline->seconds.count ? MSG_TRACE_SECOND : MSG_TRACE_LINE;
        say(out, column.kind == SHOWS_PLACE   ? place
                 : column.kind == SHOWS_RIGHT ? MSG_TRACE_RIGHT
                                              : MSG_TRACE_CHANGES);
    }
}

/* For the caller to free. */
static char *cell_text(locale_id locale, const steps_table *table, table_column column, long row) {
    const program_timeline *timeline = table->timeline;
    text_buffer text = {0};
    text_writer out = {.buffer = &text, .locale = locale};
    if (row < 0)
        put_title(out, table, column, row);
    else if (column.kind == SHOWS_PLACE)
        put_format(out, "%ld",
                   timeline->seconds.count ? row
                                           : timeline->steps.items[table->rows.items[row]].line);
    else if (column.kind == SHOWS_CHANGES)
        put_changes(out, table, (size_t)row);
    else
        (column.kind == SHOWS_OWN ? put_own : put_right)(out, table, column.role, (size_t)row);
    return buffer_take(&text);
}

static long row_after(const steps_table *table, long row) {
    return row == NAME_ROW ? (long)table->first : row + 1;
}

/* Returns the whole width. */
static int measure(steps_table *table, locale_id locale) {
    int total = GAP;
    for (table_column *column = table->columns; column < table->columns + table->column_count;
         column++) {
        column->width = 0;
        for (long row = TITLE_ROW; row < (long)table->end; row = row_after(table, row)) {
            char *text = cell_text(locale, table, *column, row);
            column->width = MAX(column->width, text_width(text));
            free(text);
        }
        total += (column->kind == SHOWS_CHANGES ? MIN_ROOM : column->width) + GAP;
    }
    return total - GAP;
}

static void add_column(steps_table *table, column_kind kind, variable_role role) {
    table->columns[table->column_count++] = (table_column){kind, role, 0};
}

static void choose_columns(steps_table *table) {
    static const variable_role shown[] = {HOLDS_CLOCK, HOLDS_HEAD, HOLDS_HEADING, HOLDS_BODY};
    const program_timeline *timeline = table->timeline;
    add_column(table, SHOWS_PLACE, HOLDS_COUNT);
    bool knows_all = true;
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        if (timeline->names[shown[i]]) add_column(table, SHOWS_OWN, shown[i]);
        if (timeline->seconds.count && shown[i] != HOLDS_CLOCK &&
            (timeline->names[HOLDS_HEAD] || shown[i] == HOLDS_HEAD))
            add_column(table, SHOWS_RIGHT, shown[i]);
        knows_all &= timeline->names[shown[i]] != NULL;
    }
    if (!knows_all) add_column(table, SHOWS_CHANGES, HOLDS_COUNT);
}

/* Around the departure; or else the end of the game, and the start of one that has no end. */
static void choose_rows(steps_table *table) {
    const program_timeline *timeline = table->timeline;
    size_t count = table->rows.count;
    table->marked = SIZE_MAX;
    for (size_t row = 0; timeline->departure.kind && row < count; row++)
        if (table->rows.items[row] <= timeline_departure_end(timeline)) table->marked = row;
    size_t wanted = table->marked != SIZE_MAX ? table->marked + 1 + ROWS_AFTER_MARK
                    : timeline->is_cut        ? 0
                                              : count;
    table->end = MIN(MAX(wanted, MAX_ROWS), count);
    table->first = table->end - MIN(table->end, MAX_ROWS);
}

/* The last column goes on below itself, and is broken after a comma. */
static void put_folded(text_writer out, const char *text, int indent, int width) {
    size_t room = (size_t)MAX(width - indent, MIN_ROOM);
    while (strlen(text) > room) {
        const char *end = strstr(text, ", ");
        if (!end) break;
        for (const char *at = end; at && at < text + room; at = strstr(at + 1, ", ")) end = at;
        put_format(out, "%.*s\n%*s", (int)(end + 1 - text), text, indent, "");
        text = end + strlen(", ");
    }
    put_raw(out, text);
}

static void put_row(text_writer out, const steps_table *table, long row, int width) {
    bool is_marked = row >= 0 && (size_t)row == table->marked;
    int at = GAP, due = GAP; /* no line ends in spaces */
    put_style(out, is_marked ? STYLE_BAD : STYLE_PLAIN);
    put_raw(out, is_marked ? "> " : "  ");
    for (size_t i = 0; i < table->column_count; due += table->columns[i++].width + GAP) {
        table_column column = table->columns[i];
        char *text = cell_text(out.locale, table, column, row);
        int start = column.kind == SHOWS_PLACE ? due + column.width - text_width(text) : due;
        if (*text) {
            put_format(out, "%*s", start - at, "");
            put_style(out, STYLE_PLAIN);
            put_style(out, row == TITLE_ROW             ? STYLE_BOLD
                           : column.kind == SHOWS_RIGHT ? is_marked ? STYLE_GOOD : STYLE_DIM
                           : is_marked                  ? STYLE_BAD
                                                        : STYLE_PLAIN);
            put_folded(out, text, start, column.kind == SHOWS_CHANGES ? width : INT16_MAX);
            at = start + text_width(text);
        }
        free(text);
    }
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

static void put_notes(text_writer out, const steps_table *table) {
    const program_timeline *timeline = table->timeline;
    size_t count = table->rows.count, base = !timeline->seconds.count;
    put_steps_caveats(out, timeline);
    put_style(out, STYLE_DIM);
    if (table->end - table->first < count)
        say_line(out, base ? MSG_TRACE_WINDOW : MSG_TRACE_SECONDS_WINDOW,
                 NUMBER(table->first + base), NUMBER(table->end - 1 + base),
                 NUMBER(count - 1 + base));
    if (timeline->names[HOLDS_HEAD]) say_line(out, MSG_TRACE_KEY);
    put_style(out, STYLE_PLAIN);
}

void put_steps_table(text_writer out, const check_report *report) {
    enum { MOST_CELLS = 8, FEWEST_CELLS = 2 };
    const program_timeline *timeline = report->timeline;
    steps_table table = {timeline, list_rows(timeline), .body_cells = MOST_CELLS};
    int width = out.wrapper && out.wrapper->width ? out.wrapper->width : USUAL_WIDTH;
    choose_rows(&table);
    choose_columns(&table);
    while (measure(&table, out.locale) > width && table.body_cells > FEWEST_CELLS)
        table.body_cells--;
    say(out, steps_input_label(report));
    put_raw(out, "  ");
    put_steps_input(out, timeline);
    put_raw(out, "\n\n");
    for (long row = timeline->seconds.count ? TITLE_ROW : NAME_ROW;
         table.rows.count && row < (long)table.end; row = row_after(&table, row))
        put_row(out, &table, row, width);
    put_char(out, '\n');
    put_style(out, STYLE_BOLD);
    put_steps_departure(out, report);
    put_style(out, STYLE_PLAIN);
    put_steps_ending(out, timeline);
    put_char(out, '\n');
    put_notes(out, &table);
    free(table.rows.items);
}
