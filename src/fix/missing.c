/* What a program forgets: to move a variable on, to keep or return a result, to leave a case, or
 * to give a variable its first value. */
#include "fix/candidates.h"

static void propose_after(candidate_list *list, const syntax_node *beside, const char *statement) {
    if (beside && !node_has(beside, SHAPES(JUMP, RETURN)))
        edit_change(propose(list, EDIT_SLIP, 1), ADD_AFTER, beside, "%s", statement);
}

static bool is_stuck(const candidate_list *list, const syntax_node *name, const syntax_node *loop) {
    return loop && is_variable(name) && !code_writes(loop, name) &&
           may_assign(list->tree, name, name);
}

/* An index that a test reads, or a clock, and that nothing moves on. */
static void advance_counter(candidate_list *list, const syntax_node *name) {
    const syntax_node *branch = branch_testing(name), *loop = outer_loop(name);
    bool is_index = IS(name, SUBSCRIPT) || IS(name->parent, ARGUMENTS);
    bool is_clock =
        node_is(node_next(name), "==", "===", "in") || node_is(name->previous, "==", "===");
    if (!branch || !(is_index || is_clock) || !is_stuck(list, name, loop)) return;
    char *step = text_format(*list->terminator ? "%.*s++;" : "%.*s += 1", SPELLING(name));
    const syntax_node *body = CHILD(loop, BODY);
    propose_after(list, last_statement(CHILD(branch, BODY)), step);
    edit_change(propose(list, EDIT_SLIP, 1), ADD_BEFORE, first_statement(body), "%s", step);
    free(step);
}

/* Whether a statement is `nx = x + dx[d]`, where nothing ever moves x. */
static bool is_stuck_step(const candidate_list *list, const syntax_node *statement,
                          const syntax_node **target, const syntax_node **origin) {
    const syntax_node *sum = FIRST_WITHIN(statement, BINARY);
    if (!sum || FIRST_WITHIN(statement, BLOCK) || !node_is(sum->previous, "=")) return false;
    *target = sum->previous->previous;
    *origin = sum + 1;
    return IS(*target, NAME) && node_is(node_next(*origin), "+") &&
           is_stuck(list, *origin, outer_loop(statement));
}

static void advance_head(candidate_list *list, const syntax_node *statement) {
    const syntax_node *nx, *x, *ny, *y, *next = statement_after(statement);
    if (!is_stuck_step(list, statement, &nx, &x) || !is_stuck_step(list, next, &ny, &y)) return;
    char *step = *list->terminator ? text_format("%.*s = %.*s; %.*s = %.*s;", SPELLING(x),
                                                 SPELLING(nx), SPELLING(y), SPELLING(ny))
                                   : text_format("%.*s, %.*s = %.*s, %.*s", SPELLING(x),
                                                 SPELLING(y), SPELLING(nx), SPELLING(ny));
    for (next = last_statement(statement->parent); next > statement; next = statement_before(next))
        propose_after(list, next, step);
    free(step);
}

/* The function of this file that a node calls, if that returns a value; or NULL. */
static const syntax_node *valued_callee(const syntax_node *call) {
    const syntax_node *callee = node_callee(call);
    const syntax_node *function = callee ? function_named(declaration_of(callee, call)) : NULL;
    if (!function) return NULL;
    FOR_EACH_NODE(node, function)
        if (IS(node, RETURN) && node_part(node, 0)) return function;
    return NULL;
}

/* A call whose result nobody takes. */
static void keep_result(candidate_list *list, const syntax_node *statement) {
    const syntax_node *call = expression_of(statement);
    if (!valued_callee(call)) return;
    if (ANCESTOR(statement, FUNCTION))
        PROPOSE_TEXT(list, EDIT_SLIP, 1, statement, "return %.*s", SPELLING(statement));
    FOR_EACH_CHILD(argument, CHILD(call, ARGUMENTS))
        if (is_variable(argument) && may_assign(list->tree, argument, call))
            PROPOSE_TEXT(list, EDIT_SLIP, 0, call, "%.*s = %.*s", SPELLING(argument),
                         SPELLING(call));
    pattern_match match = {.holes = {call}};
    char *printing = pattern_fill(list->tree, list->language->print_pattern, &match);
    PROPOSE_TEXT(list, EDIT_SLIP, 0, statement, "%s", printing);
    free(printing);
}

static bool is_result_taken(const syntax_node *function) {
    FOR_EACH_USE(use, name_of_function(function)) {
        const syntax_node *call = ANCESTOR(use, CALL);
        if (node_callee(call) == use && expression_of(call->parent) != call) return true;
    }
    return false;
}

static bool is_first_write(const syntax_node *function, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (node_contains(function, use) && is_written(use)) return use == name;
    return false;
}

/* A function whose result is taken, and that may end without one. In Python it may also have meant
 * an outer variable. */
