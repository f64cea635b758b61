#include "trace/roles.h"

#include "syntax/names.h"
#include "trace/blame.h"
#include "trace/input.h"

/* Marks the statement that makes a move, those that it is within, and those of the same second that
 * make what it reads. */
static void mark_moving(const watched_program *program, const watched_second *second,
                        bool *is_moving) {
    const syntax_node *root = program->code->tree.root;
    const trace_event *mover = second->move->writer;
    for (const trace_event *step = mover; step && step >= second->first; step = step->step)
        for (const syntax_node *node = step->node; node && !IS(node, FUNCTION); node = node->parent)
            is_moving[node - root] |= IS(node, STATEMENT) && !IS(node, LOOP);
    for (const trace_event *event = second->first; mover && event < second->move; event++) {
        const trace_event *writer =
            event->kind == EVENT_CHANGE && own_mention(mover->node, event->node) ? event->writer
                                                                                 : NULL;
        if (writer) is_moving[writer->node - root] = true;
    }
}

static bool is_read_by(const syntax_node *name, const bool *statements, const syntax_node *root) {
    FOR_EACH_USE(use, name)
        if (ANCESTOR(use, STATEMENT) && statements[ANCESTOR(use, STATEMENT) - root]) return true;
    return false;
}

static bool is_head(const watched_program *program, const value_slot *slot) {
    const syntax_node *name = slot_name(program, slot);
    return same_name(name, slot_name(program, &program->head->row)) ||
           same_name(name, slot_name(program, &program->head->column));
}

static bool is_ever_updated(const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (is_written(use) && node_ancestor(use, SHAPES(LOOP, BRANCH))) return true;
    return false;
}

static bool is_set_only_at_times(const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (is_written(use) && ANCESTOR(use, BRANCH)) return true;
    return false;
}

static baem_cell step_of(const watched_second *second) {
    return (baem_cell){second->head.row - second[-1].head.row,
                       second->head.column - second[-1].head.column};
}

/* 0 unless each of its values always comes with the same step. */
static long rate_heading(const watched_program *program, const value_slot *slot) {
    enum { MAX_VALUES = 16 };
    const char *values[MAX_VALUES];
    baem_cell steps[MAX_VALUES];
    long count = 0, moves = 0, agreeing = 0;
    bool tells_row = true, tells_column = true;
    FOR_EACH_GAME(game, program) {
        const char *before = NULL;
        for (long k = 1; k <= MIN(game->moves, game->trusted + 1); k++) {
            const watched_second *second = &game->seconds.items[k];
            const char *value =
                second->move ? slot_value(&game->recording, slot, second->move) : NULL;
            if (!value_is_atom(value)) return 0;
            if (cell_distance(second->head, second[-1].head) != 1) break;
            long i = 0;
            while (i < count && !values_equal(values[i], value)) i++;
            if (i == MAX_VALUES) return 0;
            if (i == count) values[count] = value, steps[count++] = step_of(second);
            tells_row &= steps[i].row == step_of(second).row;
            tells_column &= steps[i].column == step_of(second).column;
            moves += k > 1;
            agreeing += k > 1 && values_equal(before, value) ==
                                     cell_equals(step_of(second), step_of(second - 1));
            before = value;
        }
    }
    if (!(tells_row || tells_column) || 10 * agreeing < 8 * moves) return 0;
    if (count == 1 && !is_ever_updated(slot_name(program, slot))) return 0;
    return 4 * agreeing + 2L * (tells_row && tells_column) + !slot->depth;
}

static const value_slot *find_heading(const watched_program *program) {
    const syntax_node *root = program->code->tree.root;
    bool *is_moving = xcalloc((size_t)(root->end - root), sizeof *is_moving);
    FOR_EACH_GAME(game, program)
        for (long k = 1; k <= game->trusted; k++)
            if (game->seconds.items[k].move)
                mark_moving(program, &game->seconds.items[k], is_moving);
    const value_slot *best = NULL;
    long most = 0;
    FOR_EACH_SLOT(slot, program) {
        const syntax_node *name = slot_name(program, slot);
        long rating = !is_head(program, slot) && is_read_by(name, is_moving, root)
                          ? rate_heading(program, slot)
                          : 0;
        /* A step that is looked up from the heading does as well, but is set in every second. */
        if (rating)
            rating += 8L * is_set_only_at_times(name) + is_seen_at_once(program, slot->variable);
        if (rating > most) best = slot, most = rating;
    }
    free(is_moving);
    return best;
}

