/* A game that is over because its loop is, although no test has seen a death. */
#include "trace/inquiry.h"

#include "trace/probes.h"

static bool leaves(const syntax_node *statement, const syntax_node *loop) {
    bool is_break = node_is(statement + 1, "break") &&
                    (ANCESTOR(statement, LOOP) == loop || node_part(statement, 0));
    return node_contains(loop, statement) && is_simple(statement) &&
           (is_break || IS(statement, RETURN) || node_mention(statement, WORDS("exit", "quit")));
}

const syntax_node *spent_loop(const inquiry *on) {
    const watched_game *game = on->game;
    const watched_second *second = LIST_END(&game->seconds) - 1;
    const syntax_node *loop = loop_playing(second, true);
    if (!IS(loop, COUNTED)) loop = outer_loop(second->first->node);
    if (!IS(loop, COUNTED)) return NULL;
    FOR_EACH_EVENT(event, game, last_second_of(game))
        if (event->kind == EVENT_STEP && leaves(event->node, loop)) return NULL;
    const trace_event *last = last_step(&game->recording);
    return !runs_within(last, loop) || game->got.kind == OUTCOME_NO_ANSWER ? loop : NULL;
}

/* A loop over the turns plays up to each, and nothing plays on after the last. */
game_departure depart_at_last_turn(const inquiry *on) {
    const watched_game *game = on->game;
    const watched_second *last = LIST_END(&game->seconds) - 1;
    const syntax_node *legs = loop_playing(last, true);
    if (game->moves != last_turn_of(game) || game->moves >= game->right.last_second || !legs ||
        legs == loop_playing(last, false))
        return (game_departure){0};
    const trace_event *after = NULL;
    for (const trace_event *step = last->first; step < game->recording.end; step++) {
        if (step->kind != EVENT_STEP) continue;
        if (!after && !runs_within(step, legs)) after = step;
        bool plays_on =
            after && (ANCESTOR(step->node, LOOP) || (step->step && step->step >= after));
        if (plays_on || leaves(step->node, legs)) return (game_departure){0};
    }
    game_departure found = departure_at(DEPARTS_LAST_TURN, game->moves, NULL);
    found.reason = reason_at(on, legs, REASON_LOOP_END);
    found.origin = reason_at(on, after ? after->node : NULL, REASON_AFTER_LOOP);
    return found;
}

static bool is_recursive(const syntax_node *function) {
    const syntax_node *name = function ? name_of_function(function) : NULL;
    return name && code_reads(node_child(function, SHAPES(BODY, BLOCK)), name);
}

/* The loop or the recursive function that a step runs in, or NULL. */
static const syntax_node *repeater_of(const trace_event *step) {
    for (; step; step = step->step) {
        if (ANCESTOR(step->node, LOOP)) return ANCESTOR(step->node, LOOP);
        if (is_recursive(ANCESTOR(step->node, FUNCTION))) return ANCESTOR(step->node, FUNCTION);
    }
    return NULL;
}

/* With no head to go by, all that shows is a loop that every game leaves as soon. */
game_departure depart_at_once(const inquiry *on) {
    enum { MAX_ROUNDS = 2 };
    const run_recording *recording = &on->game->recording;
    FOR_EACH_GAME(game, on->program)
        if (!outcome_equals(game->got, on->game->got) || recording->is_cut)
            return (game_departure){0};
    const trace_event *step = recording->end - 1;
    while (step > recording->events && !(step->kind == EVENT_STEP && repeater_of(step))) step--;
    const syntax_node *loop = step->kind == EVENT_STEP ? repeater_of(step) : NULL;
    const trace_event *guard =
        loop ? guard_of(step, step->step ? step->step : recording->events) : NULL;
    if (!guard || !(IS(step->node, RETURN) || leaves(step->node, loop)) ||
        (IS(loop, COUNTED) && loop != outer_loop(loop)))
        return (game_departure){0};
    long rounds = 0;
    for (const trace_event *event = recording->events; event <= step; event++)
        rounds += event->kind == EVENT_STEP && event->node == first_probed(on->program->code, loop);
    /* A function that the loop's own test calls plays a round before the loop's first. */
    rounds += step->step && step->step->node == loop;
    if (!rounds || rounds > MAX_ROUNDS || rounds >= on->game->right.last_second)
        return (game_departure){0};
    game_departure found = departure_at(DEPARTS_AT_ONCE, rounds, NULL);
    found.reason = reason_from(on, guard, REASON_TEST);
    if (result_of(guard)) found.origin = reason_at(on, result_of(guard)->node, REASON_RESULT);
    return found;
}
