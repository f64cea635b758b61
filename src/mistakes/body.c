#include "mistakes/player.h"

enum { APPLE = 1, BODY = 2, EATEN = 4 };

enum { FREES_TRANSPOSED, FREES_TRANSPOSED_LAST, FREES_PREVIOUS, FREES_NEXT };
enum { REMOVES_OLD_HEAD, REMOVES_NEW_HEAD };
enum { CRASHES_ALWAYS, CRASHES_IF_EMPTY };

/* The grid takes in rows and columns 0 and N + 1, which a loose wall lets the snake enter. */
static uint8_t *marks(const flawed_player *player, baem_cell cell, uint8_t mark) {
    if (HAS(SHARED_ROWS) && mark == APPLE) cell.row = 1;
    return &player->grid[(size_t)cell.row * ((size_t)player->game->size + 2) + (size_t)cell.column];
}

static bool has_mark(const flawed_player *player, baem_cell cell, uint8_t mark) {
    return *marks(player, cell, mark) & mark;
}

static void set_mark(flawed_player *player, baem_cell cell, uint8_t mark) {
    *marks(player, cell, mark) |= mark;
}

static void unmark(flawed_player *player, baem_cell cell, uint8_t mark) {
    player->apples_gone += mark == APPLE && has_mark(player, cell, APPLE);
    *marks(player, cell, mark) &= (uint8_t)~mark;
}

bool flawed_has_apple(const flawed_player *player, baem_cell cell) {
    return has_mark(player, cell, APPLE);
}

static baem_cell transposed(baem_cell cell) {
    return (baem_cell){cell.column, cell.row};
}

static baem_cell unshifted_head(const snake_frame *now) {
    return (baem_cell){now->head.row - now->shift.row, now->head.column - now->shift.column};
}

static baem_cell *front(const flawed_player *player) {
    return &player->trail[player->now.tail + player->now.length - 1];
}

static void push(flawed_player *player, baem_cell cell) {
    size_t count = (size_t)player->now.tail + player->now.length;
    player->trail = xgrow(player->trail, count, &player->trail_capacity, sizeof cell);
    player->trail[count] = cell;
    player->now.length++;
}

static void place_apple(flawed_player *player, baem_cell apple) {
    int32_t size = player->game->size, offset = HAS(APPLES_OFF_BY_ONE);
    if (HAS(APPLES_TRANSPOSED)) apple = transposed(apple);
    if (HAS_AS(APPLES_SHIFTED, 0))
        offset--;
    else if (HAS(APPLES_SHIFTED))
        apple = cell_ahead(apple, (baem_heading)(VARIATION(APPLES_SHIFTED) - 1), 1);
    apple = (baem_cell){apple.row + offset, apple.column + offset};
    if (VARIATION(APPLES_OFF_BY_ONE) && !cell_on_board(apple, size)) player_crash(player);
    if (MAX(apple.row, apple.column) <= size + 1) set_mark(player, apple, APPLE);
}

void body_start(flawed_player *player) {
    const baem_game *game = player->game;
    player->grid = xcalloc((size_t)game->size + 2, (size_t)game->size + 2);
    push(player, game->start);
    size_t lost = VARIATION(APPLES_DROPPED) ? 0 : game->apple_count - 1;
    for (size_t i = 0; i < game->apple_count; i++)
        if (!HAS(APPLES_DROPPED) || i != lost) place_apple(player, game->apples[i]);
    if (!HAS(START_UNMARKED)) set_mark(player, game->start, BODY);
    /* On one board, the start's mark overwrites an apple that has strayed there. */
    if (!HAS(START_UNMARKED) && !HAS(SHARED_ROWS)) unmark(player, game->start, APPLE);
    if (!HAS(START_AHEAD)) return;
    player->now.head = cell_ahead(game->start, BAEM_RIGHT, 1);
    if (!VARIATION(START_AHEAD)) unmark(player, player->now.head, APPLE);
    set_mark(player, player->now.head, BODY);
    push(player, player->now.head);
}

