/* Finds what goes wrong that anyone could see: the head's way, the game's end, the answer or a
 * crash. From there it goes back to the first thing that led to it. */
#include "trace/inquiry.h"

/* The cause of a wrong ending, if one shows, with that ending as what comes of it. */
static game_departure with_cause(game_departure ending, game_departure cause) {
    if (!cause.kind) return ending;
    cause.ending = ending.kind;
    cause.last_second = ending.second;
    cause.explains_ending = !cause.reason.kind && !cause.origin.kind;
    if (cause.explains_ending) cause.reason = ending.reason;
    return cause;
}

/* Whether the change stamps the starting cell with another time than the one before the first. */
static bool is_odd_first_stamp(const inquiry *on, const trace_event *change) {
    const body_store *body = on->roles->body;
    const trace_event *after = on->game->seconds.items[1].last;
    long start, first;
    return body && body->is_grid && body->window.step && change->node == body->slot.variable &&
           !second_of(on->game, change) &&
           value_number(grid_value(body, on->game, after, (baem_cell){1, 1}), &start) &&
           value_number(grid_value(body, on->game, after, (baem_cell){1, 2}), &first) &&
           start >= first;
}

static game_departure depart_too_early(const inquiry *on) {
    const watched_game *game = on->game;
    long second = MAX(last_second_of(game) - MAX(on->program->lag, 0), 1);
    const trace_event *test =
        game->got.kind == OUTCOME_NO_ANSWER && spent_loop(on) ? NULL : ending_test(on);
    game_departure found =
        departure_at(DEPARTS_EARLY_DEATH, test ? second : MAX(MIN(second, game->moves), 1), NULL);
    found.reason =
        test ? reason_from(on, test, REASON_TEST) : reason_at(on, spent_loop(on), REASON_LOOP_END);
    if (!test) return found;
    /* A loop's own test may be of the second that has not begun. */
    bool is_of_loop = IS(ANCESTOR(test->node, STATEMENT), LOOP),
         looks_ahead = is_of_loop && on->program->lag < 0;
    if (is_of_loop && !FIRST_WITHIN(test->node, INDEX)) return found;
    bool is_own = false;
    const trace_event *change =
        change_of(on->program, game, FIRST_WITHIN(test->node, INDEX), test, &is_own);
    if (is_own)
        found.origin = reason_from(on, change->writer,
                                   is_odd_first_stamp(on, change) ? REASON_START : REASON_VALUE);
    if (result_of(test)) found.origin = reason_at(on, result_of(test)->node, REASON_RESULT);
    game_departure cause = depart_by_tail(on, second - !looks_ahead);
    if (!cause.kind)
        cause = depart_by_body(on, last_second_of(game) + looks_ahead,
                               right_frame(game, second + looks_ahead)->head, test, false);
    return with_cause(found, cause);
}

static game_departure depart_too_late(const inquiry *on) {
    const watched_game *game = on->game;
    const snake_frame *last = right_frame(game, (long)game->right.last_second);
    long second = (long)last->second;
    bool has_held;
    const trace_event *test = missed_test(on, &has_held);
    bool is_bite = last->fate == FATE_HIT_BODY;
    /* It has ended the game rightly, and crashed afterwards. */
    if (has_held && last_second_of(game) == second) return (game_departure){0};
    game_departure found = departure_at(has_held  ? DEPARTS_PLAYED_PAST
                                        : is_bite ? DEPARTS_MISSED_BITE
                                                  : DEPARTS_MISSED_WALL,
                                        second, NULL);
    found.reason = reason_from(on, test, REASON_TEST);
    for (const trace_event *event = test;
         has_held && event < game->recording.end && event < test + 20; event++) {
        if (event->kind != EVENT_STEP || !node_has(event->node, SHAPES(JUMP, RETURN))) continue;
        if (IS(event->node, JUMP)) found.origin = reason_from(on, event, REASON_JUMP);
        break;
    }
    if (has_held || !is_bite) return found;
    if (!test && (test = passed_exit(on, second)))
        found.reason = reason_at(on, test->node, REASON_NO_EXIT);
    game_departure cause = depart_by_tail(on, second - 1);
    return with_cause(
        found, cause.kind || !test ? cause : depart_by_body(on, second, last->head, test, true));
}

static bool moves_before_testing(const watched_program *program) {
    long balance = 0;
    FOR_EACH_GAME(game, program)
        balance +=
            (game->moves == game->right.last_second) - (game->moves == game->right.last_second - 1);
    return balance >= 0;
}

/* Whether it has played a further second than the true game has. A head that is moved before it is
 * tested may be tested a round later, so only its further move shows that. */
