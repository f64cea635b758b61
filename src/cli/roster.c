#include "cli/roster.h"

#include "base/array.h"

static const char *keep(solution_roster *roster, const char *name) {
    strings_add(&roster->names, "%s", name);
    return roster->names.out_of_memory ? "" : roster->names.items[roster->names.count - 1];
}

void roster_start_member(solution_roster *roster, const char *member) {
    roster->member = keep(roster, member);
}

void roster_add(solution_roster *roster, const char *file, const char *name) {
    group_row *rows = array_with_room(roster->rows, roster->count, &roster->capacity, sizeof *rows);
    roster->names.out_of_memory |= !rows;
    if (!rows) return;
    roster->rows = rows;
    group_row *row = &rows[roster->count++];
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
