/* Edits within an expression: an operator, a number, a letter, a size or a clause. */
#include "fix/candidates.h"

#include "base/array.h"

enum { LARGEST_MARK = 9, BOARD_WITH_WALLS = 102, LONGEST_GAME = 10101 };

static void change_operator(candidate_list *list, const syntax_node *sign) {
    static const struct {
        const char *one, *other;
        int oddness;
    } twins[] = {{"<", "<=", 0},  {">", ">=", 0},   {"==", "!=", 1}, {"===", "!==", 1},
                 {"<", ">", 3},   {"<=", ">=", 3},  {"+", "-", 1},   {"+=", "-=", 0},
                 {"++", "--", 1}, {"and", "or", 0}, {"&&", "||", 0}};
    const syntax_node *parent = sign->parent;
    if (node_is(sign, "=") && is_test(parent)) PROPOSE_TEXT(list, EDIT_SLIP, 0, sign, "==");
    if (!node_has(parent, SHAPES(BINARY, ASSIGNMENT)) && !node_is(sign, "++", "--")) return;
    if (CHILD(parent, STRING) && node_is(sign, "+", "+=")) return;
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        const char *other = node_is(sign, twins[i].one)     ? twins[i].other
                            : node_is(sign, twins[i].other) ? twins[i].one
                                                            : NULL;
        if (other) PROPOSE_TEXT(list, EDIT_TOKEN, twins[i].oddness, sign, "%s", other);
    }
}

static bool is_term(const syntax_node *number) {
    return IS(number->parent, BINARY) && node_is(number->previous, "+", "-");
}

/* The cell that a number is given to or compared with, or NULL. */
static const syntax_node *cell_marked_by(const syntax_node *number) {
    const syntax_node *cell = node_is(number->previous, "=", "==", "===", "!=", "!==")
                                  ? number->previous->previous
                                  : NULL;
    return IS(cell, INDEX) ? cell : NULL;
}

static int count_marks(const candidate_list *list, long value, bool given) {
    int count = 0;
    long own;
    FOR_EACH_LIVE(node, list)
        count += node_number(node, &own) && own == value && cell_marked_by(node) &&
                 IS(cell_marked_by(node), TARGET) == given;
    return count;
}

/* A mark that is tested but never given switches a branch off, which hides it and mends nothing. */
static bool kills_a_branch(const candidate_list *list, const syntax_node *number, long value,
                           long other) {
    const syntax_node *cell = cell_marked_by(number);
    if (!cell) return false;
    if (!IS(cell, TARGET)) return other && !count_marks(list, other, true);
    return value && count_marks(list, value, false) && count_marks(list, value, true) == 1;
}

static void change_number(candidate_list *list, const syntax_node *number, long value) {
    bool is_entry = node_has(number->parent, SHAPES(LIST, ARGUMENTS)) || IS(number, VALUE) ||
                    IS(number->parent, RETURN) ||
                    (IS(number->parent, ASSIGNMENT) && !cell_marked_by(number));
    long most = is_entry && value >= 0 && value <= 4 ? 4 : value + 1;
    for (long other = MIN(value - 1, is_entry ? -1 : 0); other <= MAX(most, -value); other++) {
        bool is_near = labs(other - value) == 1 || other == -value;
        bool is_odd = other < 0 && (IS(number, SUBSCRIPT) || cell_marked_by(number) ||
                                    node_is(number->previous, "%", "*", "+=", "-="));
        if (other == value || (is_term(number) && other <= 0) || (!is_near && other < 0) ||
            (!is_near && !is_entry && !cell_marked_by(number)) ||
            kills_a_branch(list, number, value, other))
            continue;
        PROPOSE_TEXT(list, EDIT_TOKEN,
                     !is_near + (IS(number, VALUE) || is_term(number)) + 4 * is_odd, number, "%ld",
                     other);
    }
    if (is_term(number))
        PROPOSE_TEXT(list, EDIT_SLIP, 1, number->parent, "%.*s", SPELLING(number->parent + 1));
}

