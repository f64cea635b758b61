/* A body that is part of an array, or the latest time stamps in a grid. One of the program's
 * numbers says where its head is, and another where it ends. */
#include "syntax/names.h"
#include "trace/body.h"

static bool is_index_of(const syntax_node *name, const syntax_node *array) {
    FOR_EACH_USE(use, name) {
        const syntax_node *index = ANCESTOR(use, INDEX);
        if (index && code_reads(index + 1, array)) return true;
    }
    return false;
}

/* In how many seconds a window of one cell is the head, or with `segment` 1 the neck. */
static long count_hits(const watched_program *program, body_store store, counter head,
                       uint32_t segment) {
    long hits = 0;
    store.window = (body_window){.head = head, .extent = {.offset = 1}, .step = -1};
    FOR_EACH_GAME(game, program) {
        for (long k = 1; k <= game->trusted; k++) {
            const snake_frame *frame = right_frame(game, k);
            hits += segment < frame->length &&
                    store_holds(&store, game, game->seconds.items[k].last,
                                replay_segment(&game->right, frame, segment));
            if (!segment && hits < MIN(k, 2)) return 0;
        }
    }
    return hits;
}

static bool fit_head(const watched_program *program, body_store *store) {
    long most = 0, seconds = 0;
    FOR_EACH_GAME(game, program) seconds += game->trusted;
    for (size_t i = store->is_grid; i <= program->slots.count; i++) {
        const value_slot *slot = i ? &program->slots.items[i - 1] : NULL;
        for (counter head = {slot, -1}; head.offset <= 1 && (!slot || slot->depth < 2);
             head.offset++) {
            /* The clock does as well as an index of the array's own, but moves at another time. */
            long hits = 2 * count_hits(program, *store, head, 0);
            hits += hits && slot &&
                    is_index_of(slot_name(program, slot), slot_name(program, &store->slot));
            if (hits > most) store->window.head = head, most = hits;
        }
    }
    return 10 * (most / 2) > 8 * seconds;
}

/* In how many seconds of a grown snake it has the true length; 0 if that is seldom, or if it has
 * another before the snake grows. */
static long rate_extent(const watched_program *program, const body_window *window) {
    long grown = 0, right = 0;
    FOR_EACH_GAME(game, program) {
        for (long k = 1; k <= game->trusted; k++) {
            long length = (long)right_frame(game, k)->length;
            bool is_right = window_length(window, game, game->seconds.items[k].last) == length;
            if (length == 1 && !is_right) return 0;
            grown += length > 1;
            right += length > 1 && is_right;
        }
    }
    return 3 * right > grown && right >= 12 ? right : 0;
}

bool fit_window(const watched_program *program, body_store *store) {
    const watched_game *plain = program->games;
    if (!plain->trusted || !fit_head(program, store)) return false;
    counter head = store->window.head;
    long before = count_hits(program, *store, (counter){head.slot, head.offset - 1}, 1),
         after = count_hits(program, *store, (counter){head.slot, head.offset + 1}, 1);
    long most = 0, first_head = 0, first_extent;
    if (head.slot) value_number(value_after(plain, head.slot, 1), &first_head);
    FOR_EACH_SLOT(slot, program) {
        if (is_in_list(program, slot) || !value_number(value_after(plain, slot, 1), &first_extent))
            continue;
        for (int ends_at_tail = 0; ends_at_tail < 2; ends_at_tail++) {
            long offset = (ends_at_tail ? first_head + head.offset : 1) - first_extent;
            body_window window = {head, {slot, offset}, ends_at_tail, before > after ? -1 : 1};
            long rating = rate_extent(program, &window);
            if (rating > most) store->window = window, most = rating;
        }
    }
    return most;
}
