#include "cli/watch.h"

#include "posix/interrupt.h"

#include <poll.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

file_stamp file_stamp_of(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) return (file_stamp){0};
    return (file_stamp){.inode = (int64_t)about.st_ino,
                        .size = about.st_size,
                        .seconds = about.st_mtim.tv_sec,
                        .nanoseconds = about.st_mtim.tv_nsec};
}

static bool stamps_equal(file_stamp a, file_stamp b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool is_new(file_stamp now, file_stamp old) {
    return !stamps_equal(now, old) && !stamps_equal(now, (file_stamp){0});
}

bool was_saved_since(const char *path, file_stamp stamp) {
    return is_new(file_stamp_of(path), stamp);
}

bool wait_for_save(const char *path, file_stamp *stamp) {
    enum { POLL_MS = 100 };
    for (file_stamp before = *stamp; !interrupt_pending(); poll(NULL, 0, POLL_MS)) {
        file_stamp now = file_stamp_of(path);
        if (is_new(now, *stamp) && stamps_equal(now, before)) {
            *stamp = now;
            return true;
        }
        before = now;
    }
    return false;
}
