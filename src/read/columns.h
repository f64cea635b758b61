/* Lines without the columns that a paste brings along: a code block's line numbers, and the other
 * cells of a table. */
#ifndef BAEM_READ_COLUMNS_H
#define BAEM_READ_COLUMNS_H

#include "read/line.h"

enum { MAX_LINES_AHEAD = 8 };

/* Zero it. */
typedef struct {
    int64_t next_number; /* with which the next line is to start, or 0 */
    char separator;      /* of the table that is being read, or 0; a space stands for two */
    int input_column;
    text_line ahead[MAX_LINES_AHEAD]; /* read to see whether they are numbered */
    int ahead_count, ahead_taken;
} text_columns;

/* Whether the stream's next bytes are the next line, as it stands. */
static inline bool columns_are_plain(const text_columns *columns) {
    return !columns->next_number && columns->ahead_taken == columns->ahead_count;
}

/* Reads the next line that is not blank. Only if `may_be_numbered` can line numbers start there. */
void line_read(text_stream *stream, text_columns *columns, bool may_be_numbered, text_line *line);

#endif
