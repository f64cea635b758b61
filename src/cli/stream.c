#include "cli/stream.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool stream_write(void *file, const char *bytes, size_t size) {
    if (file == stderr) fflush(stdout); /* where both meet, earlier answers come first */
    return fwrite(bytes, 1, size, file) == size;
}

text_buffer stream_buffer(FILE *file) {
    return (text_buffer){.sink = stream_write, .context = file};
}

bool stream_is_screen(FILE *file) {
    const char *terminal = getenv("TERM");
    return isatty(fileno(file)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void stream_measure(FILE *file, line_wrapper *wrapper) {
    struct winsize window;
    if (ioctl(fileno(file), TIOCGWINSZ, &window) != 0 || !window.ws_col) return;
    wrapper->width = window.ws_col;
    wrapper->height = window.ws_row;
}

text_writer stream_open(standard_stream *stream, FILE *file) {
    const char *no_colour = getenv("NO_COLOR");
    *stream = (standard_stream){.direct = stream_buffer(file),
                                .wrapped = {.sink = wrapper_write, .context = &stream->wrapper},
                                .wrapper = {.target = &stream->direct}};
    stream_measure(file, &stream->wrapper);
    bool wraps = stream->wrapper.width > 0;
    return (text_writer){.buffer = wraps ? &stream->wrapped : &stream->direct,
                         .wrapper = wraps ? &stream->wrapper : NULL,
                         .colour = stream_is_screen(file) && !(no_colour && *no_colour)};
}

void stream_close(standard_stream *stream) {
    wrapper_release(&stream->wrapper);
}
