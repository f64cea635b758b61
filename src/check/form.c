/* Builds the program in the form that gets at its logic. Many sources open a file only off the
 * judge, behind a test that no parser could follow. So the source as saved has the first try, and a
 * habit counts only if editing it out changes what the program does. */
#include "check/steps.h"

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
    game_referee *referee;
    const learner_file *file;
    run_mode mode;
    baem_game *games[PROBE_COUNT];
} form_prober;

typedef struct {
    program_form form;
    play_outcome outcomes[PROBE_COUNT];
    int near;    /* outcomes within one of the answer */
    bool passed; /* all are right */
    bool slept;  /* on the first, which no count of cases would change */
    char last_words[256];
} form_attempt;

static int count_near(const game_referee *referee, size_t made, answer_place place) {
    int near = 0;
    for (size_t i = 0; i < made; i++) {
        play_outcome got = outcome_of_run(referee_result(referee, i), place);
        near += got.kind == OUTCOME_ANSWER && llabs(got.answer - probes[i].answer) <= 1;
    }
    return near;
}

/* A clock that is printed for debugging is right even where the answer is wrong. So the last
 * number keeps its place if it has a line to itself and follows the easy games. */
static answer_place find_place(const game_referee *referee, size_t made) {
    answer_place best = PLACE_LAST;
    bool ends_alone = true;
    for (size_t i = 0; i < made; i++) {
        const output_capture *out = &referee_result(referee, i)->out;
        ends_alone &= answer_in(out, PLACE_LAST).text == answer_in(out, PLACE_LAST_ALONE).text;
    }
    if (ends_alone && count_near(referee, MIN(made, EASY_PROBES), best) == EASY_PROBES) return best;
    for (answer_place place = 0; place < PLACE_COUNT; place++) {
        /* On the easy games N is the answer, so a fit that goes no further must stand alone. */
        int near = count_near(referee, made, place), to_beat = count_near(referee, made, best);
        if (near > to_beat && near >= EASY_PROBES + (place != PLACE_LAST_ALONE)) best = place;
    }
    return best;
}

static void probe(const form_prober *prober, form_attempt *attempt) {
    game_referee *referee = prober->referee;
    run_options options = {short_limits(referee->usual.limits), prober->mode, STOP_AT_RUNAWAY};
    host_program *program = attempt->form.plain.program;
    io_format *format = &attempt->form.format;
    referee->format = *format;
    size_t made = referee_play(referee, program, prober->games, NULL, PROBE_COUNT, options);
    /* A program that is merely slow to start has told nothing of its habits yet. */
    if (made == 1 && referee_result(referee, 0)->end == RUN_OUT_OF_TIME &&
        adaptation_doubts(&prober->file->code.adaptation) && !format->counts_cases) {
        options.limits = referee->usual.limits;
        made = referee_play(referee, program, prober->games, NULL, PROBE_COUNT, options);
    }
    format->place = find_place(referee, made);
    attempt->near = count_near(referee, made, format->place);
    attempt->passed = made == PROBE_COUNT;
    attempt->slept = made == 1 && run_slept(referee_result(referee, 0), options.limits);
    memset(attempt->outcomes, 0, sizeof attempt->outcomes);
    for (size_t i = 0; i < made; i++) {
        const run_result *result = referee_result(referee, i);
        attempt->outcomes[i] = outcome_of_run(result, format->place);
        attempt->passed &= outcome_is_answer(attempt->outcomes[i], probes[i].answer);
        size_t kept = MIN(result->err.length, sizeof attempt->last_words - 1);
        if (attempt->outcomes[i].kind == OUTCOME_CRASH)
            memcpy(attempt->last_words, result->err.text + result->err.length - kept, kept + 1);
    }
}

static void probe_with_and_without_count(const form_prober *prober, form_attempt *attempt) {
    probe(prober, attempt);
    if (attempt->near >= EASY_PROBES || attempt->slept) return;
    form_attempt counted = *attempt;
    counted.form.format.counts_cases = true;
    probe(prober, &counted);
    if (counted.near >= EASY_PROBES) *attempt = counted;
}

void form_release(game_referee *referee, program_form *form) {
    referee_release(referee, &form->plain);
    referee_release(referee, &form->checked);
    free(form->text);
}

/* A form that is likely to be the last gets its checked build at the same time. */
static void build(const form_prober *prober, program_form *form, bool as_saved, bool is_final) {
    const learner_file *file = prober->file;
    build_job jobs[2] = {{0}};
    size_t count = is_final && file->code.language->checked_build ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        jobs[i] = referee_job(prober->referee, i ? BUILD_CHECKED : BUILD_PLAIN, form->text);
        if (as_saved) jobs[i].text = file->bytes;
        if (as_saved) jobs[i].size = file->size;
    }
    referee_release(prober->referee, &form->plain);
    referee_release(prober->referee, &form->checked);
    referee_build(prober->referee, jobs, count);
    form->plain = jobs[0];
    form->checked = jobs[1];
}

