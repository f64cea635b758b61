/* One report, as each renderer shows it at each level. */
#include "lang/constructs.h"
#include "support.h"
#include "view/mistake_text.h"
#include "view/report/data.h"
#include "view/report/html.h"
#include "view/report/text.h"

static check_report whole_report(void) {
    baem_game *game = game_of("2 3 1 2 2 1 2 2 3 1 D 2 D 3 D");
    check_report report = {
        .file = "a.py",
        .language = &python_language,
        .verdict = VERDICT_WA,
        .found = {.runs = 500,
                  .next_stage = STAGE_BITE,
                  .counterexample = {.game = game, .right = 4, .got = {OUTCOME_ANSWER, 5}}},
        .faulty = {.evidence = EVIDENCE_FIX,
                   .lines = {{.line = 7, .text = "if a<b:\033[2J"}},
                   .count = 1,
                   .proof_runs = 2500,
                   .change = "-if a<b:\n+if a<=b:\n",
                   .patch = "@@ if a<=b"}};
    mistakes_add(&report.found.cause.mistakes, MISTAKE_TAIL_FIRST, 0);
    return report;
}

typedef void renderer(text_writer out, const check_report *report);

static void as_diagnosis(text_writer out, const check_report *report) {
    put_report_part(out, report, PART_DIAGNOSIS);
}

static void as_search(text_writer out, const check_report *report) {
    put_report_part(out, report, PART_SEARCH);
}

static void as_html(text_writer out, const check_report *report) {
    put_report_html(writer_for(out, FOR_XML), report, false);
}

static void as_json(text_writer out, const check_report *report) {
    put_report_json(out, &(group_row){.file = report->file, .report = report});
}

static void as_csv(text_writer out, const check_report *report) {
    group_row row = {.file = report->file, .report = report};
    put_group_csv(out, (report_group){&row, 1});
}

enum { NEVER = REVEAL_FIX + 1 };

static void assert_told_from(renderer *render, int first_level, const char *text) {
    for (reveal_level reveal = REVEAL_INPUT; reveal <= REVEAL_FIX; reveal++) {
        check_report whole = whole_report(), report = report_revealed(&whole, reveal);
        text_buffer shown = {0};
        render((text_writer){.buffer = &shown}, &report);
        if ((strstr(buffer_text(&shown), text) != NULL) != ((int)reveal >= first_level))
            fail_msg("'%s' at level %d in:\n%s", text, (int)reveal, buffer_text(&shown));
        buffer_release(&shown);
        baem_game_free(report.found.counterexample.game);
    }
}

TEST(the_terminal_gets_the_diagnosis_and_then_the_search) {
    assert_told_from(as_diagnosis, REVEAL_INPUT, "\n2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n");
    assert_told_from(as_diagnosis, REVEAL_CAUSE, "tail-first");
    assert_told_from(as_diagnosis, NEVER, "a<");
    assert_told_from(as_search, REVEAL_LINE, "\na.py:7: \n  | if a<b:\\x1b[2J\nA small change");
    assert_told_from(as_search, REVEAL_FIX, "  -if a<b:\n  +if a<=b:\n");
    assert_told_from(as_search, REVEAL_INPUT, "\nNext: ");
    assert_told_from(as_search, NEVER, "wrong answer");
}

TEST(a_page_marks_each_level_and_folds_the_change_away) {
    assert_told_from(as_html, REVEAL_INPUT, "<div class=\"failing\" data-reveal=\"input\">");
    assert_told_from(as_html, REVEAL_CAUSE, "data-reveal=\"cause\"");
    assert_told_from(as_html, REVEAL_LINE, "data-reveal=\"line\">a.py:7: ");
    assert_told_from(as_html, REVEAL_LINE, "<details class=\"change\" data-reveal=\"fix\">");
    assert_told_from(as_html, REVEAL_LINE, "+if a&lt;=b:");
    assert_told_from(as_html, NEVER, "a<b");
}

