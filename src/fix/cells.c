/* Edits of a cell, which is two things side by side, and of the marks that cells get. */
#include "fix/candidates.h"

/* Written `grid[a][b]`, or as `a, b` between brackets or before an assignment. */
typedef struct {
    const syntax_node *whole, *row, *column;
} source_cell;

typedef LIST(source_cell) cell_list;

static bool may_be_coordinate(const syntax_node *node) {
    if (!node || FIRST_WITHIN(node, STRING) || node_has(node, SHAPES(LIST, FUNCTION))) return false;
    return IS(node, NAME) ? is_variable(node)
                          : node_has(node, SHAPES(NUMBER, BINARY) | SHAPES(INDEX, MEMBER) |
                                               SHAPES(CALL, CALL));
}

static source_cell cell_at(const syntax_node *node) {
    source_cell cell = {node, NULL, NULL};
    if (IS(node, INDEX)) cell = (source_cell){node, subscript_of(node + 1), subscript_of(node)};
    if (node_has(node, SHAPES(LIST, ARGUMENTS)) && node_part_count(node) == 2)
        cell = (source_cell){node, node_part(node, 0), node_part(node, 1)};
    if (!may_be_coordinate(cell.row) || !may_be_coordinate(cell.column)) return (source_cell){0};
    bool has_call = IS(cell.row, CALL) || IS(cell.column, CALL);
    bool are_alike = (!has_call || IS(node, INDEX) ||
                      same_name(node_callee(cell.row), node_callee(cell.column))) &&
                     (IS(cell.row, INDEX) || IS(cell.column, INDEX) ||
                      types_agree(type_at(cell.row, cell.row), type_at(cell.column, cell.column)));
    return are_alike ? cell : (source_cell){0};
}

static bool same_cell(source_cell a, source_cell b) {
    return nodes_equal(a.row, b.row) && nodes_equal(a.column, b.column);
}

static bool is_named(source_cell cell) {
    return IS(cell.row, NAME) && IS(cell.column, NAME) && !same_name(cell.row, cell.column);
}

static bool is_corner(source_cell cell) {
    return node_is(cell.row, "0", "1") && nodes_equal(cell.row, cell.column);
}

static bool is_first_mention(const cell_list *cells, const source_cell *cell) {
    const source_cell *first = cells->items;
    while (!same_cell(*first, *cell)) first++;
    return first == cell;
}

static void propose_cell(candidate_list *list, edit_kind kind, int oddness, source_cell cell,
                         const syntax_node *row, const syntax_node *column, const char *offset) {
    code_edit *edit = propose(list, kind, oddness);
    const char *gap = *offset ? list->gap : "", *one = *offset ? "1" : "";
    edit_change(edit, REPLACE, cell.row, "%.*s%s%s%s%s", SPELLING(row), gap, offset, gap, one);
    edit_change(edit, REPLACE, cell.column, "%.*s%s%s%s%s", SPELLING(column), gap, offset, gap,
                one);
}

/* A tail that is popped into the names of the head spoils the head. */
static void give_own_names(candidate_list *list, const cell_list *cells, source_cell target) {
    const syntax_node *block = ANCESTOR(target.whole, BLOCK);
    if (!block || !list->tree->grammar->indents || !node_has(block->parent, SHAPES(BRANCH, CLAUSE)))
        return;
    code_edit *edit = propose(list, EDIT_TOKEN, 0);
    for (const source_cell *cell = cells->items; cell < LIST_END(cells); cell++) {
        if (cell->whole < target.whole || cell->whole >= block->end || !same_cell(*cell, target))
            continue;
        edit_change(edit, REPLACE, cell->row, "tail_%.*s", SPELLING(cell->row));
        edit_change(edit, REPLACE, cell->column, "tail_%.*s", SPELLING(cell->column));
    }
}

static void shift_cell(candidate_list *list, source_cell cell) {
    pattern_match row, column;
    const char *patterns[] = {"$A - 1", "$A + 1"};
    for (size_t i = 0; i < 2; i++) {
        if (!pattern_fits(patterns[i], cell.row, &row) ||
            !pattern_fits(patterns[i], cell.column, &column))
            continue;
        propose_cell(list, EDIT_SLIP, 1, cell, HOLE(row, 'A'), HOLE(column, 'A'), "");
        return;
    }
    if (IS(cell.row, NUMBER) || IS(cell.column, NUMBER) || IS(cell.row, BINARY)) return;
    propose_cell(list, EDIT_TOKEN, 1, cell, cell.row, cell.column, "-");
    if (!outer_loop(cell.whole) || node_mention(outer_loop(cell.whole), list->language->read_words))
        propose_cell(list, EDIT_OFFSET, 0, cell, cell.row, cell.column, "+");
}

