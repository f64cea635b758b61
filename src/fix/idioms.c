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

static bool is_primitive(const syntax_node *operand) {
    const syntax_node *type = type_at(operand, operand);
    return node_has(operand, SHAPES(NUMBER, BINARY)) || *operand->at == '\'' ||
           (type && *type->at >= 'a');
}

static bool has_result_type(const syntax_node *function) {
    const syntax_node *type = CHILD(function, TYPING);
    return type && !node_is(type, "void");
}

/* Whether the object that the slip starts with has what the mend calls. */
static bool has_method(const code_idiom *idiom, const syntax_node *node) {
    const syntax_node *object = IS(node, FIELD) ? node->parent + 1 : node + 1;
    const syntax_node *type = type_at(object, object);
    const syntax_node *declared = IS(object, NAME) ? declaration_of(object, object) : NULL;
    if (!IS(node, FIELD) && declared && node_is(node_next(declared), "[")) return false;
    return !type || node_mention(type, idiom->types);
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
    if (strstr(idiom->mend, ".equals("))
        return !is_primitive(first) && !is_primitive(HOLE(*match, 'B'));
    if (idiom->types && !has_method(idiom, node)) return false;
    if (text_equals(idiom->slip, "break;") && text_starts_with(idiom->mend, "return"))
        return has_result_type(ANCESTOR(node, FUNCTION)) != text_equals(idiom->mend, "return;");
    if (idiom->kind == EDIT_UNCAP) return IS(node, VALUE) && FIRST_WITHIN(node->parent, BRANCH);
    if (idiom->place == BEFORE_TEST)
        return !IS(first, INDEX) && !(HOLE(*match, 'B') && !is_variable(HOLE(*match, 'B')));
    return true;
}

static bool is_tight(const syntax_node *node) {
    const syntax_node *sign = logic_operator(node->parent);
    return leaf_means(sign, "&&") || leaf_means(node->previous, "!");
}

/* Best where the collection has just been read, and else before the game. */
static void add_last_turn(candidate_list *list, const syntax_node *turns, const syntax_node *game,
                          const char *text) {
    FOR_EACH_LIVE(loop, list)
        if (IS(turns, NAME) && IS(loop, STATEMENT) && loop == outer_loop(loop) && loop != game &&
            code_reads(loop, turns) && node_mention(loop, list->language->read_words))
            edit_change(propose(list, EDIT_MISSING, 0), ADD_AFTER, loop, "%s", text);
    if (!ANCESTOR(game, FUNCTION) || list->tree->grammar->indents)
        edit_change(propose(list, EDIT_MISSING, 0), ADD_BEFORE, game, "%s", text);
}

static void add_last_round(candidate_list *list, const code_idiom *idiom,
                           const syntax_node *reading, pattern_match match) {
    const syntax_node *statement = ANCESTOR(reading, STATEMENT), *loop = outer_loop(reading);
    const syntax_node *body = CHILD(loop, BODY), *count = NULL;
    if (!IS(loop, STATEMENT) || statement->parent != body || !FIRST_WITHIN(body, LOOP) ||
        !node_mention(reading, list->language->read_words))
        return;
    for (const syntax_node *name = loop; name < body; name++)
        if (is_variable(name) && !same_name(name, FIRST_WITHIN(loop, DECLARED))) count = name;
    if (!count) return;
    HOLE(match, 'I') = FIRST_WITHIN(loop, DECLARED);
    HOLE(match, 'L') = count;
    char *text = pattern_fill(list->tree, idiom->mend, &match);
    code_edit *edit = propose(list, idiom->kind, 0);
    edit_change(edit, REPLACE, reading, "%s", text);
    if (list->tree->grammar->indents)
        edit_change(edit, REPLACE, count, "%.*s + 1", SPELLING(count));
    else
        edit_change(edit, ADD_BEFORE, loop, "%.*s++;", SPELLING(count));
    free(text);
}

static void mend(candidate_list *list, const code_idiom *idiom, const syntax_node *node,
                 const pattern_match *match) {
    char *text = pattern_fill(list->tree, idiom->mend, match);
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
    } else if (idiom->place == AFTER_READING && IS(loop, STATEMENT) &&
               !node_mention(loop, list->language->read_words)) {
        add_last_turn(list, HOLE(*match, idiom->mend[1]), loop, text);
    }
    free(text);
}

static void apply_idioms(candidate_list *list, const code_idiom *idioms) {
    for (const code_idiom *idiom = idioms; idiom && idiom->slip; idiom++) {
        FOR_EACH_LIVE(node, list) {
            pattern_match match;
            if (!pattern_fits(idiom->slip, node, &match)) continue;
            if (idiom->place == ONE_MORE_ROUND)
                add_last_round(list, idiom, node, match);
            else if (makes_sense(idiom, node, &match))
                mend(list, idiom, node, &match);
        }
    }
}

void find_idiom_edits(candidate_list *list) {
    const edit_style *style = list->language->edits;
    for (size_t i = 0; i < COUNT_OF(style->idioms); i++) apply_idioms(list, style->idioms[i]);
    apply_idioms(list, common_idioms);
}
