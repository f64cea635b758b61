/* Builds the program in the form that gets at its logic. Many sources open a file only off the
 * judge, behind a test that no lexer could follow. So the source as saved has the first try, and a
 * habit counts only if editing it out changes what the program does. */
#include "check/referee.h"

/* The first three need no rule but the wall, so that even a draft shows where its answer stands. */
static const struct {
    const char *game;
    int answer;
} probes[] = {{"7 0 1 9 D", 7},
              {"12 1 5 6 1 20 L", 12},
              {"17 0 2 30 D 41 D", 17},
              {"9 0 1 3 L", 4},
              {"11 1 1 3 1 4 D", 15},
              {"6 3 3 4 2 5 5 3 3 3 D 15 L 17 D", 9},
              {"10 4 1 2 1 3 1 4 1 5 4 8 D 10 D 11 D 13 L", 21},
              {"10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L", 13}};
enum { PROBE_COUNT = COUNT_OF(probes), EASY_PROBES = 3 };

typedef struct {
    program_form form;
    char *text;
    build_job jobs[2]; /* the plain build, and the checked one if that was made along with it */
    play_outcome outcomes[PROBE_COUNT];
    int near;    /* outcomes within one of the answer */
    bool passed; /* all are right */
    char last_words[256];
} form_attempt;

static int count_near(const check_session *check, size_t made, answer_place place) {
    int near = 0;
    for (size_t i = 0; i < made; i++) {
        play_outcome got = referee_outcome(&check->jobs[i].result, place);
        near += got.kind == OUTCOME_ANSWER && llabs(got.answer - probes[i].answer) <= 1;
    }
    return near;
}

/* A clock that is printed for debugging is right even where the answer is wrong. So the last
 * number keeps its place if it has a line to itself and follows the easy games. */
static answer_place find_place(const check_session *check, size_t made) {
    answer_place best = PLACE_LAST;
    bool ends_alone = true;
    for (size_t i = 0; i < made; i++) {
        const output_capture *out = &check->jobs[i].result.out;
        ends_alone &= answer_in(out, PLACE_LAST).text == answer_in(out, PLACE_LAST_ALONE).text;
    }
    if (ends_alone && count_near(check, MIN(made, EASY_PROBES), best) == EASY_PROBES) return best;
    for (answer_place place = 0; place < PLACE_COUNT; place++) {
        /* On the easy games N is the answer, so a fit that goes no further must stand alone. */
        int near = count_near(check, made, place), to_beat = count_near(check, made, best);
        if (near > to_beat && near >= EASY_PROBES + (place != PLACE_LAST_ALONE)) best = place;
    }
    return best;
}

static void probe(check_session *check, form_attempt *attempt, baem_game *const *games) {
    run_options options = {short_limits(check->report->limits), check->mode, STOP_AT_RUNAWAY};
    host_program *program = attempt->jobs[0].program;
    check->form = attempt->form;
    size_t made = referee_play(check, program, games, NULL, PROBE_COUNT, options);
    /* A program that is merely slow to start has told nothing of its habits yet. */
    if (made == 1 && check->jobs->result.end == RUN_OUT_OF_TIME &&
        adaptation_doubts(&check->adaptation) && !attempt->form.counts_cases) {
        options.limits = check->report->limits;
        made = referee_play(check, program, games, NULL, PROBE_COUNT, options);
    }
    attempt->form.place = find_place(check, made);
    attempt->near = count_near(check, made, attempt->form.place);
    attempt->passed = made == PROBE_COUNT;
    memset(attempt->outcomes, 0, sizeof attempt->outcomes);
    for (size_t i = 0; i < made; i++) {
        const run_result *result = &check->jobs[i].result;
        attempt->outcomes[i] = referee_outcome(result, attempt->form.place);
        attempt->passed &= outcome_is_answer(attempt->outcomes[i], probes[i].answer);
        size_t kept = MIN(result->err.length, sizeof attempt->last_words - 1);
        if (attempt->outcomes[i].kind == OUTCOME_CRASH)
            memcpy(attempt->last_words, result->err.text + result->err.length - kept, kept + 1);
    }
}

