/* The game is right. Its clock started wrong, stopped short, or is printed otherwise than it is. */
#include "trace/inquiry.h"

static game_departure depart_by_clock(const inquiry *on, long second) {
    const watched_game *game = on->game;
    const value_slot *clock = on->roles->clock;
    const char *was = value_after(game, clock, second - 1), *is = value_after(game, clock, second);
    long before, after;
    if (!value_number(was, &before) || !value_number(is, &after) || after == before + 1 ||
        (after > before) != (game->got.answer > game->right.last_second))
        return (game_departure){0};
    game_departure found = departure_at(DEPARTS_CLOCK, second, slot_name(on->program, clock));
    tell_value(found.was, was);
    tell_value(found.is, is);
    if (after != before) {
        const trace_event *change =
            last_change(&game->recording, clock->variable, game->seconds.items[second].last);
        found.reason = reason_from(on, change->writer, REASON_WRITE);
        return found;
    }
    statement_set writers = list_writers(on->program, clock);
    const watched_second *now = &game->seconds.items[second];
    found.reason =
        reason_from(on, hindrance_of(on->program, &writers, now->first, now->last), REASON_IN_VAIN);
    free(writers.items);
    return found;
}

/* The last step that mentions a slot, unless that changes it. */
static const trace_event *find_printing(const inquiry *on, const value_slot *slot) {
    const syntax_node *name = slot_name(on->program, slot);
    const run_recording *recording = &on->game->recording;
    for (const trace_event *step = recording->end - 1; step > recording->events; step--)
        if (step->kind == EVENT_STEP && own_mention(step->node, name))
            return code_writes(step->node, name) ? NULL : step;
    return NULL;
}

/* The last step that prints, or NULL. */
static const trace_event *last_output(const inquiry *on) {
    const run_recording *recording = &on->game->recording;
    for (const trace_event *step = recording->end - 1; step > recording->events; step--)
        if (step->kind == EVENT_STEP && is_simple(step->node) &&
            node_mention(step->node, on->program->code->language->print_words))
            return step;
    return NULL;
}

/* For want of a clock: the variable in the last output that has the answer. */
static const value_slot *find_printed(const inquiry *on) {
    const trace_event *step = last_output(on);
    long number;
    FOR_EACH_SLOT(slot, on->program)
        if (step && !slot->depth && own_mention(step->node, slot->variable) &&
            value_number(slot_value(&on->game->recording, slot, step), &number) &&
            number == on->game->got.answer)
            return slot;
    return NULL;
}

/* What is printed is no number that is known. If a function gave it, that is as likely at fault. */
static game_departure depart_by_output(const inquiry *on) {
    const trace_event *step = last_output(on);
    game_departure found = departure_at(DEPARTS_ANSWER, (long)on->game->right.last_second, NULL);
    if (step && step > on->game->seconds.items[last_second_of(on->game)].first)
        found.origin = reason_at(on, step->node, REASON_PRINT);
    return found;
}

game_departure depart_by_answer(const inquiry *on) {
    const watched_game *game = on->game;
    game_departure found;
    for (long k = 2; on->roles->clock && k <= game->trusted; k++)
        if ((found = depart_by_clock(on, k)).kind) return found;
    const value_slot *slot = on->roles->clock ? on->roles->clock : find_printed(on);
    const trace_event *printing = slot ? find_printing(on, slot) : NULL;
    const char *value = printing ? slot_value(&game->recording, slot, printing) : NULL;
    long right = (long)game->right.last_second, final, start;
    if (!printing || !value_number(value, &final)) return depart_by_output(on);

    const syntax_node *name = slot_name(on->program, slot);
    const trace_event *writer = last_change(&game->recording, slot->variable, printing)->writer;
    found = departure_at(DEPARTS_ANSWER, right, name);
    tell_value(found.is, value);
    if (writer && code_writes(writer->node, name))
        found.reason = reason_at(on, writer->node, REASON_LAST_CHANGE);
    if (final != game->got.answer || !found.reason.kind)
        found.origin = reason_at(on, printing->node, REASON_PRINT);
    else if (value_number(value_after(game, slot, 0), &start) && start && start == final - right)
        found.origin = reason_at_start(on, slot->variable);
    return found;
}
