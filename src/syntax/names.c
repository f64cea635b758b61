#include "syntax/names.h"

const syntax_node *name_of_function(const syntax_node *function) {
    const syntax_node *name = FIRST_WITHIN(function, DECLARED);
    return function_named(name) == function ? name : NULL;
}

/* It stands before the parameters' bracket, which a lambda's first parameter does not. */
const syntax_node *function_named(const syntax_node *declared) {
    const syntax_node *function = IS(declared, DECLARED) ? ANCESTOR(declared, FUNCTION) : NULL;
    bool is_its_name = function && declared + 1 < function->end && *declared[1].at == '(' &&
                       FIRST_WITHIN(function, DECLARED) == declared;
    return is_its_name ? function : NULL;
}

const syntax_node *scope_of(const syntax_node *declared) {
    const syntax_node *owner =
        IS(declared->parent, CLASS) ? declared->parent : function_named(declared);
    return ANCESTOR(owner ? owner->parent : declared, SCOPE);
}

/* A function may use what is declared further down, since it is called later. */
static bool is_visible(const syntax_node *declared, const syntax_node *place) {
    const syntax_node *scope = scope_of(declared), *function = ANCESTOR(place, FUNCTION);
    if (scope && !node_contains(scope, place)) return false;
    return declared <= place || function_named(declared) ||
           (scope && *scope->at == '[') /* a comprehension */ ||
           (function && !node_contains(function, declared));
}

const syntax_node *declaration_of(const syntax_node *name, const syntax_node *place) {
    const syntax_node *found = NULL;
    FOR_EACH_USE(use, name) {
        if (!IS(use, DECLARED) || !is_visible(use, place)) continue;
        const syntax_node *scope = scope_of(use);
        if (!found || (scope && (!scope_of(found) || scope > scope_of(found)))) found = use;
    }
    return found;
}

bool is_variable(const syntax_node *node) {
    const syntax_node *declared = IS(node, NAME) ? declaration_of(node, node) : NULL;
    return declared && !function_named(declared) && !IS(declared->parent, CLASS) &&
           !ANCESTOR(declared, IMPORT);
}

static const syntax_node *declaration_of_field(const syntax_node *field) {
    FOR_EACH_USE(use, field)
        if (IS(use, DECLARED) && IS(scope_of(use), CLASS)) return use;
    return NULL;
}

const syntax_node *type_at(const syntax_node *node, const syntax_node *place) {
    while (IS(node, INDEX)) node++;
    bool is_field = IS(node, MEMBER) || IS(place, FIELD);
    if (IS(node, MEMBER)) node = node->end - 1;
    node = !node->first_use ? NULL
           : is_field       ? declaration_of_field(node)
                            : declaration_of(node, place);
    while (node && !CHILD(node, TYPING) && !IS(node, STATEMENT)) node = node->parent;
    node = CHILD(node, TYPING);
    return node_is(node, "auto", "var") ? NULL : node;
}

bool types_agree(const syntax_node *a, const syntax_node *b) {
    return !a || !b || nodes_equal(a, b);
}

bool fits_at(const syntax_node *code, const syntax_node *place) {
    FOR_EACH_NODE(name, code) {
        const syntax_node *declared = IS(name, NAME) ? declaration_of(name, name) : NULL;
        if (declared && !node_contains(code, declared) && !declaration_of(name, place))
            return false;
    }
    return true;
}

bool may_assign(const syntax_tree *tree, const syntax_node *name, const syntax_node *place) {
    const syntax_node *declared = declaration_of(name, place);
    return declared && (!tree->grammar->indents || scope_of(declared) == ANCESTOR(place, SCOPE));
}

bool is_written(const syntax_node *name) {
    if (IS(name, FIELD) && IS(name->parent, MEMBER)) name = name->parent;
    while (!IS(name, TARGET) && IS(name->parent, LIST)) name = name->parent;
    return IS(name, TARGET);
}

const syntax_node *own_mention(const syntax_node *statement, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (node_contains(statement, use) && ANCESTOR(use, STATEMENT) == statement) return use;
    return NULL;
}

bool code_reads(const syntax_node *code, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (node_contains(code, use)) return true;
    return false;
}

bool code_writes(const syntax_node *code, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (node_contains(code, use) && (is_written(use) || IS(use, DECLARED))) return true;
    return false;
}
