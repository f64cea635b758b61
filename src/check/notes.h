/* What a check remarks on besides its verdict. Each step adds its own, and none reads another's. */
#ifndef BAEM_CHECK_NOTES_H
#define BAEM_CHECK_NOTES_H

#include "lang/language.h"

typedef enum { NOTE_IS_WARNING, NOTE_IS_HINT, NOTE_IS_REMARK } note_class;
note_class note_class_of(note_kind kind);

enum { MAX_NOTE_WORDS = 2 };

typedef struct {
    bool given;
    int line;           /* in the file, or 0 */
    source_place place; /* the same, as the learner finds it */
    char *words[MAX_NOTE_WORDS];
} check_note;

/* `notes` has one of each kind. The words are copied, and may be NULL. */
void note_add(check_note *notes, note_kind kind, int line, const char *first, const char *second);

#endif
