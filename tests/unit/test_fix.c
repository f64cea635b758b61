/* The search for a fix, against a host that only pretends to run programs, and its ranking. */
#include "base/array.h"
#include "fake_host.h"
#include "fix/rank.h"
#include "lang/code.h"
#include "support.h"

/* The program itself, its copy with probes, the bundle and the proof. */
enum { USUAL_BUILDS = 4 };

static game_suite suite;
static fake_host host;
static check_report report;

static int reset(__attribute__((unused)) void **state) {
    host = fake_host_new();
    return 0;
}

static faulty_lines search(const char *source) {
    static const game_list no_games;
    check_settings settings = {.plan = {.suite = &suite, .own_games = &no_games},
                               .reveal = REVEAL_FIX};
    report_release(&report);
    report = (check_report){.file = "a.py"};
    check_solution(&host.host, &settings, source, strlen(source), &report);
    assert_int_equal(report.verdict, VERDICT_WA);
    assert_int_equal(host.live_programs, 0);
    return report.faulty;
}

TEST(all_edits_take_one_build_and_the_proof_another) {
    faulty_lines found = search("x = 5\nlate = 1\nprint(x + late)\n");
    assert_int_equal(found.evidence, EVIDENCE_FIX);
    assert_int_equal(found.count, 1);
    assert_int_equal(found.lines->line, 2);
    assert_int_equal(found.proof_runs, suite.list.count + 2000);
    assert_int_equal(host.builds, USUAL_BUILDS);
}

TEST(an_edit_that_gets_further_is_built_upon) {
    faulty_lines found = search("late = 1\nx = 5\ngreedy = 1\nprint(x + late + greedy)\n");
    assert_int_equal(found.count, 2);
    assert_true(found.lines[0].line == 1 && found.lines[1].line == 3);
    assert_int_equal(host.builds, USUAL_BUILDS);
}

TEST(what_passes_only_behind_a_switch_is_no_fix) {
    faulty_lines found = search("# resists\nlate = 1\nprint('resists', late)\n");
    assert_true(found.search_found_none);
    assert_null(found.change);
}

TEST(an_edit_that_does_not_compile_costs_the_others_nothing) {
    host.refused = "x = 6";
    assert_int_equal(search("x = 5\nlate = 1\nprint(x + late)\n").evidence, EVIDENCE_FIX);
    assert_int_equal(host.builds, USUAL_BUILDS + 1);
}

TEST(a_search_that_was_not_made_is_not_said_to_have_failed) {
    host.declines_copies = true;
    faulty_lines found = search("late = 1\nprint(late)\n");
    assert_false(found.search_found_none);
    assert_null(found.change);
}

enum { ABSENT = -1 };

/* The rank of the best edit that leaves `wanted` in the program. */
static int rank_of(const language_spec *language, const char *source, int line,
                   const char *wanted) {
    learner_code code;
    candidate_list list;
    code_read(&code, source, language);
    candidates_find(&list, &code.tree, language);
    rank_candidates(&list, line);
    int rank = ABSENT;
    for (size_t i = list.edits.count; i-- > 0;) {
        edit_list edits = {0};
        edit_write(&list.edits.items[i], &code.tree, &edits);
        char *changed = edits_apply(&edits, source);
        assert_string_not_equal(changed, source);
        if (strstr(changed, wanted)) rank = (int)i;
        free(changed);
        edits_release(&edits);
    }
    candidates_release(&list);
    code_release(&code);
    return rank;
}

static void assert_ranked(const char *source, int line, const char *better, const char *worse) {
    int first = rank_of(&python_language, source, line, better);
    if (first == ABSENT || first >= rank_of(&python_language, source, line, worse))
        fail_msg("'%s' does not come before '%s'", better, worse);
}

TEST(a_teacher_mends_the_slip_and_does_not_patch_over_it) {
    const char *wall = "n = x = t = 5\nwhile x <= n:\n    t += 1\n    x += 1\nprint(t)\n";
    assert_ranked(wall, 0, "x < n:", "x <= n - 1:");
    assert_ranked(wall, 0, "x < n:", "print(t - 1)");
    assert_ranked("d = 0\nd -= 1\nprint(d)\n", 0, "d = (d - 1) % 4", "d += 1");
}

TEST(of_equal_edits_the_one_at_the_traceback_is_first) {
    const char *source = "a = b = n = 0\nif a <= n: print(1)\nif b <= n: print(2)\n";
    assert_ranked(source, 2, "a < n", "b < n");
    assert_ranked(source, 3, "b < n", "a < n");
}

#define IN_JAVA(body) "class Main { public static void main(String[] s) { " body " } }"
#define IN_CPP(body) "int main() { " body " }"

TEST(each_kind_of_edit_is_proposed) {
    static const struct {
        const language_spec *language;
        const char *source, *wanted;
    } cases[] = {
        {&java_language, IN_JAVA("String a = s[0]; if (a == \"L\") f();"), "a.equals(\"L\")"},
        {&java_language, IN_JAVA("int[] a = {0, 1, 0, 1}; f(a);"), "{0, 1, 0, -1}"},
        {&java_language, IN_JAVA("int d = 0; switch (d) { case 0 -> d = 2; case 2 -> d = 1; }"),
         "case 0 -> d = 1"},
        {&java_language, IN_JAVA("int d = 0; out: while (d < 9) { if (d > 3) break out; d++; }"),
         "d >= 3"},
        {&cpp_language, IN_CPP("int t; while (t < 9) t++;"), "int t = 0;"},
        {&cpp_language, "int b[100][100];\n" IN_CPP("b[1][1] = 1;"), "b[102][102]"},
        {&cpp_language, IN_CPP("int p = 0, q = 0; if (p < 0 || p > 9 || q < 0 || p > 9) f(q);"),
         "q < 0 || q > 9"},
        {&python_language, "def f(d):\n    d = (d + 1) % 4\n\nprint(f(0))\n", "    return d\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (rank_of(cases[i].language, cases[i].source, 0, cases[i].wanted) == ABSENT)
            fail_msg("no edit gives '%s'", cases[i].wanted);
}

TEST(tables_unused_functions_and_errors_are_passed_over) {
    const char *sources[] = {"t = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7]\nprint(t)",
                             "def unused(a):\n    return a + 7\nprint(1)\n",
                             "a = 1\nb = 7 +* )\nprint(a)\n"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_int_equal(rank_of(&python_language, sources[i], 0, "8"), ABSENT);
    assert_int_not_equal(rank_of(&python_language, "a = 7\nprint(a)\n", 0, "8"), ABSENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(all_edits_take_one_build_and_the_proof_another, reset),
        cmocka_unit_test_setup(an_edit_that_gets_further_is_built_upon, reset),
        cmocka_unit_test_setup(what_passes_only_behind_a_switch_is_no_fix, reset),
        cmocka_unit_test_setup(an_edit_that_does_not_compile_costs_the_others_nothing, reset),
        cmocka_unit_test_setup(a_search_that_was_not_made_is_not_said_to_have_failed, reset),
        cmocka_unit_test(a_teacher_mends_the_slip_and_does_not_patch_over_it),
        cmocka_unit_test(of_equal_edits_the_one_at_the_traceback_is_first),
        cmocka_unit_test(each_kind_of_edit_is_proposed),
        cmocka_unit_test(tables_unused_functions_and_errors_are_passed_over),
    };
    suite_build(&suite);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    report_release(&report);
    game_list_release(&suite.list);
    return failed;
}
