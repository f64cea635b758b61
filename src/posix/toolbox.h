/* The compilers and interpreters of this machine, each found once. */
#ifndef BAEM_POSIX_TOOLBOX_H
#define BAEM_POSIX_TOOLBOX_H

#include "lang/language.h"

#include <limits.h>
#include <pthread.h>

typedef struct {
    char path[PATH_MAX];
    size_t home_length; /* of the start of the path that is all the tool's own, or 0 */
} found_tool;

typedef struct {
    bool searched;
    const char *missing; /* the name of a tool that was not found, or NULL */
    found_tool tools[MAX_TOOLS];
    int version; /* as VERSION makes it, or 0 */
} language_tools;

typedef struct {
    pthread_mutex_t lock;
    language_tools by_language[LANGUAGE_COUNT];
} tool_box;

/* A sandbox needs each tool's true path. Otherwise any shim that starts quickly will do. */
const language_tools *toolbox_find(tool_box *box, const language_spec *language, bool for_sandbox);

/* The absolute path of the first of `names` that PATH has. */
bool find_on_path(word_array names, char path[PATH_MAX]);

/* Whether PATH has all of a language's tools. It starts none of them. */
bool has_tools(const language_spec *language);

#endif
