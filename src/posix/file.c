#include "posix/file.h"

#include "base/buffer.h"
#include "posix/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAP_MS = 50, WRITER_PATIENCE_MS = 2000 };

/* Returns an errno value. It never blocks for long, so that Ctrl-C is seen. */
static int read_all(int fd, bool may_lack_writer, size_t most, text_buffer *text) {
    for (int waited_ms = 0; text->length <= most;) {
        char bytes[1 << 14];
        if (interrupt_pending()) return EINTR;
        bool is_ready = poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, NAP_MS) > 0;
        if (!is_ready && !may_lack_writer) continue;
        ssize_t got = read(fd, bytes, sizeof bytes);
        if (got < 0 && errno != EAGAIN) return errno;
        if (got == 0 && is_ready) return 0;
        if (got > 0) buffer_add(text, bytes, (size_t)got);
        if (got == 0) waited_ms += NAP_MS;
        if (waited_ms > WRITER_PATIENCE_MS) return EPIPE;
    }
    return EFBIG;
}

char *file_read(const char *path, size_t most, size_t *size) {
    int fd = path ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : STDIN_FILENO;
    if (fd < 0) return NULL;
    struct stat about;
    text_buffer text = {0};
    int error =
        read_all(fd, path && fstat(fd, &about) == 0 && S_ISFIFO(about.st_mode), most, &text);
    if (path) close(fd);
    *size = text.length;
    if (!error) return buffer_take(&text);
    buffer_release(&text);
    errno = error;
    return NULL;
}