static void change_cell(candidate_list *list, const cell_list *cells, source_cell cell) {
    bool is_target = is_written(cell.row);
    if (IS(cell.row, DECLARED) && !is_target) return;
    if (!nodes_equal(cell.row, cell.column))
        propose_cell(list, EDIT_TOKEN, !IS(cell.whole, INDEX), cell, cell.column, cell.row, "");
    if (is_target && is_named(cell)) give_own_names(list, cells, cell);
    if (is_target) return;
    shift_cell(list, cell);
    bool may_mean_start = IS(cell.row, NUMBER)
                              ? IS(cell.column, NUMBER) && !IS(cell.whole->parent, LIST)
                              : is_named(cell) && !outer_loop(cell.whole);
    for (word_array origin = WORDS("0", "1"); *origin && may_mean_start; origin++) {
        const syntax_node digit = {.at = *origin, .length = 1};
        if (!(is_corner(cell) && node_is(cell.row, *origin)))
            propose_cell(list, EDIT_SLIP, -is_corner(cell), cell, &digit, &digit, "");
    }
    for (const source_cell *other = cells->items; other < LIST_END(cells); other++)
        if (is_named(cell) && is_named(*other) && !same_cell(cell, *other) &&
            is_first_mention(cells, other) && declaration_of(other->row, cell.row) &&
            declaration_of(other->column, cell.row) && !same_name(cell.row, other->column))
            propose_cell(list, EDIT_TOKEN, 1, cell, other->row, other->column, "");
}

/* The statement `grid[a][b] = mark`, or `queue.push(a, b)`, that holds the cell; or NULL. */
static const syntax_node *mark_of(const candidate_list *list, source_cell cell) {
    const syntax_node *statement = ANCESTOR(cell.whole, STATEMENT);
    const syntax_node *expression = statement ? expression_of(statement) : NULL;
    bool assigns = IS(cell.whole, TARGET) && IS(cell.whole, INDEX) &&
                   cell.whole->parent == expression && node_is(node_next(cell.whole), "=") &&
                   !IS(node_part(expression, 1), ASSIGNMENT);
    bool adds = !IS(cell.whole, INDEX) && node_call_of(expression, list->language->edits->adders);
    return assigns || adds ? statement : NULL;
}

/* The mark's statement for another cell, and if `value` is given, with that as the mark. */
static char *mark_again(const syntax_node *mark, source_cell cell, const syntax_node *row,
                        const syntax_node *column, const char *value) {
    const char *after = node_end(cell.column), *end = node_end(mark);
    const syntax_node *old = value ? node_part(cell.whole->parent, 1) : NULL;
    return text_format("%.*s%.*s%.*s%.*s%.*s%s%.*s", (int)(cell.row->at - mark->at), mark->at,
                       SPELLING(row), (int)(cell.column->at - node_end(cell.row)),
                       node_end(cell.row), SPELLING(column), (int)((old ? old->at : end) - after),
                       after, value ? value : "", old ? (int)(end - node_end(old)) : 0,
                       old ? node_end(old) : "");
}

static bool is_known_at(const syntax_node *mark, source_cell cell, const syntax_node *place) {
    FOR_EACH_NODE(name, mark)
        if (!node_contains(cell.row, name) && !node_contains(cell.column, name) &&
            node_is_leaf(name) && !fits_at(name, place))
            return false;
    return true;
}

static bool names_start(const cell_list *cells, const syntax_node *statement) {
    for (const source_cell *cell = cells->items; cell < LIST_END(cells); cell++)
        if (node_contains(statement, cell->whole) && is_corner(*cell)) return true;
    return false;
}

/* Best after a statement that names the start cell, and else before a loop. */
static void mark_start(candidate_list *list, const cell_list *cells, source_cell cell,
                       const syntax_node *mark) {
    FOR_EACH_LIVE(beside, list) {
        if (!IS(beside, STATEMENT) || IS(beside, BODY)) continue;
        bool is_loop =
            beside == outer_loop(beside) &&
            (node_contains(beside, mark) || !node_mention(beside, list->language->read_words));
        bool is_start = !outer_loop(beside) && !FIRST_WITHIN(beside, BLOCK) &&
                        !IS(beside, RETURN) &&
                        (names_start(cells, beside) ||
                         node_call_of(expression_of(beside), list->language->edits->adders));
        if (!(is_loop || is_start) || !is_known_at(mark, cell, is_loop ? beside : beside->end - 1))
            continue;
        for (word_array origin = WORDS("0", "1"); *origin; origin++) {
            const syntax_node digit = {.at = *origin, .length = 1};
            char *text = mark_again(mark, cell, &digit, &digit, NULL);
            edit_change(propose(list, EDIT_SLIP, is_loop + !node_contains(beside, mark) * is_loop),
                        is_loop ? ADD_BEFORE : ADD_AFTER, beside, "%s", text);
            free(text);
        }
    }
}

/* Gives the mark to a cell where that cell is tested or set: an apple as it is eaten, or the tail.
 */
