/* Tells a solution of this problem from the other files of a folder, without running it. */
#ifndef BAEM_CLI_RECOGNISE_H
#define BAEM_CLI_RECOGNISE_H

#include <stdbool.h>

typedef enum {
    SOMETHING_ELSE,
    MAYBE_SNAKE, /* enough where every file is expected to be one */
    SURELY_SNAKE
} snake_likeness;

typedef struct {
    snake_likeness likeness;
    bool is_program; /* its code is in a language that baem knows */
} file_guess;

/* `name` is the end of the path, from below the folder that is searched. A file that cannot be read
 * is judged by that alone. */
file_guess recognise_file(const char *path, const char *name);

/* Whether the name says, whatever the file holds, that it is about this problem. */
bool names_this_problem(const char *name);

/* By its extension. A language that baem cannot run counts too. */
bool is_source_file(const char *path);

#endif
