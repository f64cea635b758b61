#include "view/report/group.h"

#include "view/report/verdict.h"

report_group group_member_at(report_group group, size_t first) {
    size_t end = first;
    while (end < group.count && group.rows[end].member == group.rows[first].member) end++;
    return (report_group){group.rows + first, end - first};
}

static void tally_mistake(group_totals *totals, report_group group, mistake_id id) {
    mistake_tally tally = {id, 0};
    for (size_t i = 0; i < group.count; i++)
        if (group.rows[i].report)
            tally.count += mistakes_include(&group.rows[i].report->found.cause.mistakes, id);
    if (!tally.count) return;
    size_t at = totals->mistake_count++;
    for (; at && totals->mistakes[at - 1].count < tally.count; at--)
        totals->mistakes[at] = totals->mistakes[at - 1];
    totals->mistakes[at] = tally;
}

group_totals group_add_up(report_group group) {
    group_totals totals = {0};
    const char *member = NULL, *accepted_member = NULL;
    for (const group_row *row = group.rows; row < group.rows + group.count; row++) {
        totals.members += row->member != member;
        member = row->member;
        totals.members_absent += !row->file;
        totals.unfinished += row->file && !row->report;
        if (!row->report) continue;
        totals.reports++;
        totals.unchecked += row->report->verdict == VERDICT_NONE;
        totals.warned += report_has_warnings(row->report);
        totals.unnamed +=
            row->report->verdict > VERDICT_AC && !row->report->found.cause.mistakes.count;
        if (row->report->verdict != VERDICT_AC) continue;
        totals.accepted++;
        totals.members_accepted += member != accepted_member;
        accepted_member = member;
    }
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) tally_mistake(&totals, group, id);
    return totals;
}

void put_group_total(text_writer out, const group_totals *totals) {
    if (totals->members)
        say(out, MSG_GROUP_MEMBER_TOTAL, NUMBER(totals->members_accepted), NUMBER(totals->members));
    else
        say(out, MSG_GROUP_TOTAL, NUMBER(totals->accepted), NUMBER(totals->reports));
}

void put_absent_members(text_writer out, report_group group) {
    message_id joint = MSG_GROUP_ABSENT;
    for (size_t i = 0; i < group.count; i++) {
        if (group.rows[i].file) continue;
        say(out, joint, group.rows[i].member);
        joint = MSG_GROUP_ABSENT_AND;
    }
}
