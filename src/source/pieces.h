/* Finds the program among the blocks of a post or the cells of a notebook. */
#ifndef BAEM_SOURCE_PIECES_H
#define BAEM_SOURCE_PIECES_H

#include "base/memory.h"
#include "source/source.h"

/* Settles the source's form, and leaves only the program in its text. */
void pieces_extract(learner_source *source);

typedef struct {
    code_piece place; /* but for its count of lines */
    char *code;       /* each line ends in LF */
    bool is_file;     /* a cell that is written to a file, and not run */
} found_piece;

typedef LIST(found_piece) piece_list;

/* Both add all the code that they find, and return false if the text is too much to parse. */
bool notebook_read(const char *json, piece_list *list);
bool post_read(const char *text, bool is_pasted, piece_list *list);

/* The marks of a Markdown fence that start the line, or 0. */
size_t fence_length(const char *line);

/* A cell's Python, line for line, without what only IPython or Colab understands. */
found_piece ipython_read(const char *cell);

#endif
