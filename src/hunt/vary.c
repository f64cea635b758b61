#include "hunt/vary.h"

#include "hunt/cuts.h"

/* A game that may break the rules of the input. Whatever does is left out in the end. */
typedef struct {
    random_source *random;
    int size, apple_count, turn_count;
    baem_cell apples[JUDGE_MAX_APPLES];
    baem_turn turns[JUDGE_MAX_TURNS];
} game_sketch;

static int any_below(game_sketch *sketch, int count) {
    return random_between(sketch->random, 0, count - 1);
}

static int nudge(game_sketch *sketch) {
    int step = random_percent(sketch->random, 70) ? 1 : random_between(sketch->random, 2, 5);
    return random_percent(sketch->random, 50) ? step : -step;
}

static baem_side other_side(baem_side side) {
    return side == BAEM_TURN_LEFT ? BAEM_TURN_RIGHT : BAEM_TURN_LEFT;
}

static void resize(game_sketch *sketch) {
    sketch->size += nudge(sketch);
}

static void flip_a_turn(game_sketch *sketch) {
    baem_turn *turn = &sketch->turns[any_below(sketch, sketch->turn_count)];
    turn->side = other_side(turn->side);
}

static void delay_turns(game_sketch *sketch) {
    int delay = nudge(sketch);
    for (int i = any_below(sketch, sketch->turn_count); i < sketch->turn_count; i++)
        sketch->turns[i].second += delay;
}

static void drop_a_turn(game_sketch *sketch) {
    if (sketch->turn_count == 1) return;
    bool last = random_percent(sketch->random, 50);
    int dropped = last ? sketch->turn_count - 1 : any_below(sketch, sketch->turn_count);
    sketch->turn_count--;
    for (int i = dropped; i < sketch->turn_count; i++) sketch->turns[i] = sketch->turns[i + 1];
}

static void add_a_turn(game_sketch *sketch) {
    if (sketch->turn_count == JUDGE_MAX_TURNS) return;
    baem_turn turn = sketch->turns[sketch->turn_count - 1];
    turn.second += random_between(sketch->random, 1, sketch->size + 1);
    if (random_percent(sketch->random, 50)) turn.side = other_side(turn.side);
    sketch->turns[sketch->turn_count++] = turn;
}

static void drop_an_apple(game_sketch *sketch) {
    if (!sketch->apple_count) return;
    int dropped = any_below(sketch, sketch->apple_count);
    sketch->apples[dropped] = sketch->apples[--sketch->apple_count];
}

static void add_an_apple(game_sketch *sketch) {
    if (sketch->apple_count == JUDGE_MAX_APPLES) return;
    baem_cell apple = {1 + any_below(sketch, sketch->size), 0};
    apple.column = 1 + any_below(sketch, sketch->size);
    sketch->apples[sketch->apple_count++] = apple;
}

static void move_an_apple(game_sketch *sketch) {
    if (!sketch->apple_count) return;
    baem_cell *apple = &sketch->apples[any_below(sketch, sketch->apple_count)];
    *apple = cell_ahead(*apple, (baem_heading)any_below(sketch, 4), 1);
}

static void shuffle_apples(game_sketch *sketch) {
    for (int i = sketch->apple_count - 1; i > 0; i--) {
        int other = any_below(sketch, i + 1);
        baem_cell apple = sketch->apples[i];
        sketch->apples[i] = sketch->apples[other];
        sketch->apples[other] = apple;
    }
}

/* After a step right and a turn, the same game with rows for columns, and so left for right. */
static void mirror(game_sketch *sketch) {
    if (sketch->turn_count == JUDGE_MAX_TURNS) return;
    for (int i = sketch->turn_count++; i > 0; i--)
        sketch->turns[i] =
            (baem_turn){sketch->turns[i - 1].second + 1, other_side(sketch->turns[i - 1].side)};
    sketch->turns[0] = (baem_turn){1, BAEM_TURN_RIGHT};
    for (baem_cell *apple = sketch->apples; apple < sketch->apples + sketch->apple_count; apple++)
        *apple = (baem_cell){apple->column, apple->row + 1};
    sketch->size++;
}

/* The same game a few seconds later and a few columns on, away from its start and a wall. */
static void slide(game_sketch *sketch) {
    int columns = random_between(sketch->random, 1, 3);
    for (int i = 0; i < sketch->turn_count; i++) sketch->turns[i].second += columns;
    for (int i = 0; i < sketch->apple_count; i++) sketch->apples[i].column += columns;
    sketch->size += columns;
}

static bool has_apple(const baem_game *game, baem_cell cell) {
    for (size_t i = 0; i < game->apple_count; i++)
        if (cell_equals(game->apples[i], cell)) return true;
    return false;
}

static baem_game *game_of_sketch(const game_sketch *sketch) {
    baem_game *game;
    must(baem_game_new(MIN(MAX(sketch->size, JUDGE_MIN_SIZE), JUDGE_MAX_SIZE), &game) == BAEM_OK);
    for (const baem_cell *apple = sketch->apples; apple < sketch->apples + sketch->apple_count;
         apple++)
        if (!has_apple(game, *apple))
            must(baem_game_add_apple(game, apple->row, apple->column) != BAEM_NO_MEMORY);
    for (const baem_turn *turn = sketch->turns; turn < sketch->turns + sketch->turn_count; turn++)
        must(baem_game_add_turn(game, MIN(MAX(turn->second, 1), JUDGE_MAX_SECOND), turn->side) !=
             BAEM_NO_MEMORY);
    return game;
}

baem_game *vary_game(const baem_game *game, random_source *random) {
    static void (*const changes[])(game_sketch *) = {
        resize,       flip_a_turn,   delay_turns,    drop_a_turn, add_a_turn, drop_an_apple,
        add_an_apple, move_an_apple, shuffle_apples, mirror,      slide};
    game_list cuts = {0};
    bool is_cut = random_percent(random, 30);
    if (is_cut) cut_game_at_random(game, random, &cuts);
    if (cuts.count) game = cuts.games[0];
    game_sketch sketch = {.random = random,
                          .size = game->size,
                          .apple_count = (int)game->apple_count,
                          .turn_count = (int)game->turn_count};
    for (size_t i = 0; i < game->apple_count; i++) sketch.apples[i] = game->apples[i];
    for (size_t i = 0; i < game->turn_count; i++) sketch.turns[i] = game->turns[i];
    for (int left = random_between(random, !cuts.count, 2); left; left--)
        changes[any_below(&sketch, COUNT_OF(changes))](&sketch);
    baem_game *varied = game_of_sketch(&sketch);
    game_list_release(&cuts);
    return varied;
}
