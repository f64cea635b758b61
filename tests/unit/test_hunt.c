/* The hunt against programs that are only functions. */
#include "base/text.h"
#include "generate/generate.h"
#include "hunt/hunt.h"
#include "mistakes/flawed.h"
#include "support.h"

#include <string.h>

static game_suite suite;

typedef struct fake_program {
    play_outcome (*play)(struct fake_program *program, const game_trial *trial, bool full_limit);
    mistake_set mistakes;
    stage_id later;
    int runs, full_limit_runs;
} fake_program;

static bool run_fake(void *context, game_trial *trials, size_t count, bool full_limit) {
    fake_program *program = context;
    for (size_t i = 0; i < count; i++) {
        assert_true(game_within_judge_limits(trials[i].game));
        program->runs++;
        program->full_limit_runs += full_limit;
        trials[i].got = program->play(program, &trials[i], full_limit);
        trials[i].verbose = trials[i].got.kind == OUTCOME_FLOOD;
        if (outcome_is_runaway(trials[i].got)) break;
    }
    return true;
}

/* The counterexample's game is gone afterwards, so its lines are counted first. */
static hunt_result hunt_fake(fake_program *program, size_t *lines) {
    trial_log log = {.run = run_fake, .context = program};
    hunt_result result;
    assert_true(hunt(&log, &(hunt_plan){.suite = &suite, .own_games = &(game_list){0}, .seed = 1},
                     &result));
    *lines = result.counterexample.game ? game_line_count(result.counterexample.game) : 0;
    trials_release(&log);
    return result;
}

#define PLAYER(name)                                                                               \
    static play_outcome name(__attribute__((unused)) fake_program *program,                        \
                             const game_trial *trial, __attribute__((unused)) bool full_limit)

static play_outcome answer(int64_t seconds) {
    return (play_outcome){OUTCOME_ANSWER, seconds};
}

PLAYER(with_mistakes) {
    return flawed_play(trial->game, &program->mistakes, NULL);
}

static failure_cause whole_cause(hunt_result result) {
    return cause_explains_all(&result.cause) ? result.cause : (failure_cause){0};
}

TEST(no_mistakes_are_the_true_rules) {
    random_source random = {1};
    for (int i = 0; i < 3000; i++) {
        baem_game *game = generate_game(KIND_MIXED, &random);
        assert_true(
            outcome_is_answer(flawed_play(game, &(mistake_set){0}, NULL), seconds_of(game)));
        baem_game_free(game);
    }
}

/* No game tells these apart, so none is named. */
static const word_array look_alikes =
    WORDS("dies-at-once", "start-heading:left", "start-heading:up");

static mistake_set set_of(const char *list) {
    mistake_set set = {0};
    assert_null(mistakes_parse(&set, list));
    return set;
}

static bool has_look_alike(const mistake_set *played) {
    mistake_list list = mistakes_format(played);
    return span_is_one_of(list.text, strlen(list.text), look_alikes);
}

TEST(names_every_variation_and_finds_its_small_game) {
    int misses = 0;
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        baem_game *small = game_of(mistake_catalogue[id].small_game);
        fake_program program = {.play = with_mistakes,
                                .mistakes = set_of(mistake_catalogue[id].id)};
        if (outcome_is_answer(flawed_play(small, &program.mistakes, NULL), seconds_of(small))) {
            print_error("%s: its small game does not show it\n", mistake_catalogue[id].id);
            misses++;
        }
        for (unsigned variation = 0; variation < mistake_variation_count(id); variation++) {
            program.mistakes.variations[id] = (uint8_t)variation;
            program.mistakes.turn_limit = 2;
            size_t lines;
            failure_cause found = whole_cause(hunt_fake(&program, &lines));
            bool is_named = cause_explains_all(&found) &&
                            mistakes_have_same_ids(&found.mistakes, &program.mistakes) &&
                            found.refuting_runs >= 20;
            if ((has_look_alike(&program.mistakes) ? !found.mistakes.count : is_named) &&
                lines <= game_line_count(small) + 3)
                continue;
            print_error("%s: named '%s', in %zu lines\n", mistakes_format(&program.mistakes).text,
                        mistakes_format(&found.mistakes).text, lines);
            misses++;
        }
        baem_game_free(small);
    }
    assert_int_equal(misses, 0);
}

static void assert_named(const char *list, const char *expected) {
    fake_program program = {.play = with_mistakes, .mistakes = set_of(list)};
    size_t lines;
    mistake_set found = whole_cause(hunt_fake(&program, &lines)).mistakes;
    mistake_set wanted = set_of(expected);
    if (!mistakes_have_same_ids(&found, &wanted))
        fail_msg("%s: named '%s'", list, mistakes_format(&found).text);
}

