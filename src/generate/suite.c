/* The default suite: random games for the mistakes that nobody thought of, and planned ones to
 * reach each bound of the game. */
#include "base/buffer.h"
#include "game/cell.h"
#include "generate/generate.h"
#include "mistakes/catalogue.h"
#include "mistakes/outcome.h"

static const char *const samples[SAMPLE_COUNT] = {
    "6 3 3 4 2 5 5 3 3 3 D 15 L 17 D",
    "10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L",
    "10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L",
};

/* The smallest board leaves a left turn no way but into a wall. The catalogue has the top one. */
static const char *const cramped[] = {
    "2 3 1 2 2 1 2 2 5 1 D 2 L 3 L 4 L 5 L", /* a snake that turns early bites its start cell */
    "2 1 2 1 4 1 D 2 D 3 L 4 D",
    "2 2 1 2 2 1 9 1 D 2 D 3 D 4 D 5 D 6 D 7 D 8 L 9 L",
    "2 0 1 2 L", /* the wall comes before the turn */
    "5 0 2 3 L 4 D",
};

/* The tail is hit heading up, right, down and left, thanks to an apple after the last turn. */
static const char *const closing_meals[] = {
    "3 5 1 2 2 2 3 2 3 1 2 1 3 1 D 3 D 4 D",
    "3 5 3 3 3 2 3 1 2 1 2 2 4 2 D 4 D 6 D 7 D",
    "4 5 3 4 2 4 1 4 1 3 2 3 5 1 D 3 L 5 L 7 L 8 L",
    "4 5 2 2 2 3 2 4 1 4 1 3 4 1 D 2 L 4 L 5 L",
};

#define STEERED .feed_percent = 70, .turn_percent = 25, .left_percent = 50
#define HUGS_THE_WALL .size = 100, .feed_percent = 100
#define ANTICLOCKWISE .turn_at = 1, .left_percent = 100
#define LATE(after_turns, last_meals) .turns = after_turns, .late_meals = last_meals
#define LOOP(cells) .ending = END_LOOP, .loop = cells
#define WALL(heading) .ending = END_WALL, .wall = heading

static const struct {
    const char *group;
    game_plan plan;
} planned[] = {
    /* Each wall, after a last turn that matters. */
    {"wall", {.size = 4, .meals = 1, .turns = 2, STEERED, WALL(BAEM_RIGHT)}},
    {"wall", {.size = 4, .meals = 1, .turns = 2, STEERED, WALL(BAEM_DOWN), .spare_turns = 1}},
    {"wall", {.size = 5, .meals = 2, .turns = 3, STEERED, WALL(BAEM_LEFT)}},
    {"wall", {.size = 5, .meals = 2, .turns = 3, STEERED, WALL(BAEM_UP), .spare_turns = 1}},
    /* A short body, bitten at each depth; then its first cell, long after the start. */
    {"bite", {.size = 6, .meals = 7, STEERED, LOOP(4)}},
    {"bite", {.size = 6, .meals = 7, STEERED, LOOP(6), .spare_turns = 1}},
    {"tail", {.size = 6, .meals = 7, STEERED, LOOP(8), .late_meals = 1}},
    {"tail", {.size = 10, .meals = 19, .late_meals = 19, LOOP(20)}},
    {"miss", {.size = 10, .meals = 18, .late_meals = 18, LOOP(20)}},
    /* A board that is all apples, and then all snake. */
    {"full", {.size = 10, .meals = 99, .feed_percent = 100}},
    /* A turn in every second, each way; the hundredth decides the answer. */
    {"turns", {.size = 2, .turns = 100}},
    {"turns", {.size = 9, .turns = 100, .turn_percent = 100, .left_percent = 100}},
    {"turns", {.size = 40, .turns = 99, .turn_percent = 100, .left_percent = 50, WALL(BAEM_UP)}},
    /* The bounds of N, K and L, with little else going on. */
    {"bounds", {.size = 100, .turn_at = 100}},
    {"bounds", {.size = 100, .turns = 1, .spare_apples = 100, .spare_turns = 99}},
    {"bounds", {.size = 99, .turns = 3, .meals = 1, .feed_percent = 100}},
    /* Apples in the far corners, each of which matters. */
    {"tail", {HUGS_THE_WALL, .meals = 5, .first_meal = 97, LOOP(6)}},
    {"tail", {HUGS_THE_WALL, .meals = 5, .first_meal = 196, LOOP(6)}},
    {"tail", {HUGS_THE_WALL, .meals = 5, .first_meal = 295, LOOP(6), .spare_turns = 1}},
    /* With 100 apples listed, all but one matter; that one differs between the two games. */
    {"tail", {.size = 60, .meals = 99, STEERED, LOOP(100), .spare_apples = 1}},
    {"tail", {.size = 100, .meals = 99, STEERED, LOOP(100), .spare_apples = 1, .late_meals = 1}},
    {"miss", {.size = 80, .meals = 100, STEERED, LOOP(102)}},
    /* Late endings that hang on late meals. The miss first laps the eaten apples of each edge. */
    {"long",
     {.size = 100, .feed_percent = 25, .meals = 98, LATE(95, 4), LOOP(100), .spare_turns = 2}},
    {"long", {HUGS_THE_WALL, .meals = 21, LATE(64, 3), LOOP(22), .spare_turns = 40}},
    {"long", {HUGS_THE_WALL, .meals = 3, LATE(97, 2), LOOP(4)}},
    {"long", {HUGS_THE_WALL, ANTICLOCKWISE, .meals = 99, LATE(95, 60), LOOP(100)}},
    /* The longest snake on each far wall. A turn at 10,000 that is misread as 1,000 shows only in
     * a game that lasts so long. The last game takes the whole 10,000 seconds. */
    {"long", {HUGS_THE_WALL, .meals = 100, .turns = 13, .turn_at = 10000, WALL(BAEM_DOWN)}},
    {"long",
     {HUGS_THE_WALL, .meals = 100, .turns = 60, .turn_at = 1000, WALL(BAEM_UP), .spare_turns = 40}},
    {"long", {HUGS_THE_WALL, ANTICLOCKWISE, .meals = 100, .turns = 100}},
    {"long", {HUGS_THE_WALL, .meals = 100, .turns = 100}},
};

