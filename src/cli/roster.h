/* The solutions that `check` is to work on, as the rows of their group. */
#ifndef BAEM_CLI_ROSTER_H
#define BAEM_CLI_ROSTER_H

#include "base/string_list.h"
#include "view/report/group.h"

/* Zero it. */
typedef struct {
    group_row *rows;
    size_t count, capacity;
    size_t file_count;
    string_list names; /* what the rows point to; it remembers any failure */
    const char *member;
    bool members_are_unsure; /* one of them may be several people */
} solution_roster;

/* The rows that are added next are this member's. */
void roster_start_member(solution_roster *roster, const char *member);

/* `name` is what a table calls the file. Both are NULL for a member with no solution. */
void roster_add(solution_roster *roster, const char *file, const char *name);

void roster_release(solution_roster *roster);

static inline report_group roster_group(const solution_roster *roster) {
    return (report_group){roster->rows, roster->count};
}

#endif
