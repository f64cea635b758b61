/* What one folder or file of a path is named after: a person, or a week, a problem or a topic. */
#ifndef BAEM_CLI_PATH_PART_H
#define BAEM_CLI_PATH_PART_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    NAMES_NOBODY, /* week07, BOJ_3190_뱀, Main.java */
    NAMES_NUMBER, /* 0310, s1, 20231234: a day or a student */
    NAMES_SOMEONE /* any word that is not known to be something else */
} part_kind;

typedef struct {
    part_kind kind;
    bool is_file;
    bool is_cut; /* of a file, or a folder that names this problem: bj_3190_kim gives just kim */
    char name[NAME_MAX + 1];
} path_part;

/* Reads the part that starts at `at`. The last is a file. Hangul must be in whole syllables. */
path_part path_part_read(const char *path, size_t at);

/* The same, but any folder's name is cut. */
path_part path_part_cut(const char *path, size_t at);

/* Copies `text` with its Hangul in whole syllables, which macOS takes apart in file names. `out`
 * may be `text`. */
void hangul_compose(char *out, size_t room, const char *text);

/* Not as a part of a longer number. Zeros may pad it. Returns NULL if it is not there. */
const char *find_number(const char *text, const char *number);

#endif