static bool is_word(const syntax_node *node) {
    enum { LONGEST = 7 };
    if (!IS(node, STRING) || node->length < 3 || node->length > LONGEST + 2) return false;
    size_t letters = strspn(node->at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    const syntax_node *call = IS(node->parent, ARGUMENTS) ? node->parent->parent : NULL;
    return (letters == node->length - 2 || (node->length == 3 && node->at[1] != ' ')) &&
           !(call && node_part_count(node->parent) > 1);
}

/* To another that the source has, or to a turn's own two letters. */
static void change_word(candidate_list *list, const syntax_node *word) {
    enum { MAX_OTHERS = 8 };
    const syntax_node *seen[MAX_OTHERS + 1] = {word};
    size_t count = 1;
    char quote = *word->at;
    for (const char *letter = word->length == 3 && !IS(word->parent, ASSIGNMENT) ? "LD" : "";
         *letter; letter++)
        if (*letter != word->at[1])
            PROPOSE_TEXT(list, EDIT_TOKEN, 0, word, "%c%c%c", quote, *letter, quote);
    FOR_EACH_LIVE(other, list) {
        bool is_new =
            count <= MAX_OTHERS && is_word(other) && (other->length == 3) == (word->length == 3) &&
            (other->length > 3 || IS(word->parent, ASSIGNMENT) || !strchr("LD", other->at[1]));
        for (size_t i = 0; i < count && is_new; i++) is_new = !nodes_equal(seen[i], other);
        if (!is_new) continue;
        seen[count++] = other;
        PROPOSE_TEXT(list, EDIT_TOKEN, 1, word, "%c%.*s%c", quote, (int)other->length - 2,
                     other->at + 1, quote);
    }
}

/* One more or one less, of an operand that stands alone. So no sum of constants is ever made. */
static void add_offset(candidate_list *list, const syntax_node *operand) {
    const syntax_node *parent = operand->parent;
    bool is_compared =
        IS(parent, BINARY) && (node_is(operand->previous, "<", "<=", ">", ">=", "==", "===") ||
                               node_is(node_next(operand), "in"));
    bool is_given = IS(operand, SUBSCRIPT) || IS(parent, RETURN) ||
                    (IS(parent, ARGUMENTS) && node_part_count(parent) <= 2) ||
                    node_is(operand->previous, "<<");
    const syntax_node *type = IS(operand, NAME) ? type_at(operand, operand) : NULL;
    bool may_be_number =
        !type || node_is(type, "int", "Integer", "short", "long", "long long", "ll");
    if (!(is_compared || is_given) || !may_be_number || is_written(operand)) return;
    for (const char *sign = "+-"; *sign; sign++)
        PROPOSE_TEXT(list, EDIT_OFFSET, is_given, operand, "%.*s%s%c%s1", SPELLING(operand),
                     list->gap, *sign, list->gap);
}

/* The literal that a size's constant is defined as, or else the size itself. */
static const syntax_node *origin_of(const syntax_node *size) {
    const syntax_node *declared = IS(size, NAME) ? declaration_of(size, size) : NULL;
    const syntax_node *value = declared ? node_part(declared->parent, 1) : NULL;
    return value && *value->at >= '1' && *value->at <= '9' ? value : size;
}

/* Every size of the declaration that is as this one is grows with it. */
static void propose_size(candidate_list *list, const syntax_node *within, const syntax_node *size,
                         int oddness, const char *larger) {
    code_edit *edit = propose(list, EDIT_SIZE, oddness);
    if (origin_of(size) != size) {
        edit_change(edit, REPLACE, origin_of(size), "%s", larger);
        return;
    }
    FOR_EACH_NODE(other, within)
        if (IS(other, SIZE) && nodes_equal(other, size))
            edit_change(edit, REPLACE, other, "%s", larger);
}

/* Just enough for a board, for the caller to free; or NULL. */
static char *larger_size(const candidate_list *list, const syntax_node *size) {
    const char *gap = list->gap;
    long value = strtol(origin_of(size)->at, NULL, 10);
    pattern_match match;
    if (pattern_fits("$A + 1", size, &match))
        return text_format("%.*s%s+%s2", SPELLING(HOLE(match, 'A')), gap, gap);
    if (!value)
        return text_format(list->tree->grammar->indents ? "(%.*s%s+%s1)" : "%.*s%s+%s1",
                           SPELLING(size), gap, gap);
    bool is_tight = value > LARGEST_MARK && value < LONGEST_GAME &&
                    (value < BOARD_WITH_WALLS || value % 10 == 0);
    return is_tight ? text_format("%ld", MAX(value + 1, BOARD_WITH_WALLS)) : NULL;
}

static void change_size(candidate_list *list, const syntax_node *size) {
    const syntax_node *array = size;
    while (array->parent && !IS(array->parent, STATEMENT) && !IS(array, VALUE) &&
           !IS(array->parent, CLASS) && array->parent->parent != list->tree->root)
        array = array->parent;
    if (FIRST_WITHIN(array, SIZE) != size) return;
    size_t dimensions = 0;
    FOR_EACH_NODE(other, array) dimensions += IS(other, SIZE) && nodes_equal(other, size);
    char *larger = larger_size(list, size);
    if (larger) propose_size(list, array, size, 0, larger);
    free(larger);
    long value = strtol(origin_of(size)->at, NULL, 10);
    if (dimensions > 1 || (value && (value <= LARGEST_MARK || value >= LONGEST_GAME))) return;
    propose_size(list, array, size, 1, "10101");
    /* The rows in one array, and the columns in the next. */
    if (IS(ANCESTOR(array, STATEMENT), FIXED) || !ANCESTOR(array, FUNCTION))
        propose_size(list, ANCESTOR(array, BLOCK) ? ANCESTOR(array, BLOCK) : list->tree->root, size,
                     2, "10101");
}

/* A bound on the clock that a long game outlives: N * N, or a round number. */
static void lift_cap(candidate_list *list, const syntax_node *value) {
    long number;
    bool is_given =
        IS(value, VALUE) || node_is(value->previous, "=") || IS(value->parent, ARGUMENTS);
    bool is_area = pattern_fits("$A * $A", value, NULL) || pattern_fits("$A * $A + 1", value, NULL);
    if (is_given && !ANCESTOR(value, CONSTANT) &&
        (is_area || (node_number(value, &number) && number >= 100 && number < LONGEST_GAME &&
                     outer_loop(value))))
        PROPOSE_TEXT(list, EDIT_UNCAP, 0, value,
                     list->tree->grammar->indents ? "10**9" : "1000000000");
}

/* One clause goes, or is tested last; or a loop's whole bound goes. */
static void change_clauses(candidate_list *list, const syntax_node *test) {
    const syntax_node *sign = logic_operator(test), *owner = ANCESTOR(test, STATEMENT);
    bool is_python = list->tree->grammar->indents;
    bool bounds_a_game = IS(owner, LOOP) && FIRST_WITHIN(owner, BRANCH);
    if (bounds_a_game && test == condition_of(owner) && !node_is_leaf(test))
        PROPOSE_TEXT(list, EDIT_UNCAP, 0, test, "%s", list->language->edits->always);
    if (!sign) {
        if (!node_has(test, SHAPES(BINARY, PARENTHESES)) && !IS(owner, LOOP) &&
            !leaf_means(test + 1, "!") && !leaf_means(test->previous, "!"))
            PROPOSE_TEXT(list, EDIT_TOKEN, 1, test, "%s%.*s", is_python ? "not " : "!",
                         SPELLING(test));
        return;
    }
    const syntax_node *left = test + 1, *right = node_next(sign);
    if (!right) return;
    edit_kind kind = bounds_a_game ? EDIT_UNCAP : EDIT_REMOVAL;
    PROPOSE_TEXT(list, kind, 0, test, "%.*s", SPELLING(left));
    if (!logic_operator(left)) PROPOSE_TEXT(list, kind, 0, test, "%.*s", SPELLING(right));
    if (nodes_equal(logic_operator(test->parent), sign)) return;
    while (nodes_equal(logic_operator(left), sign)) left++;
    const char *rest = node_next(node_next(left))->at;
    PROPOSE_TEXT(list, EDIT_MOVE, -1, test, "%.*s %.*s %.*s", (int)(node_end(test) - rest), rest,
                 SPELLING(sign), SPELLING(left));
}

/* A test that was copied from another, and lost its last clauses on the way. */
static void complete_test(candidate_list *list, const syntax_node *condition) {
    FOR_EACH_LIVE(other, list) {
        if (!IS(other, CONDITION) || !fits_at(other, condition)) continue;
        for (const syntax_node *start = other; logic_operator(start);)
            if (nodes_equal(++start, condition))
                PROPOSE_TEXT(list, EDIT_MISSING, 0, condition, "%.*s", SPELLING(other));
    }
}

void find_expression_edits(candidate_list *list) {
    FOR_EACH_LIVE(node, list) {
        long value;
        if (!node->parent) continue;
        if (IS(node, SIZE)) change_size(list, node);
        if (ANCESTOR(node, CONSTANT) || IS(node, SIZE) || IS(node->parent, NUMBER)) continue;
        if (!node->is_named) change_operator(list, node);
        if (node_number(node, &value) && labs(value) <= LARGEST_MARK)
            change_number(list, node, value);
        if (is_word(node)) change_word(list, node);
        if (IS(node, NAME) ? is_scalar(node)
                           : IS(node->parent, BINARY) &&
                                 (IS(node, INDEX) || IS(node, MEMBER) || IS(node, CALL)))
            add_offset(list, node);
        lift_cap(list, node);
        if (is_test(node)) change_clauses(list, node);
        if (IS(node, CONDITION)) complete_test(list, node);
    }
}
