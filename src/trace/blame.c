#include "trace/blame.h"

#include "trace/variables.h"

static bool sets(const syntax_node *statement, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (ANCESTOR(use, STATEMENT) == statement &&
            (is_written(use) || IS(use, DECLARED) || node_is(use->previous, "&", ">>")))
            return true;
    return false;
}

const trace_event *writer_of(const trace_event *change) {
    /* A list may be changed under another name, and is then seen right after that. */
    const syntax_node *scope = scope_of(change->node);
    const trace_event *last = change->step;
    const syntax_node *declaration = ANCESTOR(change->node, STATEMENT);
    if (last && value_is_list(change->value) && is_simple(last->node) &&
        !node_has(last->node, SHAPES(RETURN, JUMP)) &&
        (!scope || node_contains(scope, last->node)) && !IS(declaration, LOOP) &&
        !(last->step && sets(last->step->node, change->node)))
        return last;
    /* A plain loop is one step. */
    if (last && IS(last->node, COUNTED) && value_is_list(change->value) &&
        code_reads(last->node, change->node))
        return last;
    for (const trace_event *step = last; step; step = step->step)
        if (value_is_list(change->value) ? own_mention(step->node, change->node) != NULL
                                         : sets(step->node, change->node))
            return step;
    return NULL;
}

bool is_seen_at_once(const watched_program *program, const syntax_node *variable) {
    long balance = 0;
    FOR_EACH_GAME(game, program)
        for (const trace_event *event = game->seconds.items->last; event < game->recording.end;
             event++)
            if (event->kind == EVENT_CHANGE && event->node == variable)
                balance += writer_of(event) == event->step ? 1 : -1;
    return balance >= 0;
}

const trace_event *maker_of(const watched_game *game, const trace_event *step) {
    const trace_event *last = NULL, *event = step + 1;
    for (; event < game->recording.end &&
           (event->kind != EVENT_STEP || (event->step && event->step >= step));
         event++)
        if (event->kind == EVENT_STEP && event->step == step) last = event;
    if (!last || !IS(last->node, RETURN)) return step;
    const syntax_node *result = node_part(last->node, 0);
    for (event = last; IS(result, NAME) && event > step; event--)
        if (event->kind == EVENT_STEP && event->step == step && sets(event->node, result))
            return event;
    for (event = last; IS(result, NAME) && event > step; event--)
        if (event->kind == EVENT_TEST) return event;
    return last;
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
// NOLINTNEXTLINE(misc-no-recursion): two levels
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

const trace_event *source_of(const watched_program *program, const trace_event *step,
                             const trace_event *from) {
    for (const trace_event *event = step; event > from; event--) {
        bool is_head = event->node == program->head->row.variable ||
                       event->node == program->head->column.variable;
        const syntax_node *use =
            event->kind == EVENT_CHANGE && !is_head ? own_mention(step->node, event->node) : NULL;
        const trace_event *writer = use && !is_written(use) && use != FIRST_WITHIN(step->node, NAME)
                                        ? writer_of(event)
                                        : NULL;
        if (writer && writer->node != step->node) return writer;
    }
    return NULL;
}

/* Of a name, or of an element whose indexes are names or numbers. */
static bool slot_of(const watched_program *program, const watched_game *game,
                    const syntax_node *node, const trace_event *at, value_slot *slot) {
    const syntax_tree *tree = &program->code->tree;
    *slot = (value_slot){0};
    for (; IS(node, INDEX); node++) slot->depth++;
    slot->variable =
        IS(node, NAME) && slot->depth <= MAX_SLOT_DEPTH ? variable_of(tree, node, node) : NULL;
    for (int i = 0; slot->variable && i < slot->depth; i++) {
        const syntax_node *subscript = subscript_of(--node);
        value_slot index = {
            .variable = IS(subscript, NAME) ? variable_of(tree, subscript, subscript) : NULL};
        const char *whole = slot_value(
            &game->recording, &(value_slot){slot->variable, i, {slot->path[0], slot->path[1]}}, at);
        bool is_known = index.variable
                            ? value_number(slot_value(&game->recording, &index, at), &slot->path[i])
                            : node_number(subscript, &slot->path[i]);
        if (!is_known || slot->path[i] < 0 || !whole || *whole == '{') return false;
    }
    return slot->variable;
}

const char *value_of(const watched_program *program, const watched_game *game,
                     const syntax_node *node, const trace_event *at) {
    value_slot slot;
    return slot_of(program, game, node, at, &slot) ? slot_value(&game->recording, &slot, at) : NULL;
}

const trace_event *element_change(const watched_program *program, const watched_game *game,
                                  const trace_event *test, bool *is_own) {
    const syntax_node *element = FIRST_WITHIN(test->node, INDEX);
    value_slot slot;
    if (!element || !slot_of(program, game, element, test, &slot)) return NULL;
    const trace_event *last = last_change(&game->recording, slot.variable, test);
    for (const trace_event *change = last, *earlier; change; change = earlier) {
        earlier = change > game->recording.events
                      ? last_change(&game->recording, slot.variable, change - 1)
                      : NULL;
        const char *was = earlier ? slot_part(&slot, earlier->value) : NULL;
        *is_own = was && !values_equal(was, slot_part(&slot, change->value));
        if (*is_own) return change;
    }
    return last_change(&game->recording, slot.variable, game->seconds.items->last);
}