static void probe_with_and_without_count(check_session *check, form_attempt *attempt) {
    baem_game *games[PROBE_COUNT];
    for (size_t i = 0; i < PROBE_COUNT; i++)
        games[i] = session_keep(check, game_from_text(probes[i].game));
    if (!check->stopped) probe(check, attempt, games);
    if (!check->stopped && attempt->near < EASY_PROBES) {
        form_attempt counted = *attempt;
        counted.form.counts_cases = true;
        probe(check, &counted, games);
        if (counted.near >= EASY_PROBES) *attempt = counted;
    }
    for (size_t i = 0; i < PROBE_COUNT; i++) baem_game_free(games[i]);
}

static void discard_builds(check_session *check, form_attempt *attempt) {
    for (size_t i = 0; i < COUNT_OF(attempt->jobs); i++) {
        session_release_program(check, attempt->jobs[i].program);
        free(attempt->jobs[i].complaint);
        attempt->jobs[i] = (build_job){0};
    }
}

static void discard(check_session *check, form_attempt *attempt) {
    discard_builds(check, attempt);
    free(attempt->text);
}

static void build(check_session *check, form_attempt *attempt, bool as_saved, bool is_final) {
    size_t count = 1;
    if (is_final && check->report->language->checked_build && !check->settings->has_own_command)
        count = 2;
    for (size_t i = 0; i < count; i++) {
        build_job *job = &attempt->jobs[i];
        *job = session_job(check, i ? BUILD_CHECKED : BUILD_PLAIN, attempt->text);
        if (as_saved) job->text = check->bytes;
        if (as_saved) job->size = check->size;
    }
    session_build(check, attempt->jobs, count);
}

static form_attempt try_form(check_session *check, program_form form, bool is_final) {
    const learner_source *source = &check->source;
    form_attempt attempt = {.form = form};
    attempt.text = session_keep(check, adaptation_apply(&check->adaptation, form.habits));
    check->form = form;
    if (check->stopped) return attempt;
    bool is_foreign = check->settings->has_own_command;
    bool as_saved = check->bytes && (is_foreign || (check->report->language->takes_any_bytes &&
                                                    !source->is_utf16 && !source->piece_count &&
                                                    text_equals(attempt.text, source->text)));
    build(check, &attempt, as_saved, is_final);
    /* A compiler takes CP949 in a comment, but not in a name, and cannot quote it. */
    if (as_saved && !is_foreign && attempt.jobs->complaint && !source->is_utf8) {
        discard_builds(check, &attempt);
        build(check, &attempt, false, is_final);
    }
    if (attempt.jobs->program) probe_with_and_without_count(check, &attempt);
    return attempt;
}

static bool behave_alike(const form_attempt *a, const form_attempt *b) {
    const char *first = a->jobs->complaint, *second = b->jobs->complaint;
    if (first || second) return first && second && text_equals(first, second);
    for (size_t i = 0; i < PROBE_COUNT; i++)
        if (!outcome_equals(a->outcomes[i], b->outcomes[i])) return false;
    return text_equals(a->last_words, b->last_words);
}

static void choose(check_session *check, form_attempt *chosen, form_attempt other, bool is_better) {
    discard(check, is_better ? chosen : &other);
    if (is_better) *chosen = other;
}

/* Whether the newer dialect took what the older first failed on, and found a fault elsewhere. */
static bool gets_further(check_session *check, const char *older, const char *newer) {
    const char *error = strstr(older, "error");
    if (!error || !newer || !session_line_in(check, newer, false)) return false;
    error = line_start(older, error);
    char *first = session_keep(check, text_copy(error, line_length(error)));
    bool is_gone = first && !strstr(newer, first);
    free(first);
    return is_gone;
}

