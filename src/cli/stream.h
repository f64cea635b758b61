/* The bridge from the views, which write to a buffer, to stdio. */
#ifndef BAEM_CLI_STREAM_H
#define BAEM_CLI_STREAM_H

#include "view/writer.h"

#include <stdio.h>

bool stream_write(void *file, const char *bytes, size_t size);
text_buffer stream_buffer(FILE *file);

/* Whether it is a terminal on which a line can be coloured and redrawn. */
bool stream_is_screen(FILE *file);

/* Gives the wrapper the window's size, if it is a terminal that has one. */
void stream_measure(FILE *file, line_wrapper *wrapper);

typedef struct {
    text_buffer direct, wrapped;
    line_wrapper wrapper;
} standard_stream;

/* The writer of stdout or stderr. At a terminal it has colour, and wraps sentences. */
text_writer stream_open(standard_stream *stream, FILE *file);
void stream_close(standard_stream *stream);

#endif
