/* A round of the game's loop that leaves the head where it was. */
#include "trace/inquiry.h"

/* The statements that make this second's step in others. */
static statement_set list_movers(const inquiry *on, long second) {
    statement_set movers = {0};
    FOR_EACH_GAME(game, on->program)
        for (long k = 1; k <= game->trusted; k++) {
            const trace_event *move = game->seconds.items[k].move,
                              *mover = move ? move->writer : NULL;
            if (mover && right_frame(game, k - 1)->heading % 2 ==
                             right_frame(on->game, second - 1)->heading % 2)
                add_statement_once(&movers, mover->node);
        }
    return movers;
}

static const trace_event *find_hindrance(const inquiry *on, long second) {
    const watched_second *now = &on->game->seconds.items[second];
    statement_set movers = list_movers(on, second);
    const trace_event *end = now->first + 1;
    while (end < now->last && !(end->kind == EVENT_STEP && end->node == now->first->node)) end++;
    const trace_event *found = hindrance_of(on->program, &movers, now->first - 1, end - 1);
    free(movers.items);
    return found;
}

/* Whether in all other seconds the test comes only once the head has moved. */
static bool ends_after_moves(const watched_program *program, const trace_event *test) {
    bool follows = false;
    FOR_EACH_GAME(game, program) {
        for (long k = 1; k <= game->trusted; k++) {
            const watched_second *second = &game->seconds.items[k];
            for (const trace_event *event = second->first; second->move && event < second->last;
                 event++) {
                if (event->kind != EVENT_TEST ||
                    ANCESTOR(event->node, STATEMENT) != ANCESTOR(test->node, STATEMENT))
                    continue;
                if (event < second->move) return false;
                follows = true;
            }
        }
    }
    return follows && !IS(ANCESTOR(test->node, STATEMENT), LOOP);
}

static bool is_stuck(const inquiry *on, long second) {
    const watched_game *game = on->game;
    if (game->seconds.items[second].rounds > 1) return true;
    if (second <= game->moves || on->program->lag || game->got.kind == OUTCOME_CRASH) return false;
    /* A last round may end before its move, so there the move must have been tried. */
    const trace_event *tried = find_hindrance(on, second), *ending = ending_test(on);
    return (tried && tried->kind == EVENT_STEP) ||
           (ending && ends_after_moves(on->program, ending));
}

game_departure depart_by_standstill(const inquiry *on) {
    const watched_game *game = on->game;
    long seconds = 0, idle = 0, second = 2;
    FOR_EACH_GAME(each, on->program)
        for (long k = 1; k <= each->trusted; k++, seconds++)
            idle += each->seconds.items[k].rounds > 1;
    long last =
        MIN(MIN(game->trusted + 1, last_second_of(game)), (long)game->right.last_second - 1);
    while (second <= last && !is_stuck(on, second)) second++;
    if (second > last || 10 * idle >= seconds) return (game_departure){0};

    game_departure found = depart_by_stale_head(on, second);
    if (found.kind) return found;
    const watched_second *now = &game->seconds.items[second];
    const value_slot *heading = on->roles->heading;
    const trace_event *turn =
        heading ? last_change(&game->recording, heading->variable, now->first) : NULL;
    found = departure_at(DEPARTS_STUCK, second, on->program->head->row.variable);
    found.other = now[-1].head;
    found.reason = reason_from(on, find_hindrance(on, second), REASON_IN_VAIN);
    if (!found.reason.kind && turn && turn > now[-1].move && turn->writer) {
        found.reason = reason_at(on, maker_of(game, turn->writer)->node, REASON_TURN);
        tell_slot(on, heading, turn, found.reason.facts);
    }
    return found;
}
