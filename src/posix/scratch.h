/* A private folder for one build. The program that runs in it may leave anything there, links
 * included, so nothing here follows one. */
#ifndef BAEM_POSIX_SCRATCH_H
#define BAEM_POSIX_SCRATCH_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

/* It must stay where it is from scratch_make to scratch_remove. */
typedef struct scratch_folder {
    char path[PATH_MAX]; /* absolute; empty if there is no folder */
    struct scratch_folder *next;
} scratch_folder;

/* Where the folders are made. */
const char *scratch_parent(void);

/* Each fails with errno set. */
bool scratch_make(scratch_folder *folder);
bool scratch_write(const scratch_folder *folder, const char *name, const char *bytes, size_t size);
bool scratch_make_folder(const scratch_folder *folder, int number, char path[PATH_MAX]);

/* Whether there is less room than a build may need. */
bool scratch_is_nearly_full(const scratch_folder *folder);

/* An open file without a name, to be a program's standard input, or -1. */
int scratch_make_input(const char *folder);
bool scratch_fill_input(int fd, const char *text);

/* Takes the folder's path out of a tool's message, and returns how many bytes that was. */
size_t scratch_hide(const scratch_folder *folder, char *text);

void scratch_clear(const char *path);
void scratch_remove(scratch_folder *folder);

#endif
