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

/* A game alone is not drawn: the story's sentences tell all that one board would. */
static void put_replay(text_writer out, const game_show *show) {
    if (show_game_count(show) == 1) return;
    put_char(out, '\n');
    put_diverging_boards(out, show);
}

static void put_block(text_writer out, const outline_block *block, const char *text) {
    switch (block->kind) {
    case BLOCK_SENTENCE: put_sentence(out, block->role, text); break;
    case BLOCK_QUOTATION:
    case BLOCK_SOURCE: put_indented(out, "  | ", text); break;
    case BLOCK_CHANGE: put_indented(out, "  ", text); break;
    case BLOCK_GAME:
    case BLOCK_COMMAND: put_indented(out, "", text); break;
    case BLOCK_REPLAY: put_replay(out, &block->replay->show); break;
    }
}

void put_report_part(text_writer out, const check_report *report, report_part part) {
    report_outline outline;
    outline_compose(&outline, report, out);
    if (part == PART_DIAGNOSIS) put_headline(out, report);
    for (size_t i = 0; i < outline.count; i++) {
        const outline_block *block = &outline.blocks[i];
        if (block->part != part || block->level > report->reveal) continue;
        if (block->starts_paragraph) put_char(out, '\n');
        if (block_has_role(block, ROLE_BIT(ROLE_NEXT))) put_headline(out, report);
        put_block(out, block, block_text(&outline, block));
    }
    outline_release(&outline);
}