static const struct {
    const char *group;
    game_kind kind;
    int count;
} random_groups[] = {{"tiny", KIND_TINY, 7},
                     {"small", KIND_SMALL, 18},
                     {"medium", KIND_MEDIUM, 13},
                     {"large", KIND_LARGE, 3},
                     {"long", KIND_LONG, 1}};

/* Small games that bring two traits together as no other game of the suite does. They are rare, so
 * their seeds are kept. The suite's test names any seed that is missing. */
static const uint16_t pair_seeds[] = {1, 8, 16, 45, 66, 75, 137, 195, 315, 1297, 3150, 31865};

typedef struct {
    game_suite *suite;
    random_source random;
    bool telling; /* of the games that are being added */
} suite_builder;

static bool comes_before(const baem_game *game, stage_id stage, const game_suite *suite,
                         size_t at) {
    stage_id other = suite->labels[at].stage;
    return stage != other ? stage < other : game_is_smaller(game, suite->list.games[at]);
}

/* Keeps the games after the samples in order, and drops repeats. */
static void add(suite_builder *builder, const char *group, baem_game *game) {
    game_suite *suite = builder->suite;
    game_list *list = &suite->list;
    size_t at = list->count;
    if (at == MAX_SUITE_GAMES || game_list_has(list, must_have(game))) {
        baem_game_free(game);
        return;
    }
    game_list_add(list, game);
    suite_label label = {group, stage_of(game), builder->telling};
    for (; at > SAMPLE_COUNT && comes_before(game, label.stage, suite, at - 1); at--) {
        list->games[at] = list->games[at - 1];
        suite->labels[at] = suite->labels[at - 1];
    }
    list->games[at] = game;
    suite->labels[at] = label;
}

static void add_planned(suite_builder *builder, const char *group, game_plan plan) {
    add(builder, group, generate_planned(&plan, &builder->random));
}

/* The board is a chessboard, so a loop, and the depth of a bite with it, is always even. */
static void add_deep_bites(suite_builder *builder) {
    random_source *random = &builder->random;
    for (int depth = 4; depth <= JUDGE_MAX_APPLES; depth += 2) {
        game_plan plan = {.meals = JUDGE_MAX_APPLES, STEERED, LOOP(depth)};
        plan.size = random_between(random, 15 + depth / 3, JUDGE_MAX_SIZE);
        plan.turn_percent = random_between(random, 4, 25);
        plan.late_meals = random_between(random, 0, 1);
        plan.spare_turns = random_between(random, 0, 1);
        add_planned(builder, "bite", plan);
    }
}

/* A wrong key makes two cells one: (1,N) and (2,1), (1,11) and (2,1), or (1,11) and (11,1). A snake
 * that eats its way round the edge covers both at once, and needs both apples to reach its tail.
 * One that just misses its tail among many apples dies of any that is not there. */
static void add_colliding_keys(suite_builder *builder, int size) {
    add_planned(builder, "keys",
                (game_plan){.size = size, .meals = 4 * size - 5, .feed_percent = 100});
    add_planned(builder, "keys",
                (game_plan){.size = size,
                            .meals = 2,
                            .late_meals = 2,
                            .turns = 3,
                            STEERED,
                            LOOP(4),
                            .spare_apples = size * size});
}

/* On the largest board, a key such as row * 99 + column is wrong for two cells alone: the end of
 * one row, and the start of the next. These snakes run out along a row or a column and back along
 * the next, so that for any multiplier below 100 one has both cells as body at once, and another
 * needs the apples of both to reach its tail. */
