/* Waits for a file to be saved. It polls, which also works on the network and Windows drives that
 * send no events, and follows an editor that saves by renaming. */
#ifndef BAEM_CLI_WATCH_H
#define BAEM_CLI_WATCH_H

#include <stdbool.h>
#include <stdint.h>

/* What tells one save from another. All zero for a file that is not there. */
typedef struct {
    int64_t inode, size, seconds, nanoseconds;
} file_stamp;

file_stamp file_stamp_of(const char *path);

/* Whether the file is there, and differs from `stamp`. */
bool was_saved_since(const char *path, file_stamp stamp);

/* Returns once the file differs from `stamp` and has come to rest, with `stamp` brought up to date.
 * Returns false after Ctrl-C. */
bool wait_for_save(const char *path, file_stamp *stamp);

#endif
