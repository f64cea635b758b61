#include "trace/timeline.h"

#include "trace/inquiry.h"
#include "trace/probes.h"
#include "trace/variables.h"

enum { MAX_HEADING_VALUES = 16 };

/* What is kept of a variable while the recording is gone through. */
typedef struct {
    const syntax_node *declared;
    const trace_event *change; /* the last that was taken */
    bool is_set;
} tracked_variable;

/* A value of the heading, and the way that the head always goes with it. */
typedef struct {
    const char *value;
    int heading;
} heading_meaning;

typedef struct {
    inquiry on;
    const syntax_tree *tree;
    program_timeline *timeline;
    const body_store *body; /* the one that is shown, or NULL */
    bool adds_head;
    observed_body cells; /* that it held when it was last read */
    bool has_cells, cells_are_stale;
    LIST(tracked_variable) tracked;   /* one for each variable */
    LIST(const trace_event *) starts; /* one for each step */
    bool **in_scope;                  /* by a statement's node, once it has been asked for */
    heading_meaning meanings[MAX_HEADING_VALUES];
    size_t meaning_count;
} timeline_builder;

static char *copy_value(const char *value) {
    return value ? text_copy(value, value_length(value)) : NULL;
}

/* On one line. */
static char *copy_code(const syntax_node *node) {
    text_buffer code = {0};
    for (const char *at = node->at; at < node_end(node); at++) {
        buffer_putc(&code, (char)(*at == '\n' ? ' ' : *at));
        if (*at == '\n') at += strspn(at + 1, " \t");
    }
    return buffer_take(&code);
}

/* The count of variables, if it is none of them. */
static size_t index_of(const timeline_builder *builder, const syntax_node *declared) {
    size_t i = 0;
    while (i < builder->tracked.count && builder->tracked.items[i].declared != declared) i++;
    return i;
}

static void list_variables(timeline_builder *builder) {
    const run_recording *recording = &builder->on.game->recording;
    for (const trace_event *event = recording->events; event < recording->end; event++) {
        if (event->kind != EVENT_CHANGE || index_of(builder, event->node) < builder->tracked.count)
            continue;
        LIST_ADD(&builder->tracked, (tracked_variable){.declared = event->node});
        LIST_ADD(&builder->timeline->variables,
                 (timeline_variable){.name = copy_code(event->node)});
    }
}

static void mark_role(timeline_builder *builder, variable_role role, const value_slot *slot) {
    if (!slot || !slot->variable) return;
    program_timeline *timeline = builder->timeline;
    size_t index = index_of(builder, slot->variable);
    if (index < timeline->variables.count) timeline->variables.items[index].roles[role] = true;
    if (!timeline->names[role])
        timeline->names[role] = copy_code(slot_name(builder->on.program, slot));
}

/* The second may have no variable, or the same name. */
static char *names_of(const timeline_builder *builder, const value_slot *a, const value_slot *b) {
    const syntax_node *first = slot_name(builder->on.program, a),
                      *second = b->variable ? slot_name(builder->on.program, b) : first;
    return first == second ? copy_code(first)
                           : text_format("%.*s, %.*s", SPELLING(first), SPELLING(second));
}

/* False if there is no room. */
static bool put_head_first(observed_body *body, baem_cell head) {
    if (body->length && cell_equals(*body->cells, head)) return true;
    if (body->length == MAX_OBSERVED_CELLS) return false;
    memmove(body->cells + 1, body->cells, body->length++ * sizeof *body->cells);
    *body->cells = head;
    return true;
}

/* A right program may keep its head apart from the body, or store it a round later. */
static void learn_body_style(timeline_builder *builder) {
    long whole = 0, headless = 0, late = 0;
    observed_body body;
    FOR_EACH_GAME(game, builder->on.program) {
        for (long k = 1; k <= game->trusted; k++) {
            if (!body_at(builder->body, game, game->seconds.items[k].last, &body)) continue;
            if (is_right_body(game, k, &body))
                whole++;
            else if (is_right_body(game, k - 1, &body))
                late++;
            else if (put_head_first(&body, game->seconds.items[k].head))
                headless += is_right_body(game, k, &body);
        }
    }
    builder->adds_head = headless > whole + late;
    builder->timeline->body_is_late = late > whole + headless;
}

/* Of two that hold the snake, one may be right while the other goes wrong. */
static void choose_body(timeline_builder *builder) {
    const game_departure *departure = &builder->timeline->departure;
    const program_roles *roles = builder->on.roles;
    const char *name = *departure->body_variable ? departure->body_variable : departure->variable;
    for (size_t i = 0; i < roles->store_count && !builder->body; i++)
        if (node_is(slot_name(builder->on.program, &roles->stores[i].slot), name))
            builder->body = &roles->stores[i];
    if (builder->body || !roles->body) return;
    builder->body = roles->body;
    learn_body_style(builder);
}

