/* The check's decisions, against a host that only pretends to run programs. */
#include "fake_host.h"
#include "support.h"

static game_suite suite;
static const game_list no_games;
static fake_host host;
static check_settings settings;
static check_report report;

static int reset(__attribute__((unused)) void **state) {
    host = fake_host_new();
    settings =
        (check_settings){.plan = {.suite = &suite, .own_games = &no_games}, .reveal = REVEAL_CAUSE};
    return 0;
}

static judge_verdict check(const char *source) {
    report_release(&report);
    report = (check_report){.file = "a.py"};
    host.builds = 0;
    memset(host.runs, 0, sizeof host.runs);
    check_solution(&host.host, &settings, source, strlen(source), &report);
    assert_int_equal(host.live_programs, 0);
    return report.verdict;
}

TEST(each_ending_has_its_verdict) {
    static const struct {
        const char *source;
        judge_verdict verdict;
        note_kind hint;
    } cases[] = {{"print(x)", VERDICT_AC, NOTE_NONE},
                 {"late = 1", VERDICT_WA, NOTE_NONE},
                 {"crashes", VERDICT_RE, NOTE_NONE},
                 {"spins", VERDICT_TLE, NOTE_ENDLESS_LOOP},
                 {"floods", VERDICT_OLE, NOTE_ENDLESS_LOOP},
                 {"hogs", VERDICT_MLE, NOTE_NONE},
                 {"syntax_error", VERDICT_CE, NOTE_NONE},
                 {"silent", VERDICT_WA, NOTE_NEVER_PRINTS},
                 {"def silent():\n while x: print(x)\n", VERDICT_WA, NOTE_NEVER_CALLED},
                 {"def silent():\n while x: return x\nsilent()", VERDICT_WA, NOTE_RESULT_DROPPED}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(check(cases[i].source), cases[i].verdict);
        assert_int_equal(report_hint(&report), cases[i].hint);
        assert_false(report_has_warnings(&report));
    }
}

TEST(the_limit_by_the_clock_is_spent_once) {
    settings.reveal = REVEAL_LINE;
    assert_int_equal(check("x = 1\nsleeps()\n"), VERDICT_TLE);
    assert_int_equal(report_hint(&report), NOTE_SLEEPS);
    assert_in_range(host.asleep_ms, report.limits.wall_ms, report.limits.wall_ms * 3 / 2);
}

TEST(a_habit_counts_only_if_it_changes_what_the_program_does) {
    assert_int_equal(check("import sys\nsys.stdin = open('in')\n"), VERDICT_AC);
    assert_int_equal(report.notes[NOTE_INPUT_FILE].line, 2);
    assert_int_equal(check("import sys\nif local: sys.stdin = open('guarded')\n"), VERDICT_AC);
    assert_false(report_has_warnings(&report));
    assert_int_equal(host.builds, 1);
    assert_int_equal(check("import sys\nif local: sys.stdin = open('guarded')\nlate = 1"),
                     VERDICT_WA);
    assert_false(report_has_warnings(&report));
}

TEST(extra_output_is_a_wrong_answer) {
    assert_int_equal(check("chatters"), VERDICT_WA);
    assert_true(report.logic_right);
    assert_string_equal(report.extra, "size 1");
    assert_int_equal(check("chatters; late = 1"), VERDICT_WA);
    assert_false(report.logic_right);
    assert_non_null(strstr(report.notes[NOTE_EXTRA_OUTPUT].words[1], "size 1"));
}

TEST(what_only_a_faster_way_finds_is_no_verdict) {
    assert_int_equal(check("print(x)"), VERDICT_AC);
    assert_in_range(host.runs[RUN_FRESH], 1, 9);
    assert_int_equal(check("leaks"), VERDICT_AC);
    assert_true(host.runs[RUN_FRESH] >= (long)suite.list.count);
    assert_in_range(host.runs[RUN_ALONE], 1, 20);
    assert_int_equal(check("collides"), VERDICT_AC);
    assert_true(host.runs[RUN_ALONE] >= (long)suite.list.count);
    settings.is_cold = true;
    assert_int_equal(check("late = 1"), VERDICT_WA);
    assert_int_equal(host.runs[RUN_WARM], 0);
}

TEST(a_program_with_two_answers_gets_no_name) {
    assert_int_equal(check("wavers"), VERDICT_WA);
    assert_int_equal(report.found.other_outcome.kind, OUTCOME_ANSWER);
    assert_false(report.found.cause.mistakes.count);
}

TEST(trouble_is_no_verdict) {
    host.runs_allowed = 100;
    assert_int_equal(check("late = 1"), VERDICT_NONE);
    assert_int_equal(report.trouble.kind, TROUBLE_INTERRUPTED);
    assert_null(report.found.counterexample.game);
    host.is_broken = true;
    assert_int_equal(check("print(x)"), VERDICT_NONE);
    assert_int_equal(report.trouble.kind, TROUBLE_BROKEN_TOOL);
}

TEST(a_line_needs_a_proof_or_evidence) {
    settings.reveal = REVEAL_FIX;
    check("x = 5\nlate = 1\nprint(x + late)\n");
    assert_int_equal(report.faulty.evidence, EVIDENCE_FIX);
    assert_int_equal(report.faulty.lines->line, 2);
    assert_true(report.faulty.proof_runs >= suite.list.count + 2000);
    check("# crashes\nprint(x)\n");
    assert_int_equal(report.faulty.evidence, EVIDENCE_TRACEBACK);
    assert_string_equal(report.faulty.lines->text, "print(x)");
    assert_null(report.faulty.patch);
    check("# late = 1\nprint(x)\n");
    assert_int_equal(report.faulty.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_ending_has_its_verdict, reset),
        cmocka_unit_test_setup(the_limit_by_the_clock_is_spent_once, reset),
        cmocka_unit_test_setup(a_habit_counts_only_if_it_changes_what_the_program_does, reset),
        cmocka_unit_test_setup(extra_output_is_a_wrong_answer, reset),
        cmocka_unit_test_setup(what_only_a_faster_way_finds_is_no_verdict, reset),
        cmocka_unit_test_setup(a_program_with_two_answers_gets_no_name, reset),
        cmocka_unit_test_setup(trouble_is_no_verdict, reset),
        cmocka_unit_test_setup(a_line_needs_a_proof_or_evidence, reset),
    };
    suite_build(&suite);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    report_release(&report);
    game_list_release(&suite.list);
    return failed;
}
