/* Finds what goes wrong that anyone could see: the head's way, the game's end, the answer or a
 * crash. From there it goes back to the first thing that led to it. */
#include "trace/inquiry.h"

#include "trace/variables.h"

#include <stdio.h>

static const trace_event *last_step(const watched_game *game) {
    const trace_event *last = game->recording.end - 1;
    return last->kind == EVENT_STEP ? last : last->step;
}

/* The cause of a wrong ending, if one shows, with that ending as what comes of it. */
static game_departure with_cause(game_departure ending, game_departure cause) {
    if (!cause.kind) return ending;
    cause.ending = ending.kind;
    cause.last_second = ending.second;
    cause.explains_ending = !cause.reason.kind && !cause.origin.kind;
    if (cause.explains_ending) cause.reason = ending.reason;
    return cause;
}

static game_departure depart_too_early(const inquiry *on) {
    const watched_game *game = on->game;
    long second = MAX(last_second_of(game) - MAX(on->program->lag, 0), 1);
    const trace_event *test = ending_test(on);
    game_departure found = departure_at(DEPARTS_EARLY_DEATH, second, NULL);
    found.reason = reason_from(on, test, REASON_TEST);
    if (!test) {
        const syntax_node *loop = outer_loop(game->seconds.items[last_second_of(game)].first->node);
        FOR_EACH_EVENT(event, game, last_second_of(game))
            if (event->kind == EVENT_STEP && loop && node_contains(loop, event->node) &&
                node_has(event->node, SHAPES(JUMP, RETURN)))
                loop = NULL;
        if (IS(loop, COUNTED) && !node_contains(loop, last_step(game)->node))
            found.reason = reason_at(on, loop, REASON_LOOP_END);
        return found;
    }
    /* A loop's own test is of the second that has not begun. */
    bool looks_ahead = IS(ANCESTOR(test->node, STATEMENT), LOOP);
    if (looks_ahead && !FIRST_WITHIN(test->node, INDEX)) return found;
    bool is_own = false;
    const trace_event *change = element_change(on->program, game, test, &is_own);
    if (is_own) found.origin = reason_from(on, writer_of(change), REASON_VALUE);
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
    game_departure cause = depart_by_tail(on, second - 1);
    return with_cause(
        found, cause.kind || !test ? cause : depart_by_body(on, second, last->head, test, true));
}

/* An index in the statement that crashed, which is outside its list. */
static game_departure depart_by_index(const inquiry *on) {
    const watched_game *game = on->game;
    const trace_event *step = last_step(game);
    if (!step) return (game_departure){0};
    FOR_EACH_NODE(node, step->node) {
        const syntax_node *subscript =
            IS(node, INDEX) && ANCESTOR(node, STATEMENT) == step->node ? subscript_of(node) : NULL;
        const char *list = IS(subscript, NAME) ? value_of(on->program, game, node + 1, step) : NULL;
        long index, count = list && *list != '{' && value_is_list(list) ? value_count(list) : -1;
        if (count < 0 || FIRST_WITHIN(step->node, LOOP) ||
            !value_number(value_of(on->program, game, subscript, step), &index) ||
            (index < count && index >= (on->program->code->tree.grammar->indents ? -count : 0)))
            continue;
        game_departure found =
            departure_at(DEPARTS_INDEX, on->program->head ? last_second_of(game) : 0, subscript);
        snprintf(found.is, MAX_WORD, "%ld", index);
        snprintf(found.was, MAX_WORD, "%ld", count);
        snprintf(found.facts, MAX_FACTS, "%.*s", (int)MIN(node[1].length, MAX_WORD), node[1].at);
        found.reason = reason_at(on, node, REASON_NONE);
        const syntax_node *array = FIRST_WITHIN(node, NAME),
                          *made = variable_of(&on->program->code->tree, array, array);
        const value_slot *heading = on->roles->heading;
        const trace_event *change = heading && same_name(heading->variable, subscript)
                                        ? last_change(&game->recording, heading->variable, step)
                                        : NULL;
        if (change && writer_of(change))
            found.origin = reason_from(on, maker_of(game, writer_of(change)), REASON_VALUE);
        else if (found.second && index >= count && IS(node + 1, NAME) &&
                 FIRST_WITHIN(made->parent, SIZE))
            found.origin = reason_at(on, made, REASON_SIZE);
        return found;
    }
    return (game_departure){0};
}

