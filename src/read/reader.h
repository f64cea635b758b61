/* Finds the games in pasted text. This is the whole reader, of which the public header shows part.
 */
#ifndef BAEM_READ_READER_H
#define BAEM_READ_READER_H

#include "read/columns.h"

typedef enum { PROBLEM_3190, PROBLEM_10875 } problem_id;

typedef struct {
    int64_t value;
    int64_t line; /* 0 when there is no such number */
} placed_number;

typedef struct {
    baem_status status;
    int64_t line;
    int64_t values[3]; /* what the message quotes, which depends on the status */
} read_error;

/* What the reader noticed up to the end of the game just read, or of the text. */
typedef struct {
    placed_number stated;       /* an answer written in the prose before the game */
    placed_number spare;        /* a lone number before the game */
    int64_t doubtful_size_line; /* N hugs the game before it, and a blank line parts it from K */
    int64_t repeated_apple_line;
    baem_cell repeated_apple;
} read_remarks;

struct baem_reader {
    text_stream stream;
    text_columns columns;
    problem_id problem;
    bool is_in_game; /* past its header, and before its end */
    bool eager;      /* hand a game out at its last line, without looking for a surplus turn */
    text_line line;
    bool line_is_held;             /* `line` was looked at, and is still to be used */
    text_span one_line;            /* the rest of a game written on one line */
    placed_number trailing_answer; /* stated at the end of the game just read, or after it */
    int64_t game_count, game_line, turn_count;
    read_remarks remarks;
    read_error error;
    text_span text; /* the source of a public reader */
};

void reader_init(baem_reader *reader, text_source *source, void *context, problem_id problem);
void reader_release(baem_reader *reader);

#endif
