/* A source as tree-sitter reads it, without its comments, and with each node's shapes. */
#ifndef BAEM_SYNTAX_TREE_H
#define BAEM_SYNTAX_TREE_H

#include "base/text.h"

#include <stdint.h>

typedef enum {
#define SHAPE(name, capture) SHAPE_##name,
#include "syntax/shapes.def"
#undef SHAPE
    SHAPE_COUNT
} node_shape;

/* Nodes lie in one array, in the order in which they start. So those within a node follow it. */
typedef struct syntax_node syntax_node;
struct syntax_node {
    const char *at;
    size_t length;
    uint64_t shapes;
    const syntax_node *parent, *previous;
    const syntax_node *end;                  /* the first that is not within it */
    const syntax_node *first_use, *next_use; /* of the same spelling, for a name, field or type */
    bool is_named;                           /* and so no keyword or sign */
    bool has_error;                          /* within it */
};

typedef struct {
    const struct TSLanguage *(*parser)(void);
    const char *queries[2]; /* the second, if any, adds to the first */
    bool indents;           /* Python's way, with no braces and no declarations */
} syntax_grammar;

typedef struct {
    const char *text; /* borrowed */
    const syntax_grammar *grammar;
    syntax_node *root;
    size_t depth;
} syntax_tree;

/* A grammar with its queries compiled, which takes longer than to parse a solution. Without a
 * parser in the grammar, every tree is a bare root. */
typedef struct syntax_reader syntax_reader;
syntax_reader *syntax_reader_new(const syntax_grammar *grammar);
void syntax_reader_free(syntax_reader *reader);

syntax_tree syntax_parse(const syntax_reader *reader, const char *text);
void syntax_release(syntax_tree *tree);

/* The length of the space at `text` that only a web page would put there, or 0. The tree takes it
 * for an ordinary one. */
size_t odd_space_length(const char *text);

/* False for NULL. */
#define IS(node, shape) node_has(node, UINT64_C(1) << SHAPE_##shape)
#define SHAPES(a, b) (UINT64_C(1) << SHAPE_##a | UINT64_C(1) << SHAPE_##b)
static inline bool node_has(const syntax_node *node, uint64_t any_of) {
    return node && node->shapes & any_of;
}

/* For "%.*s". */
#define SPELLING(node) (int)(node)->length, (node)->at

/* The node and all within it. */
#define FOR_EACH_NODE(each, node) for (const syntax_node *each = (node); each < (node)->end; each++)
#define FOR_EACH_CHILD(each, node)                                                                 \
    for (const syntax_node *each = (node) + 1; each < (node)->end; each = each->end)

static inline const char *node_end(const syntax_node *node) {
    return node->at + node->length;
}

static inline bool node_is_leaf(const syntax_node *node) {
    return node->end == node + 1;
}

static inline bool node_contains(const syntax_node *outer, const syntax_node *inner) {
    return outer <= inner && inner < outer->end;
}

static inline const syntax_node *node_next(const syntax_node *node) {
    return node->parent && node->end < node->parent->end ? node->end : NULL;
}

#define node_is(node, ...) node_in(node, WORDS(__VA_ARGS__))
static inline bool node_in(const syntax_node *node, word_array words) {
    return node && span_is_one_of(node->at, node->length, words);
}

/* Each of these four is NULL where there is none, or for NULL. */
#define ANCESTOR(node, shape) node_ancestor(node, UINT64_C(1) << SHAPE_##shape)
#define CHILD(node, shape) node_child(node, UINT64_C(1) << SHAPE_##shape)
#define FIRST_WITHIN(node, shape) node_first_within(node, UINT64_C(1) << SHAPE_##shape)
const syntax_node *node_ancestor(const syntax_node *node, uint64_t any_of); /* or itself */
const syntax_node *node_child(const syntax_node *node, uint64_t any_of);
const syntax_node *node_first_within(const syntax_node *node, uint64_t any_of); /* or itself */
const syntax_node *node_part(const syntax_node *node, size_t index); /* of its named children */

size_t node_part_count(const syntax_node *node);

/* Whether they are the same code, however it is spaced. */
bool nodes_equal(const syntax_node *a, const syntax_node *b);

/* The first name, field or type within the node that is one of the words, or NULL. */
const syntax_node *node_mention(const syntax_node *node, word_array words);

/* The name or field by which a call names its function, or NULL. */
const syntax_node *node_callee(const syntax_node *call);

/* The arguments of a node that calls one of the functions, or NULL. */
const syntax_node *node_call_of(const syntax_node *node, word_array functions);

/* What stands between the brackets, if the node is an index; or NULL. */
const syntax_node *subscript_of(const syntax_node *index);

/* Whether it is a whole number as written, and then its value. */
bool node_number(const syntax_node *node, long *value);

#endif
