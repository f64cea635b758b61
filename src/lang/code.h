/* A learner's program, read once: its tree, and its habits. */
#ifndef BAEM_LANG_CODE_H
#define BAEM_LANG_CODE_H

#include "lang/habits.h"

typedef struct {
    const language_spec *language;
    syntax_reader *reader;
    syntax_tree tree;
    adaptation adaptation;
} learner_code;

/* The text must outlive it, and it must not be moved. */
void code_read(learner_code *code, const char *text, const language_spec *language);
void code_release(learner_code *code);

/* A changed version of the program, without its certain habits and without `also`. For the caller
 * to free. */
char *code_adapt_changed(const learner_code *code, const char *changed, habit_set also);

#endif
