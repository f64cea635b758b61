/* Code and values, as a sentence can quote them. What does not fit is left out. */
#include "trace/inquiry.h"

#include "trace/variables.h"

#include <stdio.h>

enum { MAX_FACT_COUNT = 4 };

static bool squeeze(char *to, size_t room, const char *text, size_t length) {
    size_t used = 0;
    for (size_t i = 0; i < length && used < room; i++) {
        bool is_space = strchr(" \t\n", text[i]),
             is_quoted = memchr(text, '"', i) || memchr(text, '\'', i);
        if (!is_space || (used && to[used - 1] != ' ') || (is_quoted && text[i] == ' '))
            to[used++] = (char)(is_space ? ' ' : text[i]);
    }
    to[used < room ? used : 0] = '\0';
    return used < room;
}

static bool is_tellable(const char *value) {
    size_t length = value ? value_length(value) : 0;
    long number;
    bool is_garbage =
        length && strchr("-123456789", *value) && !value_number(value, &number) && length < 10;
    return length && length < MAX_WORD && !is_garbage && !memchr(value, '?', length) &&
           !span_contains(value, length, "...");
}

void tell_value(char word[MAX_WORD], const char *value) {
    snprintf(word, MAX_WORD, "%.*s", is_tellable(value) ? (int)value_length(value) : 1,
             is_tellable(value) ? value : "?");
}

game_departure departure_at(departure_kind kind, long second, const syntax_node *variable) {
    game_departure departure = {.kind = kind, .second = (int)second};
    if (variable) squeeze(departure.variable, MAX_WORD, variable->at, variable->length);
    return departure;
}

static void add_fact(char facts[MAX_FACTS], const char *code, size_t length, const char *value) {
    char name[MAX_WORD], fact[2 * MAX_WORD + 16];
    size_t used = strlen(facts), count = 0;
    for (const char *at = facts; (at = strstr(at, "` = ")); at++) count++;
    if (!is_tellable(value) || !squeeze(name, sizeof name, code, length) || count == MAX_FACT_COUNT)
        return;
    snprintf(fact, sizeof fact, "`%s` = ", name);
    if (strstr(facts, fact)) return;
    int size = snprintf(fact, sizeof fact, "%s`%s` = %.*s", used ? ", " : "", name,
                        (int)value_length(value), value);
    if (used + (size_t)size < MAX_FACTS) memcpy(facts + used, fact, (size_t)size + 1);
}

void tell_slot(const inquiry *on, const value_slot *slot, const trace_event *at,
               char facts[MAX_FACTS]) {
    add_fact(facts, slot->variable->at, slot->variable->length,
             slot_value(&on->game->recording, &(value_slot){.variable = slot->variable}, at));
}

void tell_cell_slots(const inquiry *on, const cell_slots *pair, const trace_event *at,
                     char facts[MAX_FACTS]) {
    bool row_is_first = pair->row.variable <= pair->column.variable;
    tell_slot(on, row_is_first ? &pair->row : &pair->column, at, facts);
    tell_slot(on, row_is_first ? &pair->column : &pair->row, at, facts);
}

/* As they were when the step began. */
static void add_variables(const inquiry *on, const syntax_node *code, const trace_event *step,
                          char facts[MAX_FACTS]) {
    FOR_EACH_NODE(name, code) {
        if (!IS(name, NAME) || is_written(name) || IS(name, DECLARED) ||
            ANCESTOR(name, STATEMENT) != step->node ||
            ANCESTOR(name, SCOPE) != ANCESTOR(step->node, SCOPE))
            continue;
        /* Of an object, only the field that is used. */
        const syntax_node *used = name;
        while (IS(used->parent, MEMBER) && value_of(on->program, on->game, used->parent, step))
            used = used->parent;
        bool is_indexed = IS(used->parent, INDEX) && used == used->parent + 1;
        if (!is_indexed && !is_written(used))
            add_fact(facts, used->at, used->length, value_of(on->program, on->game, used, step));
    }
}

static void add_test_facts(const inquiry *on, const trace_event *test, char facts[MAX_FACTS]) {
    const trace_event *first = on->game->recording.events, *step = test->step;
    FOR_EACH_CHILD(operand, test->node) {
        const trace_event *event = test;
        while (event > first && !(event->kind == EVENT_OPERAND && event->node == operand) &&
               !(event < test && event->kind == EVENT_TEST && event->node == test->node))
            event--;
        if (event->kind == EVENT_OPERAND && event->node == operand)
            add_fact(facts, operand->at, operand->length, event->value);
    }
    const syntax_node *statement = ANCESTOR(test->node, STATEMENT);
    while (step && step->node != statement) step = step->step;
    /* A loop's test runs long after its step, and one that assigns has values of its own. */
    const syntax_node *condition = ANCESTOR(test->node, CONDITION);
    if (step && !IS(statement, LOOP) && !(condition && FIRST_WITHIN(condition, TARGET)))
        add_variables(on, test->node, step, facts);
}

departure_reason reason_at(const inquiry *on, const syntax_node *node, reason_kind kind) {
    return node ? (departure_reason){.kind = kind,
                                     .line = line_number(on->program->code->tree.text, node->at)}
                : (departure_reason){0};
}

departure_reason reason_from(const inquiry *on, const trace_event *event, reason_kind kind) {
    if (!event) return (departure_reason){0};
    if (event->kind == EVENT_TEST) kind = REASON_TEST;
    if (event->kind == EVENT_STEP && IS(event->node, JUMP)) kind = REASON_JUMP;
    departure_reason reason = reason_at(on, event->node, kind);
    if (kind == REASON_TEST) {
        reason.held = test_held(event);
        squeeze(reason.code, MAX_CODE, event->node->at, event->node->length);
        add_test_facts(on, event, reason.facts);
    } else if (!FIRST_WITHIN(event->node, LOOP)) {
        add_variables(on, event->node, event, reason.facts);
    }
    return reason;
}

departure_reason reason_at_start(const inquiry *on, const syntax_node *variable) {
    const trace_event *change =
        last_change(&on->game->recording, variable, on->game->seconds.items->last);
    const trace_event *writer = change ? change->writer : NULL;
    return reason_at(on, writer && !ANCESTOR(writer->node, LOOP) ? writer->node : variable,
                     REASON_START);
}
