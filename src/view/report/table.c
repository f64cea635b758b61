#include "view/report/table.h"

#include "base/array.h"
#include "view/mistake_text.h"
#include "view/report/verdict.h"

enum { MEMBER, PATH, LANGUAGE_NAME, VERDICT, STAGE, MISTAKE_ID, TIME, COLUMN_COUNT };
enum { USUAL_WIDTH = 80, GAP = 2, LEAST_PATH_WIDTH = 12, MAX_MEMBER_WIDTH = 16 };

typedef struct {
    int widths[COLUMN_COUNT]; /* 0 for a column that is left out */
    bool spells_verdicts;
} table_layout;

typedef struct {
    const char *cells[COLUMN_COUNT];
    text_style style, verdict_style;
    char verdict[96], stage[16], time[40];
} table_row;

/* The first mistake of a set from `id` on, or MISTAKE_COUNT. */
static mistake_id mistake_from(const mistake_set *mistakes, mistake_id id) {
    while (id < MISTAKE_COUNT && !mistakes_include(mistakes, id)) id++;
    return id;
}

/* An id is a few English words, which tell a Korean reader little. */
static const char *mistake_cell(text_writer out, mistake_id id) {
    return out.locale == ENGLISH ? mistake_catalogue[id].id : WORD(out, mistake_texts[id].title);
}

static void fill_row(text_writer out, const table_layout *layout, const group_row *source,
                     table_row *row) {
    const check_report *report = source->report;
    *row = (table_row){.cells = {source->member, source->name, "-", "-", "-", "-", "-"}};
    if (!source->file) row->cells[PATH] = WORD(out, MSG_GROUP_NO_SOLUTION);
    if (!report) return;
    const char *code = verdict_code(report->verdict);
    const char *star = report_has_warnings(report) ? " *" : "";
    if (layout->spells_verdicts)
        snprintf(row->verdict, sizeof row->verdict, "%-3s %s%s", code ? code : "-",
                 WORD(out, verdict_message(report->verdict)), star);
    else
        snprintf(row->verdict, sizeof row->verdict, "%s%s", code ? code : "-", star);
    row->cells[VERDICT] = row->verdict;
    row->verdict_style = report->verdict == VERDICT_AC ? STYLE_GOOD : STYLE_BAD;
    if (report->language) row->cells[LANGUAGE_NAME] = report->language->title;
    mistake_id first = mistake_from(&report->found.cause.mistakes, 0);
    if (first < MISTAKE_COUNT) row->cells[MISTAKE_ID] = mistake_cell(out, first);
    if (!code || !report->found.runs) return;
    snprintf(row->stage, sizeof row->stage, "%d/%d", stage_reached(report), STAGE_COUNT);
    snprintf(row->time, sizeof row->time, "%s ms", NUMBER(report->slowest_ms));
    if (!report->logic_right) row->cells[STAGE] = row->stage;
    row->cells[TIME] = row->time;
}

static table_row heading_row(text_writer out) {
    static const message_id titles[COLUMN_COUNT] = {
        MSG_COLUMN_MEMBER, MSG_COLUMN_FILE,    MSG_COLUMN_LANGUAGE, MSG_COLUMN_VERDICT,
        MSG_COLUMN_STAGE,  MSG_COLUMN_MISTAKE, MSG_COLUMN_TIME};
    table_row row = {.style = STYLE_BOLD, .verdict_style = STYLE_BOLD};
    for (int i = 0; i < COLUMN_COUNT; i++) row.cells[i] = WORD(out, titles[i]);
    return row;
}

static bool is_listed(const group_row *row) {
    return row->report || row->member;
}

static table_layout measure(text_writer out, report_group group, bool spells_verdicts) {
    table_layout layout = {.spells_verdicts = spells_verdicts};
    int *widths = layout.widths;
    table_row row = heading_row(out);
    for (int column = 0; column < COLUMN_COUNT; column++)
        widths[column] = text_width(row.cells[column]);
    for (size_t i = 0; i < group.count; i++) {
        if (!is_listed(&group.rows[i])) continue;
        fill_row(out, &layout, &group.rows[i], &row);
        for (int column = 0; column < COLUMN_COUNT; column++)
            if (row.cells[column])
                widths[column] = MAX(widths[column], text_width(row.cells[column]));
    }
    group_totals totals = group_add_up(group);
    for (size_t i = 0; i < totals.mistake_count; i++)
        widths[MISTAKE_ID] =
            MAX(widths[MISTAKE_ID], text_width(mistake_cell(out, totals.mistakes[i].id)));
    widths[MEMBER] = MIN(widths[MEMBER], MAX_MEMBER_WIDTH);
    if (group_has_members(group))
        widths[LANGUAGE_NAME] = widths[TIME] = 0;
    else
        widths[MEMBER] = widths[STAGE] = 0;
    return layout;
}

