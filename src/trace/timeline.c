/* The steps, each with its tests and the variables that it sees. */
#include "trace/timeline_builder.h"

#include "trace/probes.h"
#include "trace/variables.h"

char *copy_code(const syntax_node *node) {
    text_buffer code = {0};
    for (const char *at = node->at; at < node_end(node); at++) {
        buffer_putc(&code, (char)(*at == '\n' ? ' ' : *at));
        if (*at == '\n') at += strspn(at + 1, " \t");
    }
    return buffer_take(&code);
}

size_t tracked_index(const timeline_builder *builder, const syntax_node *declared) {
    size_t i = 0;
    while (i < builder->tracked.count && builder->tracked.items[i].declared != declared) i++;
    return i;
}

static void list_variables(timeline_builder *builder) {
    const run_recording *recording = &builder->on.game->recording;
    for (const trace_event *event = recording->events; event < recording->end; event++) {
        if (event->kind != EVENT_CHANGE ||
            tracked_index(builder, event->node) < builder->tracked.count)
            continue;
        LIST_ADD(&builder->tracked, (tracked_variable){.declared = event->node});
        LIST_ADD(&builder->timeline->variables,
                 (timeline_variable){.name = copy_code(event->node)});
    }
}

static const bool *in_scope_at(timeline_builder *builder, const syntax_node *statement) {
    bool **known = &builder->in_scope[statement - builder->tree->root];
    if (*known) return *known;
    *known = xcalloc(builder->tracked.count, sizeof **known);
    for (size_t i = 0; i < builder->tracked.count; i++) {
        const syntax_node *declared = builder->tracked.items[i].declared;
        (*known)[i] = variable_of(builder->tree, declared, statement) == declared &&
                      can_watch(builder->tree, builder->on.program->code->language->probes,
                                declared, statement);
    }
    return *known;
}

static size_t scope_at(timeline_builder *builder, const syntax_node *statement) {
    program_timeline *timeline = builder->timeline;
    size_t count = builder->tracked.count, index = 0;
    const bool *in_scope = in_scope_at(builder, statement);
    bool *shown = xcalloc(count, sizeof *shown);
    for (size_t i = 0; i < count; i++) {
        const tracked_variable *variable = &builder->tracked.items[i];
        shown[i] =
            in_scope[i] && variable->is_set && variable->change && *variable->change->value != '?';
    }
    while (index < timeline->scopes.count &&
           memcmp(timeline->scopes.items[index], shown, count * sizeof *shown) != 0)
        index++;
    if (index < timeline->scopes.count)
        free(shown);
    else
        LIST_ADD(&timeline->scopes, shown);
    return index;
}

static bool is_read_from(const body_store *store, const syntax_node *variable) {
    const value_slot *slots[] = {&store->slot, &store->columns, store->window.head.slot,
                                 store->window.extent.slot};
    for (size_t i = 0; i < COUNT_OF(slots); i++)
        if (slots[i] && slots[i]->variable == variable) return true;
    return false;
}

/* For the step that is added next. */
static void take_change(timeline_builder *builder, const trace_event *change) {
    program_timeline *timeline = builder->timeline;
    size_t index = tracked_index(builder, change->node);
    tracked_variable *variable = &builder->tracked.items[index];
    if (variable->change == change) return;
    *variable = (tracked_variable){change->node, change, true};
    builder->cells_are_stale |= builder->body && is_read_from(builder->body, change->node);
    LIST_ADD(&timeline->changes,
             (timeline_change){timeline->steps.count, index, text_format("%s", change->value)});
}

static bool assigns(const syntax_node *statement, const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (ANCESTOR(use, STATEMENT) == statement && (is_written(use) || IS(use, DECLARED)))
            return true;
    return false;
}

/* A Python function's variables are gone at its next call. A recorder tells neither that, nor when
 * one is then given the value that it had before. */
static void track_locals(timeline_builder *builder, const trace_event *step, bool has_run) {
    const syntax_node *function = ANCESTOR(step->node->parent, FUNCTION);
    if (!function || !builder->tree->grammar->indents) return;
    bool is_call = step->node == first_probed(builder->on.program->code, function);
    for (tracked_variable *each = builder->tracked.items; each < LIST_END(&builder->tracked);
         each++) {
        if (scope_of(each->declared) != function || is_global(each->declared) ||
            ANCESTOR(each->declared, STATEMENT) == function)
            continue;
        if (has_run)
            each->is_set |= assigns(step->node, each->declared);
        else if (is_call)
            each->is_set = false;
    }
}

/* `seen` is the last event whose changes it shows. */
static void add_step(timeline_builder *builder, const trace_event *start, const trace_event *seen) {
    program_timeline *timeline = builder->timeline;
    size_t count = timeline->steps.count;
    if (!count || (timeline->changes.count && LIST_END(&timeline->changes)[-1].step == count))
        add_snake(builder, seen);
    timeline_step step = {.line = line_number(builder->tree->text, start->node->at),
                          .scope = scope_at(builder, ANCESTOR(start->node, STATEMENT)),
                          .snake = timeline->snakes.count - 1};
    LIST_ADD(&timeline->steps, step);
    LIST_ADD(&builder->starts, start);
}

/* A test has no probe before it. So what was changed just before, as by the end of a loop's body,
 * is only seen at the next statement, and is taken from there. */
