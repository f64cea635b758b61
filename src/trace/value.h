/* A recorded value is the text that a learner would recognise: 3, 'D', [(0, 1), (1, 1)] or
 * {x: 1, y: 2}. It is read in place. Each function takes NULL for a value that is not known. */
#ifndef BAEM_TRACE_VALUE_H
#define BAEM_TRACE_VALUE_H

#include <stdbool.h>
#include <stddef.h>

size_t value_length(const char *value);
bool values_equal(const char *a, const char *b);

/* Whether it has items, and whether it is a number, a word or a truth. `?` is neither. */
bool value_is_list(const char *value);
bool value_is_atom(const char *value);

bool value_number(const char *value, long *number);

/* An entry is an item with the key or the field's name before it, if it has one. Each is NULL at
 * the end, and where the recorder has left the rest out. */
const char *first_entry(const char *list);
const char *next_entry(const char *entry);
const char *entry_item(const char *entry);

#define FOR_EACH_ENTRY(each, list)                                                                 \
    for (const char *each = first_entry(list); each; each = next_entry(each))

/* An index of -1 is the last. NULL if there is none. */
const char *value_entry(const char *list, long index);
const char *value_item(const char *list, long index);

/* -1 if some items were left out. */
long value_count(const char *list);

#endif
