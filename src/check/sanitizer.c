/* Looks for undefined behaviour with a second, checked build. The judge may well accept such a
 * program, so a finding is a warning and never the verdict. */
#include "check/referee.h"

#include <stdio.h>

enum { MAX_CRASHES = 3 };

/* Where a checked build says what went wrong, or NULL. An abort of the program's own is a crash,
 * which the plain build reports. */
static const char *finding_in(const char *said) {
    static const char *const signs[] = {"runtime error: ", "Assertion '",
                                        "failed: ", "AddressSanitizer: "};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const char *at = strstr(said, signs[i]);
        if (at && !text_starts_with(at + strlen(signs[i]), "ABRT")) return at + strlen(signs[i]);
    }
    return NULL;
}

static fault_kind fault_in(const char *line) {
    const word_array signs[FAULT_COUNT] = {
#define FAULT(name, ...) [FAULT_##name] = WORDS(__VA_ARGS__),
#include "check/faults.def"
#undef FAULT
    };
    for (fault_kind kind = FAULT_OTHER + 1; kind < FAULT_COUNT; kind++)
        for (word_array sign = signs[kind]; *sign; sign++)
            if (span_contains(line, line_length(line), *sign)) return kind;
    return FAULT_OTHER;
}

/* What the plain words for this fault quote: the index, the container, or the finding itself. */
static void describe(fault_kind fault, const char *line, const char *finding, char word[120]) {
    size_t length = line_length(finding);
    if (fault == FAULT_ARRAY_INDEX) {
        finding += strcspn(finding, "-0123456789");
        length = strcspn(finding, " ");
    } else if (fault >= FAULT_EMPTY_FRONT && fault <= FAULT_EMPTY_POP) {
        static const char *const containers[] = {"queue", "stack", "deque", "list", "vector"};
        size_t i = 0;
        while (i + 1 < COUNT_OF(containers) &&
               !span_contains(line, line_length(line), containers[i]))
            i++;
        finding = containers[i];
        length = strlen(finding);
    } else if (span_contains(finding, length, " 0x")) { /* addresses differ from run to run */
        length = strcspn(finding, " ");
    }
    snprintf(word, 120, "%.*s", (int)length, finding);
}

static void warn(check_session *check, note_kind kind, const baem_game *game, const char *said) {
    const char *finding = finding_in(said), *line = line_start(said, finding);
    char word[120], *input = session_game_line(check, game);
    check->report->fault = fault_in(line);
    describe(check->report->fault, line, finding, word);
    /* Reports and stack traces both go from the fault outwards, so the first line is the place. */
    session_note(check, kind, session_line_in(check, said, false), word, input);
    free(input);
}

/* Returns true once there is no point in going on. */
static bool try_games(check_session *check, note_kind kind, baem_game *const *games, size_t count) {
    run_options options = {check->report->limits, check->mode, STOP_AT_CRASH};
    options.limits.memory_kb *= 8; /* the sanitizer's shadow and quarantine */
    /* Tracing a crash takes a sanitizer as long as a hundred runs. */
    for (size_t done = 0, crashes = 0; done < count && crashes < MAX_CRASHES && !check->stopped;) {
        size_t made = referee_play(check, check->checked, games + done, NULL,
                                   MIN(count - done, MAX_BATCH), options);
        if (!made) break;
        done += made;
        const run_result *last = &check->jobs[made - 1].result;
        if (run_succeeded(last)) continue;
        crashes++;
        if (text_mentions(last->err.text,
                          WORDS("ReserveShadowMemoryRange", "Sanitizer failed to allocate",
                                "Shadow memory range", "error while loading shared libraries")))
            session_note(check, NOTE_NO_SANITIZER_RUN, 0, NULL, NULL);
        else if (finding_in(last->err.text))
            warn(check, kind, games[done - 1], last->err.text);
        else if (last->end < RUN_OUT_OF_TIME)
            continue;
        return true;
    }
    return check->stopped;
}

void find_undefined_behaviour(check_session *check) {
    const hunt_result *found = &check->report->found;
    if (!check->report->language->checked_build || check->settings->has_own_command) return;
    if (!check->checked_was_tried) {
        build_job job = session_job(check, BUILD_CHECKED, check->text);
        session_build(check, &job, 1);
        check->checked = job.program;
        free(job.complaint);
    }
    if (!check->checked) {
        session_note(check, NOTE_NO_SANITIZER_BUILD, 0, NULL, NULL);
        return;
    }
    /* Beside a mistake that explains every run, it is no likely cause. */
    note_kind kind = found->diagnosis.mistakes.members ? NOTE_UNDEFINED : NOTE_UNDEFINED_HERE;
    if (!check->report->logic_right && (try_games(check, kind, &found->counterexample.game, 1) ||
                                        outcome_is_runaway(found->counterexample.got)))
        return;
    const game_suite *suite = check->settings->plan.suite;
    baem_game *telling[MAX_SUITE_GAMES];
    size_t count = 0;
    for (size_t i = 0; i < suite->list.count; i++)
        if (suite->labels[i].telling) telling[count++] = suite->list.games[i];
    try_games(check, NOTE_UNDEFINED, telling, count);
}
