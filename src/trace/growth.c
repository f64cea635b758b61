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

/* The clock moves such a window on, and the program's own test says where it ends. */
static bool is_inferred(const inquiry *on, const body_store *store) {
    const body_window *window = &store->window;
    return window->step &&
           (store->is_grid || (window->head.slot &&
                               (!window->ends_at_tail || window->head.slot == on->roles->clock)));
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
        for (long k = 0; k <= second && event->kind == EVENT_CHANGE; k++) {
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
                if (does && event->writer) add_statement_once(&keepers, event->writer->node);
            }
    return keepers;
}

/* Where another store gets the change that this one never does. */
static departure_reason reason_of_other_store(const inquiry *on, const game_departure *found,
                                              bool add) {
    for (size_t i = 0; i < on->roles->store_count; i++) {
        const body_store *other = &on->roles->stores[i];
        FOR_EACH_EVENT(event, on->game, found->second) {
            if (!(add ? event_adds : event_removes)(other, on->game, event, found->cell) ||
                !event->writer || is_inferred(on, other))
                continue;
            departure_reason reason = reason_at(on, event->writer->node, REASON_OTHER_STORE);
            snprintf(reason.code, MAX_CODE, "%.*s", SPELLING(slot_name(on->program, &other->slot)));
            return reason;
        }
    }
    return (departure_reason){0};
}

static void blame_keepers(const inquiry *on, game_departure *found, const body_store *store,
                          bool add) {
    const watched_second *second = &on->game->seconds.items[found->second];
    statement_set keepers = list_keepers(on, store, add);
    /* If none ever does, one that names the store and changes nothing may be meant to. */
    for (const trace_event *step = second->first; step < second->last && !keepers.count; step++)
        if (step->kind == EVENT_STEP && is_simple(step->node) && step[1].kind != EVENT_CHANGE &&
            !IS(step->node, RETURN) &&
            same_name(FIRST_WITHIN(step->node, NAME), store->slot.variable))
            add_statement_once(&keepers, step->node);
    const trace_event *hindrance = blame_omission(on, found, &keepers);
    if (hindrance && hindrance->kind == EVENT_STEP && FIRST_WITHIN(hindrance->node, ASSIGNMENT))
        found->origin =
            reason_from(on, source_of(on->program, hindrance, second->first), REASON_VALUE);
    if (!keepers.count) found->origin = reason_of_other_store(on, found, add);
    free(keepers.items);
}

static game_departure depart_by_kept_tail(const inquiry *on, const body_store *store, long second) {
    baem_cell lost;
    game_departure found =
        about_cell(on, store, DEPARTS_CELL_KEPT, second, right_tail(on->game, second - 1));
    const trace_event *loss = find_loss(store, on->game, second, &lost);
    if (loss)
        blame_change(on, &found, loss);
    else
        blame_keepers(on, &found, store, false);
    if (loss && found.reason.kind) found.reason.kind = REASON_OTHER_CELL;
    return found;
}

/* Whether the tail leaves a cell in one second, which the store still has after another. */
static bool keeps_tail(const body_store *store, const watched_game *game, long second, long until) {
    return !right_frame(game, second)->ate &&
           store_holds(store, game, game->seconds.items[until].last, right_tail(game, second - 1));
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
    const watched_second *then = &game->seconds.items[since];
    bool is_late =
        since && (store->keeps_tail || !store_holds(store, game, then->last, then->head));
    if (since == second ||
        !(right_holds(game, since, cell) || (is_late && right_holds(game, since - 1, cell)))) {
        game_departure found = about_cell(on, store, DEPARTS_CELL_EXTRA, since, cell);
        blame_change(on, &found, added);
        return found;
    }
    /* The first tail that stays for longer than is the store's way, or else this cell. */
    for (long k = 1; k + store->keeps_tail < second; k++)
        if (keeps_tail(store, game, k, k + store->keeps_tail))
            return depart_by_kept_tail(on, store, k);
    for (long k = MAX(since, 1); k < second; k++)
        if (cell_equals(right_tail(game, k - 1), cell) && keeps_tail(store, game, k, k))
            return depart_by_kept_tail(on, store, k);
    return (game_departure){0};
}

/* A later event of the second by which the store gains a cell that the snake is not on. */
static const trace_event *find_stray_gain(const body_store *store, const watched_game *game,
                                          long second, const trace_event *after) {
    observed_body body;
    if (!body_at(store, game, game->seconds.items[second].last, &body)) return NULL;
    for (uint32_t i = 0; i < body.length; i++)
        FOR_EACH_EVENT(event, game, second)
            if (event > after && !right_holds(game, second, body.cells[i]) &&
                event_adds(store, game, event, body.cells[i]))
                return event;
    return NULL;
}

/* A meal at which the store loses a cell, and does not make up for it in the next second. */
static game_departure depart_by_meal(const inquiry *on, const body_store *store, long meal,
                                     long second) {
    const watched_game *game = on->game;
    baem_cell lost, next;
    const trace_event *loss =
        right_frame(game, meal)->ate ? find_loss(store, game, meal, &lost) : NULL;
    if (!loss || !right_holds(game, meal, lost) ||
        store_holds(store, game, game->seconds.items[meal].last, lost) ||
        (meal + 1 < second && !right_frame(game, meal + 1)->ate &&
         !find_loss(store, game, meal + 1, &next)))
        return (game_departure){0};
    game_departure found = about_cell(on, store, DEPARTS_NO_GROWTH, meal, lost);
    const trace_event *writer = loss->writer,
                      *guard = writer ? guard_of(writer, game->seconds.items[meal].first) : NULL;
    if (guard)
        blame_apple_test(on, &found, guard);
    else
        blame_change(on, &found, loss);
    const trace_event *gain = find_stray_gain(store, game, meal, loss);
    if (gain) found.origin = reason_from(on, gain->writer, REASON_STRAY_CELL);
    return found;
}

/* The store lacks a cell that the snake is on. */
static game_departure depart_by_lack(const inquiry *on, const body_store *store, long second,
                                     baem_cell cell, const trace_event *test) {
    const watched_game *game = on->game;
    long entered = second - 1;
    while (entered && !cell_equals(game->seconds.items[entered].head, cell)) entered--;
    const trace_event *held = game->seconds.items[entered].first, *removed = test,
                      *until = MIN(test, game->seconds.items[second - 1].last);
    while (held < until && !store_holds(store, game, held, cell)) held++;
    game_departure found = about_cell(
        on, store, entered ? DEPARTS_CELL_MISSING : DEPARTS_START_MISSING, entered, cell);
    if (!store_holds(store, game, held, cell)) {
        if (entered)
            blame_keepers(on, &found, store, true);
        else
            found.origin = reason_at_start(on, store->slot.variable);
        return found;
    }
    while (removed > held && !event_removes(store, game, removed, cell)) removed--;
    long lost_in = second_of(game, removed);
    for (long k = 1; k <= MIN(lost_in, second - 1); k++)
        if ((found = depart_by_meal(on, store, k, second)).kind) return found;
    found = about_cell(on, store, DEPARTS_CELL_LOST, lost_in, cell);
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
            if (is_inferred(on, store) || !is_read_before(on, store, second, test, by_test))
                continue;
            is_read = true;
            if (store_holds(store, on->game, test, cell) != is_body)
                return (is_body ? depart_by_lack : depart_by_extra)(on, store, second, cell, test);
        }
        if (is_read) break;
    }
    return (game_departure){0};
}
