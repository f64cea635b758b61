#include "trace/recording.h"

#include "base/memory.h"
#include "syntax/names.h"
#include "syntax/statements.h"
#include "trace/probes.h"
#include "trace/variables.h"

/* No probe marks a call or a return, so they are told from the functions that steps are in. */
static const trace_event *caller_of(const learner_code *code, const syntax_node *statement,
                                    const trace_event *previous) {
    const syntax_node *function = ANCESTOR(statement, FUNCTION);
    if (!function) return NULL;
    bool is_call = statement == first_probed(code, function);
    const syntax_node *name = name_of_function(function);
    for (const trace_event *step = previous; step; step = step->step) {
        const syntax_node *own = ANCESTOR(step->node, FUNCTION),
                          *scope = own ? own : code->tree.root;
        if (!is_call && own == function) return step->step;
        if (is_call && own != function && !name && node_contains(scope, function)) return step;
        const syntax_node *loop = outer_loop(step->node);
        if (is_call && name && code_reads(loop ? loop : step->node, name)) return step;
    }
    return NULL;
}

static bool sets(const syntax_tree *tree, const trace_event *step, const syntax_node *variable) {
    FOR_EACH_USE(use, variable)
        if (ANCESTOR(use, STATEMENT) == step->node &&
            (is_written(use) || IS(use, DECLARED) || node_is(use->previous, "&", ">>")) &&
            (use == variable || IS(use, FIELD) || variable_of(tree, use, use) == variable))
            return true;
    return false;
}

/* A list may be changed under another name, and is then seen right after that. */
static bool may_change_list(const syntax_tree *tree, const trace_event *step,
                            const syntax_node *list) {
    const syntax_node *scope = scope_of(list);
    if (IS(step->node, COUNTED)) return code_reads(step->node, list); /* a plain loop is one step */
    return is_simple(step->node) && !node_has(step->node, SHAPES(RETURN, JUMP)) &&
           (!scope || node_contains(scope, step->node)) && !IS(ANCESTOR(list, STATEMENT), LOOP) &&
           !(step->step && sets(tree, step->step, list));
}

static const trace_event *find_writer(const syntax_tree *tree, const trace_event *change) {
    bool is_list = value_is_list(change->value);
    const trace_event *step = change->step;
    if (step && is_list && may_change_list(tree, step, change->node)) return step;
    while (step && !(is_list ? own_mention(step->node, change->node) != NULL
                             : sets(tree, step, change->node)))
        step = step->step;
    return step;
}

static bool fits(event_kind kind, const syntax_node *node) {
    return kind == EVENT_STEP ? IS(node, STATEMENT)
           : kind == EVENT_CHANGE
               ? IS(node, DECLARED)
               : (kind == EVENT_TEST || kind == EVENT_OPERAND) && ANCESTOR(node, STATEMENT);
}

run_recording recording_read(const learner_code *code, char *log) {
    const syntax_node *root = code->tree.root;
    size_t room = 0;
    for (const char *at = log; (at = strchr(at, '\036')); at++) room++;
    run_recording recording = {.events = xcalloc(room, sizeof(trace_event)), .log = log};
    recording.end = recording.events;
    const trace_event *step = NULL;
    for (char *line = log, *end; (line = strchr(line, '\036')) && (end = strchr(line, '\n'));
         line = end + 1) {
        char *value;
        *end = '\0';
        recording.is_cut = line[1] == '!';
        if (recording.is_cut) break;
        long number = line[1] ? strtol(line + 2, &value, 10) : -1;
        event_kind kind = (event_kind)line[1];
        if (number <= 0 || number >= root->end - root || !fits(kind, root + number)) continue;
        const trace_event *link = kind == EVENT_STEP ? caller_of(code, root + number, step) : step;
        if (kind == EVENT_STEP) step = recording.end;
        trace_event *event = recording.end++;
        *event = (trace_event){kind, root + number, value + (*value == ' '), link, NULL};
        if (kind == EVENT_CHANGE) event->writer = find_writer(&code->tree, event);
    }
    return recording;
}

void recording_release(run_recording *recording) {
    free(recording->events);
    free(recording->log);
}

const char *slot_part(const value_slot *slot, const char *whole) {
    for (int i = 0; i < slot->depth; i++) whole = value_item(whole, slot->path[i]);
    return whole;
}

const trace_event *last_change(const run_recording *recording, const syntax_node *variable,
                               const trace_event *at) {
    for (const trace_event *event = at + 1; event > recording->events;)
        if ((--event)->node == variable && event->kind == EVENT_CHANGE) return event;
    return NULL;
}

const char *slot_value(const run_recording *recording, const value_slot *slot,
                       const trace_event *at) {
    const trace_event *change = last_change(recording, slot->variable, at);
    return change ? slot_part(slot, change->value) : NULL;
}
