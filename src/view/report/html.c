#include "view/report/html.h"

#include "base/array.h"
#include "view/page/page.h"
#include "view/report/diagnosis.h"
#include "view/report/outline.h"

/* The longest game takes half a megabyte, which 300 members cannot each have. */
enum { SECONDS_AROUND_MARK = 400, SECONDS_OF_ENDING = 50 };

/* What went wrong is near the head, where the whole of a large board would show a speck. */
enum { CELLS_IN_VIEW = 20 };

void put_report_facts(text_writer out, const check_report *report) {
    const char *code = verdict_code(report->verdict);
    put_raw(out, "<span class=\"facts\">");
    if (report_has_warnings(report)) {
        put_raw(out, "<span class=\"badge warned\">");
        say(out, MSG_REPORT_WARNED);
        put_raw(out, "</span> ");
    }
    put_format(out, "<span class=\"badge %s\">", code ? code : "unchecked");
    say(out, verdict_message(report->verdict));
    put_raw(out, "</span> <span class=\"reached\">");
    put_stage_reached(out, report);
    put_format(out, "</span> <span class=\"language\">%s</span> <span class=\"time\">",
               report->language ? report->language->title : "");
    if (code && report->found.runs) put_format(out, "%s ms", NUMBER(report->slowest_ms));
    put_raw(out, "</span></span>");
}

static void start_element(text_writer out, const char *name, const char *style,
                          const outline_block *block) {
    static const char *const levels[] = {[REVEAL_INPUT] = "input",
                                         [REVEAL_CAUSE] = "cause",
                                         [REVEAL_LINE] = "line",
                                         [REVEAL_FIX] = "fix"};
    put_format(out, "<%s class=\"%s\" data-reveal=\"%s\">", name, style, levels[block->level]);
}

static void put_span(text_writer out, const char *text, size_t length) {
    char *span = text_copy(text, length);
    put_lines(out, "", span);
    free(span);
}

/* What stands between two backquotes is code. */
static void put_prose(text_writer out, const char *text) {
    for (const char *open = strchr(text, '`'); open && strchr(open + 1, '`');
         open = strchr(text, '`')) {
        size_t length = strcspn(open + 1, "`");
        put_span(out, text, (size_t)(open - text));
        put_raw(out, "<code>");
        put_span(out, open + 1, length);
        put_raw(out, "</code>");
        text = open + length + 2;
    }
    put_lines(out, "", text);
}

static void start_fold(text_writer out, const outline_block *block) {
    start_element(out, "details", "change", block);
    put_raw(out, "<summary>");
    say(out, MSG_REPORT_SHOW_CHANGE);
    put_raw(out, "</summary>");
}

static void put_sentence(text_writer out, const outline_block *block, const char *text,
                         const char *file) {
    static const char *const styles[ROLE_COUNT] = {
        [ROLE_ASIDE] = "aside",         [ROLE_HEADING] = "heading", [ROLE_TROUBLE] = "detail",
        [ROLE_DETAIL] = "detail",       [ROLE_STAGE] = "progress",  [ROLE_FINDING] = "finding",
        [ROLE_DEPARTURE] = "departure", [ROLE_LEAD] = "advice",     [ROLE_NEXT] = "advice",
        [ROLE_STORY] = "divergence",    [ROLE_ADVICE] = "advice",   [ROLE_HINT] = "advice",
        [ROLE_WARNING] = "warning",     [ROLE_PLACE] = "place",     [ROLE_REMARK] = "aside",
        [ROLE_CURE] = "advice"};
    if (block->role == ROLE_TIP) return;
    if (block->role == ROLE_CURE) start_fold(out, block);
    start_element(out, "p", styles[block->role], block);
    /* Backquotes in a file's name, or in the program's own output, are not baem's. */
    size_t plain = block->role == ROLE_HEADING    ? strlen(text)
                   : text_starts_with(text, file) ? strlen(file)
                                                  : 0;
    put_span(out, text, plain);
    put_prose(out, text + plain);
    put_raw(out, block->role == ROLE_CURE ? "</p></details>\n" : "</p>\n");
}

static void put_preformatted(text_writer out, const char *text) {
    put_raw(out, "<pre tabindex=\"0\">\n"); /* a browser drops this line end, not the text's */
    put_lines(out, "", text);
    put_raw(out, "</pre>");
}

