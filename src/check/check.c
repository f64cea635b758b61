/* The order of the steps, and the report that is made of what they return. */
#include "check/check.h"

#include "check/steps.h"
#include "lang/constructs.h"
#include "lang/harmless.h"

#include <stdio.h>

static run_limits limits_of(const check_settings *settings, const language_spec *language) {
    int64_t time_ms = settings->time_limit_ms ? settings->time_limit_ms : language->time_ms;
    int64_t memory_mb = settings->memory_limit_mb ? settings->memory_limit_mb : language->memory_mb;
    return (run_limits){time_ms, 2 * time_ms + 1000, memory_mb * 1024};
}

static void brief_referee(game_referee *referee, const learner_file *file,
                          const check_report *report) {
    referee->usual = (build_job){.language = report->language,
                                 .file = file->bytes ? file->name : NULL,
                                 .entry = file->code.adaptation.entry,
                                 .limits = report->limits};
    referee->copies =
        is_harmless(&file->code.tree, file->code.language) ? ISOLATE_IF_ABLE : ISOLATE_OR_DECLINE;
    /* With --run the copy is named after the file's own extension. */
    const char *extension = path_extension(file->name);
    if (!file->is_foreign)
        snprintf(referee->copy_name, sizeof referee->copy_name, "%s",
                 report->language->source_name);
    else if (file->bytes && *extension)
        snprintf(referee->copy_name, sizeof referee->copy_name, "main%s", extension);
}

/* After any error, gcc ends with remarks on the options that are meant for other compilers. */
static size_t length_about_source(const char *complaint) {
    const char *remark = strstr(complaint, "note: unrecognized command-line option");
    if (!remark) return strlen(complaint);
    const char *end = line_start(complaint, remark);
    const char *heading = end > complaint ? line_start(complaint, end - 1) : end;
    return (size_t)((text_starts_with(heading, "At ") ? heading : end) - complaint);
}

/* Returns whether the file, or what a tool said of it, gave a hint. */
static bool hint_from(game_referee *referee, const learner_file *file, const program_form *form,
                      const char *said, check_note *notes) {
    const char *text = file->source.text;
    if (text[strspn(text, " \t\n")] || file->is_foreign)
        return follow_signs(referee, file, said, form->plain.tool_version, notes);
    note_add(notes, NOTE_EMPTY_FILE, 0, NULL, NULL);
    return true;
}

static void report_complaint(game_referee *referee, const learner_file *file,
                             const program_form *form, check_report *report) {
    const char *complaint = form->plain.complaint;
    if (!file->is_foreign) blame_tools_if_broken(referee);
    output_capture said = {0};
    capture_add(&said, complaint, length_about_source(complaint));
    report->verdict = VERDICT_CE;
    report->message = quote_tool(referee, file, form->text, &said, 16, 3);
    hint_from(referee, file, form, complaint, report->notes);
}

static void report_witness(game_referee *referee, const learner_file *file,
                           const program_form *form, const run_result *run, check_report *report) {
    play_outcome got = report->found.counterexample.got;
    printed_answer answer = answer_in(&run->out, form->format.place);
    report->printed = text_copy(answer.text, answer.length);
    if (answer.length && (answer.among_other_text || outcome_is_runaway(got)))
        report->output = capture_excerpt(&run->out, 0, 4);
    if (got.kind == OUTCOME_CRASH && run->err.length)
        report->message = quote_tool(referee, file, form->text, &run->err, 8, 10);
    report->exit_status = run->end == RUN_EXITED ? run->code : 0;
    report->signal = run->end == RUN_SIGNALLED ? run->code : 0;
    if (file->is_foreign && report->found.failures.crashed == report->found.runs &&
        is_shell_failure(report->exit_status))
        referee_stop(referee, TROUBLE_NO_COMMAND, report->message);
}

static const judge_verdict verdicts[] = {
    [OUTCOME_NOT_RUN] = VERDICT_AC,       [OUTCOME_ANSWER] = VERDICT_WA,
    [OUTCOME_NO_ANSWER] = VERDICT_WA,     [OUTCOME_CRASH] = VERDICT_RE,
    [OUTCOME_TIMEOUT] = VERDICT_TLE,      [OUTCOME_FLOOD] = VERDICT_OLE,
    [OUTCOME_OUT_OF_MEMORY] = VERDICT_MLE};

