/* Finds the variables that hold the snake, by trying each way in which one might. */
#include "trace/blame.h"
#include "trace/body.h"

/* What the cells of the head and the neck hold, where there was no apple. False for time stamps. */
static bool learn_marks(const watched_program *program, body_store *store) {
    FOR_EACH_GAME(game, program) {
        for (long k = 1; k <= game->trusted; k++) {
            const snake_frame *frame = right_frame(game, k);
            for (uint32_t i = 0; i < MIN(frame->length, 2); i++) {
                baem_cell cell = replay_segment(&game->right, frame, i);
                const char *value = grid_value(store, game, game->seconds.items[k].last, cell);
                if (replay_apple_gone(&game->right, cell) || !value_is_atom(value) ||
                    values_equal(value, store->empty))
                    continue;
                if (mark_index(store, value) == MAX_MARKS) return false;
                store->marks[mark_index(store, value)] = value;
            }
        }
    }
    return *store->marks;
}

static bool is_untouched(const watched_game *game, long second, baem_cell cell) {
    for (long k = 0; k <= second + 1; k++)
        if (cell_equals(right_frame(game, k)->head, cell)) return false;
    return MAX(cell.row, cell.column) <= game->right.game->size && !game->right.game->apple_count;
}

static bool ever_grows(const watched_program *program, const body_store *store) {
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->seconds.items->last, *before = NULL;
             event < game->recording.end; event++) {
            if (event->kind != EVENT_CHANGE || event->node != store->slot.variable) continue;
            if (before && value_count(slot_part(&store->slot, before->value)) !=
                              value_count(slot_part(&store->slot, event->value)))
                return true;
            before = event;
        }
    return false;
}

/* In how many seconds it holds the head or the neck; 0 if it is no body. */
static long rate_store(const watched_program *program, body_store *store) {
    long seconds = 0, hits = 0, strays = 0, departures = 0, lingering = 0, drops = 0;
    FOR_EACH_GAME(game, program) {
        if (game - program->games == 9 && !hits) return 0;
        for (long k = 1; k <= game->trusted && game->right.game->size <= MAX_WHOLE_BOARD;
             k++, seconds++) {
            const watched_second *second = &game->seconds.items[k];
            baem_cell head = second->head, left = right_tail(game, k - 1);
            baem_cell others[] = {{head.column, head.row}, {head.row + 1, head.column + 1}};
            hits += store_holds(store, game, second->last, head) ||
                    (right_frame(game, k)->length > 1 &&
                     store_holds(store, game, second->last, second[-1].head));
            for (size_t i = 0; i < COUNT_OF(others); i++)
                strays += is_untouched(game, k, others[i]) &&
                          store_holds(store, game, second->last, others[i]);
            if (right_frame(game, k)->ate || k < 2 || k == game->trusted) continue;
            bool is_gone_next = !store_holds(store, game, second[1].last, left);
            departures++;
            drops += is_gone_next;
            lingering += is_gone_next && store_holds(store, game, second->last, left);
        }
    }
    store->keeps_tail = 2 * lingering > departures;
    /* A list that keeps every cell is a history, of which some part is the body. */
    return 2 * hits < seconds || 10 * strays > seconds || (!store->is_grid && !drops && departures)
               ? 0
               : hits;
}

static long try_coding(const watched_program *program, body_store *store) {
    const watched_game *plain = program->games;
    if (store->is_grid) {
        store->empty = grid_value(store, plain, plain->seconds.items->last, (baem_cell){2, 2});
        if (!value_is_atom(store->empty)) return 0;
        return learn_marks(program, store) || fit_window(program, store)
                   ? rate_store(program, store)
                   : 0;
    }
    long rating = ever_grows(program, store) ? rate_store(program, store) : 0;
    return !rating && fit_window(program, store) ? rate_store(program, store) : rating;
}

static bool try_store(const watched_program *program, body_store store, body_store *best) {
    long most = 0;
    for (int form = 0; form < (store.columns.variable ? 4 : 8); form++) {
        for (const int *stride = cell_strides;; stride++) {
            body_store trial = store;
            trial.coding = (cell_coding){{form & 1, form & 1}, form & 2, *stride};
            trial.is_grid = form & 4;
            bool is_likely = !*stride || (!store.columns.variable &&
                                          (*stride == program->head->coding.stride || form < 2));
            long rating = is_likely ? try_coding(program, &trial) : 0;
            if (rating > most) *best = trial, most = rating;
            if (!*stride) break;
        }
    }
    return most;
}

/* Whether it is a list that changes while some game is played. */
static bool is_lively(const watched_program *program, const value_slot *slot) {
    FOR_EACH_GAME(game, program)
        for (long k = 1; k <= game->trusted; k++) {
            const char *value = value_after(game, slot, k), *first = first_entry(value);
            bool is_object =
                first && *first >= 'A' && entry_item(first) != first && !value_is_list(first);
            if (value_is_list(value) && !is_object &&
                !values_equal(value, value_after(game, slot, k - 1)))
                return true;
        }
    return false;
}

static bool is_chain(const watched_program *program, const body_store *store) {
    return !store->is_grid && !store->window.step &&
           node_is(slot_name(program, &store->slot)->previous, "*");
}

/* Each pointer into a linked list shows some of it, so only the best of them counts. */
static size_t add_store(const watched_program *program, body_store *stores, size_t count,
                        const body_store *store) {
    for (size_t i = 0; i < count && is_chain(program, store); i++) {
        if (!is_chain(program, &stores[i])) continue;
        if (count_right_bodies(program, store) > count_right_bodies(program, &stores[i]))
            stores[i] = *store;
        return count;
    }
    stores[count] = *store;
    return count + 1;
}

size_t find_stores(const watched_program *program, body_store stores[MAX_STORES]) {
    size_t count = 0;
    const watched_game *plain = program->games;
    value_slot rows = {0}; /* the last list that was no store by itself */
    FOR_EACH_NODE(variable, program->code->tree.root) {
        const trace_event *change =
            IS(variable, DECLARED)
                ? last_change(&plain->recording, variable, plain->recording.end - 1)
                : NULL;
        if (!change || !value_is_list(change->value) || !is_seen_at_once(program, variable))
            continue;
        for (long field = -1;
             field < (*change->value == '{' ? MAX_FIELDS : 0) && count < MAX_STORES; field++) {
            value_slot slot = {variable, field >= 0, {MAX(field, 0)}};
            body_store store;
            if (!is_lively(program, &slot)) continue;
            if (try_store(program, (body_store){.slot = slot}, &store) ||
                (rows.variable &&
                 try_store(program, (body_store){.slot = rows, .columns = slot}, &store)))
                count = add_store(program, stores, count, &store);
            else
                rows = slot;
        }
    }
    return count;
}
