#ifndef BAEM_LANG_CLASH_H
#define BAEM_LANG_CLASH_H

#include "lang/language.h"

/* An error_sign's `read`, for C and C++: the line of the program's own declaration. */
int find_clash(const char *error, char name[SIGN_WORD_SIZE]);

#endif
