#include "view/report/outline.h"

#include "game/game.h"

static outline_block *add_block(report_outline *outline, block_kind kind, block_role role) {
    outline->blocks =
        xgrow(outline->blocks, outline->count, &outline->capacity, sizeof *outline->blocks);
    buffer_putc(&outline->text, '\0');
    outline->blocks[outline->count] = (outline_block){.kind = kind,
                                                      .role = role,
                                                      .level = outline->level,
                                                      .part = outline->part,
                                                      .starts_paragraph = outline->starts_paragraph,
                                                      .offset = outline->text.length};
    outline->starts_paragraph = false;
    return &outline->blocks[outline->count++];
}

text_writer outline_sentence(report_outline *outline, block_role role) {
    add_block(outline, BLOCK_SENTENCE, role);
    return outline->out;
}

text_writer outline_block_of(report_outline *outline, block_kind kind) {
    add_block(outline, kind, ROLE_ASIDE);
    return outline->out;
}

void outline_lines(report_outline *outline, block_kind kind, const char *lines) {
    put_raw(outline_block_of(outline, kind), lines);
}

void outline_game(report_outline *outline, const baem_game *game) {
    char *input = must_have(game_to_text(game));
    outline_lines(outline, BLOCK_GAME, input);
    free(input);
}

void outline_add_replay(report_outline *outline, outline_replay *replay) {
    add_block(outline, BLOCK_REPLAY, ROLE_ASIDE)->replay = replay;
}

static void outline_replay_free(outline_replay *replay) {
    for (int i = 0; replay && i < MAX_GAMES; i++) replay_release(&replay->games[i]);
    free(replay);
}

void outline_break(report_outline *outline) {
    outline->starts_paragraph = true;
}

void outline_release(report_outline *outline) {
    for (size_t i = 0; i < outline->count; i++) outline_replay_free(outline->blocks[i].replay);
    free(outline->blocks);
    buffer_release(&outline->text);
}

const char *block_text(const report_outline *outline, const outline_block *block) {
    return buffer_text(&outline->text) + block->offset;
}

bool block_has_role(const outline_block *block, unsigned roles) {
    return block->kind == BLOCK_SENTENCE && roles & ROLE_BIT(block->role);
}

bool outline_has(const report_outline *outline, unsigned roles) {
    for (size_t i = 0; i < outline->count; i++)
        if (block_has_role(&outline->blocks[i], roles)) return true;
    return false;
}

void put_sentences(text_writer out, const report_outline *outline, unsigned roles,
                   const char *separator) {
    const char *before = "";
    for (size_t i = 0; i < outline->count; i++) {
        if (!block_has_role(&outline->blocks[i], roles)) continue;
        put_raw(out, before);
        put_lines(out, "", block_text(outline, &outline->blocks[i]));
        before = separator;
    }
}
