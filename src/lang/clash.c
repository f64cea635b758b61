/* Reads gcc's and clang's message about a name that both the program and a header declare. */
#include "lang/clash.h"

#include <stdio.h>
#include <stdlib.h>

/* The number in a line that starts `FILE:LINE:COLUMN`, or 0. */
static int place_in(const char *line) {
    const char *colon = line + strcspn(line, ":|\n");
    if (*colon != ':' || span_contains(line, (size_t)(colon - line), " from ")) return 0;
    char *end;
    long number = strtol(colon + 1, &end, 10);
    return *end == ':' && strspn(end + 1, "0123456789") ? (int)number : 0;
}

/* gcc quotes a whole declaration, such as `std::pair<int, int> y1 [4]`. */
static void copy_declared_name(const char *error, char name[SIGN_WORD_SIZE]) {
    static const char word[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const char *at = error + strcspn(error, "'\xe2\n"); /* ‘ and ’ start with that byte */
    *name = '\0';
    if (!*at || *at++ == '\n') return;
    for (int depth = 0; !strchr("'\xe2\n", *at);) {
        size_t length = strspn(at, word);
        depth += (*at == '<') - (*at == '>');
        if (!depth && (*at == '[' || (*at == '(' && at[1] != '*'))) return;
        if (!depth && length) snprintf(name, SIGN_WORD_SIZE, "%.*s", (int)length, at);
        at += length ? length : 1;
    }
}

int find_clash(const char *error, char name[SIGN_WORD_SIZE]) {
    /* An ambiguity is reported at a use, which is no declaration. */
    bool starts_at_use = span_contains(error, line_length(error), "is ambiguous");
    bool is_in_header = false;
    int own_line = 0;
    for (const char *line = starts_at_use ? line_after(error) : error; *line;
         line = line_after(line)) {
        int number = place_in(line);
        if (number && text_starts_with(line + strspn(line, " "), "main.c"))
            own_line = own_line ? own_line : number;
        else
            is_in_header |= number > 0;
    }
    copy_declared_name(error, name);
    return is_in_header && *name && !text_equals(name, "operator") ? own_line : 0;
}
