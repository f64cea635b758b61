#include "cli/layout.h"

#include <fnmatch.h>
#include <stdio.h>

#define FOR_EACH_FILE(file, files)                                                                 \
    for (study_file *file = (files).items; file < LIST_END(&(files)); file++)

/* The start of the part after the one at `at`, or the end of the path. */
static size_t next_part(const char *path, size_t at) {
    at += strcspn(path + at, "/");
    return at + (path[at] == '/');
}

static size_t part_at_level(const char *path, int level) {
    size_t at = 0;
    while (level--) at = next_part(path, at);
    return at;
}

int layout_level(const study_file *file) {
    int level = 0;
    for (size_t at = 0; at < file->member_at; at++) level += file->name[at] == '/';
    return level;
}

static void take_member(study_file *file, size_t at, part_kind least) {
    file->member = path_part_read(file->name, at);
    file->member_at = at;
    file->has_member = file->name[at] && file->member.kind >= least;
}

static bool is_placed(const study_file *file) {
    return file->is_solution && file->has_member;
}

static bool have_one_member(const study_file *a, const study_file *b) {
    return a->has_member && b->has_member && text_equals(a->member.name, b->member.name);
}

static bool have_one_parent(const study_file *a, const study_file *b) {
    return a->member_at == b->member_at && strncmp(a->name, b->name, a->member_at) == 0;
}

bool layout_is_valid(const char *layout) {
    const char *mark = strstr(layout, MEMBER_MARK);
    return mark && text_equals(mark, MEMBER_MARK) && (mark == layout || mark[-1] == '/');
}

static bool apply_one(study_file *file, const char *layout) {
    char glob[PATH_MAX], above[PATH_MAX];
    hangul_compose(glob, sizeof glob, layout);
    glob[strlen(glob) - strlen(MEMBER_MARK)] = '\0';
    int level = 0;
    for (const char *at = glob; *at; at++) level += *at == '/';
    size_t at = part_at_level(file->name, level);
    snprintf(above, sizeof above, "%.*s", (int)at, file->name);
    /* Typed as it stands, [3190]뱀 is no glob. */
    if (!text_equals(glob, above) && fnmatch(glob, above, FNM_PATHNAME) != 0) return false;
    /* A folder with a solution is a member's whatever it is called, since the user says so. */
    bool is_vouched = file->is_solution && strchr(file->name + at, '/');
    take_member(file, at, is_vouched ? NAMES_NOBODY : NAMES_NUMBER);
    return true;
}

void layout_apply(study_files files, const string_list *layouts) {
    FOR_EACH_FILE(file, files)
        for (size_t i = 0; i < layouts->count && !apply_one(file, layouts->items[i]);) i++;
}

/* The file, with the first name from `from` on as its member, or else the first number. */
static study_file with_member_from(study_file file, size_t from) {
    for (part_kind least = NAMES_SOMEONE; least > NAMES_NOBODY; least--)
        for (size_t at = from; file.name[at]; at = next_part(file.name, at)) {
            take_member(&file, at, least);
            if (file.has_member) return file;
        }
    file.has_member = false;
    return file;
}

/* The file as it would be if its member were a group, and the next name in its path a member. */
static study_file one_deeper(const study_file *file) {
    return with_member_from(*file, next_part(file->name, file->member_at));
}

/* Whether other code has this member's name at the same level; if `elsewhere`, in another folder.
 */
static bool name_repeats(study_files files, const study_file *named, bool elsewhere) {
    if (named->member.kind != NAMES_SOMEONE) return false;
    FOR_EACH_FILE(file, files) {
        if (file->is_solution || !strstr(file->name, named->member.name)) continue;
        study_file other = *file;
        take_member(&other, part_at_level(file->name, layout_level(named)), NAMES_SOMEONE);
        if (have_one_member(&other, named) && !(elsewhere && have_one_parent(&other, named)))
            return true;
    }
    return false;
}

/* In mock-exam/kim and mock-exam/lee, with every solution below mock-exam, the members are the
 * names that other folders have too. */
static bool share_a_group(study_files files) {
    const study_file *first = NULL;
    study_file repeated = {0};
    bool two_repeat = false;
    FOR_EACH_FILE(file, files) {
        if (!is_placed(file)) continue;
        if (!first) first = file;
        if (!have_one_member(file, first)) return false;
        study_file deeper = one_deeper(file);
        if (!deeper.has_member || !name_repeats(files, &deeper, true)) continue;
        two_repeat |= repeated.has_member && !have_one_member(&repeated, &deeper);
        repeated = deeper;
    }
    return two_repeat;
}

/* Whether somebody else's solution shows that the names beside this one are people's. */
static bool has_plain_neighbour(study_files files, const study_file *member) {
    FOR_EACH_FILE(file, files)
        if (is_placed(file) && have_one_parent(file, member) && !have_one_member(file, member) &&
            !one_deeper(file).has_member)
            return true;
    return false;
}

/* A try has a file or a number to itself, and no other code has its name. */
static bool looks_like_member(study_files files, const study_file *named) {
    return named->member.kind == NAMES_SOMEONE &&
           (!named->member.is_file || name_repeats(files, named, false));
}

