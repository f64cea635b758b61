#include "trace/blame.h"

#include "trace/variables.h"

bool is_seen_at_once(const watched_program *program, const syntax_node *variable) {
    long balance = 0;
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->seconds.items->last; event < game->recording.end;
             event++)
            if (event->kind == EVENT_CHANGE && event->node == variable)
                balance += event->writer == event->step ? 1 : -1;
    return balance >= 0;
}

/* The last step of the function that a step calls, or NULL. */
static const trace_event *last_called(const watched_game *game, const trace_event *step) {
    const trace_event *last = NULL;
    for (const trace_event *event = step + 1;
         event < game->recording.end &&
         (event->kind != EVENT_STEP || (event->step && event->step >= step));
         event++)
        if (event->kind == EVENT_STEP && event->step == step) last = event;
    return last;
}

const trace_event *maker_of(const watched_game *game, const trace_event *step) {
    const trace_event *last = last_called(game, step);
    if (last && !IS(last->node, RETURN) && IS(expression_of(step->node), CALL) &&
        is_simple(last->node))
        return last;
    if (!last || !IS(last->node, RETURN)) return step;
    const syntax_node *result = node_part(last->node, 0);
    if (!IS(result, NAME)) return last;
    for (const trace_event *event = last; event > step; event--)
        if (event->kind == EVENT_STEP && event->step == step && !FIRST_WITHIN(event->node, BODY) &&
            code_writes(event->node, result))
            return event;
    for (const trace_event *event = last; event > step; event--)
        if (event->kind == EVENT_TEST) return event;
    return last;
}

const trace_event *result_of(const trace_event *test) {
    const trace_event *last = test->step;
    const syntax_node *name = IS(test->node, CALL) ? node_callee(test->node) : NULL,
                      *function = last ? ANCESTOR(last->node, FUNCTION) : NULL;
    if (!function || !IS(last->node, RETURN) || !same_name(name, name_of_function(function)) ||
        !last->step)
        return NULL;
    const trace_event *guard = FIRST_WITHIN(last->node, NAME) ? NULL : guard_of(last, last->step);
    return guard && node_contains(function, guard->node) ? guard : last;
}

bool runs_within(const trace_event *step, const syntax_node *code) {
    while (step && !node_contains(code, step->node)) step = step->step;
    return step;
}

const syntax_node *loop_playing(const watched_second *second, bool is_outermost) {
    const syntax_node *found = NULL;
    for (const trace_event *step = second->first; step && (is_outermost || !found);
         step = step->step) {
        const syntax_node *loop =
            ANCESTOR(step == second->first ? step->node->parent : step->node, LOOP);
        if (loop) found = is_outermost ? outer_loop(loop) : loop;
    }
    return found;
}

const trace_event *guard_of(const trace_event *step, const trace_event *since) {
    for (const trace_event *event = step; event > since; event--) {
        const syntax_node *branch =
            event->kind == EVENT_TEST ? ANCESTOR(event->node, STATEMENT) : NULL;
        for (const trace_event *inner = step; IS(branch, BRANCH) && inner; inner = inner->step)
            if (node_contains(branch, inner->node)) return event;
    }
    return NULL;
}

void add_statement_once(statement_set *set, const syntax_node *statement) {
    for (size_t i = 0; i < set->count; i++)
        if (set->items[i] == statement) return;
    if (statement) LIST_ADD(set, statement);
}

/* Whether the code holds a statement, or calls the function that does, or one that calls that. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as `calls`
static bool leads_to(const syntax_node *code, const syntax_node *statement, int calls) {
    const syntax_node *function = ANCESTOR(statement, FUNCTION),
                      *name = function ? name_of_function(function) : NULL;
    if (node_contains(code, statement)) return true;
    for (const syntax_node *use = name && calls ? name->first_use : NULL; use; use = use->next_use)
        if (use != name && leads_to(code, use, calls - 1)) return true;
    return false;
}

static bool leads_to_any(const syntax_node *code, const statement_set *statements, int calls) {
    for (size_t i = 0; i < statements->count; i++)
        if (leads_to(code, statements->items[i], calls)) return true;
    return false;
}

bool may_run(const syntax_node *code, const statement_set *statements) {
    return leads_to_any(code, statements, 4);
}

statement_set list_writers(const watched_program *program, const value_slot *slot) {
    statement_set writers = {0};
    FOR_EACH_USE(use, slot_name(program, slot)) {
        bool is_same = slot->depth || variable_of(&program->code->tree, use, use) == slot->variable;
        if (is_same && is_written(use) && node_ancestor(use, SHAPES(LOOP, BRANCH)))
            add_statement_once(&writers, ANCESTOR(use, STATEMENT));
    }
    return writers;
}

static bool holds_a_round(const watched_program *program, const syntax_node *statement) {
    FOR_EACH_NODE(node, statement)
        if (program->starts_round[node - program->code->tree.root] && node != statement)
            return true;
    return false;
}

const trace_event *hindrance_of(const watched_program *program, const statement_set *statements,
                                const trace_event *from, const trace_event *to) {
    const trace_event *jump = NULL, *goes_on = NULL;
    for (const trace_event *event = to; event > from && statements->count; event--) {
        const syntax_node *statement = ANCESTOR(event->node, STATEMENT);
        if (event->kind == EVENT_STEP && is_simple(statement) &&
            leads_to_any(statement, statements, 0))
            return event;
        if (event->kind == EVENT_STEP && node_is(statement + 1, "continue")) jump = event;
        if (event->kind != EVENT_TEST) continue;
        if (IS(statement, BRANCH) && !holds_a_round(program, statement) &&
            leads_to_any(statement, statements, 2))
            return event;
        /* A loop that plays up to the next turn. */
        if (IS(statement, LOOP) && holds_a_round(program, statement) &&
            !leads_to_any(statement, statements, 2))
            goes_on = event;
    }
    return jump ? jump : goes_on;
}

