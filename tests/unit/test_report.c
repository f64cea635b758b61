/* One report, as each renderer shows it at each level. */
#include "support.h"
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
    assert_told_from(as_search, REVEAL_INPUT, "\na.py: wrong answer\nStage: 8/10");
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
        cmocka_unit_test(no_message_is_yours_to_a_leader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
