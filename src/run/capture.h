/* The start and the end of what a program wrote, however much that was. */
#ifndef BAEM_RUN_CAPTURE_H
#define BAEM_RUN_CAPTURE_H

#include "base/buffer.h"

#include <stddef.h>
#include <stdint.h>

enum { CAPTURE_HALF = 4096, MAX_WHOLE_BYTES = 1 << 20 };

typedef struct {
    size_t length;
    uint64_t total;     /* more than `length` when the middle was dropped */
    text_buffer *whole; /* if it is set, this gets the middle too, up to MAX_WHOLE_BYTES */
    char text[2 * CAPTURE_HALF + 1];
} output_capture;

static inline void capture_clear(output_capture *capture) {
    capture->total = capture->length = 0;
    capture->text[0] = '\0';
    if (capture->whole) buffer_release(capture->whole);
}

void capture_add(output_capture *capture, const char *bytes, size_t size);

/* Up to `head` first and `tail` last lines, for the caller to free. */
char *capture_excerpt(const output_capture *capture, int head, int tail);

#endif
