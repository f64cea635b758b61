/* The steps at which the seconds end, and the one at which the program departs. */
#include "trace/timeline_builder.h"

#include "trace/probes.h"

static char *copy_value(const char *value) {
    return value ? text_copy(value, value_length(value)) : NULL;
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

void add_seconds(timeline_builder *builder) {
    program_timeline *timeline = builder->timeline;
    if (builder->on.program->head)
        add_watched_seconds(builder);
    else
        add_counted_seconds(builder);
    number_seconds(timeline);
    replay_record(&timeline->right, timeline->game, 0, (int64_t)timeline->seconds.count);
    if (timeline->departure.kind) timeline->departure_step = find_departure_step(builder);
}
