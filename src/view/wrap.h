/* Breaks sentences at a terminal's width, between words, on their way to it. */
#ifndef BAEM_VIEW_WRAP_H
#define BAEM_VIEW_WRAP_H

#include "base/buffer.h"

/* Give it `target`, `width` and `height`, and zero the rest. */
typedef struct {
    text_buffer *target;
    int width;
    int height;       /* of the window, or 0; the wrapper only keeps it */
    int rows;         /* that the finished lines have taken */
    bool in_sentence; /* only here may a space become a line end; `say` sets it */
    bool in_code;     /* between backquotes */
    int indent;       /* of the lines that continue this one */
    text_buffer line;
    size_t held; /* the last bytes of `line`: a space and a word, which may yet prove too long */
} line_wrapper;

/* The sink of a buffer whose context is a line_wrapper. */
bool wrapper_write(void *context, const char *bytes, size_t size);

/* The rest of this line continues below where it has got to. */
void wrapper_hang(line_wrapper *wrapper);

void wrapper_release(line_wrapper *wrapper);

#endif
