#include "cli/gather.h"

#include "base/array.h"
#include "cli/folder.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/recognise.h"
#include "posix/toolbox.h"
#include "view/input_text.h"

#include <errno.h>

typedef struct {
    text_writer err;
    const file_choice *choice;
    solution_roster *roster;
    size_t folder_length, others;
} solution_collector;

/* Why an entry of a folder is no solution, or MESSAGE_COUNT. A folder that cannot be listed is
 * reported later, as a file that cannot be read. */
static message_id reason_to_pass(const char *path, entry_kind kind, bool any_language) {
    if (kind == ENTRY_HIDDEN) return MSG_PASSED_HIDDEN;
    if (kind == ENTRY_SPECIAL) return MSG_PASSED_LINK;
    if (kind == ENTRY_FOLDER || any_language) return MESSAGE_COUNT;
    const language_spec *language = language_of(path);
    if (!language) return MSG_PASSED_NOT_A_SOLUTION;
    return language->is_optional && !has_tools(language) ? MSG_PASSED_NO_TOOLS : MESSAGE_COUNT;
}

static void collect_solution(void *context, const char *path, entry_kind kind) {
    solution_collector *collector = context;
    const string_list *globs = &collector->choice->globs;
    const char *name = path + MIN(collector->folder_length, strlen(path));
    if (globs->count && kind != ENTRY_FOLDER && !globs_match(globs, path, name)) return;
    message_id reason = reason_to_pass(path, kind, collector->choice->any_language);
    /* A script that was never meant to be run 500 times may do harm, even where it is the user's.
     */
    if (reason == MESSAGE_COUNT && kind == ENTRY_FILE && !globs->count &&
        recognise_file(path, name).likeness == SOMETHING_ELSE) {
        reason = MSG_PASSED_SOMETHING_ELSE;
        collector->others++;
    }
    if (reason == MESSAGE_COUNT)
        roster_add(collector->roster, path, path);
    else
        say_line(collector->err, MSG_PASSED_OVER, path, WORD(collector->err, reason));
}

void gather_solutions(const invocation *call, const char *path, const file_choice *choice,
                      solution_roster *roster) {
    if (!is_folder(path)) {
        roster_add(roster, path, path);
        return;
    }
    solution_collector collector = {
        .err = call->err, .choice = choice, .roster = roster, .folder_length = path_below(path)};
    folder_walk(path, collect_solution, &collector);
    if (collector.others) say_line(call->err, MSG_SUGGEST_MEMBERS, path);
}

typedef struct {
    text_writer err;
    game_list *games;
} game_collector;

static visit_result collect_game(void *context, found_game *found) {
    const game_collector *collector = context;
    if (game_within_judge_limits(found->game)) {
        game_list_add(collector->games, found->game);
        found->game = NULL;
    } else {
        put_place(collector->err, found->file, found->line);
        say(collector->err, MSG_WARNING);
        say_line(collector->err, MSG_CASE_BEYOND_LIMITS);
    }
    return VISIT_NEXT;
}

bool gather_games(const invocation *call, const char *path, game_list *games) {
    game_collector collector = {call->err, games};
    if (!is_folder(path))
        return input_read_games(call, path, PROBLEM_3190, collect_game, &collector);
    string_list entries = {0};
    bool ok = folder_list(path, &entries), found = false;
    if (!ok) {
        const char *cause = error_text(call, errno);
        (void)complain(call, MSG_CANNOT_READ, path, cause);
    }
    for (size_t i = 0; ok && i < entries.count; i++) {
        if (!path_has_extension(entries.items[i], ".in")) continue;
        found = true;
        ok = input_read_games(call, entries.items[i], PROBLEM_3190, collect_game, &collector);
    }
    strings_release(&entries);
    return ok && (found || complain(call, MSG_NO_CASES, path));
}
