#include "fix/candidates.h"

#include "base/array.h"

/* Several times what the longest solution that was seen has. */
enum { MAX_LIVE_NODES = 12000, MAX_DEPTH = 200, MAX_TABLE_ENTRIES = 16 };

code_edit *propose(candidate_list *list, edit_kind kind, int oddness) {
    LIST_ADD(&list->edits, (code_edit){.kind = kind, .oddness = oddness});
    return &list->edits.items[list->edits.count - 1];
}

void propose_in_arms(candidate_list *list, edit_kind kind, const syntax_node *branch,
                     const char *statement) {
    const syntax_node *then = CHILD(branch, BODY), *otherwise = next_arm(then);
    for (const syntax_node *arm = then; arm; arm = next_arm(arm))
        if (first_statement(arm) && !IS(arm, BRANCH))
            edit_change(propose(list, kind, 0), ADD_BEFORE, first_statement(arm), "%s", statement);
    if (!otherwise) edit_change(propose(list, kind, 0), ADD_IN_ELSE, branch, "%s", statement);
}

bool is_scalar(const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (node_has(use->parent, SHAPES(INDEX, MEMBER) | SHAPES(CALL, CALL)) &&
            use == use->parent + 1)
            return false;
    return is_variable(name);
}

/* The language itself calls some: `main`, a constructor, `equals` and the like. */
static bool needs_a_caller(const syntax_node *function) {
    const syntax_node *name = name_of_function(function);
    return name && !text_starts_with(name->at, "__") &&
           !node_is(name, "main", "constructor", "equals", "hashCode", "compareTo", "run");
}

/* Marks the nodes that can run, but for the functions that nothing marked calls. Returns whether
 * it marked more. */
static bool mark_reachable(const syntax_tree *tree, bool *is_reached) {
    bool has_grown = false;
    for (const syntax_node *node = tree->root; node < tree->root->end;) {
        bool is_called = !IS(node, FUNCTION) || !needs_a_caller(node);
        for (const syntax_node *use = is_called ? NULL : name_of_function(node)->first_use;
             use && !is_called; use = use->next_use)
            is_called = is_reached[use - tree->root];
        has_grown |= is_called && !is_reached[node - tree->root];
        is_reached[node - tree->root] = is_called;
        node = is_called ? node + 1 : node->end;
    }
    return has_grown;
}

static bool is_passed_over(const syntax_node *node) {
    bool is_table = !IS(node, BLOCK) && !IS(node, STATEMENT) && node->parent &&
                    strchr("([{", *node->at) && !FIRST_WITHIN(node, BLOCK) &&
                    node_part(node, MAX_TABLE_ENTRIES);
    const syntax_node *callee = node_callee(node);
    bool is_set_up =
        IS(callee, FIELD) && node_is(callee, "tie", "sync_with_stdio", "setrecursionlimit");
    return is_table || is_set_up || IS(node, IMPORT) ||
           (IS(node, STATEMENT) && is_unreadable(node));
}

static void list_live_nodes(candidate_list *list) {
    enum { MAX_CALL_DEPTH = 16 };
    const syntax_node *root = list->tree->root;
    bool *is_reached = xcalloc((size_t)(root->end - root), sizeof *is_reached);
    for (int i = 0; i < MAX_CALL_DEPTH && mark_reachable(list->tree, is_reached); i++) {
    }
    for (const syntax_node *node = root; node < root->end;) {
        bool is_live = is_reached[node - root] && !is_passed_over(node);
        if (is_live) LIST_ADD(&list->live, node);
        node = is_live && !IS(node, STRING) ? node + 1 : node->end;
    }
    free(is_reached);
}

static const char *usual_gap(const candidate_list *list) {
    int spaced = 0;
    FOR_EACH_LIVE(node, list)
        if (node_is(node, "+", "-") && IS(node->parent, BINARY))
            spaced += node->at[1] == ' ' ? 1 : -1;
    return spaced < 0 ? "" : " ";
}

/* Whether two edits of one node each make the same change within one condition or `return`. */
static bool are_alike(const code_edit *a, const code_edit *b) {
    code_change first = *a->changes.items, second = *b->changes.items;
    return b->changes.count == 1 && second.kind == REPLACE && second.node >= first.node->end &&
           ANCESTOR(first.node, STATEMENT) == ANCESTOR(second.node, STATEMENT) &&
           (a->idiom
                ? a->idiom == b->idiom
                : nodes_equal(first.node, second.node) && text_equals(first.text, second.text));
}

/* A slip in the test of the row is most often in that of the column too. */
static void add_pairs(candidate_list *list) {
    enum { LOOKAHEAD = 120 };
    size_t count = list->edits.count;
    for (size_t i = 0; i < count; i++) {
        code_edit edit = list->edits.items[i];
        if (edit.changes.count != 1) continue;
        code_change first = *edit.changes.items;
        if (first.kind != REPLACE || !node_ancestor(first.node, SHAPES(CONDITION, RETURN)))
            continue;
        for (size_t j = i + 1, found = 0; j < MIN(count, i + LOOKAHEAD) && found < 2; j++) {
            if (!are_alike(&edit, &list->edits.items[j])) continue;
            code_change second = *list->edits.items[j].changes.items;
            code_edit *pair = propose(list, edit.kind, edit.oddness);
            edit_change(pair, REPLACE, first.node, "%s", first.text);
            edit_change(pair, REPLACE, second.node, "%s", second.text);
            found++;
        }
    }
}

void candidates_find(candidate_list *list, const syntax_tree *tree, const language_spec *language) {
    *list = (candidate_list){
        .tree = tree, .language = language, .terminator = tree->grammar->indents ? "" : ";"};
    if (tree->depth > MAX_DEPTH) return;
    list_live_nodes(list);
    if (list->live.count > MAX_LIVE_NODES) return;
    list->gap = usual_gap(list);
    find_idiom_edits(list);
    find_expression_edits(list);
    add_pairs(list);
    find_twin_edits(list);
    find_cell_edits(list);
    find_statement_edits(list);
    find_missing_statements(list);
}

void candidates_release(candidate_list *list) {
    for (size_t i = 0; i < list->edits.count; i++) edit_release(&list->edits.items[i]);
    free(list->edits.items);
    free(list->live.items);
}