static int width_of(const table_layout *layout) {
    int width = -GAP;
    for (int i = 0; i < COLUMN_COUNT; i++) width += layout->widths[i] ? layout->widths[i] + GAP : 0;
    return width;
}

/* What a row can best do without goes first. Last, the longest paths get a line to themselves. */
static table_layout fit(text_writer out, report_group group) {
    int room = out.wrapper ? out.wrapper->width : USUAL_WIDTH;
    table_layout layout = measure(out, group, true);
    if (width_of(&layout) > room) layout = measure(out, group, false);
    if (width_of(&layout) > room) layout.widths[TIME] = 0;
    int excess = width_of(&layout) - room;
    if (excess > 0) layout.widths[PATH] = MAX(layout.widths[PATH] - excess, LEAST_PATH_WIDTH);
    return layout;
}

static void put_row(text_writer out, const table_layout *layout, const table_row *row) {
    int start = 0, reached = 0;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        if (!layout->widths[i]) continue;
        int width = row->cells[i] ? text_width(row->cells[i]) : 0;
        int at = i == TIME ? start + layout->widths[i] - width : start;
        start += layout->widths[i] + GAP;
        if (!width) continue;
        if (reached && reached + GAP > at) {
            put_char(out, '\n');
            reached = 0;
        }
        put_padded(out, "", at - reached);
        put_style(out, i == VERDICT ? row->verdict_style : row->style);
        put_text(out, row->cells[i]);
        reached = at + width;
    }
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

/* A second and a third mistake stand below the first. */
static void put_solution(text_writer out, const table_layout *layout, const group_row *source) {
    table_row row;
    fill_row(out, layout, source, &row);
    put_row(out, layout, &row);
    if (!source->report) return;
    const mistake_set *mistakes = &source->report->found.cause.mistakes;
    for (mistake_id id = mistake_from(mistakes, 0) + 1; id < MISTAKE_COUNT; id++)
        if (mistakes_include(mistakes, id))
            put_row(out, layout, &(table_row){.cells[MISTAKE_ID] = mistake_cell(out, id)});
}

static void put_tallies(text_writer out, const group_totals *totals) {
    if (!totals->mistake_count) return;
    put_char(out, '\n');
    say_line(out, MSG_GROUP_BY_MISTAKE);
    for (size_t i = 0; i < totals->mistake_count; i++) {
        mistake_tally tally = totals->mistakes[i];
        put_format(out, "%4zu  ", tally.count);
        hang_here(out);
        put_format(out, "%s: ", mistake_catalogue[tally.id].id);
        say_line(out, mistake_texts[tally.id].title);
    }
    if (!totals->unnamed) return;
    put_format(out, "%4zu  ", totals->unnamed);
    say_line(out, MSG_GROUP_UNNAMED);
}

void put_group_table(text_writer out, report_group group) {
    table_layout layout = fit(out, group);
    table_row heading = heading_row(out);
    put_row(out, &layout, &heading);
    for (size_t i = 0; i < group.count; i++)
        if (is_listed(&group.rows[i])) put_solution(out, &layout, &group.rows[i]);

    group_totals totals = group_add_up(group);
    put_char(out, '\n');
    put_group_total(out, &totals);
    put_char(out, '\n');
    if (totals.members_absent) {
        put_absent_members(out, group);
        put_char(out, '\n');
    }
    if (totals.members && totals.accepted < totals.reports) say_line(out, MSG_GROUP_STAGE);
    if (totals.warned) say_line(out, MSG_GROUP_WARNED);
    if (totals.warned || totals.accepted < totals.reports) say_line(out, MSG_GROUP_DETAILS);
    put_tallies(out, &totals);
}