static void mark_cell(candidate_list *list, source_cell marked, const syntax_node *mark,
                      source_cell cell, const char *value) {
    const syntax_node *branch = IS(cell.whole, INDEX) ? branch_testing(cell.whole) : NULL;
    const syntax_node *statement = ANCESTOR(cell.whole, STATEMENT);
    bool is_set =
        (is_written(cell.row) || IS(cell.row, DECLARED)) && !FIRST_WITHIN(statement, BLOCK);
    if (!(branch || is_set) || !statement || !is_known_at(mark, marked, cell.whole)) return;
    bool is_own_grid = branch && nodes_equal(cell.whole + 2, marked.whole + 2);
    if (value && !is_own_grid && !is_set) return;
    char *text = mark_again(mark, marked, cell.row, cell.column, value);
    if (branch)
        propose_in_arms(list, value ? EDIT_SLIP : EDIT_MISSING, branch, text);
    else
        edit_change(propose(list, EDIT_MISSING, 0), ADD_AFTER, statement, "%s", text);
    free(text);
}

static bool is_first_such_mark(const candidate_list *list, const cell_list *cells,
                               const source_cell *cell, const char *value) {
    const syntax_node blank = {.at = "", .length = 0};
    char *own = mark_again(mark_of(list, *cell), *cell, &blank, &blank, value);
    bool is_first = true;
    for (const source_cell *other = cells->items; other < cell && is_first; other++) {
        if (!mark_of(list, *other) || IS(other->whole, INDEX) != IS(cell->whole, INDEX)) continue;
        char *earlier = mark_again(mark_of(list, *other), *other, &blank, &blank, value);
        is_first = !text_equals(own, earlier);
        free(earlier);
    }
    free(own);
    return is_first;
}

static void repeat_mark(candidate_list *list, const cell_list *cells, const source_cell *cell) {
    const syntax_node *mark = mark_of(list, *cell), *given = node_part(cell->whole->parent, 1);
    bool is_first = is_first_such_mark(list, cells, cell, NULL);
    if (is_first) mark_start(list, cells, *cell, mark);
    if (!IS(cell->whole, INDEX)) return;
    const char *empty = !leaf_means(given, "true")     ? "0"
                        : list->tree->grammar->indents ? "False"
                                                       : "false";
    bool is_first_of_grid = is_first_such_mark(list, cells, cell, "");
    for (const source_cell *other = cells->items; other < LIST_END(cells); other++) {
        if (is_first) mark_cell(list, *cell, mark, *other, NULL);
        if (is_first_of_grid) mark_cell(list, *cell, mark, *other, empty);
    }
}

/* Adds a list's entries if there are so many, and each is -1, 0 or 1. */
static bool add_steps(const syntax_node *list, size_t count, const syntax_node **steps,
                      size_t stride) {
    if (!node_has(list, SHAPES(LIST, ARGUMENTS)) || node_part_count(list) != count) return false;
    for (size_t i = 0; i < count; i++) {
        steps[i * stride] = node_part(list, i);
        if (!node_is(steps[i * stride], "-1", "0", "1", "+1")) return false;
    }
    return true;
}

/* The steps in four directions: four pairs, or two lists of four. Rows come first in `steps`. */
static bool find_steps(const candidate_list *list, const syntax_node *table,
                       const syntax_node *steps[8]) {
    size_t pairs = 0;
    while (pairs < 4 && !node_part(table, 4) &&
           add_steps(node_part(table, pairs), 2, steps + pairs, 4))
        pairs++;
    if (pairs == 4) return true;
    if (!add_steps(table, 4, steps, 1)) return false;
    FOR_EACH_LIVE(other, list)
        if (other >= table->end && add_steps(other, 4, steps + 4, 1)) return true;
    return false;
}

static void reorder_steps(candidate_list *list, const syntax_node *table) {
    static const long rows[] = {0, 1, 0, -1}, columns[] = {1, 0, -1, 0};
    const syntax_node *steps[8];
    if (!find_steps(list, table, steps)) return;
    for (int order = 0; order < 8; order++) {
        code_edit *edit = propose(list, EDIT_TOKEN, 1);
        for (int i = 0; i < 8; i++) {
            int heading = (order + (order < 4 ? i % 4 : 4 - i % 4)) % 4;
            long step = (i < 4 ? rows : columns)[heading];
            if (strtol(steps[i]->at, NULL, 10) != step)
                edit_change(edit, REPLACE, steps[i], "%ld", step);
        }
    }
}

void find_cell_edits(candidate_list *list) {
    cell_list cells = {0};
    FOR_EACH_LIVE(node, list) {
        if (ANCESTOR(node, CONSTANT)) continue;
        if (cell_at(node).whole) LIST_ADD(&cells, cell_at(node));
        if (IS(node, LIST)) reorder_steps(list, node);
    }
    for (const source_cell *cell = cells.items; cell < LIST_END(&cells); cell++) {
        change_cell(list, &cells, *cell);
        if (mark_of(list, *cell)) repeat_mark(list, &cells, cell);
    }
    free(cells.items);
}
