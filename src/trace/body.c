#include "trace/body.h"

#include "trace/blame.h"

enum { MAX_WHOLE_BOARD = 12 };

static bool entry_cell(const body_store *store, const baem_game *game, const char *entry,
                       baem_cell *cell) {
    long first, second = 0;
    if (*entry == '"' || *entry == '\'') { /* as in "3,4" */
        char *comma, *end;
        first = strtol(entry + 1, &comma, 10);
        second = comma > entry + 1 && *comma != *entry ? strtol(comma + 1, &end, 10) : -1;
        if (second < 0 || second > FLAWED_LIMIT || labs(first) > FLAWED_LIMIT ||
            store->coding.stride)
            return false;
    } else if (store->coding.stride
                   ? !value_number(entry, &first)
                   : value_count(entry) > 4 || !value_number(value_item(entry, 0), &first) ||
                         !value_number(value_item(entry, 1), &second)) {
        return false;
    }
    *cell = decode_cell(store->coding, game, first, second);
    return true;
}

static const char *grid_value(const body_store *store, const baem_game *game, const char *grid,
                              baem_cell cell) {
    long row = cell.row - 1 + store->coding.origin.row,
         column = cell.column - 1 + store->coding.origin.column;
    long first = store->coding.is_transposed ? column : row,
         second = store->coding.is_transposed ? row : column;
    if (first < 0 || second < 0) return NULL;
    long stride = stride_in(store->coding, game);
    return stride ? value_item(grid, first * stride + second)
                  : value_item(value_item(grid, first), second);
}

static int mark_index(const body_store *store, const char *value) {
    int i = 0;
    while (i < MAX_MARKS && store->marks[i] && !values_equal(store->marks[i], value)) i++;
    return i;
}

bool store_holds(const body_store *store, const watched_game *game, const trace_event *at,
                 baem_cell cell) {
    const char *value = slot_value(&game->recording, &store->slot, at);
    if (store->is_grid) {
        int i = mark_index(store, grid_value(store, game->right.game, value, cell));
        return i < MAX_MARKS && store->marks[i];
    }
    baem_cell held;
    FOR_EACH_ENTRY(entry, value)
        if (entry_cell(store, game->right.game, entry, &held) && cell_equals(held, cell))
            return true;
    return false;
}

static bool changes(const body_store *store, const watched_game *game, const trace_event *event,
                    baem_cell cell, bool to) {
    return event->kind == EVENT_CHANGE && event->node == store->slot.variable &&
           event > game->recording.events && store_holds(store, game, event, cell) == to &&
           store_holds(store, game, event - 1, cell) != to;
}

bool event_adds(const body_store *store, const watched_game *game, const trace_event *event,
                baem_cell cell) {
    return changes(store, game, event, cell, true);
}

bool event_removes(const body_store *store, const watched_game *game, const trace_event *event,
                   baem_cell cell) {
    return changes(store, game, event, cell, false);
}

/* What the cells of the head and the neck hold, where there was no apple. False for time stamps. */
static bool learn_marks(const watched_program *program, body_store *store) {
    const watched_game *plain = program->games;
    const char *empty = grid_value(store, plain->right.game, value_after(plain, &store->slot, 0),
                                   (baem_cell){2, 2});
    if (!value_is_atom(empty)) return false;
    FOR_EACH_GAME(game, program) {
        for (long k = 1; k <= game->trusted; k++) {
            const snake_frame *frame = right_frame(game, k);
            for (uint32_t i = 0; i < MIN(frame->length, 2); i++) {
                baem_cell cell = replay_segment(&game->right, frame, i);
                const char *value =
                    grid_value(store, game->right.game, value_after(game, &store->slot, k), cell);
                if (replay_apple_gone(&game->right, cell) || !value_is_atom(value) ||
                    values_equal(value, empty))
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
    if (store->is_grid ? !learn_marks(program, store) : !ever_grows(program, store)) return 0;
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

static bool try_store(const watched_program *program, value_slot slot, body_store *best) {
    long most = 0;
    for (int form = 0; form < 8; form++) {
        for (const int *stride = cell_strides;; stride++) {
            body_store store = {
                slot, {{form & 1, form & 1}, form & 2, *stride}, .is_grid = form & 4};
            long rating =
                *stride && *stride != program->head->coding.stride && (store.is_grid || form & 2)
                    ? 0
                    : rate_store(program, &store);
            if (rating > most) *best = store, most = rating;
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

size_t find_stores(const watched_program *program, body_store stores[MAX_STORES]) {
    size_t count = 0;
    const watched_game *sample = program->games;
    FOR_EACH_NODE(variable, program->code->tree.root) {
        const trace_event *change =
            IS(variable, DECLARED)
                ? last_change(&sample->recording, variable, sample->recording.end - 1)
                : NULL;
        if (!change || !value_is_list(change->value) || !is_seen_at_once(program, variable))
            continue;
        for (long field = -1;
             field < (*change->value == '{' ? MAX_FIELDS : 0) && count < MAX_STORES; field++) {
            value_slot slot = {variable, field >= 0, {MAX(field, 0)}};
            count += is_lively(program, &slot) && try_store(program, slot, &stores[count]);
        }
    }
    return count;
}

static bool add_cell(observed_body *body, baem_cell cell) {
    for (uint32_t i = 0; i < body->length; i++)
        if (cell_equals(body->cells[i], cell)) return true;
    if (body->length == MAX_OBSERVED_CELLS) return false;
    body->cells[body->length++] = cell;
    return true;
}

bool body_at(const body_store *store, const watched_game *game, const trace_event *at,
             observed_body *body) {
    int32_t size = game->right.game->size;
    bool fits = size <= MAX_WHOLE_BOARD;
    *body = (observed_body){0};
    for (long k = second_of(game, at); k >= 0 && fits; k--)
        if (store_holds(store, game, at, game->seconds.items[k].head))
            fits = add_cell(body, game->seconds.items[k].head);
    for (baem_cell cell = {1, 1}; cell.row <= size && fits; cell.row++)
        for (cell.column = 1; cell.column <= size && fits; cell.column++)
            if (store_holds(store, game, at, cell)) fits = add_cell(body, cell);
    return fits;
}

bool is_right_body(const watched_game *game, long second, const observed_body *body) {
    const snake_frame *frame = right_frame(game, second);
    for (uint32_t i = 0; i < body->length && body->length == frame->length; i++)
        if (!cell_equals(body->cells[i], replay_segment(&game->right, frame, i))) return false;
    return body->length == frame->length;
}
