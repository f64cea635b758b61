/* What the files that make a timeline share. */
#ifndef BAEM_TRACE_TIMELINE_BUILDER_H
#define BAEM_TRACE_TIMELINE_BUILDER_H

#include "trace/inquiry.h"
#include "trace/timeline.h"

enum { MAX_HEADING_VALUES = 16 };

/* What is kept of a variable while the recording is gone through. */
typedef struct {
    const syntax_node *declared;
    const trace_event *change; /* the last that was taken */
    bool is_set;
} tracked_variable;

/* A value of the heading, and the way that the head always goes with it. */
typedef struct {
    const char *value;
    int heading;
} heading_meaning;

typedef struct {
    inquiry on;
    const syntax_tree *tree;
    program_timeline *timeline;
    const body_store *body; /* the one that is shown, or NULL */
    bool adds_head;
    observed_body cells; /* that it held when it was last read */
    bool has_cells, cells_are_stale;
    LIST(tracked_variable) tracked;   /* one for each variable */
    LIST(const trace_event *) starts; /* one for each step */
    bool **in_scope;                  /* by a statement's node, once it has been asked for */
    heading_meaning meanings[MAX_HEADING_VALUES];
    size_t meaning_count;
} timeline_builder;

/* On one line. */
char *copy_code(const syntax_node *node);

/* The count of variables, if it is none of them. */
size_t tracked_index(const timeline_builder *builder, const syntax_node *declared);

static inline const char *value_at(const timeline_builder *builder, const value_slot *slot,
                                   const trace_event *at) {
    return slot ? slot_value(&builder->on.game->recording, slot, at) : NULL;
}

/* In timeline_snake.c. */
void mark_roles(timeline_builder *builder);
void learn_headings(timeline_builder *builder);
int heading_meant(const timeline_builder *builder, const char *value);
void add_snake(timeline_builder *builder, const trace_event *at);

/* In timeline_seconds.c, once there are steps. */
void add_seconds(timeline_builder *builder);

#endif
