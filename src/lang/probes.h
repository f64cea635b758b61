/* How a language's programs are recorded. runners/README.md gives the format. */
#ifndef BAEM_LANG_PROBES_H
#define BAEM_LANG_PROBES_H

#include "lang/language.h"

/* In a template, # is a node's number and @ its text. For a variable, ^ is how many dimensions it
 * has, or in Python whether it is global. */
struct probe_style {
    const char *recorder[2];
    const char *loader[2];               /* if given, the recorder goes between these as a string */
    const char *open, *variable, *close; /* before a statement */
    const char *test, *operand;          /* before one of these, which "))" follows */
    bool is_typed;   /* a variable needs a type, and a lambda may not use them all */
    bool is_ordered; /* a global is unknown above its declaration, and comes before imports */
    bool structs_have_members; /* C++'s way to show a struct; C's is a function after it */
};

#endif
