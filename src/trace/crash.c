/* An index in the statement that crashed, which is outside its list. */
#include "trace/inquiry.h"

#include "trace/variables.h"

#include <stdio.h>

/* The length of the list, if the node is an index that does not fit it; or -1. */
static long overrun_length(const inquiry *on, const syntax_node *node, const trace_event *step) {
    const syntax_node *subscript =
        ANCESTOR(node, STATEMENT) == step->node ? subscript_of(node) : NULL;
    if (!IS(subscript, NAME)) return -1;
    const char *list = value_of(on->program, on->game, node + 1, step),
               *value = value_of(on->program, on->game, subscript, step);
    long index, count = value_is_list(list) && *list != '{' ? value_count(list) : -1;
    long lowest = on->program->code->tree.grammar->indents ? -count : 0;
    bool fits = value_number(value, &index)
                    ? lowest <= index && index < count
                    : !values_equal(value, "None") && !values_equal(value, "undefined");
    return fits ? -1 : count;
}

static game_departure depart_by_overrun(const inquiry *on, const syntax_node *node,
                                        const trace_event *step) {
    const syntax_node *subscript = subscript_of(node), *array = node + 1;
    const value_slot *heading = on->roles->heading;
    const char *value = value_of(on->program, on->game, subscript, step);
    game_departure found =
        departure_at(DEPARTS_INDEX, on->program->head ? last_second_of(on->game) : 0, subscript);
    tell_value(found.is, value);
    snprintf(found.was, MAX_WORD, "%ld", overrun_length(on, node, step));
    snprintf(found.facts, MAX_FACTS, "%.*s", (int)MIN(array->length, MAX_WORD), array->at);
    found.reason = reason_at(on, node, REASON_NONE);
    const trace_event *change = heading && same_name(heading->variable, subscript)
                                    ? last_change(&on->game->recording, heading->variable, step)
                                    : NULL;
    const syntax_node *made =
        IS(array, NAME) ? variable_of(&on->program->code->tree, array, array) : NULL;
    if (change && change->writer)
        found.origin = reason_from(on, maker_of(on->game, change->writer), REASON_VALUE);
    else if (found.second && *value != '-' && made && FIRST_WITHIN(made->parent, SIZE))
        found.origin = reason_at(on, made, REASON_SIZE);
    return found;
}

game_departure depart_by_index(const inquiry *on) {
    const trace_event *step = last_step(&on->game->recording);
    if (!step || FIRST_WITHIN(step->node, LOOP)) return (game_departure){0};
    FOR_EACH_NODE(node, step->node)
        if (IS(node, INDEX) && overrun_length(on, node, step) >= 0)
            return depart_by_overrun(on, node, step);
    return (game_departure){0};
}
