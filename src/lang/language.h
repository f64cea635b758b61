/* All that is known about a language. Each has one file here, and one line in languages.def. */
#ifndef BAEM_LANG_LANGUAGE_H
#define BAEM_LANG_LANGUAGE_H

#include "base/buffer.h"
#include "source/source.h"
#include "syntax/tree.h"

typedef enum {
    NOTE_NONE,
#define WARNING(name) NOTE_##name,
#define HINT WARNING
#define REMARK WARNING
#include "lang/notes.def"
#undef WARNING
#undef HINT
#undef REMARK
    NOTE_COUNT
} note_kind;

typedef struct {
    word_array names;   /* the first that is found is used */
    word_array locate;  /* arguments that have it print its true path, behind any shim */
    const char *below;  /* if that path is of its home folder: where in it the tool is */
    word_array version; /* arguments that have it print its version, for one tool at most */
} tool_spec;

/* Java 8 calls itself 1.8, which sorts rightly. An unknown version is 0, and passes for new. */
#define VERSION(major, minor) ((major)*100 + (minor))
static inline bool is_older(int version, int than) {
    return version && version < than;
}

/* A file to lay beside the source. */
typedef struct {
    const char *name, *text;
} support_file;

enum { SIGN_WORD_SIZE = 64 };

/* It fits one error of a compiler, or a crash's message, that has one of `said` and one of `also`,
 * about a source that has one of `source`. The last two are optional. The first that fits is taken.
 */
typedef struct {
    word_array said, also, source;
    note_kind hint;
    bool is_at_line; /* the hint is about the error's line */
    /* In place of a hint: the judge takes this, as does the tool from this VERSION on. An older
     * tool therefore has no verdict to give. */
    int since;
    /* Finds the hint's word and returns its line, or 0 if the sign does not fit after all. */
    int (*read)(const char *error, char word[SIGN_WORD_SIZE]);
} error_sign;

typedef struct adaptation adaptation;
typedef struct edit_style edit_style;
typedef struct probe_style probe_style;
typedef struct harmless_words harmless_words;

#define APT "sudo apt install "

enum { MAX_TOOLS = 2, MAX_SUPPORT_FILES = 3 };

typedef struct {
    const char *id, *title;
    word_array extensions;
    word_array tags;  /* what a code fence calls it, besides its id */
    word_array marks; /* by which its code is known */
    syntax_grammar grammar;
    int time_ms, memory_mb; /* the judge's limits */

    /* In a command, {tool} and {tool2} are the tools, {dir} is the folder of the build, {entry} the
     * class to run, {dialect} one of the two below, and {heap} and {stack} are limits in KB. */
    tool_spec tools[MAX_TOOLS];
    const char *install_linux, *install_brew; /* a command, and a formula */
    const char *enough_tools; /* what to install in place of a tool that is too old */
    bool is_optional;         /* a folder's files are passed over if the tools are missing */
    const char *source_name;
    support_file support[MAX_SUPPORT_FILES];
    bool is_interpreted; /* `build` only finds syntax errors, which `serve` finds as well */
    bool takes_any_bytes;
    bool traceback_ends_at_fault; /* and does not start there */
    const char *dialect, *newer_dialect, *newer_title;
    int dialect_since, newer_dialect_since; /* an older VERSION has no such option */
    word_array build, checked_build, quick_build;
    word_array run;
    word_array serve;          /* starts a warm runner; see runners/README.md */
    const char *empty_program; /* what any sound toolchain builds */

    word_array read_words; /* those that read a word or a line, and not the whole input */
    word_array print_words;
    const char *print_pattern; /* prints $A and nothing else */
    const harmless_words *harmless;
    void (*adapt)(adaptation *source); /* finds the habits that a judge would not take */
    const error_sign *signs;           /* ends in {0} */
    const edit_style *edits;           /* for the search for a fix; NULL for none */
    const probe_style *probes;         /* for the trace; NULL for none */
} language_spec;

#define LANGUAGE(name) extern const language_spec name##_language;
#define SECOND_FORM LANGUAGE
#include "lang/languages.def"
#undef LANGUAGE
#undef SECOND_FORM

typedef enum {
#define LANGUAGE(name) LANGUAGE_INDEX_##name,
#define SECOND_FORM LANGUAGE
#include "lang/languages.def"
#undef LANGUAGE
#undef SECOND_FORM
    LANGUAGE_COUNT
} language_index;

extern const language_spec *const languages[LANGUAGE_COUNT];

/* The ids, each after a bar: "|python|pypy|...". */
extern const char language_ids[];

/* Stands for whatever --run runs. */
extern const language_spec other_language;

/* Each is NULL if no language fits. */
const language_spec *language_named(const char *id);
const language_spec *language_of(const char *path);

/* By the code, and the tag on its fence. Where the file's name has an extension that may be some
 * other language's, the code must leave no doubt. */
const language_spec *language_of_code(const learner_source *source, const char *path);

#endif