TEST(scripts_and_sheets_are_told_no_more_than_was_asked) {
    assert_told_from(as_json, REVEAL_CAUSE, "\"mistakes\":[\"tail-first\"]");
    assert_told_from(as_json, REVEAL_LINE, "\"lines\":[7]");
    assert_told_from(as_json, REVEAL_FIX, "\"patch\":\"@@");
    assert_told_from(as_csv, REVEAL_CAUSE, "tail-first");
    assert_told_from(as_csv, REVEAL_LINE, "a.py:7:");
}

TEST(how_baem_knows_is_for_scripts_alone) {
    assert_told_from(as_json, REVEAL_LINE, "\"fix_passed\":2500");
    assert_told_from(as_search, NEVER, "2500");
    assert_told_from(as_html, NEVER, "2500");
}

static void as_text(text_writer out, const check_report *report) {
    as_diagnosis(out, report);
    as_search(out, report);
}

static bool says(renderer *render, check_report report, const char *text) {
    text_buffer shown = {0};
    check_report told = report_revealed(&report, report.reveal);
    render((text_writer){.buffer = &shown}, &told);
    bool is_said = strstr(buffer_text(&shown), text);
    buffer_release(&shown);
    return is_said;
}

static check_report failing_on(const char *game, stage_id stage, reveal_level reveal) {
    baem_game *failing = game_of(game);
    int64_t right = right_answer(failing);
    return (check_report){.file = "a.java",
                          .language = &java_language,
                          .verdict = VERDICT_WA,
                          .reveal = reveal,
                          .found = {.runs = 500,
                                    .next_stage = stage,
                                    .counterexample = {.game = failing,
                                                       .right = right,
                                                       .got = {OUTCOME_ANSWER, right + 1}}}};
}

TEST(a_stage_is_described_only_above_one_of_its_own_games) {
    check_report report = failing_on("2 0 1 1 D", STAGE_LAST_RUN, REVEAL_INPUT);
    assert_true(says(as_text, report, "stage 4 of 10: the snake runs on after its last turn.\n"));
    report.found.next_stage = STAGE_MORE_TURNS;
    assert_true(says(as_text, report, "stage 3 of 10.\n"));
    report_release(&report);
}

TEST(a_hint_that_the_source_bears_out_comes_first_and_its_cure_last) {
    check_report report = failing_on("2 0 1 1 D", STAGE_LAST_RUN, REVEAL_LINE);
    mistakes_add(&report.found.cause.mistakes, MISTAKE_DIES_AFTER_TURN, 0);
    assert_false(says(as_text, report, "== on strings"));
    report.constructs = HAS_EQUALS_ON_STRING;
    assert_true(says(as_diagnosis, report, "Hint: In Java, == on strings"));
    assert_true(says(as_search, report, "Next: check the hint above, and look for"));
    assert_false(says(as_text, report, "equals") || says(as_csv, report, "equals"));
    assert_true(says(as_html, report, "</summary><p class=\"advice\" data-reveal=\"fix\">Compare"));
    report.reveal = REVEAL_FIX;
    assert_true(says(as_text, report, "with equals") && says(as_csv, report, "with equals"));
    report_release(&report);
}

TEST(no_cure_is_told_below_fix) {
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        check_report report = failing_on(mistake_catalogue[id].small_game, 0, REVEAL_LINE);
        report.language = NULL;
        report.constructs = ~0U;
        mistakes_parse(&report.found.cause.mistakes, mistake_catalogue[id].id);
        const char *cure = mistake_cures[id] ? message_text(ENGLISH, mistake_cures[id]) : NULL;
        assert_false(says(as_text, report, "% 4") || (cure && says(as_text, report, cure)));
        report.reveal = REVEAL_FIX;
        assert_true(!cure || says(as_text, report, cure));
        report_release(&report);
    }
}