static void mark_roles(timeline_builder *builder) {
    const cell_slots *head = builder->on.program->head;
    const program_roles *roles = builder->on.roles;
    builder->timeline->names[HOLDS_HEAD] = names_of(builder, &head->row, &head->column);
    builder->timeline->counts_from_zero = cell_equals(head->coding.origin, (baem_cell){0, 0});
    bool is_whole = head->row.variable == head->column.variable;
    mark_role(builder, is_whole ? HOLDS_HEAD : HOLDS_ROW, &head->row);
    mark_role(builder, is_whole ? HOLDS_HEAD : HOLDS_COLUMN, &head->column);
    mark_role(builder, HOLDS_HEADING, roles->heading);
    mark_role(builder, HOLDS_CLOCK, roles->clock);
    choose_body(builder);
    if (builder->body)
        builder->timeline->names[HOLDS_BODY] =
            names_of(builder, &builder->body->slot, &builder->body->columns);
    for (size_t i = 0; builder->body && i < roles->store_count; i++) {
        mark_role(builder, HOLDS_BODY, &roles->stores[i].slot);
        mark_role(builder, HOLDS_BODY, &roles->stores[i].columns);
    }
    mark_role(builder, HOLDS_APPLES, &(value_slot){.variable = roles->apples});
    mark_role(builder, HOLDS_TURNS, &(value_slot){.variable = roles->turns});
    if (roles->tail) mark_role(builder, HOLDS_TAIL, &roles->tail->row);
    if (roles->tail) mark_role(builder, HOLDS_TAIL, &roles->tail->column);
    if (!roles->length.counts_steps && !roles->length.offset)
        mark_role(builder, HOLDS_LENGTH, roles->length.slot);
}

static size_t meaning_index(const timeline_builder *builder, const char *value) {
    size_t i = 0;
    while (i < builder->meaning_count && !values_equal(builder->meanings[i].value, value)) i++;
    return i;
}

static void learn_headings(timeline_builder *builder) {
    FOR_EACH_GAME(game, builder->on.program) {
        for (long k = 1; k <= game->moves; k++) {
            const watched_second *second = &game->seconds.items[k];
            if (!second->move || cell_distance(second[-1].head, second->head) != 1) continue;
            const char *value =
                slot_value(&game->recording, builder->on.roles->heading, second->move);
            int heading = (int)heading_between(second[-1].head, second->head);
            size_t i = meaning_index(builder, value);
            if (!value || i == MAX_HEADING_VALUES) continue;
            if (i == builder->meaning_count)
                builder->meanings[builder->meaning_count++] = (heading_meaning){value, heading};
            if (builder->meanings[i].heading != heading) builder->meanings[i].heading = NO_HEADING;
        }
    }
}

static const char *value_at(const timeline_builder *builder, const value_slot *slot,
                            const trace_event *at) {
    return slot ? slot_value(&builder->on.game->recording, slot, at) : NULL;
}

static int heading_meant(const timeline_builder *builder, const char *value) {
    size_t i = meaning_index(builder, value);
    return i < builder->meaning_count ? builder->meanings[i].heading : NO_HEADING;
}

static bool snakes_equal(const timeline_snake *a, const timeline_snake *b) {
    return a->has_head == b->has_head && a->has_body == b->has_body &&
           cell_equals(a->head, b->head) && a->heading == b->heading &&
           memcmp(&a->body, &b->body, sizeof a->body) == 0;
}

