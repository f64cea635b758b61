#include "cli/members.h"

#include "base/array.h"
#include "base/memory.h"
#include "cli/folder.h"
#include "cli/layout.h"
#include "cli/recognise.h"
#include "source/source.h"

#include <errno.h>
#include <fnmatch.h>

bool globs_match(const string_list *globs, const char *path, const char *name) {
    for (size_t i = 0; i < globs->count; i++) {
        char glob[PATH_MAX], text[PATH_MAX];
        hangul_compose(glob, sizeof glob, globs->items[i]);
        hangul_compose(text, sizeof text, strchr(glob, '/') ? path : name);
        for (const char *end = text; *end; end++)
            if ((end == text || end[-1] == '/') && fnmatch(glob, end, 0) == 0) return true;
    }
    return false;
}

typedef struct {
    const invocation *call;
    const file_choice *choice;
    size_t folder_length; /* with its slash */
    study_files files;
    string_list names; /* what the files point to; it remembers any failure */
    size_t entries;    /* all that are not hidden */
} member_search;

static void pass_over(const member_search *search, const char *path, message_id reason) {
    say_line(search->call->err, MSG_PASSED_OVER, path, WORD(search->call->err, reason));
}

static void add_file(member_search *search, study_file file) {
    char name[PATH_MAX];
    hangul_compose(name, sizeof name, file.path + search->folder_length);
    strings_add(&search->names, "%s", file.path);
    strings_add(&search->names, "%s%s", name, is_folder(file.path) ? "/" : "");
    file.path = search->names.items[search->names.count - 2];
    file.name = search->names.items[search->names.count - 1];
    LIST_ADD(&search->files, file);
}

static bool is_text_file(const char *path) {
    const char *extension = path_extension(path);
    return !*extension || extension_equals(extension, ".txt") || source_form_of(path) == FORM_POST;
}

static void visit_file(member_search *search, const char *path) {
    const file_choice *choice = search->choice;
    const char *name = path + search->folder_length;
    bool is_source = is_source_file(path), is_text = is_text_file(path);
    study_file file = {.path = path};
    if (choice->globs.count) {
        /* 'Q*' is not to fit all that is in Quinn's folder. */
        path_part top = path_part_read(name, 0);
        const char *below = top.is_cut || top.kind == NAMES_NOBODY ? name : strchr(name, '/') + 1;
        file.is_solution = globs_match(&choice->globs, path, below) &&
                           (is_source || choice->any_language ||
                            (is_text && recognise_file(path, name).is_program));
    } else if (is_source || is_text) {
        file_guess guess = recognise_file(path, name);
        file.is_solution = guess.likeness == SURELY_SNAKE && (is_source || guess.is_program);
        file.is_post = !is_source;
        if (is_text && !guess.is_program && names_this_problem(strrchr(path, '/') + 1))
            pass_over(search, path, MSG_PASSED_NO_PROGRAM);
    }
    if (is_source || file.is_solution) add_file(search, file);
}

/* A folder that cannot be listed may hold a solution, so it gets a row that says so. */
static void visit_entry(void *context, const char *path, entry_kind kind) {
    member_search *search = context;
    search->entries += kind != ENTRY_HIDDEN;
    if (kind == ENTRY_FILE) visit_file(search, path);
    if (kind == ENTRY_SPECIAL) pass_over(search, path, MSG_PASSED_LINK);
    if (kind == ENTRY_FOLDER) add_file(search, (study_file){.path = path, .is_solution = true});
}

/* By member, with the solutions first, and those in source files before those in posts. */
static int compare_files(const void *first, const void *second) {
    const study_file *a = first, *b = second;
    int order = b->has_member - a->has_member;
    if (!order && a->has_member) order = strcmp(a->member.name, b->member.name);
    if (!order) order = b->is_solution - a->is_solution;
    if (!order) order = a->is_post - b->is_post;
    return order ? order : strcmp(a->name, b->name);
}

