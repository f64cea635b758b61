/* Whether a program has any way to write or remove a file, start a process or open a socket. An
 * edit brings in no name from outside, so what holds of the program holds of each changed copy. */
#ifndef BAEM_LANG_HARMLESS_H
#define BAEM_LANG_HARMLESS_H

#include "lang/language.h"

/* Words are parted by spaces. */
struct harmless_words {
    const char *names;   /* all that a program may use without declaring it */
    const char *modules; /* all that it may import; NULL if what it uses of them is among `names` */
    const char *barred_fields; /* the ways out of those: no field may start with one of them */
    word_array importers;      /* functions that import the module that they are given */
    word_array openers;        /* harmless with no mode, or with one for reading */
    word_array printers;       /* harmless around System.out */
};

bool is_harmless(const syntax_tree *tree, const language_spec *language);

#endif