static void add_snake(timeline_builder *builder, const trace_event *at) {
    const inquiry *on = &builder->on;
    const body_store *store = builder->body;
    program_timeline *timeline = builder->timeline;
    timeline_snake snake = {.heading =
                                heading_meant(builder, value_at(builder, on->roles->heading, at))};
    snake.has_head = on->program->head && cell_in(on->game, on->program->head, at, &snake.head);
    if (builder->cells_are_stale)
        builder->has_cells =
            value_at(builder, &store->slot, at) && body_at(store, on->game, at, &builder->cells);
    builder->cells_are_stale = false;
    snake.has_body = builder->has_cells;
    snake.body = builder->cells;
    if (builder->adds_head && snake.has_body)
        snake.has_body = snake.has_head && put_head_first(&snake.body, snake.head);
    if (!timeline->snakes.count || !snakes_equal(&snake, LIST_END(&timeline->snakes) - 1))
        LIST_ADD(&timeline->snakes, snake);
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
    size_t index = index_of(builder, change->node);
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
            !in_scope_at(builder, statement)[index_of(builder, event->node)] ||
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

static size_t step_of(const timeline_builder *builder, const trace_event *event) {
    size_t step = builder->starts.count - 1;
    while (step && builder->starts.items[step] > event) step--;
    return step;
}

static const trace_event *next_move(const watched_game *game, long second) {
    const trace_event *move =
        second < last_second_of(game) ? game->seconds.items[second + 1].move : NULL;
    return move ? move : game->seconds.items[second].last;
}

/* Some programs turn at the end of a second and some at the start of the next, so the heading is
 * taken where both use it. */
static void add_watched_seconds(timeline_builder *builder) {
    const watched_game *game = builder->on.game;
    for (long k = 0; k <= last_second_of(game); k++) {
        const trace_event *end = game->seconds.items[k].last;
        const char *heading = value_at(builder, builder->on.roles->heading, next_move(game, k));
        timeline_second second = {step_of(builder, end),
                                  copy_value(value_at(builder, builder->on.roles->clock, end)),
                                  copy_value(heading), heading_meant(builder, heading)};
        LIST_ADD(&builder->timeline->seconds, second);
    }
}

/* In how many of the games a statement runs once a second, give or take one run. */
static long count_paced_games(const watched_program *program, const syntax_node *statement) {
    long paced = 0;
    FOR_EACH_GAME(game, program) {
        long runs = 0;
        for (const trace_event *event = game->recording.events; event < game->recording.end;
             event++)
            runs += event->kind == EVENT_STEP && event->node == statement;
        paced += labs(runs - (long)game->right.last_second) <= 1;
    }
    return paced;
}

/* Without a head, the seconds are the rounds of a loop that keeps pace with most of the games. */
static void add_counted_seconds(timeline_builder *builder) {
    const watched_program *program = builder->on.program;
    program_timeline *timeline = builder->timeline;
    const syntax_node *best = NULL;
    long most = MAX(2 * (program->end - program->games) / 3, 5);
    FOR_EACH_NODE(loop, builder->tree->root) {
        const syntax_node *first = IS(loop, LOOP) ? first_probed(program->code, loop) : NULL;
        long paced = first ? count_paced_games(program, first) : 0;
        if (paced > most) best = first, most = paced;
    }
    for (size_t i = 0; best && i < builder->starts.count; i++) {
        const trace_event *start = builder->starts.items[i];
        if ((start->kind == EVENT_STEP && start->node == best) || i + 1 == builder->starts.count)
            LIST_ADD(&timeline->seconds, (timeline_second){.step = i, .heading = NO_HEADING});
    }
}

static void number_seconds(program_timeline *timeline) {
    size_t second = 0;
    for (size_t i = 0; i < timeline->steps.count; i++) {
        while (second + 1 < timeline->seconds.count && timeline->seconds.items[second].step < i)
            second++;
        timeline->steps.items[i].second = (int)second;
    }
}

/* The last event up to `limit` of which the reason tells; or else the last step on its line. */
static const trace_event *event_of(const timeline_builder *builder, const departure_reason *reason,
                                   const trace_event *limit) {
    const trace_event *on_line = NULL;
    const char *line = line_at(builder->tree->text, reason->line), *end = line_after(line);
    for (const trace_event *event = limit + 1; event > builder->on.game->recording.events;) {
        bool is_test = (--event)->kind == EVENT_TEST;
        if ((!is_test && event->kind != EVENT_STEP) || event->node->at < line ||
            event->node->at >= end)
            continue;
        if (!on_line) on_line = event;
        if (is_test != (reason->kind == REASON_TEST)) continue;
        departure_reason told = reason_from(&builder->on, event, reason->kind);
        if (told.held == reason->held && text_equals(told.code, reason->code) &&
            (!*reason->facts || text_equals(told.facts, reason->facts)))
            return event;
    }
    return on_line;
}

static size_t find_departure_step(const timeline_builder *builder) {
    const game_departure *departure = &builder->timeline->departure;
    const watched_game *game = builder->on.game;
    const trace_event *limit = game->recording.end - 1, *game_start = NULL;
    long second = departure->explains_ending ? departure->last_second : departure->second;
    if (builder->on.program->head) game_start = game->seconds.items->last;
    if (game_start && second + MAX(builder->on.program->lag, 0) < last_second_of(game)) {
        bool is_turn = departure->kind == DEPARTS_MISSED_TURN ||
                       departure->kind == DEPARTS_NEEDLESS_TURN ||
                       departure->kind == DEPARTS_WRONG_TURN;
        limit = is_turn ? next_move(game, second) : game->seconds.items[second].last - 1;
    }
    bool is_origin = departure_line(departure) != departure->reason.line;
    const trace_event *reason =
        departure->reason.line ? event_of(builder, &departure->reason, limit) : NULL;
    bool is_later = departure->origin.kind == REASON_JUMP || departure->origin.kind == REASON_PRINT;
    if (reason && !is_later) limit = reason;
    const trace_event *origin = is_origin ? event_of(builder, &departure->origin, limit) : NULL;
    /* A table that is set up before the game shows nothing there. */
    if (origin && (!reason || !game_start || origin >= game_start)) reason = origin;
    return reason ? step_of(builder, reason) : timeline_departure_end(builder->timeline);
}

size_t timeline_departure_end(const program_timeline *timeline) {
    size_t second = (size_t)timeline->departure.second;
    bool has_second = timeline->names[HOLDS_HEAD] && second < timeline->seconds.count;
    return has_second ? timeline->seconds.items[second].step : timeline->steps.count - 1;
}

static void finish(timeline_builder *builder) {
    program_timeline *timeline = builder->timeline;
    if (builder->on.program->head)
        add_watched_seconds(builder);
    else
        add_counted_seconds(builder);
    number_seconds(timeline);
    replay_record(&timeline->right, timeline->game, 0, (int64_t)timeline->seconds.count);
    if (timeline->departure.kind) timeline->departure_step = find_departure_step(builder);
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
    if (timeline->steps.count) finish(&builder);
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
