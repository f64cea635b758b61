/* One run of a program with probes, as a list of events. */
#ifndef BAEM_TRACE_RECORDING_H
#define BAEM_TRACE_RECORDING_H

#include "lang/code.h"
#include "trace/value.h"

#include <string.h>

typedef enum {
    EVENT_STEP = 's',    /* a statement is about to run */
    EVENT_CHANGE = '=',  /* a declared variable has a new value, as seen before the next step */
    EVENT_TEST = 't',    /* its value is 0 or 1 */
    EVENT_OPERAND = 'o', /* of a test that follows */
} event_kind;

typedef struct trace_event trace_event;
struct trace_event {
    event_kind kind;
    const syntax_node *node;
    const char *value;
    const trace_event *step; /* the last before it; for a step, the one that called its function */
    const trace_event *writer; /* of a change: the step that made it, or NULL if that is not sure */
};

typedef struct {
    trace_event *events, *end;
    bool is_cut; /* at the recorder's limit */
    char *log;
} run_recording;

/* Takes over the log, in which whatever else the program wrote is passed over. */
run_recording recording_read(const learner_code *code, char *log);
void recording_release(run_recording *recording);

/* A variable, or a part of one. */
enum { MAX_SLOT_DEPTH = 3, MAX_FIELDS = 12 };
typedef struct {
    const syntax_node *variable;
    int depth;
    long path[MAX_SLOT_DEPTH]; /* indexes of items */
} value_slot;

static inline bool slots_equal(const value_slot *a, const value_slot *b) {
    return a->variable == b->variable && a->depth == b->depth &&
           memcmp(a->path, b->path, (size_t)a->depth * sizeof *a->path) == 0;
}

/* Of the variable's whole value. */
const char *slot_part(const value_slot *slot, const char *whole);

/* The last change of a variable up to an event, and the slot's value then; or NULL. */
const trace_event *last_change(const run_recording *recording, const syntax_node *variable,
                               const trace_event *at);
const char *slot_value(const run_recording *recording, const value_slot *slot,
                       const trace_event *at);

/* NULL if there is none. */
static inline const trace_event *last_step(const run_recording *recording) {
    const trace_event *last = recording->end - 1;
    return last->kind == EVENT_STEP ? last : last->step;
}

static inline bool test_held(const trace_event *test) {
    return *test->value == '1';
}

#endif
