/* Allocation that cannot fail, for all but the public library: without memory, baem exits. */
#ifndef BAEM_BASE_MEMORY_H
#define BAEM_BASE_MEMORY_H

#include <stdbool.h>
#include <stdlib.h>

_Noreturn void out_of_memory(void);

/* It does nothing, unless a host that has something to clean up defines it. */
void before_out_of_memory(void);

/* For the library's calls, which do return the failure. */
static inline void *must_have(void *allocation) {
    if (!allocation) out_of_memory();
    return allocation;
}

static inline void must(bool has_succeeded) {
    if (!has_succeeded) out_of_memory();
}

/* Zeroed room for `count` items, which may be 0. */
void *xcalloc(size_t count, size_t item_size);

/* Returns `items`, perhaps moved, with room for one more than `count`. */
void *xgrow(void *items, size_t count, size_t *capacity, size_t item_size);

/* Past the last item. An empty list has no array, and not even 0 may be added to NULL. */
#define LIST_END(list) ((list)->count ? (list)->items + (list)->count : (list)->items)

/* A growing array. Zero it, and free its items. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): an item may be a pointer */
#define LIST_ADD(list, ...)                                                                        \
    ((list)->items =                                                                               \
         xgrow((list)->items, (list)->count, &(list)->capacity, sizeof *(list)->items),            \
     (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)
/* NOLINTEND(bugprone-sizeof-expression) */

#endif
