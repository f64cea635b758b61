/* What one line of pasted text holds, once its decoration is stripped. */
#ifndef BAEM_READ_LINE_H
#define BAEM_READ_LINE_H

#include "read/text_stream.h"

typedef enum {
    LINE_NONE, /* the text, or the one-line game, has run out */
    LINE_PROSE,
    LINE_NUMBER,
    LINE_PAIR,
    LINE_TURN,
    LINE_WORDS /* longer data, which can only be a whole game */
} line_shape;

typedef struct {
    line_shape shape;
    int64_t number;
    bool after_blank, has_hash;
    bool is_mistyped_turn; /* prose such as 4L */
    int64_t first, second; /* its values, which saturate; a turn's second value is its letter */
    text_span words;
    bool states_answer;
    bool is_in_table; /* so an answer beside a game's first line is that game's */
    int64_t answer;
} text_line;

/* Sets all but the line's `number` and `after_blank`. */
void line_parse(text_span text, text_line *line);

/* By its last word, as in `Sample Input 1`. */
typedef enum { LABEL_NONE, LABEL_INPUT, LABEL_OUTPUT } text_label;
text_label line_label(text_span text);

void span_skip_spaces(text_span *text);

/* Takes up to `count` words off `words`, as if they had stood on a line of their own. */
void line_take_words(text_span *words, int count, text_line *line);

#endif
