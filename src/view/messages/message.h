/* Every sentence that baem says, in English and Korean. They are compiled in because gettext
 * falls back to English wherever the ko_KR locale has not been generated. */
#ifndef BAEM_VIEW_MESSAGES_MESSAGE_H
#define BAEM_VIEW_MESSAGES_MESSAGE_H

typedef enum { ENGLISH, KOREAN, LOCALE_COUNT } locale_id;

typedef enum {
#define MESSAGE(name, english, korean) MSG_##name,
#include "view/messages/all.def"
#undef MESSAGE
    MESSAGE_COUNT
} message_id;

/* {1} to {9} stand for the words that `say` fills in. */
const char *message_text(locale_id locale, message_id message);
const char *message_in_third_person(locale_id locale, message_id message);

/* An errno value in the user's language, where it is a common one. */
const char *errno_text(locale_id locale, int error);

#endif