static bool is_given_out(const watched_program *program, const syntax_node *name) {
    FOR_EACH_USE(use, name) {
        const syntax_node *statement = ANCESTOR(use, STATEMENT);
        if (IS(statement, RETURN) ||
            (is_simple(statement) && node_mention(statement, program->code->language->print_words)))
            return true;
    }
    return false;
}

static const value_slot *find_clock(const watched_program *program) {
    const value_slot *best = NULL;
    long most = 0;
    FOR_EACH_SLOT(slot, program) {
        long seconds = 0, counted = 0, before, after;
        FOR_EACH_GAME(game, program)
            for (long k = 2; k <= game->trusted; k++, seconds++)
                counted += value_number(value_after(game, slot, k - 1), &before) &&
                           value_number(value_after(game, slot, k), &after) && after == before + 1;
        if (10 * counted < 7 * seconds || is_in_list(program, slot) || is_head(program, slot) ||
            !is_given_out(program, slot_name(program, slot)))
            continue;
        if (counted > most) best = slot, most = counted;
    }
    return best;
}

/* For how many seconds of a grown snake it is the tail, or 0 if it is not so before any turn. */
static long rate_tail(const watched_program *program, const cell_slots *pair) {
    long telling = 0;
    FOR_EACH_GAME(game, program) {
        long k = 1, first_turn = game->right.game->turn_count
                                     ? (long)game->right.game->turns->second
                                     : game->trusted;
        baem_cell cell;
        for (; k <= game->trusted && cell_in(game, pair, game->seconds.items[k].last, &cell) &&
               cell_equals(cell, right_tail(game, k));
             k++)
            telling += right_frame(game, k)->length > 1;
        if (k <= MIN(game->trusted, first_turn) && right_frame(game, k)->length == 1) return 0;
    }
    return telling;
}

static const cell_slots *find_tail(const watched_program *program) {
    const cell_slots *best = NULL;
    long most = 12;
    FOR_EACH_PAIR(pair, program) {
        /* The end of a list is the list's business. */
        if (pair->row.depth > 1 || !cell_equals(pair->coding.origin, program->head->coding.origin))
            continue;
        long rating = rate_tail(program, pair);
        if (rating > most && is_a_cell(pair)) best = pair, most = rating;
    }
    return best;
}

long length_due(length_role role, const watched_game *game, long second) {
    long length = (long)right_frame(game, second)->length;
    return role.offset + (role.counts_steps ? second - length : length);
}

static bool ever_turns(const watched_program *program) {
    FOR_EACH_GAME(game, program)
        if (right_frame(game, game->trusted)->head.row > 1) return true;
    return false;
}

static length_role find_length(const watched_program *program) {
    length_role best = {0};
    long most = 0, number;
    FOR_EACH_SLOT(slot, program) {
        /* Along the first row, the tail's column would pass for its steps. */
        for (int counts_steps = 0; counts_steps <= ever_turns(program); counts_steps++) {
            length_role role = {slot, counts_steps, 0};
            if (!program->games->trusted || is_in_list(program, slot) ||
                !value_number(value_after(program->games, slot, 1), &number))
                break;
            role.offset = number - length_due(role, program->games, 1);
            long seconds[2] = {0}, right[2] = {0}; /* before it has grown, and after */
            FOR_EACH_GAME(game, program)
                for (long k = 1; k <= game->trusted; k++) {
                    bool has_grown = right_frame(game, k)->length > 1;
                    seconds[has_grown]++;
                    right[has_grown] += value_number(value_after(game, slot, k), &number) &&
                                        number == length_due(role, game, k);
                }
            if (right[0] == seconds[0] && right[1] >= 12 && 10 * right[1] >= 7 * seconds[1] &&
                right[1] > most)
                best = role, most = right[1];
        }
    }
    return best;
}

static const body_store *find_body(const watched_program *program, const program_roles *roles) {
    const body_store *best = NULL;
    long most = -1;
    for (size_t i = 0; i < roles->store_count; i++) {
        long right = count_right_bodies(program, &roles->stores[i]);
        if (right > most) best = &roles->stores[i], most = right;
    }
    return best;
}

void find_roles(const watched_program *program, program_roles *roles) {
    *roles = (program_roles){0};
    if (!program->head) return;
    roles->heading = find_heading(program);
    roles->clock = find_clock(program);
    roles->tail = find_tail(program);
    roles->length = find_length(program);
    roles->store_count = find_stores(program, roles->stores);
    roles->body = find_body(program, roles);
    roles->apples = find_input(program, INPUT_APPLES);
    roles->turns = find_input(program, INPUT_TURNS);
}