TEST(the_next_step_fits_the_fault) {
    check_report report = failing_on("3 0 1 1 D", STAGE_LAST_RUN, REVEAL_LINE);
    assert_true(says(as_text, report, "Next: print the head's cell"));
    report_release(&report);
    report = failing_on("3 2 1 2 1 3 3 2 D 3 D 4 D", STAGE_TAIL, REVEAL_LINE);
    assert_true(says(as_text, report, "Next: print the whole body"));
    report.departure = xcalloc(1, sizeof *report.departure);
    *report.departure = (game_departure){.kind = DEPARTS_TAIL, .second = 3};
    assert_true(says(as_text, report, "Next: check how the tail"));
    assert_true(says(as_html, report, "Next: check how the tail"));
    assert_true(says(as_text, report, "`baem trace`") && !says(as_html, report, "baem trace"));
    report_release(&report);
}

TEST(a_page_names_no_option_and_sets_code_off) {
    check_report report = {.file = "`a`.py", .language = &python_language, .verdict = VERDICT_AC};
    note_add(report.notes, NOTE_LANGUAGE_FROM_CODE, 0, "Python", NULL);
    note_add(report.notes, NOTE_FOREIGN_IMPORT, 3, "<m>", NULL);
    assert_true(says(as_text, report, "--runs") && says(as_text, report, "--language"));
    assert_false(says(as_html, report, "--"));
    assert_true(says(as_html, report, "`a`.py:3: warning: <code>&lt;m&gt;</code> is not"));
    report_release(&report);
    assert_told_from(as_html, NEVER, "--");
}

TEST(boards_give_way_to_the_screen) {
    check_report report = failing_on("2 3 1 2 2 1 2 2 3 1 D 2 D 3 D", STAGE_BITE, REVEAL_CAUSE);
    mistakes_add(&report.found.cause.mistakes, MISTAKE_TAIL_FIRST, 0);
    assert_true(says(as_text, report, "####"));
    report_release(&report);
    report = failing_on("9 9 1 2 2 1 2 2 9 4 9 5 9 6 9 7 9 8 9 9 3 1 D 2 D 3 D", 0, REVEAL_CAUSE);
    mistakes_add(&report.found.cause.mistakes, MISTAKE_TAIL_FIRST, 0);
    assert_false(says(as_text, report, "####"));
    assert_true(says(as_text, report, "In second 4"));
    report_release(&report);
}

TEST(no_message_is_yours_to_a_leader) {
    for (message_id id = 0; id < MESSAGE_COUNT; id++) {
        /* The first is about the reader. Those who use the others pick them by the reader. */
        if (id == MSG_GROUP_NEEDS_SANDBOX || id == MSG_BOARD_OF_YOURS || id == MSG_YOUR_SNAKE ||
            id == MSG_YOUR_PROGRAM)
            continue;
        text_buffer said = {0};
        for (locale_id locale = 0; locale < LOCALE_COUNT; locale++)
            say((text_writer){.buffer = &said, .locale = locale, .third_person = true}, id);
        if (text_mentions(buffer_text(&said),
                          WORDS("your", "Your", "내 풀이", "내 출력", "내 코드")))
            fail_msg("%s", buffer_text(&said));
        buffer_release(&said);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_gets_the_diagnosis_and_then_the_search),
        cmocka_unit_test(a_page_marks_each_level_and_folds_the_change_away),
        cmocka_unit_test(scripts_and_sheets_are_told_no_more_than_was_asked),
        cmocka_unit_test(how_baem_knows_is_for_scripts_alone),
        cmocka_unit_test(a_stage_is_described_only_above_one_of_its_own_games),
        cmocka_unit_test(a_hint_that_the_source_bears_out_comes_first_and_its_cure_last),
        cmocka_unit_test(no_cure_is_told_below_fix),
        cmocka_unit_test(the_next_step_fits_the_fault),
        cmocka_unit_test(a_page_names_no_option_and_sets_code_off),
        cmocka_unit_test(boards_give_way_to_the_screen),
        cmocka_unit_test(no_message_is_yours_to_a_leader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