TEST(names_combinations_and_unusual_caps) {
    static const char *const lists[] = {"start-unmarked,apple-stays",
                                        "tail-first,wall-loose,answer-plus-one",
                                        "start-unmarked,turn-early,stops-at-last-turn:clock+1",
                                        "apples-transposed,time-cap=100",
                                        "time-cap:any-time-clock=500",
                                        "time-cap:any-time-silent=5000",
                                        "time-cap:clock=area+1",
                                        "time-cap:any-time-silent=9999"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) assert_named(lists[i], lists[i]);
    assert_named("growth-late,start-unmarked", "growth-late");
}

static void assert_fitted(const char *list) {
    fake_program program = {.play = with_mistakes, .mistakes = set_of(list)};
    size_t lines;
    hunt_result result = hunt_fake(&program, &lines);
    assert_true(cause_explains_all(&result.cause));
    assert_string_equal(mistakes_format(&result.cause.mistakes).text, list);
}

TEST(fits_facts_and_numbers) {
    static const char *const lists[] = {"wrong-turn=up-L-down",
                                        "wrong-turn=down-L-left+left-D-down",
                                        "start-unmarked,wrong-turn=up-D-up",
                                        "wrong-step=up-goes-down",
                                        "wrong-step=left-goes-down-left",
                                        "wrong-step=down-goes-left+left-goes-down",
                                        "wall-misplaced=bottom-loose",
                                        "wall-misplaced=right-crashes-late+top-wraps",
                                        "apple-stays,wall-misplaced=left-tight",
                                        "turns-dropped:beyond=5",
                                        "time-cap:clock+1=side+1",
                                        "same-answer=-1"};
    for (size_t i = 0; i < COUNT_OF(lists); i++) assert_fitted(lists[i]);
}

