#include "source/edits.h"

#include "base/buffer.h"
#include "base/memory.h"

#include <string.h>

void edits_add(edit_list *edits, size_t offset, size_t length, const char *format, ...) {
    text_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    edits->items = xgrow(edits->items, edits->count, &edits->capacity, sizeof *edits->items);
    size_t at = 0;
    for (size_t end = edits->count; at < end;) {
        size_t middle = (at + end) / 2;
        if (edits->items[middle].offset > offset)
            end = middle;
        else
            at = middle + 1;
    }
    memmove(edits->items + at + 1, edits->items + at, (edits->count++ - at) * sizeof *edits->items);
    edits->items[at] = (text_edit){offset, length, buffer_take(&buffer)};
}

void edits_add_all(edit_list *edits, const edit_list *more) {
    for (size_t i = 0; i < more->count; i++)
        edits_add(edits, more->items[i].offset, more->items[i].length, "%s", more->items[i].text);
}

void edits_release(edit_list *edits) {
    while (edits->count) free(edits->items[--edits->count].text);
    free(edits->items);
    *edits = (edit_list){0};
}

char *edits_apply(const edit_list *edits, const char *text) {
    text_buffer result = {0};
    size_t copied = 0;
    for (size_t i = 0; i < edits->count; i++) {
        text_edit edit = edits->items[i];
        if (edit.offset < copied) continue;
        buffer_add(&result, text + copied, edit.offset - copied);
        buffer_puts(&result, edit.text);
        copied = edit.offset + edit.length;
    }
    buffer_puts(&result, text + copied);
    return buffer_take(&result);
}
