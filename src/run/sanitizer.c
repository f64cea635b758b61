#include "run/sanitizer.h"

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
#include "run/faults.def"
#undef FAULT
    };
    for (fault_kind kind = FAULT_OTHER + 1; kind < FAULT_COUNT; kind++)
        for (word_array sign = signs[kind]; *sign; sign++)
            if (span_contains(line, line_length(line), *sign)) return kind;
    return FAULT_OTHER;
}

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

static undefined_behaviour read_finding(const game_referee *referee, const baem_game *game,
                                        const char *said) {
    const char *finding = finding_in(said), *line = line_start(said, finding);
    /* Reports and stack traces both go from the fault outwards, so the first line is the place. */
    undefined_behaviour found = {
        .game = game, .kind = fault_in(line), .line = line_named_in(referee, said, false)};
    describe(found.kind, line, finding, found.word);
    const char *size = memchr(finding, '[', line_length(finding));
    if (found.kind == FAULT_ARRAY_INDEX && size) found.length = strtol(size + 1, NULL, 10);
    size_t name_length = copy_name_at(referee, line);
    const char *column = name_length ? strchr(line + name_length + 1, ':') : NULL;
    if (column) found.column = (int)strtol(column + 1, NULL, 10);
    return found;
}

size_t play_checked(game_referee *referee, host_program *checked, run_mode mode,
                    baem_game *const *games, size_t count, undefined_behaviour *found) {
    run_options options = {referee->usual.limits, mode, STOP_AT_CRASH};
    options.limits.memory_kb *= 8; /* the sanitizer's shadow and quarantine */
    size_t made = referee_play(referee, checked, games, NULL, count, options);
    *found = (undefined_behaviour){0};
    if (!made || run_succeeded(referee_result(referee, made - 1))) return made;
    const char *said = referee_result(referee, made - 1)->err.text;
    found->cannot_start =
        text_mentions(said, WORDS("ReserveShadowMemoryRange", "Sanitizer failed to allocate",
                                  "Shadow memory range", "error while loading shared libraries"));
    if (!found->cannot_start && finding_in(said))
        *found = read_finding(referee, games[made - 1], said);
    return made;
}

undefined_behaviour find_undefined_behaviour(game_referee *referee, host_program *checked,
                                             run_mode mode, baem_game *first,
                                             const game_suite *suite) {
    baem_game *games[1 + MAX_SUITE_GAMES] = {first};
    size_t count = first != NULL;
    for (size_t i = 0; suite && i < suite->list.count; i++)
        if (suite->labels[i].telling) games[count++] = suite->list.games[i];
    undefined_behaviour found = {0};
    /* Tracing a crash takes a sanitizer as long as a hundred runs. */
    for (size_t done = 0, crashes = 0; done < count && crashes < MAX_CRASHES;) {
        size_t batch = first && !done ? 1 : MIN(count - done, MAX_BATCH);
        size_t made = play_checked(referee, checked, mode, games + done, batch, &found);
        if (!made || found.game || found.cannot_start) break;
        done += made;
        const run_result *last = referee_result(referee, made - 1);
        if (last->end >= RUN_OUT_OF_TIME) break;
        crashes += !run_succeeded(last);
    }
    return found;
}
