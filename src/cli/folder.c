#include "cli/folder.h"

#include "base/text.h"
#include "cli/path_part.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

bool is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool path_exists(const char *path) {
    struct stat about;
    return lstat(path, &about) == 0;
}

size_t path_below(const char *folder) {
    return strlen(folder) + (folder[strlen(folder) - 1] != '/');
}

static int is_real_entry(const struct dirent *entry) {
    return !text_equals(entry->d_name, ".") && !text_equals(entry->d_name, "..");
}

/* macOS takes Hangul apart, which would put such a name before all the others. */
static int compare_names(const struct dirent **first, const struct dirent **second) {
    char a[PATH_MAX], b[PATH_MAX];
    hangul_compose(a, sizeof a, (*first)->d_name);
    hangul_compose(b, sizeof b, (*second)->d_name);
    return strcmp(a, b) ? strcmp(a, b) : strcmp((*first)->d_name, (*second)->d_name);
}

bool folder_list(const char *folder, string_list *paths) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_real_entry, compare_names);
    if (count < 0) return false;
    for (int i = 0; i < count; i++) {
        strings_add(paths, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

entry_kind entry_kind_of(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    if (*name == '.' || span_is_one_of(name, strlen(name),
                                       WORDS("node_modules", "__pycache__", "__MACOSX", "venv")))
        return ENTRY_HIDDEN;
    struct stat about;
    if (lstat(path, &about) != 0) return ENTRY_SPECIAL;
    return S_ISDIR(about.st_mode)   ? ENTRY_FOLDER
           : S_ISREG(about.st_mode) ? ENTRY_FILE
                                    : ENTRY_SPECIAL;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folder
void folder_walk(const char *folder, entry_visitor *visit, void *context) {
    string_list entries = {0};
    if (!folder_list(folder, &entries)) visit(context, folder, ENTRY_FOLDER);
    for (size_t i = 0; i < entries.count; i++) {
        entry_kind kind = entry_kind_of(entries.items[i]);
        if (kind == ENTRY_FOLDER)
            folder_walk(entries.items[i], visit, context);
        else
            visit(context, entries.items[i], kind);
    }
    strings_release(&entries);
}
