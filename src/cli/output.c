#include "cli/output.h"

#include "base/memory.h"
#include "cli/folder.h"
#include "cli/stream.h"
#include "game/game.h"
#include "posix/interrupt.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool cannot_write(const invocation *call, const char *path, int error) {
    return error == EINTR ? complain(call, MSG_WRITE_INTERRUPTED, path)
                          : complain(call, MSG_CANNOT_WRITE, path, error_text(call, error));
}

typedef struct {
    text_writer out;
    output_filler *fill;
    const void *context;
    bool can_be_stopped; /* not if it is written because of an earlier Ctrl-C */
} write_job;

static bool write_until_interrupted(void *file, const char *bytes, size_t size) {
    return !interrupt_pending() && stream_write(file, bytes, size);
}

/* Returns an errno value, EINTR after Ctrl-C, and closes the file either way. */
static int fill_and_close(FILE *file, write_job job) {
    if (!file) return errno;
    text_buffer buffer = stream_buffer(file);
    if (job.can_be_stopped) buffer.sink = write_until_interrupted;
    job.out.buffer = &buffer;
    job.fill(job.out, job.context);
    bool ok = !buffer.failed && fflush(file) == 0;
    int error = ok ? 0 : errno ? errno : EIO;
    if (fclose(file) != 0 && !error) error = errno;
    return job.can_be_stopped && interrupt_pending() ? EINTR : error;
}

static mode_t default_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* With its last slash. */
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

static int replace_file(const char *target, mode_t mode, write_job job) {
    char temporary[PATH_MAX];
    if (snprintf(temporary, sizeof temporary, "%.*s.baem-XXXXXX", folder_length(target), target) >=
        PATH_MAX)
        return ENAMETOOLONG;
    interrupt_defer();
    int fd = mkstemp(temporary);
    if (fd < 0) return errno;
    (void)fchmod(fd, mode); /* some file systems have no modes */
    FILE *file = fdopen(fd, "wb");
    int error = fill_and_close(file, job);
    if (!file) close(fd);
    if (!error && rename(temporary, target) != 0) error = errno;
    if (error) unlink(temporary);
    return error;
}

bool output_write(const invocation *call, const char *path, output_filler *fill,
                  const void *context) {
    /* Asked before the file exists, or a signal that came just after would pass for an earlier one.
     */
    write_job job = {{.locale = call->out.locale}, fill, context, !interrupt_pending()};
    struct stat about;
    char resolved[PATH_MAX];
    int error;
    if (stat(path, &about) != 0) {
        error = replace_file(path, default_mode(), job);
    } else if (!S_ISREG(about.st_mode)) {
        FILE *file = fopen(path, "wb"); /* a device or a pipe must not be replaced */
        error = fill_and_close(file, job);
    } else if (access(path, W_OK) != 0 || !realpath(path, resolved)) {
        error = errno;
    } else {
        error = replace_file(resolved, about.st_mode & 0777, job);
    }
    return !error || cannot_write(call, path, error);
}

static void fill_with_text(text_writer out, const void *text) {
    put_raw(out, text);
}

/* Like `mkdir -p`. What fails here fails again, with its cause, when a file is written. */
static void make_folders(const char *folder) {
    char path[PATH_MAX];
    for (size_t length = 0; folder[length];) {
        length += 1 + strcspn(folder + length + 1, "/");
        snprintf(path, sizeof path, "%.*s", (int)length, folder);
        mkdir(path, 0777);
    }
}

static bool output_write_in(const invocation *call, const char *folder, const char *name,
                            const char *extension, output_filler *fill, const void *context) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s%s", folder, name, extension) >= PATH_MAX)
        return cannot_write(call, folder, ENAMETOOLONG);
    make_folders(folder);
    return output_write(call, path, fill, context);
}

bool output_make_folder(const invocation *call, const char *folder) {
    make_folders(folder);
    if (access(folder, W_OK) != 0) return cannot_write(call, folder, errno);
    return is_folder(folder) || cannot_write(call, folder, ENOTDIR);
}

bool output_write_case(const invocation *call, const char *folder, const char *name,
                       const baem_game *game, int64_t answer) {
    char *input = must_have(game_to_text(game)), line[sizeof(short_word) + 1];
    snprintf(line, sizeof line, "%s\n", NUMBER(answer));
    bool ok = output_write_in(call, folder, name, ".in", fill_with_text, input) &&
              output_write_in(call, folder, name, ".out", fill_with_text, line);
    free(input);
    return ok;
}

bool output_differs_from(const invocation *call, const char *path, const char *input) {
    struct stat written, read;
    bool same = stat(path, &written) == 0 && S_ISREG(written.st_mode) &&
                (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(input, &read)) == 0 &&
                written.st_dev == read.st_dev && written.st_ino == read.st_ino;
    return !same || complain(call, MSG_WOULD_OVERWRITE_INPUT, path);
}

bool output_has_folder(const invocation *call, const char *path) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    return access(folder, W_OK) == 0 || cannot_write(call, path, errno);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
