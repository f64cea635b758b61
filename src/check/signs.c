/* What a compiler's or a crash's message gives away, by the language's error_signs. */
#include "check/steps.h"

/* An error goes on to the next one, so that it has its notes. A crash is all one. */
static size_t error_length(const char *error) {
    const char *next = strstr(line_after(error), " error: ");
    return next ? (size_t)(line_start(error, next) - error) : strlen(error);
}

static void stop_for_old_tool(game_referee *referee, const char *file, const char *error,
                              int line) {
    const char *start = strstr(error, "rror: ");
    start = start ? start + strlen("rror: ") : error;
    char *detail = text_format("%s:%d: %.*s", file, line, (int)line_length(start), start);
    referee_stop(referee, TROUBLE_OLD_TOOL, detail);
    free(detail);
}

static bool follow_sign(game_referee *referee, const char *file, const error_sign *sign,
                        const char *error, check_note *notes) {
    if (!text_mentions(error, sign->said) || (sign->also && !text_mentions(error, sign->also)))
        return false;
    char word[SIGN_WORD_SIZE] = "";
    int line = sign->read ? sign->read(error, word)
                          : line_named_in(referee, error,
                                          referee->usual.language->traceback_ends_at_fault);
    if (sign->read && !line) return false;
    if (sign->since)
        stop_for_old_tool(referee, file, error, line);
    else
        note_add(notes, sign->hint, sign->is_at_line ? line : 0, word, NULL);
    return true;
}

bool follow_signs(game_referee *referee, const learner_file *file, const char *said,
                  int tool_version, check_note *notes) {
    for (const error_sign *sign = referee->usual.language->signs; sign && sign->said; sign++) {
        if (sign->source && !text_mentions(file->source.text, sign->source)) continue;
        if (sign->since && !is_older(tool_version, sign->since)) continue;
        for (const char *at = said; *at; at += error_length(at)) {
            char *error = text_copy(at, error_length(at));
            bool fits = follow_sign(referee, file->name, sign, error, notes);
            free(error);
            if (fits) return true;
        }
    }
    return false;
}