static bool sets_other_field(const syntax_node *writer, const syntax_node *reader) {
    const syntax_node *target = is_simple(writer) ? FIRST_WITHIN(writer, TARGET) : NULL;
    return IS(target, MEMBER) && !own_mention(reader, target->end - 1);
}

const trace_event *source_of(const watched_program *program, const trace_event *step,
                             const trace_event *from) {
    for (const trace_event *event = step; event > from; event--) {
        bool is_head = event->node == program->head->row.variable ||
                       event->node == program->head->column.variable;
        const syntax_node *use =
            event->kind == EVENT_CHANGE && !is_head ? own_mention(step->node, event->node) : NULL;
        const trace_event *writer =
            use && !is_written(use) && use != FIRST_WITHIN(step->node, NAME) ? event->writer : NULL;
        if (writer && writer->node != step->node && !sets_other_field(writer->node, step->node))
            return writer;
    }
    return NULL;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the tree, which is bounded */
static bool number_of(const watched_program *program, const watched_game *game,
                      const syntax_node *node, const trace_event *at, long *number) {
    const syntax_node *right = IS(node, BINARY) ? node_part(node, 1) : NULL;
    long other;
    if (!right)
        return node_number(node, number) || value_number(value_of(program, game, node, at), number);
    if (!node_is(right->previous, "+", "-") || !number_of(program, game, node + 1, at, number) ||
        !number_of(program, game, right, at, &other))
        return false;
    *number += *right->previous->at == '+' ? other : -other;
    return true;
}

static long field_index(const char *object, const syntax_node *field) {
    long index = 0;
    FOR_EACH_ENTRY(entry, object) {
        if (value_length(entry) == field->length && memcmp(entry, field->at, field->length) == 0)
            return index;
        index++;
    }
    return -1;
}

/* Of a name, a field or an element. */
static bool slot_of(const watched_program *program, const watched_game *game,
                    const syntax_node *node, const trace_event *at, value_slot *slot) {
    if (!node_has(node, SHAPES(INDEX, MEMBER))) {
        *slot = (value_slot){
            .variable = IS(node, NAME) ? variable_of(&program->code->tree, node, node) : NULL};
        return slot->variable;
    }
    if (!slot_of(program, game, node + 1, at, slot) || slot->depth == MAX_SLOT_DEPTH) return false;
    const char *whole = slot_value(&game->recording, slot, at);
    long *index = &slot->path[slot->depth++];
    if (!value_is_list(whole) || (*whole == '{') != IS(node, MEMBER)) return false;
    if (IS(node, MEMBER)) *index = field_index(whole, node->end - 1);
    return (IS(node, MEMBER) || number_of(program, game, subscript_of(node), at, index)) &&
           *index >= 0;
}

const char *value_of(const watched_program *program, const watched_game *game,
                     const syntax_node *node, const trace_event *at) {
    value_slot slot;
    return slot_of(program, game, node, at, &slot) ? slot_value(&game->recording, &slot, at) : NULL;
}
/* NOLINTEND(misc-no-recursion) */

const trace_event *change_of(const watched_program *program, const watched_game *game,
                             const syntax_node *node, const trace_event *at, bool *is_own) {
    value_slot slot;
    if (!node || !slot_of(program, game, node, at, &slot)) return NULL;
    const run_recording *recording = &game->recording;
    for (const trace_event *change = last_change(recording, slot.variable, at), *earlier; change;
         change = earlier) {
        earlier =
            change > recording->events ? last_change(recording, slot.variable, change - 1) : NULL;
        const char *was = earlier ? slot_part(&slot, earlier->value) : NULL;
        *is_own = was && !values_equal(was, slot_part(&slot, change->value));
        if (*is_own) return change;
    }
    return last_change(recording, slot.variable, game->seconds.items->last);
}
