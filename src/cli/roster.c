#include "cli/roster.h"

#include "base/memory.h"

static const char *keep(solution_roster *roster, const char *name) {
    strings_add(&roster->names, "%s", name);
    return roster->names.items[roster->names.count - 1];
}

void roster_start_member(solution_roster *roster, const char *member) {
    roster->member = keep(roster, member);
}

void roster_add(solution_roster *roster, const char *file, const char *name) {
    roster->rows = xgrow(roster->rows, roster->count, &roster->capacity, sizeof *roster->rows);
    group_row *row = &roster->rows[roster->count++];
    *row = (group_row){.member = roster->member};
    if (!file) return;
    roster->file_count++;
    row->file = keep(roster, file);
    row->name = keep(roster, name);
}

void roster_release(solution_roster *roster) {
    free(roster->rows);
    strings_release(&roster->names);
}
