/* A head that goes the wrong way: a turn that is missed, needless or wrong, or the step itself. */
#include "trace/inquiry.h"

#include "trace/input.h"
#include "trace/variables.h"

#include <ctype.h>
#include <stdio.h>

static const trace_event *find_turning(const inquiry *on, const value_slot *heading,
                                       const trace_event *from, const trace_event *to) {
    const run_recording *recording = &on->game->recording;
    for (const trace_event *event = to; event > from; event--)
        if (event->kind == EVENT_CHANGE && event->node == heading->variable &&
            !values_equal(slot_part(heading, event->value),
                          slot_value(recording, heading, event - 1)))
            return event->writer;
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

/* Whether it compares D or L with a text that is no letter, such as one with a line's end. */
static bool tests_no_letter(const trace_event *test) {
    const syntax_node *letter = CHILD(test->node, STRING);
    const char *value = test[-1].value;
    if (!letter || letter->length != 3 || !strchr("DL", letter->at[1]) ||
        test[-1].kind != EVENT_OPERAND)
        return false;
    size_t length = value_length(value);
    return length > 2 && strchr("\"'", *value) &&
           (length == 3 ? !isalpha((unsigned char)value[1])
                        : strchr("DL", value[1]) && !isalpha((unsigned char)value[2]));
}

static void blame_wrong_turn(const inquiry *on, game_departure *found, const trace_event *mover,
                             const trace_event *since) {
    const value_slot *heading = on->roles->heading;
    const trace_event *turning =
        find_turning(on, heading, since, on->game->seconds.items[found->second + 1].move);
    const trace_event *maker = turning ? maker_of(on->game, turning) : NULL;
    const trace_event *guard = maker && maker->kind == EVENT_STEP ? guard_of(maker, since) : NULL;
    const syntax_node *turns =
        maker && maker->kind == EVENT_STEP ? table_in(on, maker, found->was, found->is) : NULL;
    const trace_event *source = mover ? source_of(on->program, mover, since) : NULL;
    const syntax_node *steps = mover ? table_in(on, mover, NULL, NULL) : NULL;
    if (!steps && source) steps = table_in(on, source, NULL, NULL);
    bool is_misled = guard && (belies_its_operands(guard) || tests_no_letter(guard));
    found->reason = reason_from(on, is_misled ? guard : maker, REASON_WRITE);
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

/* A test that turns at the wrong time may only have been given the wrong turns. */
static void blame_input(const inquiry *on, game_departure *found, const trace_event *test) {
    if (!test || test->kind != EVENT_TEST) return;
    FOR_EACH_NODE(name, test->node) {
        const syntax_node *variable =
            IS(name, NAME) ? variable_of(&on->program->code->tree, name, name) : NULL;
        const char *value = variable ? value_at_start(on->game, variable) : NULL;
        const syntax_node *storing = value ? storing_of(on->program, variable, INPUT_TURNS) : NULL;
        const baem_turn *lost = storing ? lost_turn(on->program, on->game, variable) : NULL;
        if (storing && tests_no_letter(test)) found->origin = reason_at(on, storing, REASON_INPUT);
        long count, due = lost ? (long)lost->second : (long)on->game->right.game->turn_count;
        if (!lost &&
            !(value_number(value, &count) && count != due && is_turn_count(on->program, variable)))
            continue;
        found->ending = found->kind == DEPARTS_MISSED_TURN ? DEPARTS_NO_TURN : DEPARTS_EXTRA_TURN;
        found->last_second = found->second;
        found->kind = lost ? DEPARTS_TURN_LOST : DEPARTS_TURN_COUNT;
        found->origin = lost ? reason_at(on, storing, REASON_INPUT) : reason_at_start(on, variable);
        found->explains_ending = true;
        snprintf(found->variable, MAX_WORD, "%.*s", SPELLING(name));
        snprintf(found->was, MAX_WORD, "%ld", due);
        tell_value(found->is, value);
        return;
    }
}

static void blame_missed_turn(const inquiry *on, game_departure *found, const trace_event *since,
                              const watched_second *now) {
    const syntax_node *name = slot_name(on->program, on->roles->heading);
    statement_set turnings = list_writers(on->program, on->roles->heading);
    /* If nothing ever sets it, a call that is given it under some test may be meant to. */
    for (const syntax_node *use = turnings.count ? NULL : name->first_use; use; use = use->next_use)
        if (ANCESTOR(use, BRANCH) && IS(expression_of(ANCESTOR(use, STATEMENT)), CALL))
            add_statement_once(&turnings, ANCESTOR(use, STATEMENT));
    const trace_event *hindrance = hindrance_of(on->program, &turnings, since, now->move);
    bool has_run = hindrance && hindrance->kind == EVENT_STEP && code_writes(hindrance->node, name);
    found->reason =
        reason_from(on, has_run ? maker_of(on->game, hindrance) : hindrance, REASON_IN_VAIN);
    const syntax_node *loop = loop_playing(now, false);
    if (!hindrance && IS(loop, COUNTED) && loop != loop_playing(now, true) && turnings.count &&
        !may_run(loop, &turnings))
        found->reason = reason_at(on, loop, REASON_LOOP_GOES_ON);
    free(turnings.items);
    blame_input(on, found, hindrance);
}

/* Whether the head is already where it should be, before a step that moves it. */
static bool moves_earlier(const inquiry *on, const game_departure *found, const trace_event *step) {
    baem_cell cell;
    return cell_in(on->game, on->program->head, step, &cell) && cell_equals(cell, found->cell) &&
           cell_distance(cell, found->other) == 1;
}

/* A first step goes back to what it is looked up by. */
static void blame_step(const inquiry *on, game_departure *found, const trace_event *mover) {
    const trace_event *since = on->game->seconds.items[found->second].first;
    const syntax_node *key = found->second == 1 ? FIRST_WITHIN(mover->node, SUBSCRIPT) : NULL;
    found->reason = reason_from(on, mover, REASON_WRITE);
    found->origin = reason_from(on, source_of(on->program, mover, since), REASON_VALUE);
    if (mover->step && mover->step > since && moves_earlier(on, found, mover->step)) {
        found->origin = reason_at(on, mover->step->node, REASON_SECOND_MOVE);
        return;
    }
    for (const trace_event *step = mover - 1;
         node_has(key, SHAPES(NAME, MEMBER)) && step >= on->game->recording.events; step--) {
        if (step->kind != EVENT_STEP || FIRST_WITHIN(step->node, BODY) ||
            !code_writes(step->node, key->end - 1))
            continue;
        found->origin = ANCESTOR(step->node, LOOP) ? reason_from(on, step, REASON_VALUE)
                                                   : reason_at(on, step->node, REASON_START);
        break;
    }
}

static departure_kind kind_of_wrong_move(const inquiry *on, long second, const char *was,
                                         const char *is) {
    const watched_second *now = &on->game->seconds.items[second];
    const snake_frame *before = right_frame(on->game, second - 1);
    baem_cell back = second > 1 ? now[-2].head : (baem_cell){1, 0};
    bool goes_straight = now->head.row + back.row == 2 * now[-1].head.row &&
                         now->head.column + back.column == 2 * now[-1].head.column;
    if (!is) return DEPARTS_HEAD;
    if (values_equal(was, is))
        return before->turned && goes_straight ? DEPARTS_MISSED_TURN : DEPARTS_HEAD;
    if (!before->turned) return DEPARTS_NEEDLESS_TURN;
    return is_right_value(on, on->roles->heading, is, before->heading) ? DEPARTS_HEAD
                                                                       : DEPARTS_WRONG_TURN;
}

game_departure depart_by_head(const inquiry *on, long second) {
    const watched_game *game = on->game;
    const watched_second *now = &game->seconds.items[second];
    const value_slot *heading = on->roles->heading;
    const trace_event *since = second > 1 ? now[-1].move : now->first;
    const trace_event *mover = now->move ? now->move->writer : NULL;
    const char *was =
        heading && since && now->move ? slot_value(&game->recording, heading, since) : NULL;
    const char *is = was ? slot_value(&game->recording, heading, now->move) : NULL;
    departure_kind kind = kind_of_wrong_move(on, second, was, is);
    game_departure found = kind == DEPARTS_HEAD
                               ? departure_at(kind, second, on->program->head->row.variable)
                               : departure_at(kind, second - 1, slot_name(on->program, heading));
    found.heading = right_frame(game, second - 1)->heading;
    found.cell = right_frame(game, second)->head;
    found.other = now->head;
    tell_value(found.was, was);
    tell_value(found.is, is);
    if (kind == DEPARTS_MISSED_TURN) {
        blame_missed_turn(on, &found, since, now);
    } else if (kind == DEPARTS_NEEDLESS_TURN) {
        const trace_event *turning = find_turning(on, heading, since, now->move);
        const trace_event *guard = turning ? test_of_time(on, turning, since) : NULL;
        found.reason = reason_from(on, guard ? guard : turning, REASON_WRITE);
        blame_input(on, &found, guard);
    } else if (kind == DEPARTS_WRONG_TURN) {
        blame_wrong_turn(on, &found, mover, since);
    } else {
        tell_cell_slots(on, on->program->head, now->last, found.facts);
        if (mover) blame_step(on, &found, mover);
    }
    return found;
}
