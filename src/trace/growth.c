/* A body that is wrong. Programs keep one in many ways, and some differ from the snake and do no
 * harm. So it is blamed only for the cell that the game's wrong ending turns on. */
#include "trace/inquiry.h"

#include <stdio.h>

static bool right_holds(const watched_game *game, long second, baem_cell cell) {
    const snake_frame *frame = right_frame(game, second);
    for (uint32_t i = 0; i < frame->length; i++)
        if (cell_equals(replay_segment(&game->right, frame, i), cell)) return true;
    return false;
}

static game_departure about_cell(const inquiry *on, const body_store *store, departure_kind kind,
                                 long second, baem_cell cell) {
    game_departure found = departure_at(kind, second, slot_name(on->program, &store->slot));
    found.cell = cell;
    return found;
}

/* An event of the second by which the store loses a cell that the head has been on. */
static const trace_event *find_loss(const body_store *store, const watched_game *game, long second,
                                    baem_cell *cell) {
    FOR_EACH_EVENT(event, game, second)
        for (long k = 0; k <= second && event->node == store->slot.variable; k++) {
            *cell = game->seconds.items[k].head;
            if (event_removes(store, game, event, *cell)) return event;
        }
    return NULL;
}

/* The statements that put the head into the store in any game, or that take the tail out. */
static statement_set list_keepers(const inquiry *on, const body_store *store, bool add) {
    statement_set keepers = {0};
    FOR_EACH_GAME(game, on->program)
        for (long k = 1; k <= game->trusted; k++)
            FOR_EACH_EVENT(event, game, k) {
                bool does = add ? event_adds(store, game, event, game->seconds.items[k].head)
                                : event_removes(store, game, event, right_tail(game, k - 1));
                if (does && writer_of(event)) add_statement_once(&keepers, writer_of(event)->node);
            }
    return keepers;
}

/* A test of the grid goes back to what last wrote that cell, or to where the apples were stored. */
static void blame_apple_test(const inquiry *on, game_departure *found, const trace_event *test,
                             bool has_apple) {
    bool is_own;
    const trace_event *change = test && test->kind == EVENT_TEST
                                    ? element_change(on->program, on->game, test, &is_own)
                                    : NULL;
    const trace_event *writer = change ? writer_of(change) : NULL;
    found->reason = reason_from(on, test, REASON_IN_VAIN);
    if (!writer || !has_apple) return;
    bool is_in_game = change > on->game->seconds.items->last;
    if (is_own && is_in_game) found->origin = reason_from(on, writer, REASON_VALUE);
    if (is_own || !ANCESTOR(writer->node, LOOP) ||
        !IS(FIRST_WITHIN(test->node, INDEX) + 1, INDEX) || FIRST_WITHIN(writer->node, LOOP))
        return;
    *found = departure_at(DEPARTS_APPLE_MISSING, found->second, change->node);
    found->cell = right_frame(on->game, found->second)->head;
    found->reason = reason_from(on, test, REASON_TEST);
    found->origin = reason_at(on, writer->node, REASON_APPLES);
}

static void blame_change(const inquiry *on, game_departure *found, const trace_event *change) {
    const trace_event *writer = writer_of(change);
    found->reason = reason_from(on, writer, REASON_WRITE);
    if (writer)
        found->origin = reason_from(
            on, source_of(on->program, writer, on->game->seconds.items[found->second].first),
            REASON_VALUE);
}

static void blame_omission(const inquiry *on, game_departure *found, const body_store *store,
                           bool add) {
    const watched_second *second = &on->game->seconds.items[found->second];
    statement_set keepers = list_keepers(on, store, add);
    /* If none ever does, one that names the store and changes nothing may be meant to. */
    for (const trace_event *step = second->first; step < second->last && !keepers.count; step++)
        if (step->kind == EVENT_STEP && is_simple(step->node) && step[1].kind != EVENT_CHANGE &&
            !IS(step->node, RETURN) &&
            same_name(FIRST_WITHIN(step->node, NAME), store->slot.variable))
            add_statement_once(&keepers, step->node);
    const trace_event *hindrance = hindrance_of(on->program, &keepers, second->first, second->last);
    blame_apple_test(on, found, hindrance, false);
    if (hindrance && hindrance->kind == EVENT_STEP && FIRST_WITHIN(hindrance->node, ASSIGNMENT))
        found->origin =
            reason_from(on, source_of(on->program, hindrance, second->first), REASON_VALUE);
    free(keepers.items);
}