static game_departure depart_by_clock(const inquiry *on, const value_slot *clock) {
    const watched_game *game = on->game;
    for (long k = 2, before, after; k <= game->trusted; k++) {
        if (!value_number(value_after(game, clock, k - 1), &before) ||
            !value_number(value_after(game, clock, k), &after) || after == before + 1 ||
            (after > before) != (game->got.answer > game->right.last_second))
            continue;
        game_departure found = departure_at(DEPARTS_CLOCK, k, slot_name(on->program, clock));
        tell_value(found.was, value_after(game, clock, k - 1));
        tell_value(found.is, value_after(game, clock, k));
        const trace_event *change =
            last_change(&game->recording, clock->variable, game->seconds.items[k].last);
        statement_set writers = {0};
        add_statement_once(&writers, writer_of(change) ? writer_of(change)->node : NULL);
        found.reason =
            after == before
                ? reason_from(on,
                              hindrance_of(on->program, &writers, game->seconds.items[k].first,
                                           game->seconds.items[k].last),
                              REASON_IN_VAIN)
                : reason_from(on, writer_of(change), REASON_WRITE);
        free(writers.items);
        return found;
    }
    return (game_departure){0};
}

/* The game is right. Its clock started wrong, stopped short, or is printed otherwise than it is. */
static game_departure depart_by_answer(const inquiry *on) {
    const watched_game *game = on->game;
    const value_slot *clock = on->roles->clock;
    game_departure found = clock ? depart_by_clock(on, clock) : (game_departure){0};
    if (found.kind) return found;
    found = departure_at(DEPARTS_ANSWER, (long)game->right.last_second,
                         clock ? slot_name(on->program, clock) : NULL);
    const trace_event *end = game->recording.end - 1, *giving = end;
    while (
        clock && giving > game->recording.events &&
        !(giving->kind == EVENT_STEP && own_mention(giving->node, slot_name(on->program, clock))))
        giving--;
    long final, start;
    if (!clock || code_writes(giving->node, slot_name(on->program, clock)) ||
        !value_number(slot_value(&game->recording, clock, giving), &final))
        return departure_at(DEPARTS_ANSWER, found.second, NULL);
    tell_value(found.is, slot_value(&game->recording, clock, giving));
    const trace_event *change = last_change(&game->recording, clock->variable, giving);
    const trace_event *first =
        last_change(&game->recording, clock->variable, game->seconds.items->last);
    found.origin = reason_at(on, giving->node, REASON_PRINT);
    found.reason =
        reason_at(on, writer_of(change) ? writer_of(change)->node : NULL, REASON_LAST_CHANGE);
    if (final != game->got.answer) return found;

    found.origin = (departure_reason){0};
    if (first && value_number(slot_part(clock, first->value), &start) &&
        start == final - found.second && start)
        found.origin = reason_at(on, writer_of(first) ? writer_of(first)->node : clock->variable,
                                 REASON_START);
    return found;
}

/* Whether it has played a further second than the true game has. A head that is moved before it is
 * tested may be tested a round later, so only its further move shows that. */
static bool plays_on(const inquiry *on) {
    const watched_game *game = on->game;
    long right = (long)game->right.last_second, tested_first = 0;
    FOR_EACH_GAME(other, on->program)
        tested_first += (other->moves == other->right.last_second - 1) -
                        (other->moves == other->right.last_second);
    return game->moves > right ||
           (last_second_of(game) > right + MAX(on->program->lag, 0) &&
            (tested_first > 0 || game->seconds.items[last_second_of(game)].rounds > 1));
}

