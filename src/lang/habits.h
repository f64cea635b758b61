/* What a source relies on that only the learner's own machine has. Each habit has two sets of
 * edits: those with which baem runs the program, which move no line, and those that the learner
 * should make before submitting. */
#ifndef BAEM_LANG_HABITS_H
#define BAEM_LANG_HABITS_H

#include "lang/language.h"
#include "syntax/statements.h"

typedef struct {
    int line;      /* the first place, or 0 if the source does not have this habit */
    char word[64]; /* what the warning quotes */
    edit_list to_run, to_submit;
    bool is_certain; /* or else it counts only if the edits change what the program does */
} source_habit;

struct adaptation {
    const syntax_tree *tree;
    source_habit habits[NOTE_COUNT]; /* under NOTE_NONE, what is no fault of the learner's */
    char entry[512];                 /* the class with `main` */
};

/* Release it afterwards. */
void adaptation_find(adaptation *source, const syntax_tree *tree, const language_spec *language);
void adaptation_release(adaptation *source);

/* One bit for each note_kind. */
typedef unsigned long long habit_set;
#define HABIT(kind) (1ULL << (kind))

/* Those habits that may or may not matter. */
habit_set adaptation_doubts(const adaptation *source);

/* The text without its certain habits and without `also`, for the caller to free. */
char *adaptation_apply(const adaptation *source, habit_set also);

/* The rest is for the files of the languages. */

/* Notes a habit at a node, and quotes the node. */
source_habit *habit_note(adaptation *source, note_kind kind, const syntax_node *node);

/* Has the text from one place to another run as `text`. */
void habit_run_as(adaptation *source, source_habit *habit, const char *from, const char *to,
                  const char *text);

/* The same for a node, where the learner should write that too. */
void habit_replace(adaptation *source, source_habit *habit, const syntax_node *node,
                   const char *text);

/* How a language opens a file. */
typedef struct {
    word_array functions;
    bool takes_all_arguments; /* a path comes in parts, or a charset follows it */
    word_array redirections;  /* patterns of what only swaps a standard stream, and can go */
    const char *standard_input[3][2]; /* patterns of an opened file, each with what to write */
} file_opening;

/* Finds the files that are opened, and the splits on "\r\n". */
void habit_find_files(adaptation *source, const file_opening *opening);

/* Points the path that is first among these arguments at a standard stream. */
void habit_open_file(adaptation *source, const file_opening *opening, const syntax_node *arguments);

/* Takes out a call that waits for a key. `harmless` runs in its place. */
source_habit *habit_pause(adaptation *source, const syntax_node *call, const char *harmless);

/* Takes out `system("pause")`, if the node is that. */
void habit_system_pause(adaptation *source, const syntax_node *node);

/* A module from beyond the standard library. If none of the names that `binding` declares is used,
 * `harmless` runs in its place. */
typedef struct {
    const syntax_node *module, *binding;
    const char *harmless;
    bool is_fragile; /* it is standard, but some machines lack it */
} foreign_import;
void habit_import(adaptation *source, foreign_import import);

#endif
