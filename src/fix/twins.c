/* A name typed for its twin: the row for the column, or the old head for the new. Two names are
 * twins if the program treats them alike. */
#include "fix/candidates.h"

#include "base/array.h"

typedef struct {
    const syntax_node *one, *other; /* their first uses */
    int oddness;
} name_pair;

typedef LIST(name_pair) pair_list;

static bool are_of_a_kind(const syntax_node *a, const syntax_node *b) {
    if (IS(a, FIELD) || IS(b, FIELD)) return IS(a, FIELD) && IS(b, FIELD);
    return is_variable(a) && is_variable(b) && is_scalar(a) == is_scalar(b);
}

static void add_pair(pair_list *pairs, const syntax_node *a, const syntax_node *b, int oddness) {
    if (!a || !b || !a->first_use || !b->first_use || same_name(a, b) || !are_of_a_kind(a, b))
        return;
    for (name_pair *pair = pairs->items; pair < LIST_END(pairs); pair++) {
        if (!(same_name(pair->one, a) && same_name(pair->other, b)) &&
            !(same_name(pair->one, b) && same_name(pair->other, a)))
            continue;
        pair->oddness = MIN(pair->oddness, oddness);
        return;
    }
    LIST_ADD(pairs, (name_pair){a->first_use, b->first_use, oddness});
}

static const syntax_node *after_part(const syntax_node *node) {
    return node_has(node, SHAPES(NUMBER, STRING)) ? node->end : node + 1;
}

/* Whether they are the same but for names and values. */
static bool are_parallel(const syntax_node *a, const syntax_node *b) {
    const syntax_node *a_end = a->end, *b_end = b->end;
    for (; a < a_end && b < b_end; a = after_part(a), b = after_part(b))
        if (!a->first_use != !b->first_use ||
            (!a->is_named && !nodes_equal(a, b) && !node_is(a, "<", ">", "<=", ">=", "+", "-")))
            return false;
    return a == a_end && b == b_end;
}

static bool is_method(const syntax_node *name) {
    return IS(name, FIELD) && node_callee(ANCESTOR(name, CALL)) == name;
}

static void pair_up(pair_list *pairs, const syntax_node *a, const syntax_node *b, int oddness) {
    if (!are_parallel(a, b)) return;
    for (const syntax_node *end = a->end; a < end; a = after_part(a), b = after_part(b))
        if (!is_method(a)) add_pair(pairs, a, b, oddness);
}

/* Neighbours in a list, a declaration, a block or a condition. */
static void pair_neighbours(pair_list *pairs, const syntax_node *node) {
    enum { REACH = 3 };
    const syntax_node *other = node_next(node);
    bool is_listed = node_is(other, ",") || logic_operator(node->parent) || IS(node, STATEMENT) ||
                     !node->parent->parent || IS(node->parent->parent, CLASS);
    if (logic_operator(node) && logic_operator(node->parent)) node = node_part(node, 1);
    for (int distance = 0; is_listed && node && other && distance < REACH; other = node_next(other))
        if (other->is_named && !FIRST_WITHIN(node, BLOCK))
            pair_up(pairs, node, other, 2 * distance++);
}

/* The rows of all cells of one grid, and so their columns; and what bounds the counted loops. */
static void pair_by_place(const candidate_list *list, pair_list *pairs, const syntax_node *name) {
    const syntax_node *index = IS(name, SUBSCRIPT) ? ANCESTOR(name->parent, INDEX) : NULL;
    FOR_EACH_LIVE(other, list) {
        const syntax_node *its = IS(other, SUBSCRIPT) ? ANCESTOR(other->parent, INDEX) : NULL;
        if (!index || !its || other <= name || !IS(other, NAME)) continue;
        if (its == index->parent) add_pair(pairs, name, other, 0);
        if (same_name(FIRST_WITHIN(index, NAME), FIRST_WITHIN(its, NAME)) &&
            IS(index + 1, INDEX) == IS(its + 1, INDEX) && outer_loop(name) == outer_loop(other))
            add_pair(pairs, name, other, 2);
    }
}

