/* Changes to a text, kept apart from it. A learner's source is never altered in place. */
#ifndef BAEM_SOURCE_EDITS_H
#define BAEM_SOURCE_EDITS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t offset, length;
    char *text;
} text_edit;

/* Zero it. In order of offset. */
typedef struct {
    text_edit *items;
    size_t count, capacity;
} edit_list;

/* Replaces `length` bytes at `offset` with the formatted text. */
__attribute__((format(printf, 4, 5))) void edits_add(edit_list *edits, size_t offset, size_t length,
                                                     const char *format, ...);
void edits_add_all(edit_list *edits, const edit_list *more);
void edits_release(edit_list *edits);

/* The edited text, for the caller to free. An edit that starts inside an earlier one is left out.
 */
char *edits_apply(const edit_list *edits, const char *text);

#endif
