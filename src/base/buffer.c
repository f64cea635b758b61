#include "base/buffer.h"

#include "base/array.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

void buffer_add(text_buffer *buffer, const char *bytes, size_t size) {
    if (buffer->failed || !size) return;
    if (buffer->sink) {
        buffer->failed = !buffer->sink(buffer->context, bytes, size);
        return;
    }
    if (buffer->length + size >= buffer->capacity) {
        buffer->capacity = MAX(buffer->length + size + 1, 2 * buffer->capacity + 64);
        buffer->text = must_have(realloc(buffer->text, buffer->capacity));
    }
    memcpy(buffer->text + buffer->length, bytes, size);
    buffer->length += size;
    buffer->text[buffer->length] = '\0';
}

void buffer_puts(text_buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_putc(text_buffer *buffer, char c) {
    buffer_add(buffer, &c, 1);
}

int buffer_vprintf(text_buffer *buffer, const char *format, va_list arguments) {
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(small, sizeof small, format, arguments);
    size_t size = (size_t)MAX(length, 0);
    char *text = size < sizeof small ? small : xcalloc(size + 1, 1);
    if (text != small) vsnprintf(text, size + 1, format, again);
    va_end(again);
    buffer_add(buffer, text, size);
    if (text != small) free(text);
    return length;
}

int buffer_printf(text_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
    return length;
}

const char *buffer_text(const text_buffer *buffer) {
    return buffer->text ? buffer->text : "";
}

char *buffer_take(text_buffer *buffer) {
    char *text = buffer->text ? buffer->text : xcalloc(1, 1);
    *buffer = (text_buffer){0};
    return text;
}

void buffer_release(text_buffer *buffer) {
    free(buffer->text);
    *buffer = (text_buffer){0};
}

char *text_copy(const char *bytes, size_t size) {
    return memcpy(xcalloc(size + 1, 1), bytes, size);
}

char *text_format(const char *format, ...) {
    text_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_take(&buffer);
}
