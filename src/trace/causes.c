/* The reasons that a wrong body, tail or length have in common. */
#include "trace/input.h"
#include "trace/inquiry.h"

void blame_change(const inquiry *on, game_departure *found, const trace_event *change) {
    const trace_event *writer = change->writer,
                      *since = on->game->seconds.items[found->second].first;
    found->reason = reason_from(on, writer, REASON_WRITE);
    if (!writer) return;
    const trace_event *maker = maker_of(on->game, writer);
    found->origin = maker != writer
                        ? reason_at(on, maker->node, REASON_VALUE)
                        : reason_from(on, source_of(on->program, writer, since), REASON_VALUE);
}

/* Returns the step or the test that it blames, or NULL. */
const trace_event *blame_omission(const inquiry *on, game_departure *found,
                                  const statement_set *statements) {
    const watched_second *second = &on->game->seconds.items[found->second];
    const trace_event *hindrance =
        hindrance_of(on->program, statements, second->first, second->last);
    const syntax_node *loop = loop_playing(second, false);
    bool is_loop_test = hindrance && IS(ANCESTOR(hindrance->node, STATEMENT), LOOP);
    if ((hindrance && !is_loop_test) || !statements->count || !loop || may_run(loop, statements)) {
        blame_apple_test(on, found, hindrance);
        return hindrance;
    }
    /* Either the statement stands outside its loop, or the seconds after the last turn have a loop
     * of their own, which lacks it. */
    departure_reason elsewhere = reason_at(on, *statements->items, REASON_ELSEWHERE),
                     other = reason_at(on, loop, REASON_OTHER_LOOP);
    bool is_misplaced = may_run(loop_playing(second, true), statements);
    found->reason = is_misplaced ? other : elsewhere;
    found->origin = is_misplaced ? elsewhere : other;
    return NULL;
}

/* A test of the grid goes back to what last wrote that cell, or to where the apples were stored. */
void blame_apple_test(const inquiry *on, game_departure *found, const trace_event *test) {
    const snake_frame *frame = right_frame(on->game, found->second);
    bool is_own = false;
    const trace_event *change =
        test && test->kind == EVENT_TEST
            ? change_of(on->program, on->game, FIRST_WITHIN(test->node, INDEX), test, &is_own)
            : NULL;
    found->reason = reason_from(on, test, REASON_IN_VAIN);
    if (!change || found->kind == DEPARTS_CELL_MISSING) return;
    if (is_own && change > on->game->seconds.items->last) {
        if (frame->ate) found->origin = reason_from(on, change->writer, REASON_VALUE);
        return;
    }
    const syntax_node *storing = storing_of(on->program, change->node, INPUT_APPLES);
    bool is_stored = is_own && change->writer && change->writer->node == storing;
    bool is_missing = !is_own && frame->ate && IS(FIRST_WITHIN(test->node, INDEX) + 1, INDEX);
    if (!storing ||
        !(is_missing || (is_stored && !replay_apple_gone(&on->game->right, frame->head))))
        return;
    *found = departure_at(is_missing ? DEPARTS_APPLE_MISSING : DEPARTS_APPLE_EXTRA, found->second,
                          change->node);
    found->reason = reason_from(on, test, REASON_TEST);
    found->origin = reason_at(on, storing, REASON_APPLES);
}