/* The store holds a cell that the snake is not on. */
static game_departure depart_by_extra(const inquiry *on, const body_store *store, long second,
                                      baem_cell cell, const trace_event *test) {
    const watched_game *game = on->game;
    const trace_event *added = test;
    while (added > game->recording.events && !event_adds(store, game, added, cell)) added--;
    long since = second_of(game, added);
    if (since == second && !code_reads(test->node, slot_name(on->program, &store->slot)))
        return (game_departure){0};
    if (since == second || !(right_holds(game, since, cell) ||
                             (since && right_holds(game, since - 1, cell) && store->keeps_tail))) {
        game_departure found = about_cell(on, store, DEPARTS_CELL_EXTRA, since, cell);
        blame_change(on, &found, added);
        return found;
    }
    /* The first tail that stays, or else this cell. */
    for (int is_strict = 1; is_strict >= 0; is_strict--) {
        for (long k = 1; k < second; k++) {
            baem_cell left = right_tail(game, k - 1), lost;
            long due = MIN(k + (is_strict && store->keeps_tail), second - 1);
            if (right_frame(game, k)->ate ||
                !store_holds(store, game, game->seconds.items[due].last, left) ||
                (!is_strict && (k < since || !cell_equals(left, cell))) ||
                (is_strict && due == k && store->keeps_tail))
                continue;
            game_departure found = about_cell(on, store, DEPARTS_CELL_KEPT, k, left);
            const trace_event *loss = find_loss(store, game, k, &lost);
            if (loss)
                blame_change(on, &found, loss);
            else
                blame_omission(on, &found, store, false);
            if (loss && found.reason.kind) found.reason.kind = REASON_OTHER_CELL;
            return found;
        }
    }
    return (game_departure){0};
}

/* The store lacks a cell that the snake is on. */
static game_departure depart_by_lack(const inquiry *on, const body_store *store, long second,
                                     baem_cell cell, const trace_event *test) {
    const watched_game *game = on->game;
    long entered = second - 1;
    while (entered && !cell_equals(game->seconds.items[entered].head, cell)) entered--;
    const trace_event *removed = game->seconds.items[entered].first,
                      *until = MIN(test, game->seconds.items[second - 1].last);
    while (removed < until && !store_holds(store, game, removed, cell)) removed++;
    if (!store_holds(store, game, removed, cell)) {
        game_departure found = about_cell(
            on, store, entered ? DEPARTS_CELL_MISSING : DEPARTS_START_MISSING, entered, cell);
        const trace_event *made =
            last_change(&game->recording, store->slot.variable, game->seconds.items->last);
        const trace_event *maker = made ? writer_of(made) : NULL;
        if (entered)
            blame_omission(on, &found, store, true);
        else
            found.origin = reason_at(
                on, maker && !ANCESTOR(maker->node, LOOP) ? maker->node : store->slot.variable,
                REASON_START);
        return found;
    }
    for (removed = test; !event_removes(store, game, removed, cell);) removed--;
    long lost_in = second_of(game, removed);
    for (long k = 1; k <= MIN(lost_in, second - 1); k++) {
        baem_cell lost, next;
        const trace_event *loss =
            right_frame(game, k)->ate ? find_loss(store, game, k, &lost) : NULL;
        /* It may be a second behind, and keep its tail in the next. */
        if (!loss || !right_holds(game, k, lost) ||
            (k + 1 < second && !right_frame(game, k + 1)->ate &&
             !find_loss(store, game, k + 1, &next)))
            continue;
        game_departure found = about_cell(on, store, DEPARTS_NO_GROWTH, k, lost);
        found.other = game->seconds.items[k].head;
        const trace_event *writer = writer_of(loss),
                          *guard = writer ? guard_of(writer, game->seconds.items[k].first) : NULL;
        if (guard)
            blame_apple_test(on, &found, guard, true);
        else
            blame_change(on, &found, loss);
        return found;
    }
    game_departure found = about_cell(on, store, DEPARTS_CELL_LOST, lost_in, cell);
    blame_change(on, &found, removed);
    return found;
}

