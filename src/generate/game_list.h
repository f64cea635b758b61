/* A list that owns its games. */
#ifndef BAEM_GENERATE_GAME_LIST_H
#define BAEM_GENERATE_GAME_LIST_H

#include "base/memory.h"
#include "game/game.h"

typedef struct {
    baem_game **games;
    size_t count, capacity;
} game_list;

/* Takes the game, which may come straight from a call of the library. */
static inline void game_list_add(game_list *list, baem_game *game) {
    list->games = xgrow(list->games, list->count, &list->capacity, sizeof(baem_game *));
    list->games[list->count++] = must_have(game);
}

static inline bool game_list_has(const game_list *list, const baem_game *game) {
    for (size_t i = 0; i < list->count; i++)
        if (game_equals(list->games[i], game)) return true;
    return false;
}

static inline void game_list_release(game_list *list) {
    while (list->count) baem_game_free(list->games[--list->count]);
    free(list->games);
    *list = (game_list){0};
}

#endif
