/* What a report says, as a list of blocks. compose.c decides it, and text, HTML, JSON and CSV only
 * render it. */
#ifndef BAEM_VIEW_REPORT_OUTLINE_H
#define BAEM_VIEW_REPORT_OUTLINE_H

#include "check/report.h"
#include "view/board/scene.h"
#include "view/writer.h"

typedef enum {
    BLOCK_SENTENCE,
    BLOCK_QUOTATION, /* what a compiler or the program printed */
    BLOCK_GAME,      /* an input, to be copied */
    BLOCK_SOURCE,    /* a line of the learner's, after the sentence that gives its place */
    BLOCK_CHANGE,    /* lines that start with - or + */
    BLOCK_COMMAND,   /* to be typed, after a label; only a terminal shows it */
    BLOCK_REPLAY
} block_kind;

/* What a sentence is for. It picks the style, and the JSON key or column that holds it. */
typedef enum {
    ROLE_ASIDE,
    ROLE_REMARK,  /* on what baem did */
    ROLE_HEADING, /* of the counterexample */
    ROLE_TROUBLE, /* why there is no verdict */
    ROLE_DETAIL,  /* of the verdict */
    ROLE_STAGE,
    ROLE_FINDING,
    ROLE_DEPARTURE,
    ROLE_LEAD,
    ROLE_STORY, /* what happens in the replay */
    ROLE_ADVICE,
    ROLE_HINT,
    ROLE_WARNING,
    ROLE_PLACE, /* FILE:LINE: */
    ROLE_CURE,  /* in words, where there is no change to show */
    ROLE_NEXT,  /* the step to take now */
    ROLE_TIP,   /* names an option or a command, so only a terminal shows it */
    ROLE_COUNT
} block_role;

#define ROLE_BIT(role) (1U << (role))

/* A terminal shows the diagnosis while the search for a fix is still running. */
typedef enum { PART_DIAGNOSIS, PART_SEARCH } report_part;

typedef struct {
    game_replay games[MAX_GAMES];
    game_show show;   /* of one of them, or both */
    mistake_list ids; /* of the mistaken one, if it is a model's */
    int64_t printed;  /* by the program, or NO_MARK */
} outline_replay;

typedef struct {
    block_kind kind;
    block_role role;
    reveal_level level;
    report_part part;
    bool starts_paragraph;
    size_t offset; /* of its text */
    outline_replay *replay;
} outline_block;

typedef struct {
    outline_block *blocks;
    size_t count, capacity;
    text_buffer text; /* of all blocks, with a NUL before each */
    text_writer out;
    const char *file; /* of the report, with which a sentence may start */
    /* These hold for the blocks that are added next. */
    reveal_level level;
    report_part part;
    bool starts_paragraph;
    bool is_for_terminal;
} report_outline;

/* All that `report` tells, in the locale, colour and person of `out`. */
void outline_compose(report_outline *outline, const check_report *report, text_writer out);
void outline_release(report_outline *outline);

/* Each adds a block. Say the sentence, with no line end, to the writer that is returned. */
text_writer outline_sentence(report_outline *outline, block_role role);
text_writer outline_block_of(report_outline *outline, block_kind kind);
void outline_lines(report_outline *outline, block_kind kind, const char *lines);
void outline_game(report_outline *outline, const baem_game *game);

/* Takes over a replay that came from xcalloc. */
void outline_add_replay(report_outline *outline, outline_replay *replay);

/* The next block starts a paragraph. */
void outline_break(report_outline *outline);

/* A sentence is safe for a terminal as it is. Other text is as the learner or a tool wrote it. */
const char *block_text(const report_outline *outline, const outline_block *block);

/* Takes a set of ROLE_BITs. */
bool block_has_role(const outline_block *block, unsigned roles);
bool outline_has(const report_outline *outline, unsigned roles);
void put_sentences(text_writer out, const report_outline *outline, unsigned roles,
                   const char *separator);

#endif
