/* A learner's file, and the program in it. */
#ifndef BAEM_SOURCE_SOURCE_H
#define BAEM_SOURCE_SOURCE_H

#include <stdbool.h>
#include <stddef.h>

/* The most of a program that baem checks. A file too large to look through for its program is left
 * whole in `text`, which is then longer than this. */
enum { MAX_CODE_BYTES = 256 << 10 };

typedef enum {
    FORM_PLAIN,
    FORM_FENCED, /* a program that was pasted with its ``` lines */
    FORM_POST,
    FORM_NOTEBOOK
} source_form;

/* A stretch of code: a post's block, or a notebook's cell. */
typedef struct {
    int first_line, line_count;
    int cell;     /* its place in the notebook, from 1 */
    char tag[16]; /* the language that its fence names */
} code_piece;

typedef struct {
    char *saved; /* the whole file as UTF-8, with its BOM and its own line ends */
    char *text;  /* the program alone, with LF. Each line keeps the number it has in the file. */
    bool is_utf8, is_utf16; /* as it was saved; if neither, it is taken for CP949 */
    char stand_in;          /* what `saved` has for a NUL or a broken byte, if there was one */
    source_form form;
    code_piece *pieces; /* those that make up the program; none for a plain file */
    size_t piece_count;
} learner_source;

/* Takes UTF-8, UTF-16 or CP949. `form` is what the file's name says; the content may say more. */
void source_read(learner_source *source, const char *bytes, size_t size, source_form form);
void source_release(learner_source *source);

/* With LF alone and no BOM, for the caller to free. */
char *with_plain_line_ends(const char *saved);

source_form source_form_of(const char *path);

/* Where a learner finds a line. `cell` is 0, and `line` the same, but in a notebook. */
typedef struct {
    int cell, line;
} source_place;
source_place source_place_of(const learner_source *source, int line);

/* From the last dot of the file's name on, or "". */
const char *path_extension(const char *path);
bool extension_equals(const char *extension, const char *lower_case);

#endif
