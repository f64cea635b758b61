#include "view/report/data.h"

#include "view/report/diagnosis.h"
#include "view/report/outline.h"

#include <string.h>

/* Opens a field. An apostrophe keeps a spreadsheet from running text that starts like a formula. */
static void start_field(text_writer out, const char *text) {
    char first = text[strspn(text, " ")];
    bool is_number = first == '-' && text[1] && !text[1 + strspn(text + 1, "0123456789")];
    put_raw(out, first && strchr("=+-@", first) && !is_number ? "\"'" : "\"");
}

static void put_field(text_writer out, const char *text) {
    start_field(out, text ? text : "");
    put_text(out, text ? text : "");
    put_raw(out, "\",");
}

/* With no comma after it. */
static void put_sentence_field(text_writer out, const report_outline *outline, unsigned roles,
                               const char *separator) {
    size_t first = 0;
    while (first < outline->count && !block_has_role(&outline->blocks[first], roles)) first++;
    start_field(out, first < outline->count ? block_text(outline, &outline->blocks[first]) : "");
    put_sentences(out, outline, roles, separator);
    put_char(out, '"');
}

static const char *stage_name(const check_report *report) {
    int stage = stage_reached(report);
    return stage > STAGE_COUNT ? "all" : stage ? stage_names[stage - 1] : "";
}

static void put_checked_row(text_writer out, const group_row *row, const report_outline *outline) {
    const check_report *report = row->report;
    game_trial trial = report->found.counterexample;
    char *input = trial.game ? must_have(game_to_text(trial.game)) : NULL;
    put_format(out, "%s,%s,", report->language ? report->language->id : "",
               report->verdict ? verdict_code(report->verdict) : "");
    if (cause_explains_all(&report->found.cause))
        put_mistake_ids(out, &report->found.cause.mistakes, " ");
    put_format(out, ",%s,%zu,\"%s\",%s,", NUMBER(report->slowest_ms), report->found.runs,
               input ? input : "", input ? NUMBER(trial.right) : "");
    free(input);
    put_field(out, answer_given(report));
    put_sentence_field(out, outline, ROLE_BIT(ROLE_LEAD), " ");
    put_char(out, ',');
    put_sentence_field(out, outline, ROLE_BIT(ROLE_WARNING), "\n");
    put_char(out, ',');
    put_sentence_field(out, outline, ROLE_BIT(ROLE_TROUBLE), "");
    put_char(out, ',');
    put_field(out, row->member);
    put_format(out, "%s,", stage_name(report));
    unsigned elsewhere = ROLE_BIT(ROLE_ASIDE) | ROLE_BIT(ROLE_REMARK) | ROLE_BIT(ROLE_HEADING) |
                         ROLE_BIT(ROLE_WARNING) | ROLE_BIT(ROLE_TIP);
    if (report->reveal < REVEAL_FIX) elsewhere |= ROLE_BIT(ROLE_CURE);
    put_sentence_field(out, outline, ~elsewhere, "\n");
}

/* Every column from `language` to `warnings` is empty. */
static void put_unchecked_row(text_writer out, const group_row *row) {
    put_raw(out, ",,,,,,,,,,");
    put_field(out, row->file ? WORD(out, MSG_REPORT_UNFINISHED) : "");
    put_field(out, row->member);
    put_raw(out, ",\"");
    say(out, row->file ? MSG_REPORT_UNFINISHED : MSG_REPORT_NO_SOLUTION);
    put_char(out, '"');
}

static void put_row(text_writer out, const group_row *row) {
    report_outline outline = {0};
    put_field(out, row->report ? row->report->file : row->file);
    if (row->report) {
        outline_compose(&outline, row->report, out);
        put_checked_row(out, row, &outline);
    } else {
        put_unchecked_row(out, row);
    }
    put_raw(out, "\r\n");
    outline_release(&outline);
}

void put_group_csv(text_writer out, report_group group) {
    /* Without the BOM, Excel reads the file in the system's own encoding. */
    put_raw(out, "\uFEFFfile,language,verdict,mistakes,time_ms,runs,input,expected,got,lead,"
                 "warnings,error,member,stage,explanation\r\n");
    for (size_t i = 0; i < group.count; i++) put_row(writer_for(out, FOR_CSV), &group.rows[i]);
}
