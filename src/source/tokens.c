#include "source/tokens.h"

static size_t length_of_first(const char *text, word_array words) {
    for (; *words; words++)
        if (**words == *text && text_starts_with(text, *words)) return strlen(*words);
    return 0;
}

static size_t odd_space_length(const char *text) {
    (void)text;
    return 0;
}

static const char *skip_blanks(const char *text, const source_syntax *syntax) {
    for (;;) {
        size_t spaces = strspn(text, " \t\n\f\v") + odd_space_length(text);
        if (spaces) {
            text += spaces;
        } else if (text_starts_with(text, syntax->indents ? "#" : "//")) {
            text += line_length(text);
        } else if (!syntax->indents && text_starts_with(text, "/*")) {
            const char *end = strstr(text + 2, "*/");
            text = end ? end + 2 : text + strlen(text);
        } else {
            return text;
        }
    }
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool continues_word(const char *text) {
    char lower = (char)(*text | 0x20);
    if ((unsigned char)*text >= 0x80) return !odd_space_length(text);
    return (lower >= 'a' && lower <= 'z') || is_digit(*text) || *text == '_' || *text == '$';
}

static bool opens_string(const char *text, const source_syntax *syntax) {
    if (*text == '\'') return !syntax->lifetimes || !text[1] || text[1] == '\\' || text[2] == '\'';
    return *text == '"' || (*text == '`' && syntax->backquotes);
}

/* A plain string ends with its line at the latest, which contains the harm of a misread quote. */
static const char *string_end(const char *text, const source_syntax *syntax) {
    bool is_triple = syntax->triple_quotes && text[1] == text[0] && text[2] == text[0];
    size_t quotes = is_triple ? 3 : 1;
    const char *at = text + quotes;
    for (; *at && strncmp(at, text, quotes) != 0; at++) {
        if (*at == '\n' && !is_triple && *text != '`') return at;
        at += *at == '\\' && at[1];
    }
    return *at ? at + quotes : at;
}

source_token token_at(const char *text, const source_syntax *syntax) {
    static const char *const long_signs[] = {"===", "!==", "==", "!=", "<=", ">=", "&&", "||",
                                             "++",  "--",  "+=", "-=", "*=", "/=", "%=", "->",
                                             "=>",  "::",  "<<", ">>", "//", "**", NULL};
    source_token token = {.at = skip_blanks(text, syntax), .syntax = syntax};
    const char *end = token.at;
    if (opens_string(end, syntax)) {
        token.kind = TOKEN_STRING;
        end = string_end(end, syntax);
    } else if (continues_word(end)) {
        token.kind = is_digit(*end) ? TOKEN_NUMBER : TOKEN_WORD;
        while (continues_word(end) || (token.kind == TOKEN_NUMBER && *end == '.')) end++;
    } else if (*end) {
        size_t length = length_of_first(end, long_signs);
        token.kind = TOKEN_SIGN;
        end += length ? length : 1;
    }
    token.length = (size_t)(end - token.at);
    return token;
}

int token_nesting(source_token token) {
    if (token.kind != TOKEN_SIGN) return 0;
    return (strchr("([{", *token.at) != NULL) - (strchr(")]}", *token.at) != NULL);
}

source_token token_closing(source_token opening) {
    source_token token = opening;
    for (int depth = token_nesting(token); token.kind && depth > 0; depth += token_nesting(token))
        token = token_next(token);
    return token;
}

bool tokens_match(source_token token, word_array words) {
    for (; *words; words++, token = token_next(token))
        if (!token_is(token, *words)) return false;
    return true;
}

int token_count(const char *text, source_token token) {
    int count = 0;
    FOR_EACH_TOKEN (other, text, token.syntax) count += token_equals(other, token);
    return count;
}
