/* Edits by pattern: the slips that each language is known for, and those that all share. */
#include "fix/candidates.h"

#include "base/array.h"

/* A bound that is there, but wrong, is to be mended and not doubled. */
static bool lacks_lower_bound(const syntax_node *comparison, const syntax_node *bounded) {
    const syntax_node *whole = node_ancestor(comparison, SHAPES(CONDITION, RETURN));
    if (!whole || !is_variable(bounded) || IS(node_part(comparison, 1), NUMBER) ||
        IS(ANCESTOR(comparison, STATEMENT), LOOP))
        return false;
    FOR_EACH_USE(use, bounded)
    if (use != bounded && node_contains(whole, use) && IS(use->parent, BINARY)) return false;
    return true;
}

/* Only objects have `equals`: a string, or what a call gives. */
static bool may_be_objects(const syntax_node *comparison) {
    const syntax_node *literal = CHILD(comparison, STRING);
    return literal ? *literal->at == '"' : !CHILD(comparison, NUMBER);
}

/* What a pattern cannot say about where it applies. */
static bool makes_sense(const code_idiom *idiom, const syntax_node *node,
                        const pattern_match *match) {
    const syntax_node *first = HOLE(*match, 'A');
    bool is_whole_statement = IS(node, STATEMENT) || expression_of(node->parent) == node;
    if (is_written(node) || (IS(node, NAME) && is_variable(node))) return false;
    if (text_starts_with(idiom->mend, "$A = "))
        return is_whole_statement && !IS(first, CALL) &&
               (IS(node, ASSIGNMENT) || node_has(first, SHAPES(INDEX, MEMBER)) || IS(first, NAME));
    if (strstr(idiom->mend, "||") || strstr(idiom->mend, "&& $A"))
        return lacks_lower_bound(node, first);
    if (strstr(idiom->mend, ".equals(")) return may_be_objects(node);
    if (idiom->kind == EDIT_UNCAP) return IS(node, VALUE) && FIRST_WITHIN(node->parent, BRANCH);
    if (idiom->place == BEFORE_TEST)
        return !IS(first, INDEX) && !(HOLE(*match, 'B') && !is_variable(HOLE(*match, 'B')));
    return true;
}

static bool is_tight(const syntax_node *node) {
    const syntax_node *sign = logic_operator(node->parent);
    return leaf_means(sign, "&&") || leaf_means(node->previous, "!");
}

static void mend(candidate_list *list, const code_idiom *idiom, const syntax_node *node,
                 const char *text) {
    const syntax_node *test = test_around(node), *loop = outer_loop(node);
    if (idiom->place == IN_PLACE) {
        bool needs_brackets = strstr(idiom->mend, "||") && is_tight(node);
        PROPOSE_TEXT(list, idiom->kind, 0, node, needs_brackets ? "(%s)" : "%s", text);
        list->edits.items[list->edits.count - 1].idiom = idiom;
    } else if (idiom->place == BEFORE_TEST && test) {
        if (leaf_means(test->previous, "!")) test = test->parent;
        PROPOSE_TEXT(list, idiom->kind, 0, test, "%s %s %.*s", text,
                     list->tree->grammar->indents ? "and" : "&&", SPELLING(test));
    } else if (idiom->place == IN_AN_ARM && branch_testing(node)) {
        propose_in_arms(list, idiom->kind, branch_testing(node), text);
    } else if (idiom->place == BEFORE_LOOP && IS(loop, STATEMENT) && (test || node == loop) &&
               !node_mention(loop, list->language->read_words)) {
        edit_change(propose(list, idiom->kind, 0), ADD_BEFORE, loop, "%s", text);
    }
}

static void apply_idioms(candidate_list *list, const code_idiom *idioms) {
    for (const code_idiom *idiom = idioms; idiom && idiom->slip; idiom++) {
        FOR_EACH_LIVE(node, list) {
            pattern_match match;
            if (!pattern_fits(idiom->slip, node, &match) || !makes_sense(idiom, node, &match))
                continue;
            char *text = pattern_fill(list->tree, idiom->mend, &match);
            mend(list, idiom, node, text);
            free(text);
        }
    }
}

void find_idiom_edits(candidate_list *list) {
    const edit_style *style = list->language->edits;
    for (size_t i = 0; i < COUNT_OF(style->idioms); i++) apply_idioms(list, style->idioms[i]);
    apply_idioms(list, common_idioms);
}
