/* The snake that the program really had, to be drawn beside the right one. */
#include "trace/inquiry.h"

#include <stdio.h>

/* Returns the first second in which the store is not the snake, or 0. */
static long observe(const inquiry *on, const body_store *store, observed_game *seen) {
    const watched_game *game = on->game;
    bool ends_in_mid_round = game->moves == last_second_of(game) && on->program->lag >= 0;
    long last = MIN(game->moves - (game->moves && ends_in_mid_round), MAX_OBSERVED_SECONDS - 1),
         differs = 0;
    *seen = (observed_game){.outcome = game->got};
    for (long k = 0;
         k <= last && body_at(store, game, game->seconds.items[k].last, &seen->bodies[k]); k++) {
        seen->count++;
        if (!differs && k && k < game->right.last_second &&
            !is_right_body(game, k, &seen->bodies[k]))
            differs = k;
    }
    seen->has_ended = (long)seen->count == last_second_of(game) && !game->recording.is_cut;
    return differs;
}

/* A store that is the true snake up to the departure, and not from there on. */
void add_own_snake(const inquiry *on, game_departure *found) {
    found->moves = (int)MIN(on->game->moves, MAX_OBSERVED_SECONDS - 1);
    for (int k = 0; k <= found->moves; k++) found->heads[k] = on->game->seconds.items[k].head;
    for (size_t i = 0; i < on->roles->store_count; i++) {
        const body_store *store = &on->roles->stores[i];
        observed_game seen;
        long differs = observe(on, store, &seen);
        if (!differs || differs < found->second || differs > found->second + 1) continue;
        found->snake = seen;
        found->snake_second = (int)differs;
        snprintf(found->body_variable, MAX_WORD, "%.*s",
                 SPELLING(slot_name(on->program, &store->slot)));
        if (text_equals(found->body_variable, found->variable)) return;
    }
}