static void try_newer_dialect(check_session *check, form_attempt *chosen) {
    const language_spec *language = check->report->language;
    const char *complaint = chosen->jobs->complaint;
    if (!complaint || !language->newer_dialect || check->settings->has_own_command ||
        is_older(check->tool_version, language->newer_dialect_since))
        return;
    program_form form = {.habits = chosen->form.habits, .is_newer_dialect = true};
    form_attempt newer = try_form(check, form, true);
    if (newer.jobs->program)
        session_note(check, NOTE_NEWER_DIALECT, session_line_in(check, complaint, false),
                     language->newer_title, NULL);
    choose(check, chosen, newer,
           newer.jobs->program || gets_further(check, complaint, newer.jobs->complaint));
}

/* Of several habits, some may be well guarded. */
static bool habit_matters(check_session *check, const form_attempt *chosen, note_kind kind) {
    program_form form = {.habits = chosen->form.habits & ~HABIT(kind),
                         .is_newer_dialect = chosen->form.is_newer_dialect};
    if (!(chosen->form.habits & HABIT(kind))) return false;
    if (!form.habits) return true;
    form_attempt with_it = try_form(check, form, false);
    bool matters = !behave_alike(chosen, &with_it);
    discard(check, &with_it);
    return matters;
}

static void warn_of_form(check_session *check, const form_attempt *chosen) {
    for (note_kind kind = NOTE_NONE + 1; kind < NOTE_COUNT; kind++) {
        const source_habit *habit = &check->adaptation.habits[kind];
        if (habit->is_certain || habit_matters(check, chosen, kind))
            session_note(check, kind, habit->line, habit->word, NULL);
    }
    if (chosen->form.counts_cases)
        session_note(check, NOTE_CASE_COUNT, first_reading_line(check), NULL, NULL);
}

/* After any error, gcc ends with remarks on the options that are meant for other compilers. */
static size_t length_about_source(const char *complaint) {
    const char *remark = strstr(complaint, "note: unrecognized command-line option");
    if (!remark) return strlen(complaint);
    const char *end = line_start(complaint, remark);
    const char *heading = end > complaint ? line_start(complaint, end - 1) : end;
    return (size_t)((text_starts_with(heading, "At ") ? heading : end) - complaint);
}

/* A toolchain that cannot build an empty program has no verdict to give. */
static void reject(check_session *check, const char *complaint) {
    const char *empty_program = check->report->language->empty_program;
    build_job empty = session_job(check, BUILD_PLAIN, empty_program);
    if (!check->settings->has_own_command) session_build(check, &empty, 1);
    if (empty.complaint) {
        char *error = strstr(empty.complaint, "error"), *cause = error ? error : empty.complaint;
        cause[line_length(cause)] = '\0';
        session_stop(check, TROUBLE_BROKEN_TOOL, line_start(empty.complaint, cause));
    }
    output_capture *said = &check->witness.err;
    capture_clear(said);
    capture_add(said, complaint, length_about_source(complaint));
    check->report->verdict = VERDICT_CE;
    check->report->message = session_quote(check, said, 16, 3);
    add_hint(check, complaint);
    session_release_program(check, empty.program);
    free(empty.complaint);
}

bool settle_form(check_session *check) {
    habit_set doubts = adaptation_doubts(&check->adaptation);
    form_attempt chosen = try_form(check, (program_form){0}, !doubts);
    if (doubts && !chosen.passed) {
        form_attempt edited = try_form(check, (program_form){.habits = doubts}, true);
        choose(check, &chosen, edited, !behave_alike(&chosen, &edited));
    }
    check->tool_version = chosen.jobs->tool_version;
    try_newer_dialect(check, &chosen);
    warn_of_form(check, &chosen);
    check->form = chosen.form;
    check->text = chosen.text;
    check->program = chosen.jobs[0].program;
    check->checked = chosen.jobs[1].program;
    check->checked_was_tried = chosen.jobs[1].language;
    if (chosen.jobs->complaint)
        reject(check, chosen.jobs->complaint);
    else if (!check->program)
        session_stop(check, TROUBLE_MISSING_TOOL, check->report->language->title);
    for (size_t i = 0; i < COUNT_OF(chosen.jobs); i++) free(chosen.jobs[i].complaint);
    return check->program && !check->stopped;
}