/* A post beside a source file is a write-up, and may hold only pieces of the program. */
static void fill_roster(const member_search *search, solution_roster *roster) {
    study_files files = search->files;
    qsort(files.items, files.count, sizeof *files.items, compare_files);
    const study_file *first = NULL;
    for (const study_file *file = files.items; file < LIST_END(&files); file++) {
        if (!file->has_member) {
            if (file->is_solution) pass_over(search, file->path, MSG_PASSED_NO_MEMBER);
            continue;
        }
        if (!first || !text_equals(first->member.name, file->member.name)) {
            first = file;
            roster_start_member(roster, file->member.name);
            if (!file->is_solution) roster_add(roster, NULL, NULL);
        }
        if (!file->is_solution) continue;
        bool is_in_own_folder = !file->member_at && !file->member.is_file;
        if (file->is_post && !first->is_post)
            pass_over(search, file->path, MSG_PASSED_WRITE_UP);
        else
            roster_add(roster, file->path,
                       is_in_own_folder ? strchr(file->name, '/') + 1 : file->name);
    }
}

/* As --layout takes it. */
static void layout_at(char layout[PATH_MAX], int level) {
    for (*layout = '\0'; level-- && strlen(layout) < PATH_MAX / 2;)
        memcpy(layout + strlen(layout), "*/", 3);
    memcpy(layout + strlen(layout), MEMBER_MARK, sizeof MEMBER_MARK);
}

static void tell_layout(text_writer err, study_files files, layout_doubt doubt) {
    const study_file *example = layout_example(files);
    char layout[PATH_MAX];
    if (!example) return;
    layout_at(layout, layout_level(example));
    say_line(err, MSG_LAYOUT_TAKEN, layout, example->name, example->member.name);
    if (doubt.kind == DOUBT_NUMBER) say_line(err, MSG_LAYOUT_DOUBT_NUMBER, doubt.files[0]->name);
    if (doubt.kind == DOUBT_GROUP)
        say_line(err, MSG_LAYOUT_DOUBT_GROUP, doubt.files[0]->name, doubt.files[1]->name,
                 doubt.files[0]->member.name);
    if (doubt.kind) say_line(err, MSG_LAYOUT_STATE_IT, MEMBER_MARK);
}

static bool sort_out(const member_search *search, solution_roster *roster) {
    const invocation *call = search->call;
    const file_choice *choice = search->choice;
    bool has_solution = false;
    for (size_t i = 0; i < search->files.count; i++)
        has_solution |= search->files.items[i].is_solution;
    if (!has_solution)
        return complain(call, choice->globs.count ? MSG_NO_MATCH : MSG_NO_MEMBER_SOLUTIONS);
    if (choice->layouts.count) {
        layout_apply(search->files, &choice->layouts);
    } else {
        layout_doubt doubt = layout_guess(search->files);
        tell_layout(call->err, search->files, doubt);
        roster->members_are_unsure = doubt.kind != DOUBT_NONE;
    }
    layout_drop_strays(search->files);
    fill_roster(search, roster);
    if (!roster->file_count)
        return complain(call, choice->layouts.count ? MSG_LAYOUT_FITS_NONE : MSG_NO_MEMBERS);
    say_line(call->err, choice->globs.count ? MSG_MEMBERS_MATCHED : MSG_MEMBERS_FOUND,
             NUMBER(roster->file_count), NUMBER(search->entries - roster->file_count));
    return true;
}

bool members_gather(const invocation *call, const char *folder, const file_choice *choice,
                    solution_roster *roster) {
    for (size_t i = 0; i < choice->layouts.count; i++)
        if (!layout_is_valid(choice->layouts.items[i]))
            return complain(call, MSG_BAD_LAYOUT, MEMBER_MARK, choice->layouts.items[i]);
    string_list entries = {0};
    int error = folder_list(folder, &entries) ? 0 : errno;
    strings_release(&entries);
    if (error == ENOTDIR) return complain(call, MSG_MEMBERS_NEED_FOLDER);
    if (error) return complain(call, MSG_CANNOT_READ, folder, error_text(call, error));
    member_search search = {.call = call, .choice = choice, .folder_length = path_below(folder)};
    folder_walk(folder, visit_entry, &search);
    bool ok = sort_out(&search, roster);
    free(search.files.items);
    strings_release(&search.names);
    return ok;
}
