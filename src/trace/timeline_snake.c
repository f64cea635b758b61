/* The variables' roles, and the snake that they hold at each step. */
#include "trace/timeline_builder.h"

static void mark_role(timeline_builder *builder, variable_role role, const value_slot *slot) {
    if (!slot || !slot->variable) return;
    program_timeline *timeline = builder->timeline;
    size_t index = tracked_index(builder, slot->variable);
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

void mark_roles(timeline_builder *builder) {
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

void learn_headings(timeline_builder *builder) {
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

int heading_meant(const timeline_builder *builder, const char *value) {
    size_t i = meaning_index(builder, value);
    return i < builder->meaning_count ? builder->meanings[i].heading : NO_HEADING;
}

static bool snakes_equal(const timeline_snake *a, const timeline_snake *b) {
    return a->has_head == b->has_head && a->has_body == b->has_body &&
           cell_equals(a->head, b->head) && a->heading == b->heading &&
           memcmp(&a->body, &b->body, sizeof a->body) == 0;
}

void add_snake(timeline_builder *builder, const trace_event *at) {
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
