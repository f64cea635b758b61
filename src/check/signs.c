/* What a compiler's or a crash's message gives away, by the language's error_signs. */
#include "check/session.h"

/* An error goes on to the next one, so that it has its notes. A crash is all one. */
static size_t error_length(const char *error) {
    const char *next = strstr(line_after(error), " error: ");
    return next ? (size_t)(line_start(error, next) - error) : strlen(error);
}

static void stop_for_old_tool(check_session *check, const char *error, int line) {
    const char *start = strstr(error, "rror: ");
    start = start ? start + strlen("rror: ") : error;
    text_buffer detail = {0};
    buffer_printf(&detail, "%s:%d: %.*s", check->report->file, line, (int)line_length(start),
                  start);
    session_stop(check, TROUBLE_OLD_TOOL, buffer_text(&detail));
    buffer_release(&detail);
}

static bool follow_sign(check_session *check, const error_sign *sign, const char *error) {
    if (!text_mentions(error, sign->said) || (sign->also && !text_mentions(error, sign->also)))
        return false;
    char word[SIGN_WORD_SIZE] = "";
    int line = sign->read ? sign->read(error, word)
                          : session_line_in(check, error, check->report->language->syntax.indents);
    if (sign->read && !line) return false;
    if (sign->since)
        stop_for_old_tool(check, error, line);
    else
        session_note(check, sign->hint, sign->is_at_line ? line : 0, word, NULL);
    return true;
}

bool follow_signs(check_session *check, const char *said) {
    for (const error_sign *sign = check->report->language->signs; sign && sign->said; sign++) {
        if (sign->source && !text_mentions(check->source.text, sign->source)) continue;
        if (sign->since && !is_older(check->tool_version, sign->since)) continue;
        for (const char *at = said; *at; at += error_length(at)) {
            char *error = session_keep(check, text_copy(at, error_length(at)));
            bool fits = error && follow_sign(check, sign, error);
            free(error);
            if (fits) return true;
        }
    }
    return false;
}
