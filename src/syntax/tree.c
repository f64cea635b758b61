#include "syntax/tree.h"

#include <stdlib.h>

const syntax_node *node_ancestor(const syntax_node *node, uint64_t any_of) {
    while (node && !node_has(node, any_of)) node = node->parent;
    return node;
}

const syntax_node *node_child(const syntax_node *node, uint64_t any_of) {
    if (!node) return NULL;
    FOR_EACH_CHILD(child, node)
        if (node_has(child, any_of)) return child;
    return NULL;
}

const syntax_node *node_first_within(const syntax_node *node, uint64_t any_of) {
    if (!node) return NULL;
    FOR_EACH_NODE(inner, node)
        if (node_has(inner, any_of)) return inner;
    return NULL;
}

const syntax_node *node_part(const syntax_node *node, size_t index) {
    if (!node) return NULL;
    FOR_EACH_CHILD(child, node)
        if (child->is_named && index-- == 0) return child;
    return NULL;
}

size_t node_part_count(const syntax_node *node) {
    size_t count = 0;
    FOR_EACH_CHILD(child, node) count += child->is_named;
    return count;
}

static bool spelt_alike(const syntax_node *a, const syntax_node *b) {
    return a->length == b->length && memcmp(a->at, b->at, a->length) == 0;
}

bool nodes_equal(const syntax_node *a, const syntax_node *b) {
    if (!a || !b || a->end - a != b->end - b) return false;
    for (const syntax_node *end = a->end; a < end; a++, b++)
        if ((node_is_leaf(a) || IS(a, STRING)) && !spelt_alike(a, b)) return false;
    return true;
}

const syntax_node *node_mention(const syntax_node *node, word_array words) {
    FOR_EACH_NODE(inner, node)
        if (inner->first_use && node_in(inner, words)) return inner;
    return NULL;
}

const syntax_node *node_callee(const syntax_node *call) {
    const syntax_node *arguments = IS(call, CALL) ? CHILD(call, ARGUMENTS) : NULL;
    return arguments && arguments[-1].first_use ? arguments - 1 : NULL;
}

const syntax_node *node_call_of(const syntax_node *node, word_array functions) {
    const syntax_node *callee = node_callee(node);
    return node_in(callee, functions) ? callee + 1 : NULL;
}

const syntax_node *subscript_of(const syntax_node *index) {
    if (!IS(index, INDEX)) return NULL;
    const syntax_node *inside = node_part(index, 1);
    return IS(inside, SUBSCRIPT) ? inside : CHILD(inside, SUBSCRIPT);
}

bool node_number(const syntax_node *node, long *value) {
    enum { MAX_DIGITS = 9 };
    if (!IS(node, NUMBER) || node->length > MAX_DIGITS) return false;
    char *end;
    *value = strtol(node->at, &end, 10);
    return end == node_end(node);
}