bool body_is_hit(const flawed_player *player, bool last_run, bool grows) {
    const snake_frame *now = &player->now;
    if (HAS(EATEN_CELL_DEADLY) && has_mark(player, now->head, EATEN)) return true;
    if (HAS(DIES_AFTER_TURN) && player->next_turn) return true;
    if (HAS(APPLE_KILLS) && has_mark(player, now->head, APPLE)) return true;
    if (HAS(NO_SELF_COLLISION) || (HAS(LAST_RUN_NO_COLLISION) && last_run)) return false;
    baem_cell head = unshifted_head(now);
    if (HAS(TAIL_FIRST) && !grows && cell_equals(head, player->trail[now->tail])) return false;
    if (!HAS(RIGID_BODY)) return has_mark(player, head, BODY);
    for (uint32_t i = 0; i < now->length; i++)
        if (cell_equals(head, player->trail[now->tail + i])) return true;
    return false;
}

/* For the cell of the trail that has just left the queue, after the new head has joined it. */
static baem_cell cell_freed(const flawed_player *player, uint32_t tail) {
    if (HAS_AS(TAIL_MOVE_CRASHES, CRASHES_IF_EMPTY)) return player->trail[tail + 1];
    if (HAS(TAIL_LINGERS) && tail > 0) return player->trail[tail - 1];
    if (!HAS(WRONG_CELL_FREED)) return player->trail[tail];
    switch (VARIATION(WRONG_CELL_FREED)) {
    case FREES_PREVIOUS: return player->trail[tail - (tail > 0)];
    case FREES_NEXT: return player->trail[tail + 1];
    default: return transposed(player->trail[tail]);
    }
}

static void drop_tail(flawed_player *player) {
    uint32_t earlier_drops = player->now.tail++;
    player->now.length--;
    baem_cell freed = cell_freed(player, earlier_drops);
    if (HAS(APPLE_CELL_UNMARKED) || HAS(WRONG_CELL_FREED)) unmark(player, freed, APPLE);
    if (HAS(TAIL_LEAVES_APPLE)) set_mark(player, freed, APPLE);
    if (HAS(TAIL_NEVER_FREED) || ((HAS(START_LINGERS) || HAS(TAIL_LINGERS)) && earlier_drops == 0))
        return;
    if (HAS(START_LINGERS) && earlier_drops == 1) unmark(player, player->game->start, BODY);
    unmark(player, freed, BODY);
}

static void mark_head(flawed_player *player) {
    if (player->now.ate) set_mark(player, player->now.head, EATEN);
    if (!(player->now.ate ? HAS(APPLE_CELL_UNMARKED) : HAS(PLAIN_CELL_UNMARKED)))
        set_mark(player, player->now.head, BODY);
}

/* The front of the queue changes, so earlier frames need the body as it was. */
static void replace_front(flawed_player *player) {
    snake_frame *now = &player->now;
    if (VARIATION(HEAD_REMOVED) == REMOVES_NEW_HEAD) return;
    for (uint32_t left = player->keeps_trail ? now->length : 0; left; left--) {
        push(player, player->trail[now->tail]);
        now->tail++;
        now->length--;
    }
    unmark(player, *front(player), BODY);
    *front(player) = now->head;
    mark_head(player);
}

void body_move(flawed_player *player, bool grows) {
    snake_frame *now = &player->now;
    if (now->ate && !HAS(APPLE_STAYS) && !HAS(APPLE_CELL_UNMARKED))
        unmark(player, now->head, APPLE);
    if (!grows && HAS(TAIL_MOVE_CRASHES) &&
        (VARIATION(TAIL_MOVE_CRASHES) == CRASHES_ALWAYS || now->length == 1)) {
        player_crash(player);
        return;
    }
    if (!grows && HAS(RIGID_BODY)) {
        now->shift = (baem_cell){now->head.row - front(player)->row,
                                 now->head.column - front(player)->column};
        return;
    }
    if (!grows && HAS(HEAD_REMOVED)) {
        replace_front(player);
        return;
    }
    push(player, unshifted_head(now));
    /* The order only tells when the cell that is freed is the head's. */
    bool clears_first =
        HAS(TAIL_FIRST) || HAS_AS(START_UNMARKED, 1) || HAS_AS(WRONG_CELL_FREED, FREES_TRANSPOSED);
    if (!grows && clears_first) drop_tail(player);
    mark_head(player);
    if (!grows && !clears_first) drop_tail(player);
}
