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

/* The last step that mentions the clock, unless that changes it. */
static const trace_event *find_printing(const inquiry *on) {
    const syntax_node *name = slot_name(on->program, on->roles->clock);
    const run_recording *recording = &on->game->recording;
    for (const trace_event *step = recording->end - 1; step > recording->events; step--)
        if (step->kind == EVENT_STEP && own_mention(step->node, name))
            return code_writes(step->node, name) ? NULL : step;
    return NULL;
}

game_departure depart_by_answer(const inquiry *on) {
    const watched_game *game = on->game;
    const value_slot *clock = on->roles->clock;
    game_departure found;
    for (long k = 2; clock && k <= game->trusted; k++)
        if ((found = depart_by_clock(on, k)).kind) return found;
    const trace_event *printing = clock ? find_printing(on) : NULL;
    const char *value = printing ? slot_value(&game->recording, clock, printing) : NULL;
    long right = (long)game->right.last_second, final, start;
    if (!value_number(value, &final)) return departure_at(DEPARTS_ANSWER, right, NULL);

    const syntax_node *name = slot_name(on->program, clock);
    const trace_event *writer = last_change(&game->recording, clock->variable, printing)->writer;
    found = departure_at(DEPARTS_ANSWER, right, name);
    tell_value(found.is, value);
    if (writer && code_writes(writer->node, name))
        found.reason = reason_at(on, writer->node, REASON_LAST_CHANGE);
    if (final != game->got.answer || !found.reason.kind)
        found.origin = reason_at(on, printing->node, REASON_PRINT);
    else if (value_number(value_after(game, clock, 0), &start) && start && start == final - right)
        found.origin = reason_at_start(on, clock->variable);
    return found;
}