static void report_judgement(game_referee *referee, const learner_file *file,
                             const program_form *form, const judgement *judged,
                             check_report *report) {
    play_outcome got = judged->found.counterexample.got;
    const run_result *run = &judged->witness;
    report->found = judged->found;
    report->slowest_ms = judged->slowest_ms;
    report->verdict = verdicts[got.kind];
    report->logic_right = report->verdict == VERDICT_AC;
    if (report->logic_right) return;
    if (outcome_equals(got, outcome_of_run(run, form->format.place)))
        report_witness(referee, file, form, run, report);
    if (hint_from(referee, file, form, got.kind == OUTCOME_CRASH ? run->err.text : "",
                  report->notes))
        return;
    if (report->verdict == VERDICT_TLE || report->verdict == VERDICT_OLE)
        hint_at_runaway(judged, report->notes);
    else if (judged->found.cause.constant.kind == OUTCOME_NO_ANSWER && !run->out.length)
        hint_at_silence(&file->code, report->notes);
}

/* Takes over what `noise` owns. Where the logic is wrong too, its note is all that is told. */
static void report_extra_output(extra_output noise, check_report *report) {
    if (!noise.game || !report->logic_right) {
        baem_game_free(noise.game);
        free(noise.printed);
        free(noise.extra);
        return;
    }
    report->verdict = VERDICT_WA;
    report->found.counterexample = (game_trial){
        .game = noise.game, .right = noise.answer, .got = {OUTCOME_ANSWER, noise.answer}};
    report->printed = noise.printed;
    report->extra = noise.extra;
}

/* A name rests on answers alone, so what the program was seen to do overrules it. */
static void report_departure(game_referee *referee, const learner_file *file,
                             const program_form *form, run_mode mode, bool wants_steps,
                             check_report *report) {
    const game_trial *failure = &report->found.counterexample;
    failure_cause *cause = &report->found.cause;
    followed_game followed = follow_program(referee, file, form, mode, failure, wants_steps);
    report->departure = followed.departure;
    report->timeline = followed.timeline;
    if (!report->departure || !cause->mistakes.count) return;
    game_replay model;
    replay_record_flawed(&model, failure->game, &cause->mistakes);
    if (departure_contradicts(report->departure, &model, failure->right))
        *cause = (failure_cause){0};
    replay_release(&model);
}

/* No small edit is the cure for a program that is too slow, or that has no one outcome. */
static bool is_worth_a_search(const learner_code *code, const check_report *report) {
    bool is_slow = outcome_is_runaway(report->found.counterexample.got) &&
                   !report->notes[NOTE_ENDLESS_LOOP].given;
    return code->language->edits && !is_slow && !report->found.other_outcome.kind &&
           !report->notes[NOTE_NO_NUMPY].given && !report->notes[NOTE_MISSING_MODULE].given &&
           !report->notes[NOTE_EMPTY_FILE].given;
}

static void report_fault(game_referee *referee, const learner_file *file,
                         const fix_problem *problem, check_report *report) {
    proven_fix fix = {0};
    if (is_worth_a_search(&file->code, report)) fix = search_for_fix(referee, problem);
    int undefined_line = report->notes[NOTE_UNDEFINED_HERE].line;
    int departs_on = report->departure ? departure_line(report->departure) : 0;
    report->faulty = fix.proof_runs
                         ? tell_fix(file, &fix, EVIDENCE_FIX, report->reveal == REVEAL_FIX)
                     : departs_on    ? tell_line(file, departs_on, EVIDENCE_DEPARTURE)
                     : problem->line ? tell_line(file, problem->line, EVIDENCE_TRACEBACK)
                                     : tell_line(file, undefined_line, EVIDENCE_SANITIZER);
    report->faulty.search_found_none = fix.end == SEARCH_FOUND_NONE;
    if (fix.end == SEARCH_DECLINED) note_add(report->notes, NOTE_NO_SEARCH, 0, NULL, NULL);
    fix_release(&fix);
}

static void place_notes(const learner_file *file, check_note *notes) {
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++)
        notes[kind].place = source_place_of(&file->source, notes[kind].line);
}