static void add_largest_keys(suite_builder *builder) {
    static const struct {
        baem_cell first_apple, last_apple, extra_apple;
        const char *turns;
    } ways[] = {{{1, 2}, {1, 100}, {3, 1}, "2 99 D 100 D"},
                {{1, 3}, {1, 100}, {2, 1}, "5 99 D 100 D 199 L 248 L 249 L"},
                {{2, 2}, {100, 2}, {1, 2}, "3 1 D 100 L 101 L"},
                {{3, 2}, {100, 2}, {1, 3}, "6 1 D 100 L 101 L 200 D 249 D 250 D"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        baem_cell first = ways[i].first_apple, last = ways[i].last_apple;
        text_buffer text = {0};
        buffer_printf(&text, "100 %d %d %d", (int)cell_distance(first, last) + 2,
                      (int)ways[i].extra_apple.row, (int)ways[i].extra_apple.column);
        for (int row = first.row; row <= last.row; row++)
            for (int column = first.column; column <= last.column; column++)
                buffer_printf(&text, " %d %d", row, column);
        buffer_printf(&text, " %s", ways[i].turns);
        add(builder, "keys", game_from_text(text.text));
        buffer_release(&text);
    }
}

/* A snake that is long for its board, and that moves on before it bites. */
static void add_crowded(suite_builder *builder, int size, int meals) {
    add_planned(builder, "crowded",
                (game_plan){.size = size,
                            .meals = meals,
                            .feed_percent = 100,
                            .turn_percent = 5,
                            .left_percent = 50,
                            .seconds = meals + 2 * size,
                            LOOP(4)});
}

/* Adds the game with each further turn that its snake lives to make, and with one that it just
 * does not. */
// NOLINTNEXTLINE(misc-no-recursion): one level a turn
static void add_every_way_on(suite_builder *builder, baem_game *game, int turns) {
    int64_t end = right_answer(game);
    size_t made = game->turn_count;
    int64_t first = turns ? 1 + (made ? game->turns[made - 1].second : 0) : end;
    for (int64_t second = MAX(first, 1); second <= end; second++) {
        for (baem_side side = BAEM_TURN_LEFT; side <= BAEM_TURN_RIGHT; side++) {
            /* Taking turns, since a turn that is not made has no side to speak of. */
            if (second == end && (side == BAEM_TURN_LEFT) == (second % 2 == 0)) continue;
            must(baem_game_add_turn(game, second, side) == BAEM_OK);
            add(builder, "tiny", game_copy(game));
            if (second < end) add_every_way_on(builder, game, turns - 1);
            game->turn_count = made;
        }
    }
}

static void add_every_path(suite_builder *builder, int size, int turns) {
    baem_game *game;
    must(baem_game_new(size, &game) == BAEM_OK);
    add_every_way_on(builder, game, turns);
    baem_game_free(game);
}

static void add_staged_games(suite_builder *builder) {
    for (stage_id stage = 0; stage < STAGE_BOUNDS; stage++)
        for (int left = stage < STAGE_BITE ? 18 : stage == STAGE_BITE ? 50 : 46; left; left--)
            add(builder, stage_names[stage], generate_staged(stage, &builder->random));
}

static void add_telling_games(suite_builder *builder) {
    for (size_t i = 0; i < SAMPLE_COUNT; i++) add(builder, "sample", game_from_text(samples[i]));
    for (size_t i = 0; i < COUNT_OF(cramped); i++) add(builder, "wall", game_from_text(cramped[i]));
    for (size_t i = 0; i < COUNT_OF(planned); i++)
        add_planned(builder, planned[i].group, planned[i].plan);
    add_deep_bites(builder);
    for (size_t i = 0; i < COUNT_OF(random_groups); i++)
        for (int made = 0; made < random_groups[i].count; made++)
            add(builder, random_groups[i].group,
                generate_game(random_groups[i].kind, &builder->random));
    for (size_t i = 0; i < COUNT_OF(closing_meals); i++)
        add(builder, "tail", game_from_text(closing_meals[i]));
    add_colliding_keys(builder, 12);
    add_crowded(builder, 8, 34);
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        add(builder, "tiny", game_from_text(mistake_catalogue[id].small_game));
}

void suite_build(game_suite *suite) {
    static const int keyed_sizes[] = {3, 4, 5, 7, 9, 11, 21, 26};
    suite_builder builder = {suite, {3190}, .telling = true};
    suite->list = (game_list){0};
    add_telling_games(&builder);
    builder.telling = false;
    add_every_path(&builder, 2, 4);
    add_every_path(&builder, 3, 3);
    add_every_path(&builder, 4, 1);
    for (size_t i = 0; i < COUNT_OF(keyed_sizes); i++) add_colliding_keys(&builder, keyed_sizes[i]);
    add_largest_keys(&builder);
    add_crowded(&builder, 6, 19);
    add_crowded(&builder, 12, 62);
    add_crowded(&builder, 18, 100);
    add_staged_games(&builder);
    for (size_t i = 0; i < COUNT_OF(pair_seeds); i++)
        add(&builder, "pair", generate_game(KIND_SMALL, &(random_source){pair_seeds[i]}));
}
