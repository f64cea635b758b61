/* Just enough of a lexer for any of the languages: words, numbers, strings and signs. */
#ifndef BAEM_SOURCE_TOKENS_H
#define BAEM_SOURCE_TOKENS_H

#include "base/text.h"

typedef struct {
    bool indents; /* Python's way: blocks by indentation, and # for a comment */
    bool triple_quotes, backquotes;
    bool lifetimes;  /* Rust's 'a, which opens no string */
    bool directives; /* a line that starts with # is the preprocessor's */
} source_syntax;

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SIGN } token_kind;

typedef struct {
    token_kind kind;
    const char *at;
    size_t length;
    const source_syntax *syntax;
} source_token;

/* The first token at or after `text`, which ends in NUL. */
source_token token_at(const char *text, const source_syntax *syntax);

static inline const char *token_end(source_token token) {
    return token.at + token.length;
}

static inline source_token token_next(source_token token) {
    return token_at(token_end(token), token.syntax);
}

#define FOR_EACH_TOKEN(token, text, syntax)                                                        \
    for (source_token token = token_at(text, syntax); token.kind; token = token_next(token))

#define token_is(token, ...) token_in(token, WORDS(__VA_ARGS__))
static inline bool token_in(source_token token, word_array words) {
    return span_is_one_of(token.at, token.length, words);
}

static inline bool token_equals(source_token a, source_token b) {
    return a.length == b.length && memcmp(a.at, b.at, a.length) == 0;
}

/* 1 for an opening bracket of any kind, -1 for a closing one, or else 0. */
int token_nesting(source_token token);

/* The bracket that closes this one, or the end. */
source_token token_closing(source_token opening);

/* Whether these very words follow each other from `token` on. */
#define tokens_are(token, ...) tokens_match(token, WORDS(__VA_ARGS__))
bool tokens_match(source_token token, word_array words);

/* How often the token stands in the text. */
int token_count(const char *text, source_token token);

#endif