static form_attempt try_form(const form_prober *prober, habit_set habits, bool is_final) {
    const learner_file *file = prober->file;
    const learner_source *source = &file->source;
    form_attempt attempt = {
        .form = {.habits = habits, .text = adaptation_apply(&file->code.adaptation, habits)}};
    bool is_unchanged = file->code.language->takes_any_bytes && !source->is_utf16 &&
                        !source->piece_count && text_equals(attempt.form.text, source->text);
    bool as_saved = file->bytes && (file->is_foreign || is_unchanged);
    build(prober, &attempt.form, as_saved, is_final);
    /* A compiler takes CP949 in a comment, but not in a name, and cannot quote it. */
    if (as_saved && !file->is_foreign && attempt.form.plain.complaint && !source->is_utf8)
        build(prober, &attempt.form, false, is_final);
    if (attempt.form.plain.program) probe_with_and_without_count(prober, &attempt);
    return attempt;
}

static bool behave_alike(const form_attempt *a, const form_attempt *b) {
    const char *first = a->form.plain.complaint, *second = b->form.plain.complaint;
    if (first || second) return first && second && text_equals(first, second);
    for (size_t i = 0; i < PROBE_COUNT; i++)
        if (!outcome_equals(a->outcomes[i], b->outcomes[i])) return false;
    return text_equals(a->last_words, b->last_words);
}

static void choose(game_referee *referee, form_attempt *chosen, form_attempt other,
                   bool is_better) {
    form_release(referee, is_better ? &chosen->form : &other.form);
    if (is_better) *chosen = other;
}

/* Whether the newer dialect took what the older first failed on, and found a fault elsewhere. */
static bool gets_further(const game_referee *referee, const char *older, const char *newer) {
    const char *error = strstr(older, "error");
    if (!error || !newer || !line_named_in(referee, newer, false)) return false;
    error = line_start(older, error);
    char *first = text_copy(error, line_length(error));
    bool is_gone = !strstr(newer, first);
    free(first);
    return is_gone;
}

static void try_newer_dialect(const form_prober *prober, form_attempt *chosen, check_note *notes) {
    game_referee *referee = prober->referee;
    const language_spec *language = prober->file->code.language;
    const char *complaint = chosen->form.plain.complaint;
    if (!complaint || !language->newer_dialect ||
        is_older(chosen->form.plain.tool_version, language->newer_dialect_since))
        return;
    referee->usual.is_newer_dialect = true;
    form_attempt newer = try_form(prober, chosen->form.habits, true);
    const build_job *built = &newer.form.plain;
    if (built->program)
        note_add(notes, NOTE_NEWER_DIALECT, line_named_in(referee, complaint, false),
                 language->newer_title, NULL);
    referee->usual.is_newer_dialect =
        built->program || gets_further(referee, complaint, built->complaint);
    choose(referee, chosen, newer, referee->usual.is_newer_dialect);
}

/* Of several habits, some may be well guarded. */
static bool habit_matters(const form_prober *prober, const form_attempt *chosen, note_kind kind) {
    habit_set others = chosen->form.habits & ~HABIT(kind);
    if (!(chosen->form.habits & HABIT(kind))) return false;
    if (!others) return true;
    form_attempt with_it = try_form(prober, others, false);
    bool matters = !behave_alike(chosen, &with_it);
    form_release(prober->referee, &with_it.form);
    return matters;
}

static void warn_of_form(const form_prober *prober, const form_attempt *chosen, check_note *notes) {
    const learner_code *code = &prober->file->code;
    for (note_kind kind = NOTE_NONE + 1; kind < NOTE_COUNT; kind++) {
        const source_habit *habit = &code->adaptation.habits[kind];
        if (habit->is_certain || habit_matters(prober, chosen, kind))
            note_add(notes, kind, habit->line, habit->word, NULL);
    }
    const syntax_node *count = first_reading(code);
    if (chosen->form.format.counts_cases)
        note_add(notes, NOTE_CASE_COUNT, count ? line_number(code->tree.text, count->at) : 0, NULL,
                 NULL);
}

program_form settle_form(game_referee *referee, const learner_file *file, run_mode mode,
                         check_note *notes) {
    form_prober prober = {.referee = referee, .file = file, .mode = mode};
    for (size_t i = 0; i < PROBE_COUNT; i++)
        prober.games[i] = must_have(game_from_text(probes[i].game));
    habit_set doubts = adaptation_doubts(&file->code.adaptation);
    form_attempt chosen = try_form(&prober, 0, !doubts);
    if (doubts && !chosen.passed) {
        form_attempt edited = try_form(&prober, doubts, true);
        choose(referee, &chosen, edited, !behave_alike(&chosen, &edited));
    }
    try_newer_dialect(&prober, &chosen, notes);
    warn_of_form(&prober, &chosen, notes);
    referee->format = chosen.form.format;
    for (size_t i = 0; i < PROBE_COUNT; i++) baem_game_free(prober.games[i]);
    return chosen.form;
}

void blame_tools_if_broken(game_referee *referee) {
    build_job empty = referee_job(referee, BUILD_PLAIN, referee->usual.language->empty_program);
    referee_build(referee, &empty, 1);
    if (empty.complaint) {
        char *error = strstr(empty.complaint, "error"), *cause = error ? error : empty.complaint;
        cause[line_length(cause)] = '\0';
        referee_stop(referee, TROUBLE_BROKEN_TOOL, line_start(empty.complaint, cause));
    }
    referee_release(referee, &empty);
}
