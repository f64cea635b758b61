/* Folders, and the files below them. */
#ifndef BAEM_CLI_FOLDER_H
#define BAEM_CLI_FOLDER_H

#include "base/string_list.h"

bool is_folder(const char *path);
bool is_same_file(const char *a, const char *b);
bool path_exists(const char *path); /* a link that leads nowhere does too */

/* Where an entry's own name starts, in the paths that are listed for this folder. */
size_t path_below(const char *folder);

/* Adds the paths of its entries, in order of name. Returns false, with errno set, if it cannot. */
bool folder_list(const char *folder, string_list *paths);

typedef enum {
    ENTRY_FILE,
    ENTRY_FOLDER, /* a walk visits one only if it cannot be listed */
    ENTRY_HIDDEN, /* or made by a tool */
    ENTRY_SPECIAL /* a link, a pipe or a device */
} entry_kind;

/* For a path from folder_list. */
entry_kind entry_kind_of(const char *path);

/* Visits all that is below a folder, but enters nothing hidden and follows no link: a member's link
 * could lead to any file of the grader's, and into the report. */
typedef void entry_visitor(void *context, const char *path, entry_kind kind);
void folder_walk(const char *folder, entry_visitor *visit, void *context);

#endif
