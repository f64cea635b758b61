/* Edits of whole statements: gone, moved or copied. */
#include "fix/candidates.h"

enum { MAX_DISTANCE = 6, MAX_MOVED_NODES = 400 };

/* Whether one statement sets the very cell that the other tests. Put before it, it would switch the
 * test off, which hides a fault and mends nothing. */
static bool decides(const syntax_node *statement, const syntax_node *branch) {
    const syntax_node *target = CHILD(expression_of(statement), TARGET);
    const syntax_node *condition = IS(branch, BRANCH) ? condition_of(branch) : NULL;
    return IS(target, INDEX) && condition && nodes_equal(target, FIRST_WITHIN(condition, INDEX));
}

static bool jumps_out_of(const syntax_node *statement) {
    FOR_EACH_NODE(node, statement)
        if (IS(node, JUMP) && !node_contains(statement, ANCESTOR(node, LOOP))) return true;
    return false;
}

/* Whether a compiler would take the statement there, and whether it could run. */
static bool may_stand(const candidate_list *list, const syntax_node *statement, change_kind side,
                      const syntax_node *beside) {
    bool shares_line =
        list->tree->grammar->indents &&
        line_start(list->tree->text, beside->at) + indent_of(list->tree, beside) != beside->at;
    if ((side == ADD_AFTER && node_has(beside, SHAPES(JUMP, RETURN))) || is_unreadable(beside) ||
        (shares_line && !is_simple(statement)) || (IS(beside, BODY) && IS(beside, BRANCH)))
        return false;
    return ANCESTOR(statement, FUNCTION) == ANCESTOR(beside->parent, FUNCTION) &&
           (!jumps_out_of(statement) || ANCESTOR(beside->parent, LOOP)) &&
           fits_at(statement, side == ADD_BEFORE || !IS(beside, FIXED) ? beside : beside->end - 1);
}

static void propose_move(candidate_list *list, const syntax_node *statement, change_kind side,
                         const syntax_node *beside, int oddness) {
    if (!beside || !may_stand(list, statement, side, beside)) return;
    bool empties_block = !statement_before(statement) && !statement_after(statement);
    code_edit *edit = propose(list, EDIT_MOVE, oddness + !is_simple(statement) + 2 * empties_block);
    edit_change(edit, REMOVE, statement, "%s", "");
    edit_copy(edit, side, beside, statement);
}

/* The `if` at the head of its chain of `else if`, or the loop, in whose body the statement is. */
static const syntax_node *owner_of(const syntax_node *statement) {
    const syntax_node *owner = ANCESTOR(statement->parent, STATEMENT);
    while (IS(owner, BODY) && IS(owner, BRANCH)) owner = ANCESTOR(owner->parent, STATEMENT);
    return node_has(owner, SHAPES(BRANCH, LOOP)) ? owner : NULL;
}

/* Past its neighbours, out of its block, or into the block above it. */
static void move(candidate_list *list, const syntax_node *statement) {
    bool stops_at_declarations = list->tree->grammar->indents;
    const syntax_node *other = statement_before(statement), *owner = owner_of(statement);
    for (int distance = 0; other && distance < MAX_DISTANCE; distance++) {
        if (decides(statement, other) || (stops_at_declarations && IS(other, FIXED))) break;
        propose_move(list, statement, ADD_BEFORE, other, distance / 3);
        other = statement_before(other);
    }
    other = statement_after(statement);
    for (int distance = 0; other && distance < MAX_DISTANCE; distance++) {
        if (decides(other, statement)) break;
        /* To swap two simple neighbours is proposed by the second. */
        if (distance || !is_simple(other))
            propose_move(list, statement, ADD_AFTER, other, distance / 3);
        other = statement_after(other);
    }
    propose_move(list, statement, ADD_AFTER, owner, 0);
    if (!decides(statement, owner)) propose_move(list, statement, ADD_BEFORE, owner, 1);
    const syntax_node *above = statement_before(statement);
    for (const syntax_node *arm = CHILD(above, BODY); arm; arm = next_arm(arm))
        propose_move(list, statement, ADD_AFTER, last_statement(arm), 1);
}

static bool same_header(const syntax_node *a, const syntax_node *b) {
    if (!a || !b || is_simple(a) || IS(a, FIXED)) return nodes_equal(a, b);
    return IS(a, BRANCH) && IS(b, BRANCH) && nodes_equal(condition_of(a), condition_of(b));
}

static bool block_has(const syntax_node *block, const syntax_node *statement) {
    FOR_EACH_CHILD(other, block)
        if (same_header(other, statement)) return true;
    return false;
}

/* Into the other arms of its `if`, and beside the twin of its neighbour in a copied loop. */
static void copy(candidate_list *list, const syntax_node *statement) {
    enum { MAX_COPIES = 6 };
    const syntax_node *owner = owner_of(statement);
    int count = 0;
    FOR_EACH_LIVE(other, list) {
        if (!IS(other, STATEMENT) || other->parent == statement->parent ||
            node_contains(statement, other))
            continue;
        bool ends_other_arm =
            IS(owner, BRANCH) && owner_of(other) == owner && !statement_after(other);
        bool follows = ends_other_arm || same_header(other, statement_before(statement));
        change_kind side = follows ? ADD_AFTER : ADD_BEFORE;
        if ((follows || same_header(other, statement_after(statement))) &&
            !block_has(other->parent, statement) && may_stand(list, statement, side, other) &&
            count++ < MAX_COPIES)
            edit_copy(propose(list, EDIT_MISSING, 0), side, other, statement);
    }
}

/* The second `if` tests what the first has just changed, and so do those after it. */
static void chain_branches(candidate_list *list, const syntax_node *first) {
    const syntax_node *before = statement_before(first),
                      *name = FIRST_WITHIN(condition_of(first), NAME);
    if (!name || !code_writes(first, name) || (IS(before, BRANCH) && code_writes(before, name)))
        return;
    code_edit *edit = NULL;
    for (const syntax_node *last = first, *next = statement_after(first);
         IS(next, BRANCH) && !next_arm(CHILD(last, BODY)) && code_reads(condition_of(next), name);
         last = next, next = statement_after(next)) {
        edit = edit ? edit : propose(list, EDIT_SLIP, 0);
        edit->needs_own_build = true;
        edit_change(edit, REPLACE, next + 1, list->tree->grammar->indents ? "elif" : "else if");
    }
}

void find_statement_edits(candidate_list *list) {
    FOR_EACH_LIVE(statement, list) {
        if (!IS(statement, STATEMENT) || IS(statement, BODY) ||
            !(is_simple(statement) || IS(statement, BRANCH)) ||
            statement->end - statement > MAX_MOVED_NODES || IS(expression_of(statement), STRING))
            continue;
        if (IS(statement, BRANCH) && condition_of(statement)) chain_branches(list, statement);
        if (node_mention(statement, list->language->read_words) && outer_loop(statement)) continue;
        /* A branch that ends in `continue` is mostly a short cut, which the loop can do without. */
        const syntax_node *last = last_statement(CHILD(statement, BODY));
        bool is_short_cut = last && node_is(last + 1, "continue");
        edit_change(propose(list, EDIT_REMOVAL, is_short_cut ? -3 : !is_simple(statement)), REMOVE,
                    statement, "%s", "");
        if (node_has(statement, SHAPES(JUMP, RETURN))) continue;
        if (outer_loop(statement) || ANCESTOR(statement, FUNCTION) ||
            node_mention(statement, list->language->read_words))
            move(list, statement);
        if (owner_of(statement)) copy(list, statement);
    }
}
