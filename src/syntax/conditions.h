/* Conditions, and the tests that they are made of. */
#ifndef BAEM_SYNTAX_CONDITIONS_H
#define BAEM_SYNTAX_CONDITIONS_H

#include "syntax/tree.h"

/* The `&&` or `||` of a node that joins two tests, or NULL. */
const syntax_node *logic_operator(const syntax_node *node);

/* Whether it is a condition, or a part of one that is true or false. */
bool is_test(const syntax_node *node);

/* The smallest test that holds the node, or NULL. */
const syntax_node *test_around(const syntax_node *node);

/* The branch in whose condition, or in an `elif` of which, the node stands; or NULL. */
const syntax_node *branch_testing(const syntax_node *node);

bool is_comparison(const syntax_node *node);

#endif
