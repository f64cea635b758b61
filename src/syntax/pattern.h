/* A pattern is code with holes, such as `$Q.pop($I)`. Each hole, $A to $Z, stands for one whole
 * node, and a hole that is used twice for the same code twice. */
#ifndef BAEM_SYNTAX_PATTERN_H
#define BAEM_SYNTAX_PATTERN_H

#include "syntax/tree.h"

typedef struct {
    const syntax_node *holes['Z' - 'A' + 1];
} pattern_match;

#define HOLE(match, letter) ((match).holes[(letter) - 'A'])

/* Whether the whole node fits. Spacing and the kind of quotes do not count, and C's `&&`, `||`,
 * `!`, `==`, `!=`, `true` and `false` fit any language's. `match` may be NULL. */
bool pattern_fits(const char *pattern, const syntax_node *node, pattern_match *match);

/* Whether a leaf is this word or sign of C's, in any language's spelling. */
bool leaf_means(const syntax_node *leaf, const char *word);

/* The pattern with its holes filled, and in Python with Python's words. For the caller to free. */
char *pattern_fill(const syntax_tree *tree, const char *pattern, const pattern_match *match);

#endif
