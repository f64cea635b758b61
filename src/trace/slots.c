/* The parts of a program's variables, and which two of them may be a cell. */
#include "trace/watch.h"

#include "syntax/names.h"

enum { MAX_SLOTS = 300, MAX_PAIRS = 6000, MAX_TUPLE = 4 };

const int cell_strides[] = {-1, -2, -3, 100, 101, 102, 128, 1000, 0};

long stride_in(cell_coding coding, const baem_game *game) {
    return coding.stride < 0 ? game->size - 1 - coding.stride : coding.stride;
}

baem_cell decode_cell(cell_coding coding, const baem_game *game, long first, long second) {
    long stride = stride_in(coding, game);
    if (stride) second = first % stride, first /= stride;
    return (baem_cell){(int32_t)(coding.is_transposed ? second : first) + 1 - coding.origin.row,
                       (int32_t)(coding.is_transposed ? first : second) + 1 - coding.origin.column};
}

bool cell_in(const watched_game *game, const cell_slots *pair, const trace_event *at,
             baem_cell *cell) {
    long row, column;
    if (!value_number(slot_value(&game->recording, &pair->row, at), &row) ||
        !value_number(slot_value(&game->recording, &pair->column, at), &column))
        return false;
    *cell = decode_cell(pair->coding, game->right.game, row, column);
    return true;
}

static bool same_owner(const value_slot *a, const value_slot *b, int depth) {
    return a->variable == b->variable && a->depth == b->depth &&
           memcmp(a->path, b->path, (size_t)depth * sizeof *a->path) == 0;
}

/* Each field of an object, each item of a tuple, and both ends of a list. */
// NOLINTNEXTLINE(misc-no-recursion): to MAX_SLOT_DEPTH
static void add_slots(watched_program *program, value_slot slot, const char *value) {
    if (value_is_atom(value)) {
        for (size_t i = 0; i < program->slots.count; i++)
            if (slots_equal(&program->slots.items[i], &slot)) return;
        if (program->slots.count < MAX_SLOTS) LIST_ADD(&program->slots, slot);
    }
    const char *first = first_entry(value);
    if (!first || slot.depth == MAX_SLOT_DEPTH) return;
    long count = value_count(value), *index = &slot.path[slot.depth++];
    bool has_fields = entry_item(first) != first && *first >= 'A', is_nested = value_is_list(first);
    long shown = has_fields                                      ? MAX_FIELDS
                 : !is_nested && count > 0 && count <= MAX_TUPLE ? count
                                                                 : 1;
    if (entry_item(first) != first && !has_fields) return;
    for (*index = has_fields || count < 0 ? 0 : -1; *index < shown; ++*index)
        add_slots(program, slot, value_item(value, *index));
}

static bool share_a_statement(const syntax_tree *tree, const syntax_node *a, const syntax_node *b) {
    if (!tree->grammar->indents && scope_of(a) != scope_of(b)) return false;
    const syntax_node *function = ANCESTOR(a, FUNCTION), *other = ANCESTOR(b, FUNCTION);
    if (function && other && !node_contains(function, other) && !node_contains(other, function))
        return false;
    FOR_EACH_USE(use, a) {
        const syntax_node *statement = ANCESTOR(use, STATEMENT);
        if (statement && own_mention(statement, b)) return true;
    }
    return false;
}

static void add_pairs(watched_program *program, const value_slot *row, const value_slot *column) {
    bool are_kin =
        row->depth ? same_owner(row, column, row->depth - 1) &&
                         (row == column ||
                          MIN(row->path[row->depth - 1], column->path[row->depth - 1]) >= 0)
                   : !column->depth &&
                         share_a_statement(&program->code->tree, row->variable, column->variable);
    for (int origin = 0; are_kin && origin < 4 && program->pairs.count < MAX_PAIRS; origin++) {
        cell_slots pair = {*row, *column, {.origin = {origin % 2, (origin + origin / 2) % 2}}};
        if (row != column) LIST_ADD(&program->pairs, pair);
        for (const int *stride = cell_strides;
             row == column && origin < 2 && !row->depth && *stride; stride++) {
            pair.coding.stride = *stride;
            LIST_ADD(&program->pairs, pair);
        }
    }
}

void list_slots(watched_program *program) {
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->recording.events; event < game->recording.end;
             event++)
            if (event->kind == EVENT_CHANGE)
                add_slots(program, (value_slot){.variable = event->node}, event->value);
    const value_slot *slots = program->slots.items;
    for (size_t i = 0; i < program->slots.count; i++)
        for (size_t j = 0; j < program->slots.count; j++) add_pairs(program, &slots[i], &slots[j]);
}

static const char *first_value(const watched_program *program, const value_slot *slot) {
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->recording.events; event < game->recording.end;
             event++)
            if (event->kind == EVENT_CHANGE && event->node == slot->variable &&
                slot_part(slot, event->value))
                return event->value;
    return NULL;
}

const syntax_node *slot_name(const watched_program *program, const value_slot *slot) {
    const char *value = slot->depth ? first_value(program, slot) : NULL, *field = NULL;
    for (int i = 0; value && i < slot->depth; i++) {
        const char *entry = value_entry(value, slot->path[i]);
        value = entry_item(entry);
        if (value != entry) field = entry;
    }
    if (!field) return slot->variable;
    FOR_EACH_NODE(node, program->code->tree.root)
        if (node->first_use && node->length == value_length(field) &&
            memcmp(node->at, field, node->length) == 0)
            return node;
    return slot->variable;
}

/* The name that is the next index after this one, as `column` is in `grid[row][column]`. */
static const syntax_node *next_index(const syntax_node *use) {
    const syntax_node *inner = IS(use, SUBSCRIPT) ? ANCESTOR(use, INDEX) : NULL;
    return inner && IS(inner->parent, INDEX) && inner == inner->parent + 1
               ? FIRST_WITHIN(subscript_of(inner->parent), NAME)
               : NULL;
}

bool is_written_as_cell(const cell_slots *pair) {
    if (pair->coding.stride) return false;
    if (pair->row.depth)
        return pair->row.path[pair->row.depth - 1] + 1 == pair->column.path[pair->row.depth - 1];
    const syntax_node *row = pair->row.variable, *column = pair->column.variable;
    bool is_listed = false;
    FOR_EACH_USE(use, row) {
        if (same_name(next_index(use), column)) return true;
        is_listed |= node_is(node_next(use), ",") && same_name(node_next(node_next(use)), column);
    }
    FOR_EACH_USE(use, column)
        if (same_name(next_index(use), row)) return false;
    return is_listed;
}
