/* The sentences of a check's report. None ends its line, so that each suits any writer. */
#ifndef BAEM_VIEW_REPORT_VERDICT_H
#define BAEM_VIEW_REPORT_VERDICT_H

#include "check/report.h"
#include "view/report/notes.h"

/* "AC", "WA" and so on, in any language; NULL for no verdict. */
const char *verdict_code(judge_verdict verdict);
message_id verdict_message(judge_verdict verdict);

/* The counterexample's heading, with both answers. */
void put_failure_heading(text_writer out, const check_report *report);

/* What AC means, which limit was broken, or how the program ended. */
void put_verdict_detail(text_writer out, const check_report *report);

/* Whether the report shows a failing input. A program with debug output fails on any long game. */
bool is_game_told(const check_report *report);

/* What the program gave as its answer, even where it then crashed. */
const char *answer_given(const check_report *report);

/* The first stage that fails, counted from 1. It is past the last where every answer is right, and
 * 0 for one that never ran. */
int stage_reached(const check_report *report);

#endif
