/* A head that goes the wrong way: a turn that is missed, needless or wrong, or the step itself. */
#include "trace/inquiry.h"

#include "trace/variables.h"

/* The statements that set the heading while a game is on. */
static statement_set list_turnings(const inquiry *on, const value_slot *heading) {
    statement_set turnings = {0};
    FOR_EACH_USE(use, slot_name(on->program, heading)) {
        bool is_same =
            heading->depth || variable_of(&on->program->code->tree, use, use) == heading->variable;
        if (is_same && is_written(use) && node_ancestor(use, SHAPES(LOOP, BRANCH)))
            add_statement_once(&turnings, ANCESTOR(use, STATEMENT));
    }
    return turnings;
}

static const trace_event *find_turning(const inquiry *on, const value_slot *heading,
                                       const trace_event *from, const trace_event *to) {
    const run_recording *recording = &on->game->recording;
    for (const trace_event *event = to; event > from; event--)
        if (event->kind == EVENT_CHANGE && event->node == heading->variable &&
            !values_equal(slot_part(heading, event->value),
                          slot_value(recording, heading, event - 1)))
            return writer_of(event);
    return NULL;
}

/* A table that never changes, in which the statement looks something up. If `entry` is given, the
 * table has that at `key`. */
static const syntax_node *table_in(const inquiry *on, const trace_event *step, const char *key,
                                   const char *entry) {
    const run_recording *recording = &on->game->recording;
    FOR_EACH_NODE(name, step->node) {
        bool is_indexed = IS(name, NAME) && IS(name->parent, INDEX) && name == name->parent + 1;
        const syntax_node *table =
            is_indexed ? variable_of(&on->program->code->tree, name, name) : NULL;
        const trace_event *change = table ? last_change(recording, table, step) : NULL;
        if (!change || (change > recording->events && last_change(recording, table, change - 1)))
            continue;
        long index;
        bool has_entry = !entry || (value_number(key, &index) &&
                                    values_equal(value_item(change->value, index), entry));
        FOR_EACH_ENTRY(each, change->value)
            has_entry |= values_equal(each, key) && entry_item(each) != each &&
                         values_equal(entry_item(each), entry);
        if (has_entry) return table;
    }
    return NULL;
}

/* A test of equality that fails for operands that look the same, as `==` does on Java's strings. */
static bool belies_its_operands(const trace_event *test) {
    const syntax_node *right = node_part(test->node, 1);
    const trace_event *operand = test - 1;
    return IS(right, STRING) && operand->kind == EVENT_OPERAND && operand->node == test->node + 1 &&
           values_equal(operand->value, right->at) &&
           test_held(test) == node_is(right->previous, "!=");
}

static void blame_wrong_turn(const inquiry *on, game_departure *found, const value_slot *heading,
                             const trace_event *turning, const trace_event *mover,
                             const trace_event *since) {
    const trace_event *maker = turning ? maker_of(on->game, turning) : NULL;
    const trace_event *guard = maker && maker->kind == EVENT_STEP ? guard_of(maker, since) : NULL;
    const syntax_node *turns =
        maker && maker->kind == EVENT_STEP ? table_in(on, maker, found->was, found->is) : NULL;
    const trace_event *source = mover ? source_of(on->program, mover, since) : NULL;
    const syntax_node *steps = mover ? table_in(on, mover, NULL, NULL) : NULL;
    if (!steps && source) steps = table_in(on, source, NULL, NULL);
    found->reason =
        reason_from(on, guard && belies_its_operands(guard) ? guard : maker, REASON_WRITE);
    /* No turn of a quarter goes back, aside by two, or straight on. */
    baem_cell before = on->game->seconds.items[found->second].head,
              back = on->game->seconds.items[MAX(found->second - 1, 0)].head;
    bool is_quarter = cell_distance(before, found->other) == 1 && back.row != found->other.row &&
                      back.column != found->other.column;
    long was, is;
    bool is_next_index =
        value_number(found->was, &was) && value_number(found->is, &is) && labs(was - is) % 2;
    const trace_event *earlier = maker ? find_turning(on, heading, since, maker) : NULL;
    if (earlier)
        found->origin = reason_from(on, earlier, REASON_VALUE);
    else if (turns)
        found->origin = reason_at(on, turns, REASON_TABLE);
    else if (steps && !is_quarter && is_next_index)
        found->origin = reason_at(on, steps, REASON_TABLE);
}

/* Of the tests that let a turn be made, the one that reads the clock; or else the innermost that is
 * not of the letter. */
static const trace_event *test_of_time(const inquiry *on, const trace_event *turning,
                                       const trace_event *since) {
    const value_slot *clock = on->roles->clock;
    const trace_event *found = NULL;
    for (const trace_event *test = guard_of(turning, since); test;
         test = test->step ? guard_of(test->step, since) : NULL) {
        if (clock && own_mention(ANCESTOR(test->node, STATEMENT), slot_name(on->program, clock)))
            found = test;
        if (!found && !CHILD(test->node, STRING)) found = test;
    }
    return found;
}

/* Whether the heading's value takes the head the right way in some other second. */
static bool is_right_value(const inquiry *on, const value_slot *heading, const char *value,
                           baem_heading way) {
    FOR_EACH_GAME(game, on->program)
        for (long k = 1; k <= game->trusted; k++) {
            const trace_event *move = game->seconds.items[k].move;
            if (move && right_frame(game, k - 1)->heading == way &&
                values_equal(slot_value(&game->recording, heading, move), value))
                return true;
        }
    return false;
}

