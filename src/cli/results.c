#include "cli/results.h"

#include "cli/folder.h"
#include "cli/output.h"
#include "posix/file.h"
#include "posix/interrupt.h"
#include "view/report/data.h"
#include "view/report/notes.h"
#include "view/report/page.h"
#include "view/report/table.h"
#include "view/report/text.h"

#include <limits.h>
#include <string.h>

void results_print_row(const invocation *call, const check_results *results, const group_row *row,
                       bool diagnosis_is_told) {
    const check_report *report = row->report;
    if (report && !report->verdict) {
        start_complaint(call);
        put_text(call->err, report->file);
        put_raw(call->err, ": ");
        put_trouble(call->err, report);
        put_char(call->err, '\n');
    }
    text_writer out = call->out;
    out.third_person = results->is_group;
    if (results->as_json) {
        put_report_json(out, row);
    } else if (!results->is_group && report && report->verdict) {
        if (!diagnosis_is_told) put_report_part(out, report, PART_DIAGNOSIS);
        put_report_part(out, report, PART_SEARCH);
    }
    fflush(stdout);
}

void results_print_table(const invocation *call, const check_results *results) {
    group_totals totals = group_add_up(results->group);
    if (results->is_group && !results->as_json &&
        (totals.members || totals.unchecked < totals.reports))
        put_group_table(call->out, results->group);
}

static void fill_sheet(text_writer out, const void *context) {
    const check_results *results = context;
    out.third_person = results->is_group;
    put_group_csv(out, results->group);
}

static void fill_page(text_writer out, const void *context) {
    const check_results *results = context;
    if (results->is_group)
        put_group_page(out, results->group);
    else
        put_report_page(out, results->group.rows->report);
}

static output_filler *filler_for(const char *path) {
    if (path_has_extension(path, ".html")) return fill_page;
    return path_has_extension(path, ".csv") ? fill_sheet : NULL;
}

bool results_can_write(const char *path) {
    return filler_for(path) != NULL;
}

bool results_write(const invocation *call, const check_results *results, const char *path) {
    if (interrupt_pending() && path_exists(path)) {
        say_line(call->err, MSG_KEPT_REPORT, path);
        return true;
    }
    if (!output_write(call, path, filler_for(path), results)) return false;
    say_line(call->err, MSG_SAVED_REPORT, path);
    return true;
}

enum { STEM_ROOM = 200 };

/* In a group, where every file may be Main.java, the folders go into the name. */
static void stem_of(const check_report *report, bool is_group, char stem[STEM_ROOM]) {
    const char *slash = strrchr(report->file, '/'), *name = slash ? slash + 1 : report->file;
    const char *start = is_group && strlen(report->file) < STEM_ROOM ? report->file : name;
    const char *end = strrchr(name, '.');
    start += strspn(start, "./-");
    if (!end || end <= start || end - start >= STEM_ROOM) {
        start = "failing";
        end = start + strlen(start);
    }
    snprintf(stem, STEM_ROOM, "%.*s", (int)(end - start), start);
    for (; *stem; stem++)
        if (*stem == '/') *stem = '-';
}

static bool is_taken(const char *folder, const char *name, const char *extension) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s%s", folder, name, extension);
    return path_exists(path);
}

static bool holds_game(const char *folder, const char *name, const baem_game *game) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.in", folder, name);
    char *input = must_have(game_to_text(game));
    size_t size;
    char *saved = file_read(path, strlen(input), &size);
    bool is_same = saved && text_equals(saved, input);
    free(saved);
    free(input);
    return is_same && is_taken(folder, name, ".out");
}

bool results_save_games(const invocation *call, const check_results *results, const char *folder) {
    for (size_t i = 0; i < results->group.count; i++) {
        const check_report *report = results->group.rows[i].report;
        if (!report || !report->found.counterexample.game) continue;
        game_trial trial = report->found.counterexample;
        char stem[STEM_ROOM], name[STEM_ROOM + 16];
        stem_of(report, results->is_group, stem);
        snprintf(name, sizeof name, "%s", stem);
        /* An earlier counterexample is worth keeping, for --cases. */
        bool is_saved = false;
        for (int n = 2; is_taken(folder, name, ".in") || is_taken(folder, name, ".out"); n++) {
            is_saved = holds_game(folder, name, trial.game);
            if (is_saved) break;
            snprintf(name, sizeof name, "%s-%d", stem, n);
        }
        if (!is_saved && !output_write_case(call, folder, name, trial.game, trial.right))
            return false;
        say_line(call->err, is_saved ? MSG_CASE_WAS_SAVED : MSG_SAVED_CASE, folder, name);
    }
    return true;
}
