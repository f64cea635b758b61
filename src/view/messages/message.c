#include "view/messages/message.h"

#include <errno.h>
#include <string.h>

static const char *const texts[MESSAGE_COUNT][LOCALE_COUNT] = {
#define MESSAGE(name, english, korean) {english, korean},
#include "view/messages/all.def"
#undef MESSAGE
};

const char *message_text(locale_id locale, message_id message) {
    return texts[message][locale];
}

const char *message_in_third_person(locale_id locale, message_id message) {
    static const char *const reworded[MESSAGE_COUNT][LOCALE_COUNT] = {
#define THIRD_PERSON(name, english, korean) [MSG_##name] = {english, korean},
#include "view/messages/third_person.def"
#undef THIRD_PERSON
    };
    return reworded[message][locale] ? reworded[message][locale] : texts[message][locale];
}

const char *errno_text(locale_id locale, int error) {
    switch (error) {
    case ENOENT: return message_text(locale, MSG_ERRNO_NOT_FOUND);
    case EACCES: return message_text(locale, MSG_ERRNO_DENIED);
    case EISDIR: return message_text(locale, MSG_ERRNO_IS_FOLDER);
    case ENOSPC: return message_text(locale, MSG_ERRNO_NO_SPACE);
    case EROFS: return message_text(locale, MSG_ERRNO_READ_ONLY);
    case EPIPE: return message_text(locale, MSG_ERRNO_BROKEN_PIPE);
    case ENOMEM: return message_text(locale, MSG_NO_MEMORY);
    default: return strerror(error);
    }
}