/* x/a.py and x/b.py may be two tries of one member, or the work of two. */
static bool may_be_two_people(study_files files, const study_file *a, const study_file *b,
                              part_kind least) {
    /* Where every file has the same word, that is no name. */
    if (a->member.is_file && b->member.is_file)
        return !has_plain_neighbour(files, a) && have_one_parent(a, b);
    study_file first = one_deeper(a), second = one_deeper(b);
    while (have_one_member(&first, &second)) {
        first = one_deeper(&first);
        second = one_deeper(&second);
    }
    if (!first.has_member || !second.has_member || first.member.kind < least ||
        second.member.kind < least)
        return false;
    return !has_plain_neighbour(files, a) || looks_like_member(files, &first) ||
           looks_like_member(files, &second);
}

/* The length of the path up to the end of the last number above the member, or 0. */
static size_t numbered_length(const study_file *file) {
    size_t length = 0;
    for (size_t at = 0; at < file->member_at; at = next_part(file->name, at))
        if (path_part_read(file->name, at).kind == NAMES_NUMBER) length = next_part(file->name, at);
    return length;
}

static layout_doubt find_doubt(study_files files) {
    const study_file *numbered = NULL;
    FOR_EACH_FILE(file, files) {
        if (!is_placed(file)) continue;
        size_t length = numbered_length(file);
        if (length && !numbered) numbered = file;
        /* One day may hold everyone's solutions, but a student's number holds only theirs. */
        if (file->member.kind == NAMES_NUMBER ||
            (length && strncmp(file->name, numbered->name, length) != 0))
            return (layout_doubt){DOUBT_NUMBER, {file}};
    }
    /* The plainest case is the one to show. */
    for (part_kind least = NAMES_SOMEONE; least > NAMES_NOBODY; least--)
        FOR_EACH_FILE(file, files)
            for (const study_file *other = files.items; is_placed(file) && other < file; other++)
                if (other->is_solution && have_one_member(file, other) &&
                    may_be_two_people(files, other, file, least))
                    return (layout_doubt){DOUBT_GROUP, {other, file}};
    return (layout_doubt){DOUBT_NONE, {NULL}};
}

const study_file *layout_example(study_files files) {
    const study_file *best = NULL;
    size_t most = 0;
    FOR_EACH_FILE(file, files) {
        if (!is_placed(file)) continue;
        size_t count = 0;
        FOR_EACH_FILE(other, files)
            count += is_placed(other) && layout_level(other) == layout_level(file);
        if (count < most || (best && count == most && !best->is_post)) continue;
        most = count;
        best = file;
    }
    return best;
}

/* Only the solutions' paths are searched for names: in the others a problem's title would pass for
 * one. The rest of the code then takes its members from the same level. */
layout_doubt layout_guess(study_files files) {
    FOR_EACH_FILE(file, files)
        if (file->is_solution) *file = with_member_from(*file, 0);
    while (share_a_group(files))
        FOR_EACH_FILE(file, files)
            if (is_placed(file)) *file = one_deeper(file);
    const study_file *example = layout_example(files);
    int level = example ? layout_level(example) : 0;
    FOR_EACH_FILE(file, files)
        if (!file->is_solution)
            take_member(file, part_at_level(file->name, level),
                        example ? example->member.kind : NAMES_SOMEONE);
    return find_doubt(files);
}

/* Whether a member's name stands in so many folders. A folder's files are next to each other. */
static bool has_places(study_files files, const study_file *member, int wanted) {
    const study_file *last = NULL;
    FOR_EACH_FILE(file, files) {
        if (!have_one_member(file, member)) continue;
        if ((!last || !have_one_parent(file, last)) && !--wanted) return true;
        last = file;
    }
    return false;
}

/* Whether the text has the name in it, in any case and with any punctuation. */
static bool has_spelling(const char *text, const char *name) {
    char letters[2][NAME_MAX + 1];
    for (int i = 0; i < 2; i++) {
        char *end = letters[i];
        for (const char *at = i ? name : text; *at; at++)
            if (!strchr(" _-.", *at)) *end++ = *at;
        *end = '\0';
    }
    return strcasestr(letters[0], letters[1]);
}

/* 1000_A+B_kim.py and Kim.py are kim's, whose solution may be 3190_kim_wip.py. */
static bool is_another_spelling(study_files files, const study_file *file) {
    FOR_EACH_FILE(other, files)
        if (is_placed(other) && (has_spelling(file->member.name, other->member.name) ||
                                 has_spelling(other->member.name, file->member.name)))
            return true;
    return false;
}

void layout_drop_strays(study_files files) {
    enum { MANY_PLACES = 4 };
    bool names_recur = false, names_are_cut = false, folders_are_cut = false;
    FOR_EACH_FILE(file, files) {
        if (!is_placed(file)) continue;
        names_recur |= has_places(files, file, MANY_PLACES);
        if (!file->member.is_cut || file->member.kind != NAMES_SOMEONE) continue;
        names_are_cut |= has_places(files, file, 2) || has_plain_neighbour(files, file);
        folders_are_cut |= !file->member.is_file;
    }
    FOR_EACH_FILE(file, files)
        if (folders_are_cut && !file->is_solution && file->has_member)
            file->member = path_part_cut(file->name, file->member_at);
    FOR_EACH_FILE(file, files) {
        if (file->is_solution || !file->has_member) continue;
        bool may_have_title = file->member.is_cut && strpbrk(file->member.name, "_ ");
        if ((file->member.is_cut && (!names_are_cut || is_another_spelling(files, file))) ||
            ((names_recur || may_have_title) && !has_places(files, file, 2)))
            file->has_member = false;
    }
}
