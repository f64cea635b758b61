#include "view/report/page.h"

#include "base/array.h"
#include "base/text.h"
#include "view/mistake_text.h"
#include "view/page/page.h"
#include "view/report/diagnosis.h"
#include "view/report/html.h"
#include "view/report/verdict.h"
#include "view/steps/steps.h"

#include <string.h>

static void put_paragraph(text_writer out, const char *style, message_id message) {
    put_format(out, "<p class=\"%s\">", style);
    say(out, message);
    put_raw(out, "</p>\n");
}

static void put_name(text_writer out, const char *style, const char *name) {
    put_format(out, "<bdi class=\"%s\">", style);
    put_text(out, name);
    put_raw(out, "</bdi> ");
}

static void put_cards(text_writer out, const void *context) {
    const report_group *group = context;
    for (const group_row *row = group->rows; row < group->rows + group->count; row++) {
        if (!row->file) put_paragraph(out, "warning", MSG_REPORT_NO_SOLUTION);
        if (!row->report) continue;
        put_raw(out, "<article class=\"card\"><header>");
        if (row->member) put_name(out, "solution", row->name);
        put_report_facts(out, row->report);
        put_raw(out, "</header>\n");
        put_report_html(out, row->report, false);
        if (row->report->timeline) put_steps_view(out, row->report);
        put_raw(out, "</article>\n");
    }
}

void put_report_page(text_writer out, const check_report *report) {
    group_row row = {.file = report->file, .report = report};
    put_page(out, report->file, put_cards, &(report_group){&row, 1});
}

void put_feedback_page(text_writer out, report_group member) {
    put_page(out, member.rows->member, put_cards, &member);
}

bool is_feedback_page(const char *page, const char *member) {
    text_buffer heading = {0};
    buffer_puts(&heading, "<h1><span class=\"brand\">baem</span> ");
    put_text(writer_for((text_writer){.buffer = &heading}, FOR_XML), member);
    buffer_puts(&heading, "</h1>");
    const char *body = strstr(page, buffer_text(&heading));
    buffer_release(&heading);
    /* baem's other pages have the same heading, but start with neither of these. */
    return body && !strstr(body, "<nav class=\"card summary\">") &&
           text_mentions(body, WORDS("<header><bdi class=\"solution\">",
                                     " hidden></p>\n<p class=\"warning\">"));
}

/* Made of the path alone, so that a link outlives a change in the group or in the verdict. ./c and
 * c are one path. */
static void put_fragment(text_writer out, const char *kind, const char *path) {
    put_format(out, "%s-", kind);
    for (const char *at = path; *at; at++) {
        bool starts_part = at == path || at[-1] == '/';
        if (starts_part && at[0] == '.' && at[1] == '/') {
            at++;
            continue;
        }
        if (starts_part && at != path && *at == '/') continue;
        unsigned char c = (unsigned char)*at;
        bool plain = ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || strchr("0123456789-./_", c);
        put_format(out, plain ? "%c" : "%%%02X", c);
    }
}

static void start_link(text_writer out, const char *style, const group_row *row) {
    put_format(out, "<a class=\"%s\" href=\"#", style);
    put_fragment(out, "file", row->file);
    put_raw(out, "\">");
}

static void put_row(text_writer out, const group_row *row) {
    put_name(out, "file", row->name);
    put_report_facts(out, row->report);
}

/* By mistake, a page has a section for each that was named, and then these. */
enum { UNNAMED = MISTAKE_COUNT, UNCHECKED, ACCEPTED, MAX_SECTIONS };
static const char *const other_ids[] = {"unnamed", "unchecked", "accepted"};

typedef struct {
    int kind; /* a mistake_id, or one of the above */
    const char *id;
    message_id title;
    size_t count;
} page_section;

static bool belongs_in(const page_section *section, const check_report *report) {
    if (!report) return false;
    switch (section->kind) {
    case UNNAMED: return report->verdict > VERDICT_AC && !report->found.cause.mistakes.count;
    case UNCHECKED: return report->verdict == VERDICT_NONE;
    case ACCEPTED: return report->verdict == VERDICT_AC;
    default: return mistakes_include(&report->found.cause.mistakes, (mistake_id)section->kind);
    }
}

/* A page by member has none of the sections, so each row tells a link which it would be in. */
static void put_solution(text_writer out, const group_row *row) {
    put_raw(out, "<details id=\"");
    put_fragment(out, "file", row->file);
    put_raw(out, "\" data-sections=\"");
    put_mistake_ids(out, &row->report->found.cause.mistakes, " ");
    for (int kind = UNNAMED; kind < MAX_SECTIONS; kind++)
        if (belongs_in(&(page_section){.kind = kind}, row->report))
            put_raw(out, other_ids[kind - UNNAMED]);
    put_raw(out, "\"><summary class=\"row\">");
    put_row(out, row);
    put_raw(out, "</summary>\n");
    put_report_html(out, row->report, true);
    start_link(out, "permalink", row);
    say(out, MSG_REPORT_LINK);
    put_raw(out, "</a></details>\n");
}

/* Returns how many sections have solutions. */
static size_t plan_sections(const group_totals *totals, page_section sections[MAX_SECTIONS]) {
    size_t count = 0;
    for (; count < totals->mistake_count; count++) {
        mistake_tally tally = totals->mistakes[count];
        sections[count] = (page_section){.kind = (int)tally.id,
                                         .id = mistake_catalogue[tally.id].id,
                                         .title = mistake_texts[tally.id].title,
                                         .count = tally.count};
    }
    message_id failed = count ? MSG_GROUP_UNNAMED : MSG_REPORT_FAILED;
    const page_section others[] = {
        {.kind = UNNAMED, .id = other_ids[0], .title = failed, .count = totals->unnamed},
        {.kind = UNCHECKED,
         .id = other_ids[1],
         .title = MSG_VERDICT_NONE,
         .count = totals->unchecked},
        {.kind = ACCEPTED,
         .id = other_ids[2],
         .title = MSG_REPORT_ACCEPTED,
         .count = totals->accepted}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i].count) sections[count++] = others[i];
    return count;
}

