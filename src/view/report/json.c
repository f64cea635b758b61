#include "view/report/data.h"

#include "view/report/departure.h"
#include "view/report/outline.h"
#include "view/report/verdict.h"

static void add_sentences(json_writer *json, const char *key, const report_outline *outline,
                          unsigned roles) {
    if (!outline_has(outline, roles)) {
        json_null(json, key);
        return;
    }
    put_sentences(json_begin_text(json, key, outline->out.locale), outline, roles, " ");
    json_end_string(json);
}

static void add_list(json_writer *json, const char *key, const report_outline *outline,
                     block_role role) {
    json_begin_array(json, key);
    for (size_t i = 0; i < outline->count; i++)
        if (block_has_role(&outline->blocks[i], ROLE_BIT(role)))
            json_string(json, NULL, block_text(outline, &outline->blocks[i]));
    json_end_array(json);
}

static void add_counterexample(json_writer *json, const check_report *report) {
    game_trial trial = report->found.counterexample;
    if (!trial.game) {
        json_null(json, "counterexample");
        return;
    }
    char *input = must_have(game_to_text(trial.game));
    json_begin_object(json, "counterexample");
    json_string(json, "input", input);
    json_int(json, "expected", trial.right);
    json_string(json, "got", answer_given(report));
    json_end_object(json);
    free(input);
}

static void add_mistakes(json_writer *json, const char *key, const failure_cause *cause,
                         bool explains_all) {
    json_begin_array(json, key);
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        if (mistakes_include(&cause->mistakes, id) && cause_explains_all(cause) == explains_all)
            json_string(json, NULL, mistake_catalogue[id].id);
    json_end_array(json);
}

static void add_progress(json_writer *json, const check_report *report) {
    bool has_run = stage_reached(report) > 0;
    json_begin_array(json, "stages");
    for (stage_id stage = 0; has_run && stage < STAGE_COUNT; stage++) {
        json_begin_object(json, NULL);
        json_string(json, "id", stage_names[stage]);
        json_bool(json, "passed", report->found.stages_passed[stage]);
        json_end_object(json);
    }
    json_end_array(json);
    if (!has_run) {
        json_null(json, "samples_passed");
        return;
    }
    json_begin_array(json, "samples_passed");
    for (int i = 0; i < SAMPLE_COUNT; i++) json_bool(json, NULL, report->found.samples_passed[i]);
    json_end_array(json);
}

static void add_faulty_lines(json_writer *json, const check_report *report) {
    json_begin_array(json, "lines");
    for (size_t i = 0; i < report->faulty.count; i++)
        json_int(json, NULL, report->faulty.lines[i].line);
    json_end_array(json);
    json_string(json, "patch", report->faulty.patch);
}

/* How baem knows, which a learner is spared. */
static void add_evidence(json_writer *json, const check_report *report) {
    const failure_cause *cause = &report->found.cause;
    const failure_lead lead = cause->lead.term_count ? cause->lead : (failure_lead){0};
    failure_counts failures = report->found.failures;
    const struct {
        const char *key;
        size_t count;
    } counts[] = {{"too_early", failures.early},
                  {"too_late", failures.late},
                  {"no_answer", failures.silent},
                  {"crashed", failures.crashed},
                  {"over_limit", failures.runaway},
                  {"name_explains", cause->mistakes.count ? cause->runs : 0},
                  {"name_survived", cause->mistakes.count ? cause->refuting_runs : 0},
                  {"lead_failing", lead.failing},
                  {"lead_passing", lead.passing_within},
                  {"lead_survived", lead.attacks},
                  {"fix_passed", report->faulty.proof_runs}};
    json_begin_object(json, "evidence");
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        json_int(json, counts[i].key, (int64_t)counts[i].count);
    json_end_object(json);
}

void put_report_json(text_writer out, const group_row *row) {
    static const check_report nothing;
    const check_report *report = row->report ? row->report : &nothing;
    report_outline outline = {0};
    out.colour = false;
    if (row->report) outline_compose(&outline, report, out);

    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    json_string(&json, "file", row->report ? report->file : row->file);
    json_string(&json, "language", report->language ? report->language->id : NULL);
    json_string(&json, "verdict", verdict_code(report->verdict));
    json_bool(&json, "logic_right", report->logic_right);
    json_int(&json, "runs", (int64_t)report->found.runs);
    json_int(&json, "time_ms", report->slowest_ms);
    add_list(&json, "warnings", &outline, ROLE_WARNING);
    add_counterexample(&json, report);
    add_mistakes(&json, "mistakes", &report->found.cause, true);
    add_sentences(&json, "lead", &outline, ROLE_BIT(ROLE_LEAD));
    json_bool(&json, "unstable", report->found.other_outcome.kind != OUTCOME_NOT_RUN);
    add_sentences(&json, "detail", &outline, ROLE_BIT(ROLE_DETAIL));
    json_string(&json, "message", report->verdict ? report->message : NULL);
    add_sentences(&json, "hint", &outline, ROLE_BIT(ROLE_HINT));
    add_sentences(&json, "error", &outline, ROLE_BIT(ROLE_TROUBLE));
    json_string(&json, "member", row->member);
    add_list(&json, "notes", &outline, ROLE_REMARK);
    add_progress(&json, report);
    add_mistakes(&json, "stage_mistakes", &report->found.cause, false);
    add_faulty_lines(&json, report);
    json_departure(&json, report, &outline, out.locale);
    add_evidence(&json, report);
    json_end_object(&json);
    put_char(out, '\n');
    outline_release(&outline);
}
