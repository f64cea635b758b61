/* Why a turn is missed, needless or wrong. `since` is the move before it. */
#include "trace/inquiry.h"

#include "trace/input.h"
#include "trace/variables.h"

#include <stdio.h>

static const trace_event *find_turning(const inquiry *on, const trace_event *from,
                                       const trace_event *to) {
    const value_slot *heading = on->roles->heading;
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

/* Whether it compares D or L with a space, or with a letter that has its line's end. */
static bool tests_no_letter(const trace_event *test) {
    const syntax_node *letter = CHILD(test->node, STRING);
    const char *value = test[-1].value;
    if (!letter || letter->length != 3 || !strchr("DL", letter->at[1]) ||
        test[-1].kind != EVENT_OPERAND)
        return false;
    size_t length = value_length(value);
    if (length < 3 || !strchr("\"'", *value)) return false;
    return value[1] == ' ' || (strchr("DL", value[1]) && strchr(" \\", value[2]));
}

/* The next index should be a quarter of a turn, which is never back, aside by two, or straight on.
 * If it is not, the table of steps is at fault. */
static const syntax_node *wrong_step_table(const inquiry *on, const game_departure *found,
                                           const trace_event *since) {
    const watched_second *now = &on->game->seconds.items[found->second + 1];
    const trace_event *mover = now->move->writer;
    baem_cell back = now[found->second ? -2 : -1].head;
    bool is_quarter = cell_distance(now[-1].head, now->head) == 1 && back.row != now->head.row &&
                      back.column != now->head.column;
    long was, is;
    if (!mover || is_quarter || !value_number(found->was, &was) || !value_number(found->is, &is) ||
        labs(was - is) % 2 == 0)
        return NULL;
    const syntax_node *table = table_in(on, mover, NULL, NULL);
    const trace_event *source = source_of(on->program, mover, since);
    return table || !source ? table : table_in(on, source, NULL, NULL);
}

void blame_wrong_turn(const inquiry *on, game_departure *found, const trace_event *since) {
    const trace_event *turning =
        find_turning(on, since, on->game->seconds.items[found->second + 1].move);
    found->origin = reason_at(on, wrong_step_table(on, found, since), REASON_TABLE);
    if (!turning) return;
    const trace_event *maker = maker_of(on->game, turning),
                      *earlier = find_turning(on, since, maker);
    const trace_event *guard = maker->kind == EVENT_STEP ? guard_of(maker, since) : NULL;
    const syntax_node *turns =
        maker->kind == EVENT_STEP ? table_in(on, maker, found->was, found->is) : NULL;
    bool is_misled = guard && (belies_its_operands(guard) || tests_no_letter(guard));
    found->reason = reason_from(on, is_misled ? guard : maker, REASON_WRITE);
    if (turns) found->origin = reason_at(on, turns, REASON_TABLE);
    if (earlier) found->origin = reason_from(on, earlier, REASON_VALUE);
}

/* The turn becomes what comes of a variable that was given the input wrongly. */
static void go_back_to_input(game_departure *found, departure_kind kind,
                             const syntax_node *variable, long due) {
    found->ending = found->kind == DEPARTS_MISSED_TURN ? DEPARTS_NO_TURN : DEPARTS_EXTRA_TURN;
    found->last_second = found->second;
    found->explains_ending = true;
    found->kind = kind;
    snprintf(found->variable, MAX_WORD, "%.*s", SPELLING(variable));
    snprintf(found->was, MAX_WORD, "%ld", due);
}

/* Returns whether the variable, which the test reads, has the turns or their number wrong. */
static bool blame_variable(const inquiry *on, game_departure *found, const trace_event *test,
                           const syntax_node *variable) {
    const char *value = value_at_start(on->game, variable);
    long count, due = (long)on->game->right.game->turn_count;
    if (value_number(value, &count) && count != due && is_turn_count(on->program, variable)) {
        go_back_to_input(found, DEPARTS_TURN_COUNT, variable, due);
        tell_value(found->is, value);
        found->origin = reason_at_start(on, variable);
        return true;
    }
    const syntax_node *storing = storing_of(on->program, variable, INPUT_TURNS);
    const baem_turn *lost = storing ? lost_turn(on->program, on->game, variable) : NULL;
    if (!storing || !(lost || tests_no_letter(test))) return false;
    if (lost) go_back_to_input(found, DEPARTS_TURN_LOST, variable, (long)lost->second);
    found->origin = reason_at(on, storing, REASON_INPUT);
    return true;
}

/* A test that turns at the wrong time may only have been given the wrong turns. */
static void blame_input(const inquiry *on, game_departure *found, const trace_event *test) {
    if (!test || test->kind != EVENT_TEST) return;
    FOR_EACH_NODE(name, test->node) {
        const syntax_node *variable =
            IS(name, NAME) ? variable_of(&on->program->code->tree, name, name) : NULL;
        if (variable && blame_variable(on, found, test, variable)) return;
    }
}

void blame_missed_turn(const inquiry *on, game_departure *found, const trace_event *since) {
    const watched_second *now = &on->game->seconds.items[found->second + 1];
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

void blame_needless_turn(const inquiry *on, game_departure *found, const trace_event *since) {
    const trace_event *turning =
        find_turning(on, since, on->game->seconds.items[found->second + 1].move);
    const trace_event *guard = turning ? test_of_time(on, turning, since) : NULL;
    found->reason = reason_from(on, guard ? guard : turning, REASON_WRITE);
    blame_input(on, found, guard);
}
