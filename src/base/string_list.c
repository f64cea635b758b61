#include "base/string_list.h"

#include "base/buffer.h"
#include "base/memory.h"

void strings_add(string_list *list, const char *format, ...) {
    text_buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    list->items = xgrow(list->items, list->count + 1, &list->capacity, sizeof *list->items);
    list->items[list->count++] = buffer_take(&buffer);
    list->items[list->count] = NULL;
}

void strings_add_all(string_list *list, word_array words) {
    for (; *words; words++) strings_add(list, "%s", *words);
}

void strings_release(string_list *list) {
    while (list->count) free(list->items[--list->count]);
    free(list->items);
    *list = (string_list){0};
}