static bool is_read_before(const inquiry *on, const body_store *store, long second,
                           const trace_event *test, bool by_test) {
    const syntax_node *name = slot_name(on->program, &store->slot);
    if (by_test) return own_mention(ANCESTOR(test->node, STATEMENT), name);
    FOR_EACH_EVENT(event, on->game, MIN(second, last_second_of(on->game)))
        if (event <= test && event->kind == EVENT_STEP && own_mention(event->node, name))
            return true;
    return false;
}

game_departure depart_by_body(const inquiry *on, long second, baem_cell cell,
                              const trace_event *test, bool is_body) {
    for (int by_test = 1; by_test >= 0; by_test--) {
        bool is_read = false;
        for (const body_store *store = on->roles->stores;
             store < on->roles->stores + on->roles->store_count; store++) {
            if (!is_read_before(on, store, second, test, by_test)) continue;
            is_read = true;
            if (store_holds(store, on->game, test, cell) != is_body)
                return (is_body ? depart_by_lack : depart_by_extra)(on, store, second, cell, test);
        }
        if (is_read) break;
    }
    return (game_departure){0};
}

static void blame_slot(const inquiry *on, game_departure *found, const value_slot *one,
                       const value_slot *other) {
    const watched_second *second = &on->game->seconds.items[found->second];
    statement_set writers = {0};
    FOR_EACH_GAME(game, on->program)
        for (const trace_event *event = game->seconds.items->last; event < game->recording.end;
             event++) {
            if (event->kind != EVENT_CHANGE ||
                (event->node != one->variable && event->node != other->variable) ||
                !writer_of(event))
                continue;
            add_statement_once(&writers, writer_of(event)->node);
            if (game == on->game && event > second->first && event < second->last &&
                !found->reason.kind)
                blame_change(on, found, event);
        }
    bool has_eaten = right_frame(on->game, found->second)->ate;
    if (!found->reason.kind)
        blame_apple_test(
            on, found, hindrance_of(on->program, &writers, second->first, second->last), has_eaten);
    free(writers.items);
}

game_departure depart_by_tail(const inquiry *on, long until) {
    const watched_game *game = on->game;
    const cell_slots *tail = on->roles->tail;
    length_role length = on->roles->length;
    for (long k = 1; k <= MIN(until, game->trusted); k++) {
        baem_cell cell;
        long number;
        if (tail && cell_in(game, tail, game->seconds.items[k].last, &cell) &&
            !cell_equals(cell, right_tail(game, k))) {
            game_departure found = departure_at(DEPARTS_TAIL, k, tail->row.variable);
            found.cell = right_tail(game, k);
            found.other = cell;
            tell_cell_slots(on, tail, game->seconds.items[k].last, found.facts);
            blame_slot(on, &found, &tail->row, &tail->column);
            return found;
        }
        const char *value = length.slot ? value_after(game, length.slot, k) : NULL;
        if (length.slot && value_number(value, &number) && number != length_due(length, game, k)) {
            game_departure found =
                departure_at(DEPARTS_LENGTH, k, slot_name(on->program, length.slot));
            snprintf(found.was, MAX_WORD, "%ld", length_due(length, game, k));
            tell_value(found.is, value);
            blame_slot(on, &found, length.slot, length.slot);
            return found;
        }
    }
    return (game_departure){0};
}