static game_departure depart(const inquiry *on) {
    const watched_program *program = on->program;
    const watched_game *game = on->game;
    const cell_slots *head = program->head;
    long right = (long)game->right.last_second, played = last_second_of(game),
         wrong = game->trusted + 1;
    bool has_crashed = game->got.kind == OUTCOME_CRASH && !game->recording.is_cut;
    if (!head || played < 1)
        return has_crashed         ? depart_by_index(on)
               : head || right < 2 ? (game_departure){0}
                                   : depart_in_first_round(on);
    if (head->coding.origin.row != head->coding.origin.column) {
        game_departure found = departure_at(DEPARTS_START, 1, head->column.variable);
        tell_cell_slots(on, head, game->seconds.items[1].last, found.facts);
        const value_slot *odd = head->coding.origin.row ? &head->row : &head->column;
        const trace_event *start =
            last_change(&game->recording, odd->variable, game->seconds.items->last);
        found.origin =
            reason_at(on, writer_of(start) ? writer_of(start)->node : odd->variable, REASON_START);
        return found;
    }
    long stuck = find_stuck_second(on);
    if (stuck) return depart_by_standstill(on, stuck);
    if (wrong <= game->moves &&
        !cell_equals(game->seconds.items[wrong].head, right_frame(game, wrong)->head))
        return depart_by_head(on, wrong);
    bool crashes_at_wall =
        has_crashed && game->moves == right && right_frame(game, right)->fate == FATE_HIT_WALL;
    if (plays_on(on) || crashes_at_wall) return depart_too_late(on);
    if (has_crashed) {
        game_departure cause = depart_by_tail(on, played - 1);
        return cause.kind ? cause : depart_by_index(on);
    }
    if (game->recording.is_cut || game->got.kind > OUTCOME_NO_ANSWER) return (game_departure){0};
    /* One that counts well beyond its last move may have played on unseen. */
    if (played < right + program->lag)
        return game->got.answer > played + 2 ? (game_departure){0} : depart_too_early(on);
    if (played > right + MAX(program->lag, 0) && right_frame(game, right)->fate == FATE_HIT_BODY)
        return (game_departure){0};
    return game->got.kind == OUTCOME_ANSWER && game->got.answer != right ? depart_by_answer(on)
                                                                         : (game_departure){0};
}

/* The first store that is the true snake up to the departure, and not from there on. */
static void add_own_snake(const inquiry *on, game_departure *found) {
    const watched_game *game = on->game;
    long last = MIN(game->moves, MAX_OBSERVED_SECONDS - 1);
    found->moves = (int)last;
    found->counts_from_zero = cell_equals(on->program->head->coding.origin, (baem_cell){0, 0});
    for (long k = 0; k <= last; k++) found->heads[k] = game->seconds.items[k].head;
    last -= game->moves == last_second_of(game) && last &&
            on->program->lag >= 0; /* it ended in mid-round */
    for (const body_store *store = on->roles->stores;
         store < on->roles->stores + on->roles->store_count; store++) {
        observed_game seen = {.outcome = game->got};
        long differs = 0;
        while (
            (long)seen.count <= last &&
            body_at(store, game, game->seconds.items[seen.count].last, &seen.bodies[seen.count])) {
            long k = (long)seen.count++;
            if (k && !differs && k < game->right.last_second &&
                !is_right_body(game, k, &seen.bodies[k]))
                differs = k;
        }
        if (!differs || differs < found->second || differs > found->second + 1) continue;
        seen.has_ended = (long)seen.count == last_second_of(game) && !game->recording.is_cut;
        found->snake = seen;
        found->snake_second = (int)differs;
        snprintf(found->body_variable, MAX_WORD, "%.*s",
                 SPELLING(slot_name(on->program, &store->slot)));
        if (text_equals(found->body_variable, found->variable)) return;
    }
}

game_departure find_departure(const watched_program *program, const program_roles *roles) {
    inquiry on = {program, program->end - 1, roles};
    game_departure found = depart(&on);
    if (found.kind && program->head) add_own_snake(&on, &found);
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