static void check_program(game_referee *referee, const check_settings *settings,
                          const learner_file *file, program_form *form, check_report *report) {
    const hunt_plan *plan = &settings->plan;
    judgement *judged =
        judge_program(referee, form->plain.program, plan, settings->is_cold ? RUN_FRESH : RUN_WARM);
    report_judgement(referee, file, form, judged, report);
    extra_output noise = find_extra_output(referee, file, form, judged, report->notes);
    report_extra_output(noise, report);
    baem_game *failing = report->found.counterexample.game;
    fix_problem problem = {.code = &file->code,
                           .habits = form->habits,
                           .games = {failing ? failing : *plan->suite->list.games, plan->suite,
                                     plan->own_games, plan->seed}};
    if (report->verdict == VERDICT_RE)
        problem.line = line_named_in(referee, judged->witness.err.text,
                                     report->language->traceback_ends_at_fault);
    if (file->code.language->checked_build) {
        undefined_result undefined =
            look_for_undefined(referee, file, form, judged, plan->suite, report->notes);
        report->fault = undefined.fault;
        problem.undefined_line = undefined.line;
    }
    if ((report->reveal >= REVEAL_CAUSE || settings->steps) && !report->logic_right &&
        !report->found.other_outcome.kind && !judged->is_asleep)
        report_departure(referee, file, form, judged->mode, settings->steps, report);
    if (report->logic_right && settings->steps >= STEPS_ALWAYS)
        report->timeline = step_through(referee, file, form, judged->mode,
                                        &(game_trial){.game = *plan->suite->list.games});
    problem.departure_line = report->departure ? departure_line(report->departure) : 0;
    baem_game_free(judged->noisy_game);
    free(judged);
    place_notes(file, report->notes);
    if (report->reveal < REVEAL_CAUSE) free(report->departure);
    *report = report_revealed(report, report->reveal);
    if (referee->stopped || settings->steps == STEPS_ONLY ||
        report->reveal < (report->logic_right ? REVEAL_FIX : REVEAL_LINE))
        return;
    if (settings->diagnosed) settings->diagnosed(settings->context, report);
    if (report->logic_right) {
        proven_fix ready =
            make_ready(referee, file, report->notes, noise.statement, &problem.games);
        if (ready.proof_runs) report->faulty = tell_fix(file, &ready, EVIDENCE_READY, true);
        fix_release(&ready);
    } else {
        report_fault(referee, file, &problem, report);
    }
}

static void check_one_game(game_referee *referee, baem_game *game, const learner_file *file,
                           const program_form *form, check_report *report) {
    game_trial trial = {.game = game};
    report->timeline = step_through(referee, file, form, RUN_WARM, &trial);
    report->logic_right = outcome_is_answer(trial.got, trial.right);
    report->verdict = report->logic_right ? VERDICT_AC : verdicts[trial.got.kind];
}

static void check_code(game_referee *referee, const check_settings *settings,
                       const learner_file *file, check_report *report) {
    report->limits = limits_of(settings, report->language);
    report->constructs = constructs_in(&file->code.tree);
    brief_referee(referee, file, report);
    program_form form =
        settle_form(referee, file, settings->is_cold ? RUN_FRESH : RUN_WARM, report->notes);
    if (form.plain.complaint)
        report_complaint(referee, file, &form, report);
    else if (!form.plain.program)
        referee_stop(referee, TROUBLE_MISSING_TOOL, report->language->title);
    else if (settings->only_game)
        check_one_game(referee, settings->only_game, file, &form, report);
    else if (!referee->stopped)
        check_program(referee, settings, file, &form, report);
    place_notes(file, report->notes);
    form_release(referee, &form);
}

void check_solution(check_host *host, const check_settings *settings, const char *bytes,
                    size_t size, check_report *report) {
    game_referee *referee = xcalloc(1, sizeof *referee);
    learner_file file = {.name = report->file,
                         .bytes = bytes,
                         .size = size,
                         .is_foreign = settings->has_own_command};
    referee->host = host;
    report->reveal = settings->reveal;
    report->language = read_file(referee, &file, settings->language, report->notes);
    if (!referee->stopped) check_code(referee, settings, &file, report);
    if (referee->stopped) {
        report_release(report);
        report->trouble = referee->trouble;
    }
    code_release(&file.code);
    source_release(&file.source);
    free(referee);
}
