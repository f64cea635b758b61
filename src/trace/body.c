#include "trace/body.h"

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

const char *grid_value(const body_store *store, const watched_game *game, const trace_event *at,
                       baem_cell cell) {
    const char *grid = slot_value(&game->recording, &store->slot, at);
    long row = cell.row - 1 + store->coding.origin.row,
         column = cell.column - 1 + store->coding.origin.column;
    long first = store->coding.is_transposed ? column : row,
         second = store->coding.is_transposed ? row : column;
    if (first < 0 || second < 0) return NULL;
    long stride = stride_in(store->coding, game->right.game);
    return stride ? value_item(grid, first * stride + second)
                  : value_item(value_item(grid, first), second);
}

int mark_index(const body_store *store, const char *value) {
    int i = 0;
    while (i < MAX_MARKS && store->marks[i] && !values_equal(store->marks[i], value)) i++;
    return i;
}

static bool counter_at(counter count, const watched_game *game, const trace_event *at,
                       long *number) {
    *number = 0;
    bool is_known =
        !count.slot || value_number(slot_value(&game->recording, count.slot, at), number);
    *number += count.offset;
    return is_known;
}

long window_length(const body_window *window, const watched_game *game, const trace_event *at) {
    long head, extent;
    if (!counter_at(window->head, game, at, &head) ||
        !counter_at(window->extent, game, at, &extent))
        return 0;
    return MAX(window->ends_at_tail ? (extent - head) * window->step + 1 : extent, 0);
}

static bool grid_holds(const body_store *store, const watched_game *game, const trace_event *at,
                       baem_cell cell) {
    const char *value = grid_value(store, game, at, cell);
    if (!store->window.step) {
        int i = mark_index(store, value);
        return i < MAX_MARKS && store->marks[i];
    }
    long stamp, empty, head;
    return value_number(value, &stamp) && value_number(store->empty, &empty) && stamp > empty &&
           counter_at(store->window.head, game, at, &head) && stamp <= head &&
           head - stamp < window_length(&store->window, game, at);
}

static bool indexed_cell(const body_store *store, const watched_game *game, const trace_event *at,
                         long index, baem_cell *cell) {
    const char *item =
        index < 0 ? NULL : value_item(slot_value(&game->recording, &store->slot, at), index);
    if (!item || !store->columns.variable)
        return item && entry_cell(store, game->right.game, item, cell);
    long row, column;
    if (!value_number(item, &row) ||
        !value_number(value_item(slot_value(&game->recording, &store->columns, at), index),
                      &column))
        return false;
    *cell = decode_cell(store->coding, game->right.game, row, column);
    return true;
}

typedef struct {
    baem_cell cells[64]; /* no recorder shows more */
    size_t count;
    bool is_whole;
} listed_cells;

static void list_cells(const body_store *store, const watched_game *game, const trace_event *at,
                       listed_cells *list) {
    list->count = 0;
    if (store->window.step) {
        long head, length = window_length(&store->window, game, at);
        counter_at(store->window.head, game, at, &head);
        while ((long)list->count < MIN(length, (long)COUNT_OF(list->cells)) &&
               indexed_cell(store, game, at, head + (long)list->count * store->window.step,
                            &list->cells[list->count]))
            list->count++;
        list->is_whole = (long)list->count == length;
        return;
    }
    const char *value = slot_value(&game->recording, &store->slot, at);
    long index = 0;
    FOR_EACH_ENTRY(entry, value) {
        if (list->count == COUNT_OF(list->cells)) break;
        baem_cell *cell = &list->cells[list->count];
        list->count += store->columns.variable ? indexed_cell(store, game, at, index++, cell)
                                               : entry_cell(store, game->right.game, entry, cell);
    }
    list->is_whole = value_count(value) >= 0;
}

bool store_holds(const body_store *store, const watched_game *game, const trace_event *at,
                 baem_cell cell) {
    if (store->is_grid) return grid_holds(store, game, at, cell);
    listed_cells list;
    list_cells(store, game, at, &list);
    for (size_t i = 0; i < list.count; i++)
        if (cell_equals(list.cells[i], cell)) return true;
    return false;
}

static bool changes(const body_store *store, const watched_game *game, const trace_event *event,
                    baem_cell cell, bool to) {
    return event->kind == EVENT_CHANGE &&
           (store->window.step || event->node == store->slot.variable ||
            event->node == store->columns.variable) &&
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

static bool add_cell(observed_body *body, baem_cell cell) {
    for (uint32_t i = 0; i < body->length; i++)
        if (cell_equals(body->cells[i], cell)) return true;
    if (body->length == MAX_OBSERVED_CELLS) return false;
    body->cells[body->length++] = cell;
    return true;
}

bool body_at(const body_store *store, const watched_game *game, const trace_event *at,
             observed_body *body) {
    int32_t size = store->is_grid ? game->right.game->size : 0;
    listed_cells list = {.is_whole = size <= MAX_WHOLE_BOARD};
    if (!store->is_grid) list_cells(store, game, at, &list);
    bool fits = list.is_whole;
    *body = (observed_body){0};
    for (long k = second_of(game, at); k >= 0 && fits; k--)
        if (store_holds(store, game, at, game->seconds.items[k].head))
            fits = add_cell(body, game->seconds.items[k].head);
    for (size_t i = 0; i < list.count && fits; i++) fits = add_cell(body, list.cells[i]);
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

long count_right_bodies(const watched_program *program, const body_store *store) {
    long right = 0;
    observed_body body;
    FOR_EACH_GAME(game, program)
        for (long k = 1; k <= game->trusted; k++)
            right += body_at(store, game, game->seconds.items[k].last, &body) &&
                     is_right_body(game, k, &body);
    return right;
}
