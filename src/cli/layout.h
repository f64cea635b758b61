/* Whose each file of a study repository is, going by its path. */
#ifndef BAEM_CLI_LAYOUT_H
#define BAEM_CLI_LAYOUT_H

#include "base/memory.h"
#include "base/string_list.h"
#include "cli/path_part.h"

/* In a layout such as `week1/{member}`, the part that names a member. The others are globs. */
#define MEMBER_MARK "{member}"

typedef struct {
    const char *path;
    const char *name; /* the path below the repository, in whole syllables */
    bool is_solution; /* or else other code, which only shows that its member exists */
    bool is_post;     /* a solution in a text file, and not in a source file */

    bool has_member;
    path_part member;
    size_t member_at; /* where that part starts in `name` */
} study_file;

typedef LIST(study_file) study_files;

bool layout_is_valid(const char *layout);

/* Gives each file the member of the first layout that fits it. */
void layout_apply(study_files files, const string_list *layouts);

typedef enum {
    DOUBT_NONE,
    DOUBT_NUMBER, /* a number in the path may be a member, or a day */
    DOUBT_GROUP   /* what was taken for a member may be several */
} doubt_kind;

typedef struct {
    doubt_kind kind;
    const study_file *files[2]; /* solutions that show it; for DOUBT_NUMBER just the first */
} layout_doubt;

/* Gives each file a member by where the solutions' paths have names. */
layout_doubt layout_guess(study_files files);

/* How many folders are above a file's member. */
int layout_level(const study_file *file);

/* A solution whose member is at the commonest level, or NULL if none has a member. */
const study_file *layout_example(study_files files);

/* Takes the member from other code where it is just a word that stands in a member's place. */
void layout_drop_strays(study_files files);

#endif
