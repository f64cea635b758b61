#include "trace/variables.h"

static bool is_passed_on(const syntax_node *declared) {
    return node_is(declared->parent + 1, "global", "nonlocal");
}

bool is_global(const syntax_node *declared) {
    return !scope_of(declared) || node_is(declared->parent + 1, "global");
}

/* Python has no declarations, so the first assignment in a scope stands for one. */
static const syntax_node *python_variable(const syntax_node *name, const syntax_node *place) {
    for (const syntax_node *scope = ANCESTOR(place, SCOPE); scope;
         scope = ANCESTOR(scope->parent, SCOPE)) {
        const syntax_node *use = name->first_use;
        while (use && !(IS(use, DECLARED) && scope_of(use) == scope)) use = use->next_use;
        if (use && is_global(use)) break;
        if (use && !is_passed_on(use) && !IS(scope, CLASS)) return use;
    }
    FOR_EACH_USE(use, name)
        if (IS(use, DECLARED) && is_global(use)) return use;
    return NULL;
}

const syntax_node *variable_of(const syntax_tree *tree, const syntax_node *name,
                               const syntax_node *place) {
    const syntax_node *declared =
        tree->grammar->indents ? python_variable(name, place) : declaration_of(name, place);
    bool is_other = !declared || function_named(declared) || IS(declared->parent, CLASS) ||
                    ANCESTOR(declared, IMPORT);
    return is_other ? NULL : declared;
}

const syntax_node *typed_declaration(const syntax_node *declared) {
    const syntax_node *node = declared;
    while (node && !CHILD(node, TYPING) && !node_has(node, SHAPES(STATEMENT, CLASS)))
        node = node->parent;
    bool is_data = CHILD(node, TYPING) && !IS(node, FUNCTION) && !IS(declared, TYPE) &&
                   !ANCESTOR(declared, CONSTANT);
    return is_data ? node : NULL;
}

int dimensions_of(const syntax_node *declared) {
    int count = 0;
    for (; node_is(node_next(declared), "["); declared = declared->parent) count++;
    return count;
}

static bool is_static(const syntax_node *declaration) {
    for (const syntax_node *word = declaration; word < declaration->end && !IS(word, DECLARED);
         word++)
        if (node_is(word, "static")) return true;
    return false;
}

static bool can_watch_typed(const probe_style *style, const syntax_node *declared,
                            const syntax_node *statement) {
    const syntax_node *declaration = typed_declaration(declared), *scope = scope_of(declared);
    const syntax_node *function = ANCESTOR(statement, FUNCTION), *class = ANCESTOR(declared, CLASS);
    if (!declaration ||
        (IS(declaration->parent, CASE) && !node_contains(declaration->parent, statement)))
        return false;
    bool is_parameter = node_is(declaration->parent + 1, "(") && !IS(declaration->parent, LOOP);
    /* An array that is passed is a pointer, whose size is not known. */
    if (style->is_ordered && dimensions_of(declared) > (is_parameter ? 0 : 2)) return false;
    if (node_contains(function, declared))
        return !is_parameter || ANCESTOR(declared, STATEMENT) == ANCESTOR(function, STATEMENT);
    if (is_parameter || (scope && !IS(scope, CLASS))) return false;
    if (!class) return declared < statement;
    return node_contains(class, statement) &&
           (is_static(declaration) ||
            (class == ANCESTOR(statement, CLASS) && !is_static(function)));
}

bool can_watch(const syntax_tree *tree, const probe_style *style, const syntax_node *declared,
               const syntax_node *statement) {
    bool is_python = tree->grammar->indents;
    const syntax_node *place = is_python && is_global(declared) ? tree->root : statement;
    return variable_of(tree, declared, place) == declared &&
           (!style->is_typed || can_watch_typed(style, declared, statement));
}
