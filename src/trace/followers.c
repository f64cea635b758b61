/* Numbers that follow the snake: its tail, its length, or a copy of its head. */
#include "trace/inquiry.h"

#include "trace/variables.h"

#include <stdio.h>

static bool is_change_of(const trace_event *event, const cell_slots *pair) {
    return event->kind == EVENT_CHANGE &&
           (event->node == pair->row.variable || event->node == pair->column.variable);
}

/* Returns the step that changed the pair in the departure's second, or NULL if none did. */
static const trace_event *blame_pair(const inquiry *on, game_departure *found,
                                     const cell_slots *pair) {
    FOR_EACH_EVENT(event, on->game, found->second) {
        if (!is_change_of(event, pair) || !event->writer) continue;
        blame_change(on, found, event);
        return event->writer;
    }
    statement_set writers = {0};
    FOR_EACH_GAME(game, on->program)
        for (const trace_event *event = game->seconds.items->last; event < game->recording.end;
             event++)
            if (is_change_of(event, pair) && event->writer)
                add_statement_once(&writers, event->writer->node);
    blame_omission(on, found, &writers);
    free(writers.items);
    return NULL;
}

/* A tail may have a heading of its own: a number that the game changes, and that says where it
 * steps. That goes back to its last change, or to what kept it from changing. */
static departure_reason reason_of_tail_heading(const inquiry *on, const trace_event *mover,
                                               long second) {
    const cell_slots *tail = on->roles->tail;
    FOR_EACH_NODE(name, mover->node) {
        value_slot slot = {.variable = IS(name, SUBSCRIPT) && IS(name, NAME)
                                           ? variable_of(&on->program->code->tree, name, name)
                                           : NULL};
        if (!slot.variable || slot.variable == tail->row.variable ||
            slot.variable == tail->column.variable ||
            (on->roles->heading && slot.variable == on->roles->heading->variable))
            continue;
        const trace_event *change = last_change(&on->game->recording, slot.variable, mover);
        if (change > on->game->seconds.items->last)
            return reason_from(on, change->writer, REASON_VALUE);
        statement_set writers = list_writers(on->program, &slot);
        const trace_event *hindrance =
            hindrance_of(on->program, &writers, on->game->seconds.items[second - 1].first, mover);
        free(writers.items);
        if (!hindrance || hindrance->kind != EVENT_TEST) continue;
        departure_reason reason = reason_at(on, hindrance->node, REASON_UNCHANGED);
        tell_slot(on, &slot, mover, reason.facts);
        return reason;
    }
    return (departure_reason){0};
}

static game_departure depart_by_pair(const inquiry *on, departure_kind kind, long second,
                                     const cell_slots *pair, baem_cell right) {
    const trace_event *end = on->game->seconds.items[second].last;
    game_departure found = departure_at(kind, second, pair->row.variable);
    if (!cell_in(on->game, pair, end, &found.other) || cell_equals(found.other, right))
        return (game_departure){0};
    found.cell = right;
    tell_cell_slots(on, pair, end, found.facts);
    const trace_event *mover = blame_pair(on, &found, pair);
    if (kind == DEPARTS_TAIL && mover && !found.origin.kind)
        found.origin = reason_of_tail_heading(on, mover, second);
    return found;
}

static game_departure depart_by_length(const inquiry *on, long second) {
    length_role length = on->roles->length;
    const char *value = value_after(on->game, length.slot, second);
    long number, due = length_due(length, on->game, second);
    if (!value_number(value, &number) || number == due) return (game_departure){0};
    game_departure found =
        departure_at(DEPARTS_LENGTH, second, slot_name(on->program, length.slot));
    snprintf(found.was, MAX_WORD, "%ld", due);
    tell_value(found.is, value);
    blame_pair(on, &found, &(cell_slots){.row = *length.slot, .column = *length.slot});
    return found;
}

game_departure depart_by_tail(const inquiry *on, long until) {
    game_departure found = {0};
    for (long k = 1; k <= MIN(until, on->game->trusted) && !found.kind; k++) {
        if (on->roles->tail)
            found = depart_by_pair(on, DEPARTS_TAIL, k, on->roles->tail, right_tail(on->game, k));
        if (on->roles->length.slot && !found.kind) found = depart_by_length(on, k);
    }
    return found;
}

static bool is_changed(const inquiry *on, const cell_slots *pair, long second) {
    FOR_EACH_EVENT(event, on->game, second)
        if (is_change_of(event, pair)) return true;
    return false;
}

/* Whether it has the head after nearly all seconds. */
static bool copies_head(const watched_program *program, const cell_slots *pair) {
    long seconds = 0, copies = 0;
    baem_cell cell;
    FOR_EACH_GAME(game, program)
        for (long k = 1; k <= game->trusted && (seconds < 4 || copies); k++, seconds++)
            copies += cell_in(game, pair, game->seconds.items[k].last, &cell) &&
                      cell_equals(cell, game->seconds.items[k].head);
    return copies >= 12 && 10 * copies >= 8 * seconds && is_a_cell(pair);
}

game_departure depart_by_stale_head(const inquiry *on, long second) {
    const watched_second *now = &on->game->seconds.items[second];
    if (second < 2) return (game_departure){0};
    baem_cell cell, right = right_frame(on->game, second)->head;
    baem_cell behind = {now[-2].head.row + right.row - now[-1].head.row,
                        now[-2].head.column + right.column - now[-1].head.column};
    if (!cell_equals(now->head, behind) && now->rounds == 1) return (game_departure){0};
    FOR_EACH_PAIR(pair, on->program)
        if (cell_in(on->game, pair, now[-1].last, &cell) && cell_equals(cell, now[-2].head) &&
            !is_changed(on, pair, second - 1) && copies_head(on->program, pair))
            return depart_by_pair(on, DEPARTS_STALE_HEAD, second - 1, pair, now[-1].head);
    return (game_departure){0};
}