/* Whether the name tells a counted loop how far to go, as N, K and L do. */
static bool is_count(const syntax_node *name) {
    const syntax_node *loop = ANCESTOR(name, STATEMENT);
    return IS(loop, COUNTED) && node_ancestor(name, SHAPES(CONDITION, VALUE)) > loop &&
           is_variable(name) && !code_writes(loop, name) &&
           (node_is(name->previous, "<", "<=") || IS(name->parent, ARGUMENTS));
}

static bool is_ever_a_field(const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (IS(use, FIELD)) return true;
    return false;
}

/* Of two tests that are the same, the second is the copy that was not finished. */
static bool is_repeated_later(const syntax_node *test) {
    const syntax_node *whole = ANCESTOR(test, CONDITION);
    for (const syntax_node *other = whole ? test->end : NULL; other && other < whole->end; other++)
        if (nodes_equal(test, other)) return true;
    return false;
}

static void propose_name(candidate_list *list, const syntax_node *node, const syntax_node *other,
                         int oddness) {
    const syntax_node *declared = declaration_of(other, node);
    bool is_being_declared =
        type_at(other, node) && declared && node_contains(declared->parent, node);
    bool is_known = IS(node, FIELD)    ? is_ever_a_field(other)
                    : is_written(node) ? may_assign(list->tree, other, node)
                                       : declared && !is_being_declared;
    if (is_known && types_agree(type_at(node, node), type_at(other, node)))
        PROPOSE_TEXT(list, EDIT_TOKEN, oddness + is_repeated_later(test_around(node)), node, "%.*s",
                     SPELLING(other));
}

/* `i < 1` for `i < l`, or K for L. */
static void change_bound(candidate_list *list, const syntax_node *bound, const pair_list *counts) {
    bool is_one_of_them = node_is(bound, "1");
    for (size_t i = 0; i < counts->count; i++)
        is_one_of_them |= same_name(counts->items[i].one, bound);
    for (size_t i = 0; i < counts->count && is_one_of_them; i++)
        if (!same_name(counts->items[i].one, bound))
            propose_name(list, bound, counts->items[i].one, 0);
}

static void find_pairs(const candidate_list *list, pair_list *pairs, pair_list *counts) {
    FOR_EACH_LIVE(node, list) {
        if (!node->parent || !node->is_named) continue;
        pair_neighbours(pairs, node);
        if (!IS(node, NAME)) continue;
        pair_by_place(list, pairs, node);
        bool is_new_count = is_count(node);
        for (size_t i = 0; i < counts->count; i++)
            is_new_count &= !same_name(counts->items[i].one, node);
        if (is_new_count) LIST_ADD(counts, (name_pair){.one = node});
    }
}

void find_twin_edits(candidate_list *list) {
    enum { MAX_TWINS = 4, MOST_ODD = 4 };
    pair_list pairs = {0}, counts = {0};
    find_pairs(list, &pairs, &counts);
    FOR_EACH_LIVE(node, list) {
        bool is_declaration = IS(node, DECLARED) && !is_written(node);
        if (is_declaration || ANCESTOR(node, CONSTANT)) continue;
        if (node_is(node->previous, "<", "<=", "!=", "==", ">", ">=") && IS(node->parent, BINARY))
            change_bound(list, node, &counts);
        /* A name that is set only here would be left with no value. */
        if (!node->first_use || (IS(node, DECLARED) && declaration_of(node, node) == node))
            continue;
        for (int oddness = 0, count = 0; oddness <= MOST_ODD; oddness++)
            for (name_pair *pair = pairs.items; pair < LIST_END(&pairs); pair++)
                if (pair->oddness == oddness &&
                    (same_name(pair->one, node) || same_name(pair->other, node)) &&
                    count++ < MAX_TWINS)
                    propose_name(list, node, same_name(pair->one, node) ? pair->other : pair->one,
                                 oddness / 2);
    }
    free(pairs.items);
    free(counts.items);
}
