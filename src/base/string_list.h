/* A growing, NULL-terminated list of strings, such as a command's arguments. */
#ifndef BAEM_BASE_STRING_LIST_H
#define BAEM_BASE_STRING_LIST_H

#include "base/text.h"

/* Zero it. */
typedef struct {
    char **items;
    size_t count, capacity;
} string_list;

__attribute__((format(printf, 2, 3))) void strings_add(string_list *list, const char *format, ...);

void strings_add_all(string_list *list, word_array words);
void strings_release(string_list *list);

#endif