static void put_box(text_writer out, const char *style, const outline_block *block,
                    const char *text) {
    start_element(out, "div", style, block);
    put_preformatted(out, text);
    if (block->kind == BLOCK_GAME) {
        put_raw(out, "<button name=\"copy\" data-done=\"");
        say(out, MSG_REPORT_COPIED);
        put_raw(out, "\" aria-live=\"polite\">");
        say(out, MSG_REPORT_COPY);
        put_raw(out, "</button>");
    }
    put_raw(out, "</div>\n");
}

static void put_change(text_writer out, const outline_block *block, const char *text) {
    start_fold(out, block);
    put_preformatted(out, text);
    put_raw(out, "</details>\n");
}

static void put_block(text_writer out, const report_outline *outline, const outline_block *block) {
    const char *text = block_text(outline, block);
    switch (block->kind) {
    case BLOCK_SENTENCE: put_sentence(out, block, text, outline->file); break;
    case BLOCK_QUOTATION: put_box(out, "quotation", block, text); break;
    case BLOCK_SOURCE: put_box(out, "source", block, text); break;
    case BLOCK_GAME: put_box(out, "failing", block, text); break;
    case BLOCK_CHANGE: put_change(out, block, text); break;
    case BLOCK_COMMAND:
    case BLOCK_REPLAY: break;
    }
}

static void put_excerpt(text_writer out, game_show show, int64_t printed, message_id caption,
                        int64_t last) {
    put_raw(out, "<p class=\"aside cut\">");
    say(out, caption, NUMBER(show.from), NUMBER(show.to), NUMBER(last));
    put_raw(out, "</p>\n");
    put_page_player(out, &show, printed);
}

/* The seconds around the mark, and the ending as well if they do not reach it. */
static void put_cut_replay(text_writer out, game_show show, int64_t printed) {
    int64_t last = show.to, mark = printed > 0 ? MIN(printed, last) : last;
    if (show_game_count(&show) > 1) mark = show.divergence.second;
    show.to = MIN(MAX(mark + SECONDS_AROUND_MARK / 2, SECONDS_AROUND_MARK), last);
    show.from = show.to - SECONDS_AROUND_MARK;
    if (last - show.to <= SECONDS_OF_ENDING) show.to = last;
    put_excerpt(out, show, printed, MSG_REPORT_CUT, last);
    if (show.to == last) return;
    show.from = last - SECONDS_OF_ENDING;
    show.to = last;
    put_excerpt(out, show, printed, MSG_REPORT_ENDING, last);
}

static void put_replay(text_writer out, const outline_block *block, bool in_group) {
    game_show show = block->replay->show;
    show.window = CELLS_IN_VIEW;
    start_element(out, "div", "replay", block);
    if (in_group && show.to > SECONDS_AROUND_MARK + SECONDS_OF_ENDING)
        put_cut_replay(out, show, block->replay->printed);
    else
        put_page_player(out, &show, block->replay->printed);
    put_raw(out, "</div>\n");
}

/* The counterexample stands beside its explanation, and the most telling replay below both. */
static void put_outline(text_writer out, const report_outline *outline, bool in_group,
                        bool has_board) {
    size_t opening = 0; /* the blocks up to the first game */
    for (size_t i = 0; i < outline->count && !opening; i++)
        if (outline->blocks[i].kind == BLOCK_GAME) opening = i + 1;
    put_raw(out, "<div class=\"report\">\n");
    for (size_t i = 0; i < opening; i++) put_block(out, outline, &outline->blocks[i]);
    put_raw(out, "<div class=\"explanation\">");
    const outline_block *replay = NULL;
    for (size_t i = opening; i < outline->count; i++) {
        put_block(out, outline, &outline->blocks[i]);
        if (outline->blocks[i].replay) replay = &outline->blocks[i];
    }
    put_raw(out, "</div>\n");
    if (replay && !has_board) put_replay(out, replay, in_group);
    put_raw(out, "</div>\n");
}

void put_report_html(text_writer out, const check_report *report, bool in_group) {
    report_outline outline;
    outline_compose(&outline, report, out);
    put_outline(out, &outline, in_group,
                !in_group && report->timeline && report->timeline->seconds.count);
    outline_release(&outline);
}
