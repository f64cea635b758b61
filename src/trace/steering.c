/* A head that goes the wrong way: a turn that is missed, needless or wrong, or the step itself. */
#include "trace/inquiry.h"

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
    if (kind == DEPARTS_MISSED_TURN) blame_missed_turn(on, &found, since);
    if (kind == DEPARTS_NEEDLESS_TURN) blame_needless_turn(on, &found, since);
    if (kind == DEPARTS_WRONG_TURN) blame_wrong_turn(on, &found, since);
    if (kind == DEPARTS_HEAD) tell_cell_slots(on, on->program->head, now->last, found.facts);
    if (kind == DEPARTS_HEAD && now->move && now->move->writer)
        blame_step(on, &found, now->move->writer);
    return found;
}
