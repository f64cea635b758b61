/* What the search for a fix needs to know of a language. */
#ifndef BAEM_LANG_STYLE_H
#define BAEM_LANG_STYLE_H

#include "lang/language.h"

/* Kinds of edit, from what a teacher would write first. The last ones can patch over a slip that
 * an earlier kind would mend. */
typedef enum {
    EDIT_SLIP, /* the cure for a well-known one */
    EDIT_UNCAP,
    EDIT_TOKEN,
    EDIT_SIZE,
    EDIT_GUARD,
    EDIT_MOVE,
    EDIT_MISSING,
    EDIT_REMOVAL,
    EDIT_OFFSET
} edit_kind;

typedef enum {
    IN_PLACE,
    BEFORE_TEST,   /* the mend is a further condition */
    IN_AN_ARM,     /* it is a statement for an arm of the branch that tests the slip */
    AFTER_READING, /* it is a statement, and starts with the hole of a collection that is read in */
    ONE_MORE_ROUND /* in place, in a loop that reads and plays each turn; $I counts up to $L */
} mend_place;

/* Two patterns, as in syntax/pattern.h. A list ends at a NULL slip. */
typedef struct {
    edit_kind kind;
    const char *slip, *mend;
    mend_place place;
    word_array types; /* if given, only these have the method that the mend calls */
} code_idiom;

// clang-format off
#define SLIP(slip, mend) {EDIT_SLIP, slip, mend, IN_PLACE, NULL}
#define GUARD(slip, mend) {EDIT_GUARD, slip, mend, BEFORE_TEST, NULL}
#define EATING(slip, mend) {EDIT_SLIP, slip, mend, IN_AN_ARM, NULL}
#define LAST_TURN(slip, mend) {EDIT_MISSING, slip, mend, AFTER_READING, NULL}
#define LAST_READ(slip, mend) {EDIT_MISSING, slip, mend, ONE_MORE_ROUND, NULL}
#define BOUND(slip, mend) {EDIT_GUARD, slip, mend, IN_PLACE, NULL}
#define UNCAP(slip, mend) {EDIT_UNCAP, slip, mend, IN_PLACE, NULL}
#define SWAP(slip, mend) {EDIT_TOKEN, slip, mend, IN_PLACE, NULL}
#define SWAP_ON(slip, mend, ...) {EDIT_TOKEN, slip, mend, IN_PLACE, WORDS(__VA_ARGS__)}
#define TWINS(one, other) SWAP(one, other), SWAP(other, one)
// clang-format on

/* A bundle is the program with every edit behind a switch. runners/README.md tells how. */
typedef struct {
    const char *prelude;    /* reads the switches; %zu is the number of sites */
    const char *switches;   /* the array of them, by site */
    const char *count_step; /* ends the program once it has looped too often; %d is 0 or 1 */
    const char *no_return;  /* for the end of a function that the compiler can no longer follow */
    const char *set_static; /* a pattern that gives $A the initial value $B */
    const char *(*default_value)(const syntax_node *unset); /* likewise, for a variable */
    size_t max_edits; /* in one function, or 0 for any number */
} bundle_style;

struct edit_style {
    const code_idiom *idioms[3];
    word_array adders;  /* methods that put a cell into a collection */
    const char *quit;   /* a statement that ends the program, at least in `main` */
    const char *always; /* a condition that is true */
    bundle_style bundle;
    int max_runs, max_builds; /* the budget of a search, sized to a few seconds */
};

/* For all languages, and for those with braces. */
extern const code_idiom common_idioms[], brace_idioms[];

#endif
