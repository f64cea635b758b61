#include "posix/scratch.h"

#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* Every folder that exists, for when memory runs out, and the memory that removing them takes. */
static struct {
    pthread_mutex_t lock;
    scratch_folder *first;
    void *reserve;
} live = {.lock = PTHREAD_MUTEX_INITIALIZER};

const char *scratch_parent(void) {
    const char *chosen = getenv("TMPDIR");
    return chosen && *chosen ? chosen : "/tmp";
}

static bool join(char path[PATH_MAX], const char *folder, const char *name) {
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
}

bool scratch_make(scratch_folder *folder) {
    enum { RESERVE_BYTES = 1 << 20 };
    char parent[PATH_MAX];
    pthread_mutex_lock(&live.lock);
    if (!live.reserve) live.reserve = malloc(RESERVE_BYTES);
    bool made = realpath(scratch_parent(), parent) && join(folder->path, parent, "baem-XXXXXX") &&
                mkdtemp(folder->path);
    if (made) {
        folder->next = live.first;
        live.first = folder;
    } else {
        folder->path[0] = '\0';
    }
    pthread_mutex_unlock(&live.lock);
    return made;
}

bool scratch_is_nearly_full(const scratch_folder *folder) {
    const double enough_bytes = 16 << 20;
    struct statvfs disk;
    return statvfs(folder->path, &disk) == 0 && disk.f_blocks &&
           (double)disk.f_bavail * (double)disk.f_frsize < enough_bytes;
}

static bool write_from_start(int fd, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(fd, bytes + done, size - done, (off_t)done);
        if (written <= 0) return false;
        done += (size_t)written;
    }
    return true;
}

static int create(const char *path) {
    return open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0700);
}

bool scratch_write(const scratch_folder *folder, const char *name, const char *bytes, size_t size) {
    char path[PATH_MAX];
    if (!join(path, folder->path, name)) return false;
    char *slash = strrchr(path, '/');
    *slash = '\0';
    mkdir(path, 0700);
    *slash = '/';
    int fd = create(path);
    if (fd < 0) return false;
    int error = write_from_start(fd, bytes, size) ? 0 : errno;
    if (close(fd) != 0 && !error) error = errno;
    errno = error;
    return !error;
}

bool scratch_make_folder(const scratch_folder *folder, int number, char path[PATH_MAX]) {
    char name[32];
    snprintf(name, sizeof name, "run-%d", number);
    return join(path, folder->path, name) && mkdir(path, 0700) == 0;
}

int scratch_make_input(const char *folder) {
    char path[PATH_MAX];
    int fd = join(path, folder, "input") ? create(path) : -1;
    if (fd >= 0) unlink(path);
    return fd;
}

/* Cutting it to nothing first would have ext4 write it out to the disk each time. */
bool scratch_fill_input(int fd, const char *text) {
    size_t size = strlen(text);
    return write_from_start(fd, text, size) && ftruncate(fd, (off_t)size) == 0 &&
           lseek(fd, 0, SEEK_SET) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folder
static void clear_folder(int parent, const char *name) {
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);
    if (!folder) {
        if (fd >= 0) close(fd);
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        struct stat about;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            fstatat(fd, entry->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (S_ISDIR(about.st_mode)) {
            fchmodat(fd, entry->d_name, 0700, 0);
            clear_folder(fd, entry->d_name);
        }
        unlinkat(fd, entry->d_name, S_ISDIR(about.st_mode) ? AT_REMOVEDIR : 0);
    }
    closedir(folder);
}

void scratch_clear(const char *path) {
    clear_folder(AT_FDCWD, path);
}

size_t scratch_hide(const scratch_folder *folder, char *text) {
    size_t length = strlen(folder->path), hidden = 0;
    for (char *at = strstr(text, folder->path); at; at = strstr(at, folder->path)) {
        size_t gone = length + (at[length] == '/');
        memmove(at, at + gone, strlen(at + gone) + 1);
        hidden += gone;
    }
    return hidden;
}

static bool remove_folder(const char *path) {
    chmod(path, 0700);
    scratch_clear(path);
    return rmdir(path) == 0 || errno == ENOENT;
}

void scratch_remove(scratch_folder *folder) {
    if (!folder->path[0]) return;
    remove_folder(folder->path);
    pthread_mutex_lock(&live.lock);
    scratch_folder **link = &live.first;
    while (*link != folder) link = &(*link)->next;
    *link = folder->next;
    pthread_mutex_unlock(&live.lock);
    folder->path[0] = '\0';
}

/* The lock is kept, so no other thread makes a folder, or ends baem before this is done. Those
 * threads and their children may still be writing, so one try may not do. */
void before_out_of_memory(void) {
    enum { TRIES = 20 };
    pthread_mutex_lock(&live.lock);
    free(live.reserve);
    for (const scratch_folder *folder = live.first; folder; folder = folder->next)
        for (int i = 0; i < TRIES && !remove_folder(folder->path); i++) {
        }
}
