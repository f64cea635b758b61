/* Growing text. */
#ifndef BAEM_BASE_BUFFER_H
#define BAEM_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef bool buffer_sink(void *context, const char *bytes, size_t size);

/* Zero it. With a sink it keeps nothing and passes all on, so long output needs no memory. */
typedef struct {
    char *text;
    size_t length, capacity;
    bool failed; /* the sink refused */
    buffer_sink *sink;
    void *context;
} text_buffer;

void buffer_add(text_buffer *buffer, const char *bytes, size_t size);
void buffer_puts(text_buffer *buffer, const char *text);
void buffer_putc(text_buffer *buffer, char c);

/* Both return how many bytes they add. */
__attribute__((format(printf, 2, 3))) int buffer_printf(text_buffer *buffer, const char *format,
                                                        ...);
int buffer_vprintf(text_buffer *buffer, const char *format, va_list arguments);

/* Never NULL, and valid until the next change. */
const char *buffer_text(const text_buffer *buffer);

/* Empties the buffer and hands its text over, for the caller to free. */
char *buffer_take(text_buffer *buffer);
void buffer_release(text_buffer *buffer);

/* Both are for the caller to free. The copy gets a NUL after it. */
char *text_copy(const char *bytes, size_t size);
__attribute__((format(printf, 1, 2))) char *text_format(const char *format, ...);

#endif