static void add_step_for_test(timeline_builder *builder, const trace_event *test) {
    const syntax_node *statement = ANCESTOR(test->node, STATEMENT);
    const trace_event *seen = test;
    for (const trace_event *event = test;
         event < builder->on.game->recording.end && event->kind != EVENT_STEP; event++) {
        if (event->kind != EVENT_CHANGE ||
            !in_scope_at(builder, statement)[tracked_index(builder, event->node)] ||
            !(event->writer || assigns(statement, event->node)))
            continue;
        take_change(builder, event);
        seen = event;
    }
    add_step(builder, test, seen);
}

static bool is_part_of_last_step(const timeline_builder *builder, const trace_event *test) {
    const trace_event *start = LIST_END(&builder->starts)[-1];
    /* Its counter is set between the two. */
    if (start->kind == EVENT_STEP && IS(start->node, COUNTED)) return false;
    for (const trace_event *event = start; event < test; event++)
        if (event->kind == EVENT_TEST && event->node == test->node) return false;
    return node_ancestor(start->node, SHAPES(STATEMENT, CLAUSE)) ==
           node_ancestor(test->node, SHAPES(STATEMENT, CLAUSE));
}

static const char *operand_value(const trace_event *first, const trace_event *test,
                                 const syntax_node *operand) {
    for (const trace_event *event = test - 1;
         event > first && !(event->kind == EVENT_TEST && event->node == test->node); event--)
        if (event->kind == EVENT_OPERAND && event->node == operand) return event->value;
    return NULL;
}

static void add_test(timeline_builder *builder, const trace_event *test) {
    program_timeline *timeline = builder->timeline;
    const syntax_node *last = test->step->node;
    bool is_apart = !is_part_of_last_step(builder, test);
    /* Back from a call of itself, the variables last seen are those of the inner call. */
    if (is_apart && IS(last, RETURN) &&
        ANCESTOR(last, FUNCTION) == ANCESTOR(test->node, FUNCTION) &&
        !node_contains(last, test->node))
        return;
    if (is_apart) add_step_for_test(builder, test);
    size_t step = timeline->steps.count - 1;
    LIST_ADD(&timeline->parts, (timeline_part){step, copy_code(test->node), NULL, test_held(test)});
    FOR_EACH_CHILD(operand, test->node) {
        const char *value = operand_value(builder->on.game->recording.events, test, operand);
        if (value && *value != '?' && !node_is(operand, value))
            LIST_ADD(&timeline->parts,
                     (timeline_part){step, copy_code(operand), text_format("%s", value), false});
    }
}

static void add_steps(timeline_builder *builder) {
    const run_recording *recording = &builder->on.game->recording;
    for (const trace_event *event = recording->events; event < recording->end; event++) {
        if (event->kind == EVENT_CHANGE) take_change(builder, event);
        if (event->kind == EVENT_TEST && event->step) add_test(builder, event);
        if (event->kind != EVENT_STEP) continue;
        track_locals(builder, event, false);
        add_step(builder, event, event);
        track_locals(builder, event, true);
    }
}

program_timeline *timeline_new(const watched_program *program, const program_roles *roles,
                               const game_departure *departure) {
    const watched_game *game = program->end - 1;
    const syntax_tree *tree = &program->code->tree;
    size_t node_count = (size_t)(tree->root->end - tree->root);
    program_timeline *timeline = xcalloc(1, sizeof *timeline);
    *timeline = (program_timeline){.source = text_format("%s", tree->text),
                                   .game = must_have(game_copy(game->right.game)),
                                   .got = game->got,
                                   .is_cut = game->recording.is_cut,
                                   .departure = *departure};
    timeline_builder builder = {.on = {.program = program, .game = game, .roles = roles},
                                .tree = tree,
                                .timeline = timeline,
                                .in_scope = (bool **)xcalloc(node_count, sizeof(bool *))};
    list_variables(&builder);
    if (program->head) mark_roles(&builder);
    if (roles->heading) learn_headings(&builder);
    add_steps(&builder);
    if (timeline->steps.count) add_seconds(&builder);
    for (size_t i = 0; i < node_count; i++) free(builder.in_scope[i]);
    free((void *)builder.in_scope);
    free((void *)builder.starts.items);
    free(builder.tracked.items);
    if (timeline->steps.count) return timeline;
    timeline_free(timeline);
    return NULL;
}

void timeline_free(program_timeline *timeline) {
    if (!timeline) return;
    for (size_t i = 0; i < timeline->variables.count; i++) free(timeline->variables.items[i].name);
    for (size_t i = 0; i < timeline->changes.count; i++) free(timeline->changes.items[i].value);
    for (size_t i = 0; i < timeline->scopes.count; i++) free(timeline->scopes.items[i]);
    for (size_t i = 0; i < HOLDS_COUNT; i++) free(timeline->names[i]);
    for (size_t i = 0; i < timeline->parts.count; i++) {
        free(timeline->parts.items[i].code);
        free(timeline->parts.items[i].operand);
    }
    for (size_t i = 0; i < timeline->seconds.count; i++) {
        free(timeline->seconds.items[i].clock);
        free(timeline->seconds.items[i].heading_value);
    }
    void *owned[] = {timeline->source,       timeline->variables.items,
                     timeline->steps.items,  timeline->changes.items,
                     timeline->parts.items,  (void *)timeline->scopes.items,
                     timeline->snakes.items, timeline->seconds.items};
    for (size_t i = 0; i < COUNT_OF(owned); i++) free(owned[i]);
    replay_release(&timeline->right);
    baem_game_free(timeline->game);
    free(timeline);
}