static bool plays_on(const inquiry *on) {
    const watched_game *game = on->game;
    long right = (long)game->right.last_second, played = last_second_of(game);
    return game->moves > right ||
           (played > right + MAX(on->program->lag, 0) &&
            (!moves_before_testing(on->program) || game->seconds.items[played].rounds > 1));
}

/* It looks at the cell beyond the wall, before it has seen that it is there. */
static bool crashes_at_wall(const watched_game *game) {
    const trace_event *step = last_step(&game->recording);
    long right = (long)game->right.last_second;
    return game->moves == right && right_frame(game, right)->fate == FATE_HIT_WALL && step &&
           FIRST_WITHIN(step->node, INDEX);
}

static game_departure depart_by_start(const inquiry *on) {
    const cell_slots *head = on->program->head;
    game_departure found = departure_at(DEPARTS_START, 1, head->column.variable);
    tell_cell_slots(on, head, on->game->seconds.items[1].last, found.facts);
    found.origin =
        reason_at_start(on, (head->coding.origin.row ? head->row : head->column).variable);
    return found;
}

/* The head is right for as long as both games last. */
static game_departure depart_by_ending(const inquiry *on) {
    const watched_game *game = on->game;
    long right = (long)game->right.last_second, played = last_second_of(game),
         lag = on->program->lag;
    bool has_crashed = game->got.kind == OUTCOME_CRASH && !game->recording.is_cut;
    if (plays_on(on) || (has_crashed && crashes_at_wall(game))) return depart_too_late(on);
    if (has_crashed) {
        game_departure cause = depart_by_tail(on, played - 1);
        return cause.kind ? cause : depart_by_index(on);
    }
    if (game->recording.is_cut || game->got.kind > OUTCOME_NO_ANSWER) return (game_departure){0};
    game_departure found = depart_at_last_turn(on);
    if (found.kind) return found;
    bool runs_out = game->got.kind == OUTCOME_NO_ANSWER && game->moves < right && spent_loop(on);
    /* One that counts well beyond its last move may have played on unseen. */
    if (played < right + lag || runs_out)
        return game->got.answer > played + 2 ? (game_departure){0} : depart_too_early(on);
    if (played > right + MAX(lag, 0) && right_frame(game, right)->fate == FATE_HIT_BODY)
        return (game_departure){0};
    return game->got.kind == OUTCOME_ANSWER && game->got.answer != right ? depart_by_answer(on)
                                                                         : (game_departure){0};
}

static game_departure depart(const inquiry *on) {
    const watched_game *game = on->game;
    const cell_slots *head = on->program->head;
    if (!head || last_second_of(game) < 1)
        return game->got.kind == OUTCOME_CRASH && !game->recording.is_cut ? depart_by_index(on)
               : head                                                     ? (game_departure){0}
                                                                          : depart_at_once(on);
    if (is_skewed(head)) return depart_by_start(on);
    game_departure found = depart_by_standstill(on);
    if (found.kind) return found;
    long wrong = game->trusted + 1;
    if (wrong > game->moves ||
        cell_equals(game->seconds.items[wrong].head, right_frame(game, wrong)->head))
        return depart_by_ending(on);
    found = depart_by_stale_head(on, wrong);
    return found.kind ? found : depart_by_head(on, wrong);
}

game_departure find_departure(const watched_program *program, const program_roles *roles) {
    inquiry on = {program, program->end - 1, roles};
    game_departure found = depart(&on);
    if (!found.kind || !program->head) return found;
    found.counts_from_zero = cell_equals(program->head->coding.origin, (baem_cell){0, 0});
    add_own_snake(&on, &found);
    return found;
}

bool departure_contradicts(const game_departure *departure, const game_replay *model,
                           int64_t right) {
    departure_kind ending = departure->ending ? departure->ending : departure->kind;
    for (int k = 1; k <= MIN(departure->moves, MIN(model->last_second, right) - 1); k++)
        if (!cell_equals(departure->heads[k], replay_frame(model, k)->head)) return true;
    if (departure->kind == DEPARTS_NO_GROWTH &&
        replay_frame(model, departure->second)->length >
            replay_frame(model, departure->second - 1)->length)
        return true;
    snake_fate fate = replay_frame(model, model->last_second)->fate;
    bool dies_rightly =
        model->last_second == right && (fate == FATE_HIT_WALL || fate == FATE_HIT_BODY);
    bool ends_wrongly = ending == DEPARTS_EARLY_DEATH || ending == DEPARTS_MISSED_BITE ||
                        ending == DEPARTS_PLAYED_PAST;
    return ending == DEPARTS_ANSWER ? model->last_second != right : ends_wrongly && dies_rightly;
}
