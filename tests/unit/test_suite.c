/* The default suite reaches every dimension of the game, and is the same everywhere. */
#include "support.h"

#include "generate/generate.h"
#include "generate/traits.h"

#include <string.h>

enum { LONGEST_SNAKE = JUDGE_MAX_APPLES + 1 };

static game_suite suite;
static game_traits traits[MAX_SUITE_GAMES];

/* Whether taking that one line out of the game changes its answer. */
static bool apple_matters[MAX_SUITE_GAMES][JUDGE_MAX_APPLES];
static bool turn_matters[MAX_SUITE_GAMES][JUDGE_MAX_TURNS];

#define GAME (suite.list.games[g])
#define HAS(trait) (traits[g].of[TRAIT_##trait])

/* `condition` speaks of GAME, and of `i` up to `lines`. `which` tells the rounds of a loop apart.
 */
#define ASSERT_SOME(lines, condition, which)                                                       \
    do {                                                                                           \
        bool found = false;                                                                        \
        for (size_t g = 0; g < suite.list.count; g++)                                              \
            for (size_t i = 0; i < (lines); i++) found = found || (condition);                     \
        if (!found) fail_msg("no game has %s (%d)", #condition, (int)(which));                     \
    } while (0)
#define ASSERT_SOME_GAME(condition, which) ASSERT_SOME(1, condition, which)
#define ASSERT_AN_APPLE_MATTERS(condition, which)                                                  \
    ASSERT_SOME(GAME->apple_count, apple_matters[g][i] && (condition), which)
#define ASSERT_A_TURN_MATTERS(condition, which)                                                    \
    ASSERT_SOME(GAME->turn_count, turn_matters[g][i] && (condition), which)

/* SIZE_MAX leaves that list whole. */
static int64_t seconds_without(const baem_game *game, size_t apple, size_t turn) {
    baem_game *rest;
    assert_int_equal(baem_game_new(game->size, &rest), BAEM_OK);
    for (size_t i = 0; i < game->apple_count; i++)
        if (i != apple) baem_game_add_apple(rest, game->apples[i].row, game->apples[i].column);
    for (size_t i = 0; i < game->turn_count; i++)
        if (i != turn) baem_game_add_turn(rest, game->turns[i].second, game->turns[i].side);
    int64_t seconds = seconds_of(rest);
    baem_game_free(rest);
    return seconds;
}

static int measure_suite(__attribute__((unused)) void **state) {
    suite_build(&suite);
    size_t telling = 0;
    for (size_t g = 0; g < suite.list.count; g++) telling += suite.labels[g].telling;
    assert_int_equal(suite.list.count, 480);
    assert_int_equal(telling, 160);
    for (size_t g = 0; g < suite.list.count; g++) {
        traits[g] = traits_measure(GAME);
        for (size_t i = 0; i < GAME->apple_count; i++)
            apple_matters[g][i] = seconds_without(GAME, i, SIZE_MAX) != HAS(SECONDS);
        for (size_t i = 0; i < GAME->turn_count; i++)
            turn_matters[g][i] = seconds_without(GAME, SIZE_MAX, i) != HAS(SECONDS);
    }
    return 0;
}

static int release_suite(__attribute__((unused)) void **state) {
    game_list_release(&suite.list);
    return 0;
}

static int digits(int64_t number) {
    int count = 1;
    while ((number /= 10)) count++;
    return count;
}

static baem_heading heading_before(const baem_game *game, size_t turn) {
    baem_heading heading = BAEM_RIGHT;
    for (size_t i = 0; i < turn; i++) heading = heading_turned(heading, game->turns[i].side);
    return heading;
}

static void refuse(__attribute__((unused)) void *context, format_breach breach) {
    fail_msg("breach %d on line %ld", (int)breach.kind, breach.line);
}

TEST(the_judge_accepts_every_game) {
    for (size_t g = 0; g < suite.list.count; g++) {
        char *text = game_to_text(GAME);
        judge_validate(text, strlen(text), refuse, NULL);
        free(text);
    }
}

TEST(the_samples_come_first_and_then_the_small_games) {
    static const int answers[SAMPLE_COUNT] = {9, 21, 13};
    for (size_t g = 0; g < SAMPLE_COUNT; g++) {
        assert_string_equal(suite.labels[g].group, "sample");
        assert_int_equal(HAS(SECONDS), answers[g]);
    }
    for (size_t g = SAMPLE_COUNT + 1; g < suite.list.count; g++) {
        stage_id stage = suite.labels[g].stage, before = suite.labels[g - 1].stage;
        assert_int_equal(stage, stage_of(GAME));
        assert_true(stage == before ? !game_is_smaller(GAME, suite.list.games[g - 1])
                                    : stage == before + 1);
    }
}

/* FNV-1a. A change to the plans, the driver or the catalogue's small games gives a new sum; a
 * change of compiler or machine must not. */
TEST(the_text_is_the_same_everywhere) {
    uint64_t sum = UINT64_C(0xCBF29CE484222325);
    for (size_t g = 0; g < suite.list.count; g++) {
        char *text = game_to_text(GAME);
        for (const char *c = text; *c; c++) sum = (sum ^ (uint8_t)*c) * UINT64_C(0x100000001B3);
        free(text);
    }
    assert_int_equal(sum, UINT64_C(0xC7FCEF9B113F7548));
}

/* These include revisits, a turn with a meal, turns in a row and a turn in the fatal second. */
TEST(every_flag_holds_in_one_game_and_not_in_another) {
    for (int flag = 0; flag < FIRST_AMOUNT; flag++) {
        ASSERT_SOME_GAME(traits[g].of[flag], flag);
        ASSERT_SOME_GAME(!traits[g].of[flag], flag);
    }
}

/* Where the tail is hit or just missed every meal matters, so there the last heading is paired with
 * the flags as well. */
enum { PAIR_ROWS = FIRST_AMOUNT + 2 * 4 };
typedef struct {
    bool seen[PAIR_ROWS][FIRST_AMOUNT];
} flag_pairs;

/* Returns how many of the game's pairs are new. */
static int add_pairs(flag_pairs *pairs, const baem_game *game) {
    game_traits has = traits_measure(game);
    int heading = (int)heading_before(game, (size_t)has.of[TRAIT_TURNS_MADE]), count = 0;
    bool rows[PAIR_ROWS] = {false};
    for (int flag = 0; flag < FIRST_AMOUNT; flag++) rows[flag] = has.of[flag];
    rows[FIRST_AMOUNT + heading] = has.of[TRAIT_HITS_TAIL];
    rows[FIRST_AMOUNT + 4 + heading] = has.of[TRAIT_FOLLOWS_TAIL];
    for (int row = 0; row < PAIR_ROWS; row++) {
        for (int flag = 0; rows[row] && flag < FIRST_AMOUNT; flag++) {
            count += has.of[flag] && !pairs->seen[row][flag];
            pairs->seen[row][flag] |= has.of[flag] != 0;
        }
    }
    return count;
}

TEST(no_small_game_has_a_pair_of_flags_that_the_suite_lacks) {
    flag_pairs pairs = {0};
    for (size_t g = 0; g < suite.list.count; g++) add_pairs(&pairs, GAME);
    int missing = 0;
    for (unsigned seed = 0; seed < 50000; seed++) {
        baem_game *game = generate_game(KIND_SMALL, &(random_source){seed});
        if (add_pairs(&pairs, game)) {
            print_message("pair_seeds lacks %u\n", seed);
            missing++;
        }
        baem_game_free(game);
    }
    assert_int_equal(missing, 0);
}

static bool has_game(const char *text) {
    baem_game *game = game_of(text);
    bool found = game_list_has(&suite.list, game);
    baem_game_free(game);
    return found;
}

TEST(tiny_paths_are_there_with_and_without_a_turn_to_come) {
    static const char *const games[] = {
        "2 0 1 1 L",         "2 0 2 1 L 2 D",         "2 0 4 1 D 2 D 3 D 4 L",
        "3 0 3 2 D 4 D 5 L", "3 0 4 1 D 2 L 3 L 5 L", "4 0 1 3 D"};
    for (size_t i = 0; i < COUNT_OF(games); i++) assert_true(has_game(games[i]));
}

static bool has_apple(const baem_game *game, int32_t row, int32_t column) {
    for (size_t i = 0; i < game->apple_count; i++)
        if (cell_equals(game->apples[i], (baem_cell){row, column})) return true;
    return false;
}

TEST(cells_that_share_a_wrong_key_are_body_at_once) {
#define RINGS_THE_BOARD                                                                            \
    (HAS(HITS_TAIL) && HAS(LENGTH) == 4 * HAS(SIZE) - 4 && has_apple(GAME, 2, 1))
    ASSERT_SOME_GAME(RINGS_THE_BOARD && HAS(SIZE) == 3 && has_apple(GAME, 1, 3), 0);
    ASSERT_SOME_GAME(RINGS_THE_BOARD && has_apple(GAME, 1, 11) && has_apple(GAME, 11, 1), 0);
    ASSERT_SOME_GAME(HAS(LENGTH) > 4 * HAS(SIZE) && HAS(SECONDS) > HAS(LENGTH) + HAS(SIZE), 0);
}

/* A right program, but for the keys of its apples or of its body. */
typedef struct {
    int row_weight, column_weight;
} key_weights;

static int key_of(key_weights key, baem_cell cell) {
    return cell.row * key.row_weight + cell.column * key.column_weight;
}

static int64_t play_with_keys(const baem_game *game, key_weights of_apples, key_weights of_body) {
    enum { KEYS = 102 * 102 };
    static int path[JUDGE_MAX_SECOND + JUDGE_MAX_SIZE + 1];
    bool apples[KEYS] = {false}, body[KEYS] = {false};
    for (size_t i = 0; i < game->apple_count; i++)
        apples[key_of(of_apples, game->apples[i])] = true;
    baem_cell head = game->start;
    baem_heading heading = BAEM_RIGHT;
    body[path[0] = key_of(of_body, head)] = true;
    for (size_t second = 1, tail = 0, turn = 0;; second++) {
        head = cell_ahead(head, heading, 1);
        if (!cell_on_board(head, game->size) || body[key_of(of_body, head)]) return (int64_t)second;
        body[path[second] = key_of(of_body, head)] = true;
        if (!apples[key_of(of_apples, head)]) body[path[tail++]] = false;
        apples[key_of(of_apples, head)] = false;
        if (turn < game->turn_count && game->turns[turn].second == (int64_t)second)
            heading = heading_turned(heading, game->turns[turn++].side);
    }
}

TEST(every_multiplier_that_is_too_small_is_caught) {
    const key_weights right = {100, 1};
    for (size_t g = 0; g < suite.list.count; g++)
        assert_int_equal(play_with_keys(GAME, right, right), HAS(SECONDS));
#define FAILS(apples, body)                                                                        \
    (GAME->size == 100 && HAS(SECONDS) < 500 && play_with_keys(GAME, apples, body) != HAS(SECONDS))
    for (int weight = 2; weight < 100; weight++) {
        const key_weights by_row = {weight, 1}, by_column = {1, weight};
        ASSERT_SOME_GAME(FAILS(by_row, right), weight);
        ASSERT_SOME_GAME(FAILS(right, by_row), weight);
        ASSERT_SOME_GAME(FAILS(by_column, right), weight);
        ASSERT_SOME_GAME(FAILS(right, by_column), weight);
    }
}

TEST(games_are_given_their_stages) {
    static const char *const games[STAGE_COUNT] = {"2 0 1 2 D",
                                                   "2 0 2 1 D 3 L",
                                                   "2 0 3 1 D 2 D 4 D",
                                                   "2 0 1 1 D",
                                                   "2 0 3 1 D 2 D 3 D",
                                                   "2 0 1 10 D",
                                                   "2 1 1 2 1 1 D",
                                                   "2 3 1 2 2 1 2 2 3 1 D 2 D 3 D",
                                                   "2 1 1 2 3 1 D 2 D 3 D",
                                                   "11 0 1 1 D"};
    for (stage_id stage = 0; stage < STAGE_COUNT; stage++) {
        baem_game *game = game_of(games[stage]);
        assert_int_equal(stage_of(game), stage);
        baem_game_free(game);
    }
}

TEST(each_bound_is_reached) {
    ASSERT_SOME_GAME(HAS(SIZE) == JUDGE_MIN_SIZE, 0);
    ASSERT_SOME_GAME(HAS(SIZE) == JUDGE_MAX_SIZE && HAS(NO_APPLES) && HAS(ONE_TURN), 0);
    ASSERT_SOME_GAME(HAS(LENGTH) == HAS(SIZE) * HAS(SIZE) && HAS(LENGTH) == 100, 0);
    ASSERT_SOME_GAME(HAS(SECONDS) == JUDGE_MAX_SECOND && HAS(LENGTH) == LONGEST_SNAKE, 0);
    ASSERT_SOME_GAME(HAS(LEFT_EXCESS) >= 98, 0);
    ASSERT_SOME_GAME(HAS(RIGHT_EXCESS) == JUDGE_MAX_TURNS, 0);
    ASSERT_A_TURN_MATTERS(GAME->turns[i].second == 1, 0);
}

TEST(the_smallest_board_and_the_longest_snake_meet_each_wall) {
    for (int wall = TRAIT_HITS_RIGHT_WALL; wall <= TRAIT_HITS_TOP_WALL; wall++) {
        ASSERT_SOME_GAME(traits[g].of[wall] && HAS(SMALLEST_BOARD), wall);
        ASSERT_SOME_GAME(traits[g].of[wall] && HAS(SIZE) == JUDGE_MAX_SIZE &&
                             HAS(LENGTH) == LONGEST_SNAKE,
                         wall);
    }
}

TEST(every_turn_matters_from_every_heading) {
    for (int way = 0; way < 8; way++) {
        baem_heading heading = (baem_heading)(way / 2);
        baem_side side = way % 2 ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
#define THAT_WAY (GAME->turns[i].side == side && heading_before(GAME, i) == heading)
        ASSERT_A_TURN_MATTERS(THAT_WAY && HAS(LENGTH) < 10, way);
        ASSERT_A_TURN_MATTERS(THAT_WAY && HAS(LENGTH) == LONGEST_SNAKE, way);
        ASSERT_A_TURN_MATTERS(THAT_WAY && GAME->turns[i].second > 9000, way);
        ASSERT_A_TURN_MATTERS(THAT_WAY && i + 1 == GAME->turn_count, way);
    }
}

TEST(a_short_and_the_longest_body_are_bitten_at_every_depth) {
    for (int depth = 4; depth <= 8; depth += 2)
        ASSERT_SOME_GAME(HAS(BITE_DEPTH) == depth && HAS(LENGTH) == 8, depth);
    for (int depth = 4; depth < LONGEST_SNAKE; depth += 2)
        ASSERT_SOME_GAME(HAS(BITE_DEPTH) == depth && HAS(LENGTH) == LONGEST_SNAKE, depth);
}

TEST(the_tail_is_hit_and_just_missed_at_both_ends_of_the_clock) {
    ASSERT_SOME_GAME(HAS(HITS_TAIL) && HAS(SECONDS) < 10, 0);
    ASSERT_SOME_GAME(HAS(FOLLOWS_TAIL) && HAS(SECONDS) < 10, 0);
    ASSERT_SOME_GAME(HAS(HITS_TAIL) && HAS(LENGTH) == 100 && HAS(SECONDS) > 9000, 0);
    ASSERT_SOME_GAME(HAS(FOLLOWS_TAIL) && HAS(LENGTH) == 99 && HAS(SECONDS) > 9000, 0);
    ASSERT_SOME_GAME(HAS(FOLLOWS_TAIL) && HAS(LENGTH) == LONGEST_SNAKE, 0);
}

TEST(every_line_of_a_full_list_matters) {
    for (size_t place = 0; place < JUDGE_MAX_APPLES; place++)
        ASSERT_AN_APPLE_MATTERS(i == place && HAS(APPLES) == JUDGE_MAX_APPLES, place);
    for (size_t place = 0; place < JUDGE_MAX_TURNS; place++)
        ASSERT_A_TURN_MATTERS(i == place && HAS(TURNS_LISTED) == JUDGE_MAX_TURNS, place);
}

TEST(apples_matter_in_each_far_corner) {
    static const baem_cell corners[] = {{1, 100}, {100, 100}, {100, 1}};
    for (size_t corner = 0; corner < COUNT_OF(corners); corner++)
        ASSERT_AN_APPLE_MATTERS(cell_equals(GAME->apples[i], corners[corner]), corner);
}

TEST(numbers_of_every_width_matter) {
    for (int width = 1; width <= 3; width++) {
        ASSERT_AN_APPLE_MATTERS(digits(GAME->apples[i].row) == width, width);
        ASSERT_AN_APPLE_MATTERS(digits(GAME->apples[i].column) == width, width);
    }
    for (int second = 1; second <= 1000; second *= 10)
        ASSERT_A_TURN_MATTERS(GAME->turns[i].second == second, second);
    /* No snake lives to make a turn at 10,000, which matters only when it is read as less. */
    ASSERT_SOME_GAME(HAS(LATEST_LISTED_TURN) == JUDGE_MAX_SECOND && HAS(SECONDS) > 1001, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judge_accepts_every_game),
        cmocka_unit_test(the_samples_come_first_and_then_the_small_games),
        cmocka_unit_test(the_text_is_the_same_everywhere),
        cmocka_unit_test(every_flag_holds_in_one_game_and_not_in_another),
        cmocka_unit_test(no_small_game_has_a_pair_of_flags_that_the_suite_lacks),
        cmocka_unit_test(tiny_paths_are_there_with_and_without_a_turn_to_come),
        cmocka_unit_test(cells_that_share_a_wrong_key_are_body_at_once),
        cmocka_unit_test(every_multiplier_that_is_too_small_is_caught),
        cmocka_unit_test(games_are_given_their_stages),
        cmocka_unit_test(each_bound_is_reached),
        cmocka_unit_test(the_smallest_board_and_the_longest_snake_meet_each_wall),
        cmocka_unit_test(every_turn_matters_from_every_heading),
        cmocka_unit_test(a_short_and_the_longest_body_are_bitten_at_every_depth),
        cmocka_unit_test(the_tail_is_hit_and_just_missed_at_both_ends_of_the_clock),
        cmocka_unit_test(every_line_of_a_full_list_matters),
        cmocka_unit_test(apples_matter_in_each_far_corner),
        cmocka_unit_test(numbers_of_every_width_matter),
    };
    return cmocka_run_group_tests(tests, measure_suite, release_suite);
}