game_departure depart_by_head(const inquiry *on, long second) {
    const watched_game *game = on->game;
    const watched_second *now = &game->seconds.items[second];
    const value_slot *heading = on->roles->heading;
    const trace_event *since = second > 1 ? now[-1].move : now->first;
    const trace_event *mover = now->move ? writer_of(now->move) : NULL;
    const snake_frame *before = right_frame(game, second - 1);
    const char *was =
        heading && since && now->move ? slot_value(&game->recording, heading, since) : NULL;
    const char *is = was ? slot_value(&game->recording, heading, now->move) : NULL;
    bool has_changed = is && !values_equal(was, is);
    baem_cell back = second > 1 ? now[-2].head : (baem_cell){1, 0};
    bool goes_straight = now->head.row + back.row == 2 * now[-1].head.row &&
                         now->head.column + back.column == 2 * now[-1].head.column;
    departure_kind kind = has_changed
                              ? (before->turned ? DEPARTS_WRONG_TURN : DEPARTS_NEEDLESS_TURN)
                          : is && before->turned && goes_straight ? DEPARTS_MISSED_TURN
                                                                  : DEPARTS_HEAD;
    if (kind == DEPARTS_WRONG_TURN && is_right_value(on, heading, is, before->heading))
        kind = DEPARTS_HEAD;
    bool is_of_head = kind == DEPARTS_HEAD;
    game_departure found = departure_at(kind, second - !is_of_head,
                                        is_of_head ? on->program->head->row.variable
                                                   : slot_name(on->program, heading));
    found.heading = before->heading;
    found.cell = right_frame(game, second)->head;
    found.other = now->head;
    tell_value(found.was, was);
    tell_value(found.is, is);
    const trace_event *turning = has_changed ? find_turning(on, heading, since, now->move) : NULL;
    if (kind == DEPARTS_MISSED_TURN) {
        statement_set turnings = list_turnings(on, heading);
        const trace_event *hindrance = hindrance_of(on->program, &turnings, since, now->move);
        found.reason = reason_from(
            on, hindrance && hindrance->kind == EVENT_STEP ? maker_of(game, hindrance) : hindrance,
            REASON_IN_VAIN);
        const syntax_node *loop = ANCESTOR(now->first->node->parent, LOOP);
        if (!hindrance && IS(loop, COUNTED) && loop != outer_loop(loop) && turnings.count &&
            !code_writes(loop, slot_name(on->program, heading)))
            found.reason = reason_at(on, loop, REASON_LOOP_GOES_ON);
        free(turnings.items);
    } else if (kind == DEPARTS_NEEDLESS_TURN) {
        const trace_event *guard = turning ? test_of_time(on, turning, since) : NULL;
        found.reason = reason_from(on, guard ? guard : turning, REASON_WRITE);
    } else if (kind == DEPARTS_WRONG_TURN) {
        blame_wrong_turn(on, &found, heading, turning, mover, since);
    } else {
        tell_cell_slots(on, on->program->head, now->last, found.facts);
        found.reason = reason_from(on, mover, REASON_WRITE);
        if (mover)
            found.origin = reason_from(on, source_of(on->program, mover, now->first), REASON_VALUE);
    }
    return found;
}

/* The statements that make this second's step in others. */
static statement_set list_movers(const inquiry *on, long second) {
    statement_set movers = {0};
    FOR_EACH_GAME(game, on->program)
        for (long k = 1; k <= game->trusted; k++) {
            const trace_event *move = game->seconds.items[k].move,
                              *mover = move ? writer_of(move) : NULL;
            if (mover && right_frame(game, k - 1)->heading % 2 ==
                             right_frame(on->game, second - 1)->heading % 2)
                add_statement_once(&movers, mover->node);
        }
    return movers;
}

static const trace_event *find_hindrance(const inquiry *on, long second) {
    const watched_second *now = &on->game->seconds.items[second];
    statement_set movers = list_movers(on, second);
    const trace_event *end = now->first + 1;
    while (end < now->last && !(end->kind == EVENT_STEP && end->node == now->first->node)) end++;
    const trace_event *found = hindrance_of(on->program, &movers, now->first - 1, end - 1);
    free(movers.items);
    return found;
}

long find_stuck_second(const inquiry *on) {
    long seconds = 0, idle = 0;
    FOR_EACH_GAME(game, on->program)
        for (long k = 1; k <= game->trusted; k++, seconds++)
            idle += game->seconds.items[k].rounds > 1;
    long last = MIN(MIN(on->game->trusted + 1, last_second_of(on->game)),
                    (long)on->game->right.last_second - 1);
    for (long k = 2; k <= last && 10 * idle < seconds; k++) {
        /* A last round may end before its move, so there the move must have been tried. */
        const trace_event *tried =
            k > on->game->moves && !on->program->lag ? find_hindrance(on, k) : NULL;
        if (on->game->seconds.items[k].rounds > 1 ||
            (tried && tried->kind == EVENT_STEP && on->game->got.kind != OUTCOME_CRASH))
            return k;
    }
    return 0;
}

game_departure depart_by_standstill(const inquiry *on, long second) {
    const watched_second *now = &on->game->seconds.items[second];
    game_departure found = departure_at(DEPARTS_STUCK, second, on->program->head->row.variable);
    found.cell = right_frame(on->game, second)->head;
    found.other = now[-1].head;
    found.reason = reason_from(on, find_hindrance(on, second), REASON_IN_VAIN);
    return found;
}