/* A solution with several mistakes is told of in full under the first, and linked from the rest. */
static void put_section(text_writer out, report_group group, const page_section *sections,
                        const page_section *section) {
    put_format(out, "<section class=\"card members\" id=\"%s\"><header><h2>", section->id);
    say(out, section->title);
    put_format(out, " <b>%zu</b></h2>\n", section->count);
    if (section->kind < UNNAMED) {
        mistake_set alone = {0};
        mistakes_add(&alone, (mistake_id)section->kind, 0);
        put_page_mistakes(out, &alone);
    }
    put_raw(out, "</header>\n");
    for (const group_row *row = group.rows; row < group.rows + group.count; row++) {
        if (!belongs_in(section, row->report)) continue;
        const page_section *first = sections;
        while (!belongs_in(first, row->report)) first++;
        if (first == section) {
            put_solution(out, row);
        } else {
            start_link(out, "row", row);
            put_row(out, row);
            put_raw(out, "</a>\n");
        }
    }
    put_raw(out, "</section>\n");
}

/* The summary is open, and this ends it. */
static void put_by_mistake(text_writer out, report_group group, const group_totals *totals) {
    page_section sections[MAX_SECTIONS];
    size_t count = plan_sections(totals, sections), most = 1;
    for (size_t i = 0; i < count; i++) most = MAX(most, sections[i].count);
    for (const page_section *section = sections; section < sections + count; section++) {
        put_format(out, "<a href=\"#%s\"><span>", section->id);
        say(out, section->title);
        put_format(out, "</span> <b>%zu</b><i style=\"width:%zu%%\"></i></a>\n", section->count,
                   100 * section->count / most);
    }
    put_raw(out, "</nav>\n");
    for (size_t i = 0; i < count; i++) put_section(out, group, sections, &sections[i]);
}

/* The verdict of the member's best solution, and a bar as long as the stages that it passes. */
static void put_member_bar(text_writer out, report_group member) {
    const check_report *best = NULL;
    for (const group_row *row = member.rows; row < member.rows + member.count; row++)
        if (row->report && row->report->verdict &&
            (!best || stage_reached(row->report) > stage_reached(best)))
            best = row->report;
    put_format(out, "<a class=\"member %s\" href=\"#", best ? verdict_code(best->verdict) : "");
    put_fragment(out, "member", member.rows->member);
    put_raw(out, "\">");
    put_name(out, "name", member.rows->member);
    if (best) {
        put_format(out, "<b>%s</b><i style=\"width:%d%%\"></i>", verdict_code(best->verdict),
                   100 * MAX(stage_reached(best) - 1, 0) / STAGE_COUNT);
    } else {
        put_raw(out, "<em>");
        say(out, member.rows->file ? MSG_VERDICT_NONE : MSG_GROUP_NO_SOLUTION);
        put_raw(out, "</em>");
    }
    put_raw(out, "</a>\n");
}

static void put_member(text_writer out, report_group member) {
    put_raw(out, "<section class=\"card members\" id=\"");
    put_fragment(out, "member", member.rows->member);
    put_raw(out, "\"><header><h2>");
    put_name(out, "name", member.rows->member);
    put_raw(out, "</h2>\n");
    if (!member.rows->file) put_paragraph(out, "absent", MSG_REPORT_NO_SOLUTION);
    group_totals totals = group_add_up(member);
    if (totals.unfinished) put_paragraph(out, "absent", MSG_REPORT_UNFINISHED);
    for (size_t i = 0; i < totals.mistake_count; i++) {
        put_format(out, "<p><code>%s</code>: ", mistake_catalogue[totals.mistakes[i].id].id);
        say(out, mistake_texts[totals.mistakes[i].id].title);
        put_raw(out, "</p>\n");
    }
    put_raw(out, "</header>\n");
    for (size_t i = 0; i < member.count; i++)
        if (member.rows[i].report) put_solution(out, &member.rows[i]);
    put_raw(out, "</section>\n");
}

/* The summary is open, and this ends it. */
static void put_by_member(text_writer out, report_group group) {
    put_paragraph(out, "aside", MSG_REPORT_BARS);
    for (size_t i = 0; i < group.count; i += group_member_at(group, i).count)
        put_member_bar(out, group_member_at(group, i));
    put_raw(out, "</nav>\n");
    for (size_t i = 0; i < group.count; i += group_member_at(group, i).count)
        put_member(out, group_member_at(group, i));
}

static void put_group(text_writer out, const void *context) {
    const report_group *group = context;
    group_totals totals = group_add_up(*group);
    out.third_person = true;
    if (totals.unfinished) {
        put_raw(out, "<p class=\"warning\">");
        say(out, MSG_REPORT_INTERRUPTED, NUMBER(totals.reports),
            NUMBER(totals.reports + totals.unfinished));
        put_raw(out, "</p>\n");
    }
    put_raw(out, "<nav class=\"card summary\"><p>");
    put_group_total(out, &totals);
    put_raw(out, "</p>\n");
    if (totals.members)
        put_by_member(out, *group);
    else
        put_by_mistake(out, *group, &totals);
}

void put_group_page(text_writer out, report_group group) {
    put_page(out, WORD(out, MSG_REPORT_TITLE), put_group, &group);
}
