/* The reports of several solutions, and what they add up to. */
#ifndef BAEM_VIEW_REPORT_GROUP_H
#define BAEM_VIEW_REPORT_GROUP_H

#include "check/report.h"
#include "view/writer.h"

typedef struct {
    const char *member;         /* NULL unless the group goes by member */
    const char *file;           /* NULL for a member with no solution */
    const char *name;           /* as much of the file's path as tells it apart */
    const check_report *report; /* NULL with no file, or if the check was interrupted first */
} group_row;

/* A member's rows stand together, and share one pointer to the name. */
typedef struct {
    const group_row *rows;
    size_t count;
} report_group;

static inline bool group_has_members(report_group group) {
    return group.count && group.rows[0].member;
}

/* The rows of the member whose first row is at `first`. */
report_group group_member_at(report_group group, size_t first);

typedef struct {
    mistake_id id;
    size_t count;
} mistake_tally;

typedef struct {
    size_t reports, accepted, warned, unnamed, unchecked, unfinished;
    size_t members, members_accepted, members_absent;
    mistake_tally mistakes[MISTAKE_COUNT]; /* those that were named, the commonest first */
    size_t mistake_count;
} group_totals;

group_totals group_add_up(report_group group);

/* Each is a sentence or two, with no line end. */
void put_group_total(text_writer out, const group_totals *totals);
void put_absent_members(text_writer out, report_group group);

#endif
