#include "check/fix/screen.h"

#include "lang/style.h"

#include <stdio.h>

/* Two bundles keep two cores busy. The number is fixed, so that any machine gives one result. */
enum { BUNDLES = 2, MAX_BUILDS = 4, COST_OF_A_RUNAWAY = 200, BYTES_PER_RUN = 2000, BATCH = 64 };

typedef struct {
    program_variant **members; /* a member's place is its number in the bundle */
    int *first_lines;          /* of each, and of what follows the last */
    size_t count;
    host_program *program;
} variant_bundle;

static char *write_bundle(const check_session *check, variant_bundle *bundle, long steps,
                          size_t *size) {
    const edit_style *style = check->report->language->edits;
    text_buffer text = {0};
    if (style->open_bundle) style->open_bundle(&text, check->text, steps);
    size_t counted = 0;
    for (size_t i = 0; i <= bundle->count; i++) {
        const char *all = buffer_text(&text);
        bundle->first_lines[i] = (i ? bundle->first_lines[i - 1] - 1 : 0) +
                                 line_number(all + counted, all + text.length);
        counted = text.length;
        if (i < bundle->count) style->add_variant(&text, bundle->members[i]->text, i, steps);
    }
    if (style->close_bundle) style->close_bundle(&text, bundle->count, check->adaptation.entry);
    *size = text.length;
    return buffer_take(&text);
}

/* Drops the members that the compiler complains of, or all if it names none. */
static void drop_rejected(const check_session *check, variant_bundle *bundle,
                          const char *complaint) {
    for (const char *line = complaint; *line; line = line_after(line)) {
        char start[64];
        size_t length = line_length(line), at = 0;
        if (!span_contains(line, length, "error") &&
            !span_contains(line, length, "required from here"))
            continue;
        snprintf(start, sizeof start, "%.*s", (int)MIN(length, sizeof start - 1), line);
        int number = session_line_in(check, start, false);
        while (at < bundle->count && bundle->first_lines[at + 1] <= number) at++;
        if (at < bundle->count && number >= bundle->first_lines[at]) bundle->members[at] = NULL;
    }
    size_t kept = 0;
    for (size_t i = 0; i < bundle->count; i++)
        if (bundle->members[i]) bundle->members[kept++] = bundle->members[i];
    bundle->count = kept < bundle->count ? kept : 0;
}

/* Builds those that have members but no program yet. Returns false if the host declines. */
static bool build_bundles(check_session *check, variant_bundle bundles[BUNDLES], long steps) {
    build_job jobs[BUNDLES];
    variant_bundle *built[BUNDLES];
    char *texts[BUNDLES];
    size_t count = 0;
    for (variant_bundle *bundle = bundles; bundle < bundles + BUNDLES; bundle++) {
        if (bundle->program || !bundle->count) continue;
        jobs[count] = session_changed_job(check, BUILD_BUNDLE, NULL);
        jobs[count].text = texts[count] = write_bundle(check, bundle, steps, &jobs[count].size);
        built[count++] = bundle;
    }
    bool is_offered = true;
    if (count) session_build(check, jobs, count);
    for (size_t i = 0; i < count; i++) {
        built[i]->program = jobs[i].program;
        is_offered &= jobs[i].program || jobs[i].complaint;
        if (jobs[i].complaint) drop_rejected(check, built[i], jobs[i].complaint);
        free(jobs[i].complaint);
        free(texts[i]);
    }
    return is_offered;
}

typedef struct {
    baem_game *games[BATCH];
    uint32_t numbers[BATCH];
    size_t rungs[BATCH], count;
} climb_batch;

static long run_batch(check_session *check, const variant_bundle *bundle, const ladder_rung *ladder,
                      climb_batch *batch) {
    run_options options = {short_limits(check->report->limits), RUN_WARM, STOP_NEVER};
    size_t made =
        referee_play(check, bundle->program, batch->games, batch->numbers, batch->count, options);
    long cost = 0;
    for (size_t i = 0; i < made; i++) {
        program_variant *variant = bundle->members[batch->numbers[i]];
        play_outcome got = referee_outcome(&check->jobs[i].result, check->form.place);
        variant->passed += variant->passed == batch->rungs[i] &&
                           outcome_is_answer(got, ladder[batch->rungs[i]].right);
        cost += outcome_is_runaway(got)
                    ? COST_OF_A_RUNAWAY
                    : 1 + (long)(check->jobs[i].result.out.total / BYTES_PER_RUN);
    }
    batch->count = 0;
    return cost;
}

/* Each wave is longer than the last. Once a few have come far, the rest wait: they are mostly the
 * same edit in other words, and rank lower. Past the budget, only those under way go on. */
static long climb(check_session *check, const variant_bundle *bundle, const ladder_rung *ladder,
                  size_t rung_count, long budget) {
    enum { FAR = 40, MAX_FAR_CLIMBERS = 6 };
    climb_batch batch = {.count = 0};
    long cost = 0;
    for (size_t begin = 0, end; begin < rung_count; begin = end) {
        end = MIN(begin + 1 + begin / 2, rung_count);
        size_t climbers = 0;
        for (size_t i = 0; i < bundle->count && (begin < FAR || climbers < MAX_FAR_CLIMBERS); i++) {
            if (bundle->members[i]->passed != begin || (!begin && cost > budget)) continue;
            climbers++;
            for (size_t rung = begin; rung < end; rung++) {
                batch.games[batch.count] = ladder[rung].game;
                batch.numbers[batch.count] = (uint32_t)i;
                batch.rungs[batch.count++] = rung;
                if (batch.count == BATCH) cost += run_batch(check, bundle, ladder, &batch);
            }
        }
        cost += run_batch(check, bundle, ladder, &batch);
    }
    return cost;
}

long screen_variants(check_session *check, program_variant *variants, size_t count,
                     const ladder_rung *ladder, size_t rung_count, long budget) {
    const language_spec *language = check->report->language;
    /* Python counts the rounds of its `while` loops only. The others count those of `for` too. */
    long steps = (2000 + 4 * (long)ladder->right) * (language->syntax.indents ? 1 : 100);
    size_t used = language->is_interpreted ? 1 : BUNDLES;
    variant_bundle bundles[BUNDLES] = {{0}};
    for (size_t i = 0; i < used; i++) {
        bundles[i].members = session_keep(check, array_new(count, sizeof(program_variant *)));
        bundles[i].first_lines = session_keep(check, array_new(count + 1, sizeof(int)));
    }
    for (size_t i = 0; i < count && !check->stopped; i++) {
        variants[i].passed = 0;
        bundles[i % used].members[bundles[i % used].count++] = &variants[i];
    }
    long cost = 0;
    for (int round = 0; round < MAX_BUILDS && cost == 0 && !check->stopped; round++)
        if (!build_bundles(check, bundles, steps)) cost = -1;
    for (variant_bundle *bundle = bundles; bundle < bundles + used; bundle++) {
        if (bundle->program && cost >= 0)
            cost += climb(check, bundle, ladder, rung_count, budget / (long)used);
        session_release_program(check, bundle->program);
        free(bundle->members);
        free(bundle->first_lines);
    }
    return cost;
}
