#include "view/report/text.h"

#include "view/board/divergence.h"
#include "view/report/verdict.h"

#include <string.h>

static void put_headline(text_writer out, const check_report *report) {
    bool has_catch = report->verdict == VERDICT_AC && report_has_warnings(report);
    put_text(out, report->file);
    put_raw(out, ": ");
    put_style(out, has_catch                       ? STYLE_WARNING
                   : report->verdict == VERDICT_AC ? STYLE_GOOD
                                                   : STYLE_BAD);
    say(out, has_catch ? MSG_ACCEPTED_WITH_WARNINGS : verdict_message(report->verdict));
    put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

static void put_sentence(text_writer out, block_role role, const char *text) {
    if (role == ROLE_FINDING || role == ROLE_DEPARTURE) put_style(out, STYLE_BOLD);
    put_wrapped(out, text);
    if (role == ROLE_FINDING || role == ROLE_DEPARTURE) put_style(out, STYLE_PLAIN);
    put_char(out, '\n');
}

static void put_indented(text_writer out, const char *indent, const char *text) {
    put_lines(out, indent, text);
    if (!*text || text[strlen(text) - 1] != '\n') put_char(out, '\n');
}

static void put_block(text_writer out, const outline_block *block, const char *text) {
    switch (block->kind) {
    case BLOCK_SENTENCE: put_sentence(out, block->role, text); break;
    case BLOCK_QUOTATION:
    case BLOCK_SOURCE: put_indented(out, "  | ", text); break;
    case BLOCK_CHANGE: put_indented(out, "  ", text); break;
    case BLOCK_GAME:
    case BLOCK_COMMAND: put_indented(out, "", text); break;
    case BLOCK_REPLAY:
        put_char(out, '\n');
        put_diverging_boards(out, &block->replay->show);
        break;
    }
}

typedef struct {
    const check_report *report;
    report_outline outline;
    bool has_boards, repeats_verdict;
} text_layout;

/* A game alone is not drawn: the story's sentences tell all that one board would. */
static bool is_shown(const text_layout *layout, const outline_block *block) {
    return block->level <= layout->report->reveal &&
           (!block->replay || (layout->has_boards && show_game_count(&block->replay->show) > 1));
}

static void put_part(text_writer out, const text_layout *layout, report_part part) {
    const report_outline *outline = &layout->outline;
    bool needs_break = false;
    if (part == PART_DIAGNOSIS) put_headline(out, layout->report);
    for (size_t i = 0; i < outline->count; i++) {
        const outline_block *block = &outline->blocks[i];
        if (block->part != part) continue;
        needs_break |= block->starts_paragraph;
        if (!is_shown(layout, block)) continue;
        if (needs_break && !block->replay) put_char(out, '\n');
        needs_break = false;
        if (layout->repeats_verdict && block_has_role(block, ROLE_BIT(ROLE_NEXT)))
            put_headline(out, layout->report);
        put_block(out, block, block_text(outline, block));
    }
}

static int rows_of(const text_layout *layout, report_part part, int width) {
    text_buffer text = {0};
    line_wrapper wrapper = {.target = &text, .width = width};
    text_buffer wrapped = {.sink = wrapper_write, .context = &wrapper};
    put_part((text_writer){.buffer = &wrapped,
                           .locale = layout->outline.out.locale,
                           .wrapper = &wrapper},
             layout, part);
    wrapper_release(&wrapper);
    buffer_release(&text);
    return wrapper.rows;
}

void put_report_part(text_writer out, const check_report *report, report_part part) {
    /* The boards are drawn before the search has ended, so room is kept for what it finds. */
    enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 40, ROWS_OF_SEARCH = 8 };
    text_layout layout = {.report = report, .has_boards = true};
    outline_compose(&layout.outline, report, out);
    layout.has_boards =
        rows_of(&layout, PART_DIAGNOSIS, USUAL_WIDTH) + ROWS_OF_SEARCH < USUAL_HEIGHT;
    const line_wrapper *window = out.wrapper;
    layout.repeats_verdict = window && window->height &&
                             rows_of(&layout, PART_DIAGNOSIS, window->width) +
                                     rows_of(&layout, PART_SEARCH, window->width) >=
                                 window->height;
    put_part(out, &layout, part);
    outline_release(&layout.outline);
}
