#include "run/capture.h"

#include "base/array.h"
#include "base/buffer.h"

#include <string.h>

/* A NUL would hide what follows it, so it becomes another control character. */
static void copy_visibly(char *to, const char *from, size_t size) {
    for (size_t i = 0; i < size; i++) to[i] = (char)(from[i] ? from[i] : '\x7F');
}

void capture_add(output_capture *capture, const char *bytes, size_t size) {
    if (capture->whole && capture->total < MAX_WHOLE_BYTES) buffer_add(capture->whole, bytes, size);
    size_t fitting = MIN(size, 2 * (size_t)CAPTURE_HALF - capture->length);
    copy_visibly(capture->text + capture->length, bytes, fitting);
    capture->total += size;
    capture->length += fitting;
    capture->text[capture->length] = '\0';
    size_t fresh = MIN(size - fitting, (size_t)CAPTURE_HALF);
    char *tail = capture->text + CAPTURE_HALF;
    if (fresh) memmove(tail, tail + fresh, CAPTURE_HALF - fresh);
    copy_visibly(tail + CAPTURE_HALF - fresh, bytes + size - fresh, fresh);
}

char *capture_excerpt(const output_capture *capture, int head, int tail) {
    const char *text = capture->text, *end = text + capture->length;
    while (end > text && strchr(" \t\r\n", end[-1])) end--;
    bool has_gap = capture->total > capture->length;
    const char *middle = MIN(text + CAPTURE_HALF, end), *head_end = text, *tail_start = end;
    while (head && head_end < (has_gap ? middle : end)) head -= *head_end++ == '\n';
    for (; tail_start > (has_gap ? middle : head_end); tail_start--) {
        tail -= tail_start[-1] == '\n';
        if (tail <= 0) break;
    }
    text_buffer excerpt = {0};
    buffer_add(&excerpt, text, (size_t)(head_end - text));
    if (has_gap || head_end < tail_start) buffer_puts(&excerpt, "...\n");
    buffer_add(&excerpt, tail_start, (size_t)(end - tail_start));
    return buffer_take(&excerpt);
}
