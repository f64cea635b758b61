#include "syntax/conditions.h"

#include "syntax/pattern.h"

const syntax_node *logic_operator(const syntax_node *node) {
    const syntax_node *sign = IS(node, BINARY) ? node_next(node + 1) : NULL;
    return leaf_means(sign, "&&") || leaf_means(sign, "||") ? sign : NULL;
}

bool is_test(const syntax_node *node) {
    for (; node->is_named && !IS(node, CONDITION); node = node->parent) {
        const syntax_node *parent = node->parent;
        if (!parent ||
            !(IS(parent, PARENTHESES) || logic_operator(parent) || leaf_means(parent + 1, "!")))
            return false;
    }
    return node->is_named;
}

const syntax_node *test_around(const syntax_node *node) {
    while (node && !IS(node, STATEMENT) && !is_test(node)) node = node->parent;
    return IS(node, STATEMENT) ? NULL : node;
}

const syntax_node *branch_testing(const syntax_node *node) {
    const syntax_node *statement = ANCESTOR(node, STATEMENT);
    return IS(statement, BRANCH) && test_around(node) ? statement : NULL;
}

bool is_comparison(const syntax_node *node) {
    return IS(node, BINARY) &&
           node_is(node_next(node + 1), "<", "<=", ">", ">=", "==", "!=", "===", "!==", "in",
                   "not in", "is", "is not");
}
