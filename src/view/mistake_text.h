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

/* What to look for in a source that has these constructs, of lang/constructs.h. */
message_id advice_for(mistake_id id, unsigned constructs);

/* The causes that are particular to a language, or for NULL to any. A space comes before each. */
void put_language_causes(text_writer out, mistake_id id, const language_spec *language,
                         unsigned constructs);

void put_mistake_list(text_writer out);

/* These play the small games. */
void put_mistake(text_writer out, mistake_id id);
void put_mistake_json(text_writer out, mistake_id id);
void put_mistake_markdown(text_writer out, mistake_id id);

#endif