TEST(lists_of_mistakes_read_back) {
    mistake_set set = {0};
    const char *list = "tail-first,time-cap:clock=100,wall-tight:last-run";
    assert_null(mistakes_parse(&set, list));
    assert_string_equal(mistakes_format(&set).text, list);
    static const char *const bad[] = {"",
                                      "tail",
                                      "tail-first:x",
                                      "tail-first=3",
                                      "time-cap=0",
                                      "time-cap=x",
                                      "wrong-turn=left-D",
                                      "wrong-turn=top-loose",
                                      "wall-misplaced=right-wraps",
                                      "wrong-step=up-goes-down+",
                                      "turns-dropped=3",
                                      "same-answer=-"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_ptr_equal(mistakes_parse(&set, bad[i]), bad[i]);
}

/* Like tail-first, but for one more fault that only large boards show. */
PLAYER(nearly_tail_first) {
    play_outcome outcome = with_mistakes(program, trial, full_limit);
    outcome.answer += trial->game->size == JUDGE_MAX_SIZE;
    return outcome;
}

TEST(a_name_must_explain_every_run) {
    fake_program program = {.play = nearly_tail_first};
    size_t lines;
    mistakes_add(&program.mistakes, MISTAKE_TAIL_FIRST, 0);
    assert_int_equal(whole_cause(hunt_fake(&program, &lines)).mistakes.count, 0);
}

/* Its mistakes, and then one that the catalogue lacks, from the stage `later` on. */
PLAYER(with_a_later_bug) {
    play_outcome outcome = with_mistakes(program, trial, full_limit);
    if (trial->stage >= program->later) outcome.answer += trial->game->size * 3 % 7;
    return outcome;
}

static hunt_result hunt_draft(const char *list, stage_id later) {
    fake_program program = {.play = with_a_later_bug, .mistakes = set_of(list), .later = later};
    size_t lines;
    hunt_result result = hunt_fake(&program, &lines);
    assert_int_equal(whole_cause(result).mistakes.count, 0);
    return result;
}

TEST(names_the_first_bug_of_several) {
    hunt_result result = hunt_draft("first-turn-only", STAGE_LAST_RUN);
    assert_string_equal(mistakes_format(&result.cause.mistakes).text, "first-turn-only");
    assert_true(result.cause.scope == EXPLAINS_STAGES);
    assert_true(result.stages_passed[STAGE_STRAIGHT] && result.stages_passed[STAGE_FIRST_TURN]);
    assert_int_equal(result.next_stage, STAGE_MORE_TURNS);
    assert_int_equal(result.counterexample.stage, STAGE_MORE_TURNS);
    /* A second bug in the same stage leaves nothing to name. */
    assert_int_equal(hunt_draft("first-turn-only", STAGE_MORE_TURNS).cause.mistakes.count, 0);
}

TEST(gives_no_name_until_a_stage_tells_two_causes_apart) {
    assert_int_equal(hunt_draft("wall-tight", STAGE_FIRST_TURN).cause.mistakes.count, 0);
    hunt_result later = hunt_draft("wall-tight", STAGE_OWN_PATH);
    assert_true(later.cause.scope == EXPLAINS_STAGES);
    assert_string_equal(mistakes_format_ids(&later.cause.mistakes).text, "wall-tight");
}

TEST(tells_swapped_turns_from_a_start_downwards_beside_another_mistake) {
    for (const char *const *list =
             WORDS("turns-swapped,answer-plus-one", "start-heading,answer-plus-one");
         *list; list++) {
        fake_program program = {.play = with_mistakes, .mistakes = set_of(*list)};
        size_t lines;
        failure_cause found = whole_cause(hunt_fake(&program, &lines));
        assert_true(mistakes_have_same_ids(&found.mistakes, &program.mistakes));
    }
}

PLAYER(always_crashes) {
    (void)trial;
    return (play_outcome){OUTCOME_CRASH, 0};
}

PLAYER(crashes_on_early_turns) {
    bool turns = trial->game->turns[0].second < trial->right;
    return turns && trial->stage < STAGE_MORE_TURNS ? (play_outcome){OUTCOME_CRASH, 0}
                                                    : answer(trial->right);
}

TEST(an_early_crash_is_given_no_name) {
    fake_program programs[] = {{.play = always_crashes}, {.play = crashes_on_early_turns}};
    for (fake_program *program = programs; program < programs + COUNT_OF(programs); program++) {
        size_t lines;
        hunt_result result = hunt_fake(program, &lines);
        assert_int_equal(result.cause.mistakes.count, 0);
    }
}

PLAYER(mistaken_and_rarely_hanging) {
    return trial->game->size == 9 && trial->right == 9 ? (play_outcome){OUTCOME_TIMEOUT, 0}
                                                       : with_mistakes(program, trial, full_limit);
}

PLAYER(mistaken_and_rarely_crashing) {
    return trial->game->size == 7 ? (play_outcome){OUTCOME_CRASH, 0}
                                  : with_mistakes(program, trial, full_limit);
}

TEST(a_rare_crash_or_hang_hides_no_name) {
    fake_program programs[] = {{.play = mistaken_and_rarely_hanging},
                               {.play = mistaken_and_rarely_crashing}};
    for (fake_program *program = programs; program < programs + COUNT_OF(programs); program++) {
        size_t lines;
        program->mistakes = set_of("tail-first");
        hunt_result result = hunt_fake(program, &lines);
        assert_string_equal(mistakes_format(&result.cause.mistakes).text, "tail-first");
        assert_true(result.cause.scope == EXPLAINS_ANSWERS);
        assert_true(result.cause.stray_kind >= OUTCOME_CRASH && *result.cause.stray_input);
        assert_int_equal(result.counterexample.got.kind, OUTCOME_ANSWER);
    }
}

PLAYER(always_silent) {
    (void)trial;
    return (play_outcome){OUTCOME_NO_ANSWER, 0};
}

TEST(one_output_for_every_game_is_told_in_place_of_a_lead) {
    size_t lines;
    hunt_result result = hunt_fake(&(fake_program){.play = always_silent}, &lines);
    assert_true(result.cause.constant.kind == OUTCOME_NO_ANSWER && !result.cause.lead.failing);
    result = hunt_fake(&(fake_program){.play = with_mistakes, .mistakes = set_of("same-answer=9")},
                       &lines);
    assert_true(outcome_is_answer(result.cause.constant, 9));
    assert_true(result.samples_passed[0] && !result.samples_passed[1] && !result.samples_passed[2]);
}

PLAYER(wrong_from_twelve_apples) {
    return answer(trial->right + (trial->game->apple_count >= 12));
}

TEST(a_lead_finds_the_bound_and_the_game_shrinks_to_it) {
    fake_program program = {.play = wrong_from_twelve_apples};
    size_t lines;
    hunt_result result = hunt_fake(&program, &lines);
    assert_true(result.cause.lead.term_count == 1 &&
                result.cause.lead.terms[0].trait == TRAIT_APPLES);
    assert_int_equal(result.cause.lead.terms[0].least, 12);
    assert_int_equal(lines, 3 + 12 + 1);
    assert_true(result.failures.late > 0 && result.failures.early == 0);
}

PLAYER(hangs_with_apples) {
    return trial->game->apple_count ? (play_outcome){OUTCOME_TIMEOUT, 0} : answer(trial->right);
}

TEST(a_hang_costs_the_real_limit_once) {
    fake_program program = {.play = hangs_with_apples};
    size_t lines;
    hunt_result result = hunt_fake(&program, &lines);
    assert_int_equal(result.counterexample.got.kind, OUTCOME_TIMEOUT);
    assert_int_equal(result.next_stage, STAGE_APPLES);
    assert_int_equal(program.full_limit_runs, 1);
    assert_int_equal(lines, 5);
}

PLAYER(slow_on_long_games) {
    return trial->right > 3000 && !full_limit ? (play_outcome){OUTCOME_TIMEOUT, 0}
                                              : answer(trial->right);
}

TEST(a_slow_program_passes) {
    fake_program program = {.play = slow_on_long_games};
    size_t lines;
    assert_true(hunt_fake(&program, &lines).runs >= suite.list.count);
    assert_int_equal(lines, 0);
}

PLAYER(mistaken_and_slow) {
    return trial->right > 600 && !full_limit ? (play_outcome){OUTCOME_TIMEOUT, 0}
                                             : with_mistakes(program, trial, full_limit);
}

PLAYER(mistaken_and_verbose) {
    return trial->right > 200 ? (play_outcome){OUTCOME_FLOOD, 0}
                              : with_mistakes(program, trial, full_limit);
}

PLAYER(mistaken_and_hanging) {
    return trial->right > 600 ? (play_outcome){OUTCOME_TIMEOUT, 0}
                              : with_mistakes(program, trial, full_limit);
}

TEST(slowness_and_debug_output_hide_no_mistake_but_a_hang_fits_none) {
    fake_program programs[] = {{.play = mistaken_and_slow},
                               {.play = mistaken_and_verbose},
                               {.play = mistaken_and_hanging}};
    for (fake_program *program = programs; program < programs + COUNT_OF(programs); program++) {
        size_t lines;
        mistakes_add(&program->mistakes, MISTAKE_START_UNMARKED, 0);
        assert_int_equal(whole_cause(hunt_fake(program, &lines)).mistakes.count,
                         program->play == mistaken_and_hanging ? 0 : program->mistakes.count);
        assert_int_equal(lines, 9);
    }
}

TEST(the_short_limit_leaves_no_trace) {
    fake_program fast = {.play = with_mistakes, .mistakes = set_of("apple-stays")}, slow = fast;
    slow.play = mistaken_and_slow;
    size_t lines;
    hunt_result a = hunt_fake(&fast, &lines), b = hunt_fake(&slow, &lines);
    assert_true(slow.full_limit_runs > 0 && a.runs == b.runs);
    assert_memory_equal(&a.failures, &b.failures, sizeof a.failures);
    assert_memory_equal(a.stages_passed, b.stages_passed, sizeof a.stages_passed);
}

TEST(extra_games_that_pass_are_counted_but_not_kept) {
    trial_log log = {.run = run_fake, .context = &(fake_program){.play = with_mistakes}};
    hunt_plan plan = {.suite = &suite, .own_games = &(game_list){0}, .extra_games = 3000};
    hunt_result result;
    assert_true(hunt(&log, &plan, &result));
    assert_int_equal(result.runs, suite.list.count + 3000);
    assert_int_equal(log.count, suite.list.count);
    trials_release(&log);
}

PLAYER(wrong_now_and_then) {
    return answer(trial->right + (program->runs % 7 == 0));
}

TEST(two_answers_to_one_game_are_told) {
    fake_program program = {.play = wrong_now_and_then};
    size_t lines;
    hunt_result result = hunt_fake(&program, &lines);
    assert_true(outcome_is_answer(result.other_outcome, result.counterexample.right));
    assert_true(!whole_cause(result).mistakes.count && !result.cause.lead.term_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mistakes_are_the_true_rules),
        cmocka_unit_test(names_every_variation_and_finds_its_small_game),
        cmocka_unit_test(names_combinations_and_unusual_caps),
        cmocka_unit_test(fits_facts_and_numbers),
        cmocka_unit_test(lists_of_mistakes_read_back),
        cmocka_unit_test(a_name_must_explain_every_run),
        cmocka_unit_test(names_the_first_bug_of_several),
        cmocka_unit_test(gives_no_name_until_a_stage_tells_two_causes_apart),
        cmocka_unit_test(tells_swapped_turns_from_a_start_downwards_beside_another_mistake),
        cmocka_unit_test(an_early_crash_is_given_no_name),
        cmocka_unit_test(a_rare_crash_or_hang_hides_no_name),
        cmocka_unit_test(one_output_for_every_game_is_told_in_place_of_a_lead),
        cmocka_unit_test(a_lead_finds_the_bound_and_the_game_shrinks_to_it),
        cmocka_unit_test(a_hang_costs_the_real_limit_once),
        cmocka_unit_test(a_slow_program_passes),
        cmocka_unit_test(slowness_and_debug_output_hide_no_mistake_but_a_hang_fits_none),
        cmocka_unit_test(the_short_limit_leaves_no_trace),
        cmocka_unit_test(extra_games_that_pass_are_counted_but_not_kept),
        cmocka_unit_test(two_answers_to_one_game_are_told),
    };
    suite_build(&suite);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    game_list_release(&suite.list);
    return failures;
}
