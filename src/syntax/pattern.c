#include "syntax/pattern.h"

#include "base/array.h"
#include "base/buffer.h"

enum { PYTHON_WORDS = 5 };
static const struct {
    const char *common, *own;
} spellings[] = {{"&&", "and"},      {"||", "or"},  {"!", "not"}, {"true", "True"},
                 {"false", "False"}, {"==", "==="}, {"!=", "!=="}};

static bool is_word_part(char c) {
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

/* The rest of the pattern after this text, or NULL if it does not start so. */
static const char *skip_text(const char *pattern, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (pattern[i] != text[i] && !(is_quote(pattern[i]) && is_quote(text[i]))) return NULL;
    bool cuts_a_word = length && is_word_part(text[length - 1]) && is_word_part(pattern[length]);
    return cuts_a_word ? NULL : pattern + length;
}

static const char *skip_leaf(const char *pattern, const syntax_node *leaf) {
    const char *rest = skip_text(pattern, leaf->at, leaf->length);
    for (size_t i = 0; !rest && i < COUNT_OF(spellings); i++)
        if (node_is(leaf, spellings[i].own))
            rest = skip_text(pattern, spellings[i].common, strlen(spellings[i].common));
    return rest;
}

bool leaf_means(const syntax_node *leaf, const char *word) {
    const char *rest = leaf && node_is_leaf(leaf) ? skip_leaf(word, leaf) : NULL;
    return rest && !*rest;
}

/* Matches the nodes from `node` up to `end`. A hole tries the largest node first. */
// NOLINTNEXTLINE(misc-no-recursion): once for each hole of the pattern
static bool fits_from(const char *pattern, const syntax_node *node, const syntax_node *end,
                      pattern_match *match) {
    while (pattern) {
        pattern += strspn(pattern, " ");
        if (!*pattern || node == end) return !*pattern && node == end;
        bool is_whole = node_is_leaf(node) || IS(node, STRING);
        if (*pattern == '$' && node->is_named) {
            const syntax_node **hole = &HOLE(*match, pattern[1]), *before = *hole;
            if (!before) *hole = node;
            if (nodes_equal(*hole, node) && fits_from(pattern + 2, node->end, end, match))
                return true;
            *hole = before;
        }
        if (is_whole) pattern = *pattern == '$' ? NULL : skip_leaf(pattern, node);
        node = is_whole ? node->end : node + 1;
    }
    return false;
}

bool pattern_fits(const char *pattern, const syntax_node *node, pattern_match *match) {
    pattern_match unwanted;
    if (!match) match = &unwanted;
    /* Of a node and its only child, the child is the one. */
    if (!node || (!node_is_leaf(node) && node[1].length == node->length)) return false;
    *match = (pattern_match){0};
    return fits_from(pattern, node, node->end, match);
}

/* Adds the start of the pattern as Python has it, and returns the rest; or NULL if it is alike. */
static const char *add_in_python(text_buffer *text, const char *pattern) {
    for (size_t i = 0; i < PYTHON_WORDS && !text_starts_with(pattern, "!="); i++) {
        const char *rest = skip_text(pattern, spellings[i].common, strlen(spellings[i].common));
        if (!rest) continue;
        buffer_printf(text, "%s%s", spellings[i].own, *pattern == '!' ? " " : "");
        return rest;
    }
    return NULL;
}

char *pattern_fill(const syntax_tree *tree, const char *pattern, const pattern_match *match) {
    text_buffer text = {0};
    while (*pattern) {
        const char *rest = tree->grammar->indents ? add_in_python(&text, pattern) : NULL;
        if (rest) {
            pattern = rest;
        } else if (*pattern == '$') {
            buffer_printf(&text, "%.*s", SPELLING(HOLE(*match, pattern[1])));
            pattern += 2;
        } else {
            buffer_putc(&text, *pattern++);
        }
    }
    return buffer_take(&text);
}
