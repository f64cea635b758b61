#include "view/report/verdict.h"

#include "view/answer.h"

const char *verdict_code(judge_verdict verdict) {
    static const char *const codes[] = {NULL, "AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
    return codes[verdict];
}

message_id verdict_message(judge_verdict verdict) {
    static const message_id messages[] = {MSG_VERDICT_NONE, MSG_VERDICT_AC,  MSG_VERDICT_WA,
                                          MSG_VERDICT_TLE,  MSG_VERDICT_MLE, MSG_VERDICT_OLE,
                                          MSG_VERDICT_RE,   MSG_VERDICT_CE};
    return messages[verdict];
}

static const char *or_empty(const char *text) {
    return text ? text : "";
}

void put_failure_heading(text_writer out, const check_report *report) {
    game_trial trial = report->found.counterexample;
    bool printed_text =
        (trial.got.kind == OUTCOME_NO_ANSWER || report->extra) && *or_empty(report->printed);
    bool answered = printed_text || trial.got.kind == OUTCOME_ANSWER;
    say(out, answered ? MSG_SMALLEST_INPUT : MSG_SMALLEST_INPUT_NO_ANSWER, NUMBER(trial.right),
        printed_text ? report->printed : OUTCOME(out, trial.got));
}

static short_word seconds_word(int64_t ms) {
    short_word word;
    snprintf(word.text, sizeof word.text, "%g", (double)ms / 1000);
    return word;
}

/* These numbers are the same on Linux and macOS, and the names are those that a shell prints. */
static void put_signal(text_writer out, int signal) {
    static const char *const names[] = {[4] = "Illegal instruction",
                                        [5] = "Trace/breakpoint trap",
                                        [6] = "Aborted",
                                        [8] = "Floating point exception",
                                        [9] = "Killed",
                                        [11] = "Segmentation fault",
                                        [13] = "Broken pipe",
                                        [15] = "Terminated",
                                        [25] = "File size limit exceeded"};
    const char *name = (size_t)signal < COUNT_OF(names) ? names[signal] : NULL;
    say(out, name ? MSG_DETAIL_SIGNAL : MSG_DETAIL_OTHER_SIGNAL, NUMBER(signal), name);
}

void put_verdict_detail(text_writer out, const check_report *report) {
    run_limits limits = report->limits;
    if (report->verdict == VERDICT_AC)
        say(out, MSG_DETAIL_AC, NUMBER(report->found.runs), NUMBER(report->slowest_ms));
    else if (report->extra)
        say(out, MSG_DETAIL_EXTRA_OUTPUT, report->extra);
    else if (report->verdict == VERDICT_TLE)
        say(out, MSG_DETAIL_TLE, seconds_word(limits.cpu_ms).text,
            seconds_word(limits.wall_ms).text);
    else if (report->verdict == VERDICT_MLE)
        say(out, MSG_DETAIL_MLE, NUMBER(limits.memory_kb / 1024));
    else if (report->verdict == VERDICT_OLE)
        say(out, MSG_DETAIL_OLE, NUMBER(OUTPUT_LIMIT_BYTES >> 20));
    else if (report->signal)
        put_signal(out, report->signal);
    else
        say(out, MSG_DETAIL_EXIT_STATUS, NUMBER(report->exit_status));
}

bool is_game_told(const check_report *report) {
    enum { MAX_LINES_BESIDE_THE_POINT = 20 };
    const baem_game *game = report->found.counterexample.game;
    return game && !(report->notes[NOTE_DEBUG_OUTPUT].given &&
                     game_line_count(game) > MAX_LINES_BESIDE_THE_POINT);
}

const char *answer_given(const check_report *report) {
    return outcome_is_runaway(report->found.counterexample.got) ? "" : or_empty(report->printed);
}

int stage_reached(const check_report *report) {
    if (report->logic_right) return STAGE_COUNT + 1;
    if (!report->verdict || !report->found.counterexample.game) return 0;
    return MIN((int)report->found.next_stage + 1, STAGE_COUNT);
}
