/* Edits of a source's text, as differences, for the caller to free. With `drops_fences`, a program
 * that was pasted with its fences also loses them, and whatever stands outside them. */
#ifndef BAEM_SOURCE_PATCH_H
#define BAEM_SOURCE_PATCH_H

#include "source/edits.h"
#include "source/source.h"

/* To read: the lines that go and come, marked - and +, each change with a line around it. */
char *patch_to_read(const learner_source *source, const edit_list *edits, bool drops_fences);

/* `patch` works on lines of bytes that end in LF. */
bool patch_is_possible(const learner_source *source);

/* A unified diff against the file as it was saved, with its line ends. NULL if none would apply. */
char *patch_to_apply(const learner_source *source, const edit_list *edits, const char *name,
                     bool drops_fences);

#endif
