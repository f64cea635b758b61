/* The catalogue in words. */
#ifndef BAEM_VIEW_MISTAKE_TEXT_H
#define BAEM_VIEW_MISTAKE_TEXT_H

#include "lang/language.h"
#include "mistakes/catalogue.h"
#include "view/writer.h"

typedef struct {
    message_id title, effect, look_for;
} mistake_messages;

extern const mistake_messages mistake_texts[MISTAKE_COUNT];

/* A sentence that gives the change away, or 0. */
extern const message_id mistake_cures[MISTAKE_COUNT];

/* Whether a source with these constructs, of lang/constructs.h, has what `look_for` speaks of. */
bool look_for_fits(mistake_id id, unsigned constructs);

/* What to look for, and the cure. */
void put_advice(text_writer out, mistake_id id);

/* How a language brings a mistake about. */
typedef struct {
    const char *language;     /* or NULL for any */
    message_id message, cure; /* the second may be 0 */
    bool is_in_source;        /* it speaks of a construct that the source has */
} language_cause;

typedef struct {
    language_cause items[8];
    size_t count;
} cause_list;

/* For NULL, those of every language. */
cause_list language_causes(const mistake_set *mistakes, const language_spec *language,
                           unsigned constructs);
void put_language_cause(text_writer out, const language_cause *cause);

void put_mistake_list(text_writer out);

/* These play the small games. */
void put_mistake(text_writer out, mistake_id id);
void put_mistake_json(text_writer out, mistake_id id);
void put_mistake_markdown(text_writer out, mistake_id id);

#endif