static void complete_function(candidate_list *list, const syntax_node *function) {
    const syntax_node *body = CHILD(function, BLOCK), *last = last_statement(body);
    if (!last || !name_of_function(function)) return;
    bool lacks_return = !IS(last, RETURN) && is_result_taken(function);
    FOR_EACH_NODE(name, body) {
        if (!IS(name, NAME) || !is_first_write(function, name)) continue;
        if (lacks_return && declaration_of(name, last))
            edit_change(propose(list, EDIT_SLIP, 0), ADD_AFTER, last, "return %.*s%s",
                        SPELLING(name), list->terminator);
        const syntax_node *own = declaration_of(name, name);
        if (!list->tree->grammar->indents || (own != name && node_contains(function, own)) ||
            !declaration_of(name, list->tree->root->end - 1) ||
            node_contains(function, declaration_of(name, list->tree->root->end - 1)))
            continue;
        const syntax_node *statement = ANCESTOR(name, STATEMENT);
        bool only_resets =
            statement->parent == body && IS(node_part(name->parent, 1), NUMBER) && own == name;
        code_edit *edit = propose(list, EDIT_SLIP, 0);
        edit->needs_own_build = true;
        if (only_resets)
            edit_change(edit, REPLACE, statement, "global %.*s", SPELLING(name));
        else
            edit_change(edit, ADD_BEFORE, first_statement(body), "global %.*s", SPELLING(name));
    }
}

/* In C and C++, a local variable that is read before anything has set it. */
static void initialise(candidate_list *list, const syntax_node *unset) {
    const syntax_node *name = FIRST_WITHIN(unset, DECLARED), *use = name ? name->next_use : NULL;
    if (!use || list->language->edits->bundle.default_value || !node_is_leaf(unset->parent + 1) ||
        (unset != name && !IS(CHILD(unset, SIZE), NUMBER)))
        return;
    bool is_set = node_is(node_next(use), "=") || node_is(use->previous, "&", ">>") ||
                  IS(use->parent, ARGUMENTS);
    if (is_set || IS(unset->parent + 1, TYPE)) return;
    PROPOSE_TEXT(list, EDIT_SLIP, 0, unset, "%.*s = %s", SPELLING(unset),
                 unset == name ? "0" : "{0}");
    list->edits.items[list->edits.count - 1].needs_own_build = true;
}

/* A last turn that never comes, for a program that reads times and letters into two lists. */
static void extend_both_lists(candidate_list *list, const syntax_node *loop) {
    const syntax_node *last = last_statement(CHILD(loop, BODY));
    const syntax_node *adds[] = {last ? statement_before(last) : NULL, last}, *arguments[2];
    for (size_t i = 0; i < 2; i++)
        arguments[i] =
            adds[i] ? node_call_of(expression_of(adds[i]), list->language->edits->adders) : NULL;
    if (!arguments[0] || !arguments[1] || !node_mention(loop, list->language->read_words)) return;
    bool is_python = list->tree->grammar->indents;
    edit_change(propose(list, EDIT_MISSING, 0), ADD_AFTER, loop, "%.*s(%s); %.*s('D')%s",
                (int)(arguments[0]->at - adds[0]->at), adds[0]->at,
                is_python ? "10**9" : "1000000000", (int)(arguments[1]->at - adds[1]->at),
                adds[1]->at, list->terminator);
}

/* A `break` that leaves the inner loop, where the game is over. */
static void leave_both_loops(candidate_list *list, const syntax_node *jump) {
    const syntax_node *outer = outer_loop(jump), *ending = outer ? statement_after(outer) : NULL;
    if (!ending || outer == ANCESTOR(jump, LOOP) || !node_is(jump + 1, "break")) return;
    if (IS(ending, RETURN))
        PROPOSE_TEXT(list, EDIT_MISSING, 0, jump, "%.*s", SPELLING(ending));
    else if (is_simple(ending) && node_mention(ending, list->language->print_words))
        PROPOSE_TEXT(list, EDIT_MISSING, 0, jump, *list->terminator ? "{ %.*s %s }" : "%.*s; %s",
                     SPELLING(ending), list->language->edits->quit);
}

void find_missing_statements(candidate_list *list) {
    FOR_EACH_LIVE(node, list) {
        if (IS(node, NAME)) advance_counter(list, node);
        if (IS(node, STATEMENT)) advance_head(list, node);
        if (IS(node, STATEMENT)) keep_result(list, node);
        if (IS(node, FUNCTION)) complete_function(list, node);
        if (IS(node, LOOP) && IS(node, STATEMENT)) extend_both_lists(list, node);
        if (IS(node, JUMP)) leave_both_loops(list, node);
        if (IS(node, UNSET)) initialise(list, node);
        if (IS(node, CASE) && IS(node_next(node), CASE))
            propose_after(list, last_statement(node), "break;");
    }
}
