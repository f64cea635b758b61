/* All that checking one solution found out. The view puts it into words. */
#ifndef BAEM_CHECK_REPORT_H
#define BAEM_CHECK_REPORT_H

#include "check/host.h"
#include "hunt/hunt.h"
#include "replay/observed.h"

typedef enum {
    VERDICT_NONE, /* see the trouble */
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE
} judge_verdict;

/* How much to tell. Each includes those before it. */
typedef enum { REVEAL_INPUT, REVEAL_CAUSE, REVEAL_LINE, REVEAL_FIX } reveal_level;
#define REVEAL_NAMES "input|cause|line|fix"

typedef enum { NOTE_IS_WARNING, NOTE_IS_HINT, NOTE_IS_REMARK } note_class;
note_class note_class_of(note_kind kind);

typedef enum {
    FAULT_OTHER,
#define FAULT(name, ...) FAULT_##name,
#include "check/faults.def"
#undef FAULT
    FAULT_COUNT
} fault_kind;

enum { MAX_NOTE_WORDS = 2, MAX_QUOTED_LINES = 6 };

typedef struct {
    bool given;
    int line;           /* in the file, or 0 */
    source_place place; /* the same, as the learner finds it */
    char *words[MAX_NOTE_WORDS];
} check_note;

/* Why the lines are pointed at. */
typedef enum {
    EVIDENCE_NONE,
    EVIDENCE_FIX, /* a small change there makes every game pass */
    EVIDENCE_TRACEBACK,
    EVIDENCE_SANITIZER,
    EVIDENCE_SNAKE
} line_evidence;

typedef struct {
    int line;
    source_place place;
    char *text; /* as the learner wrote it */
} quoted_line;

/* Empty below REVEAL_LINE. */
typedef struct {
    line_evidence evidence;
    quoted_line lines[MAX_QUOTED_LINES];
    size_t count;
    /* The rest is for EVIDENCE_FIX, whatever may be revealed of it. */
    size_t proof_runs; /* the games that the changed program passed */
    bool adds_a_line;  /* and changes none */
    char *change;      /* to read: lines that start with -, + or a space */
    char *patch;       /* a unified diff; NULL for a file that `patch` cannot work on */
} faulty_lines;

/* How a program keeps its cells. */
typedef struct {
    int32_t origin; /* the number of the first row */
    bool is_transposed, head_is_last;
} snake_axes;

/* The first second in which the program's own body is not the true one. */
typedef struct {
    baem_game *game;
    char variable[64];
    snake_axes axes;
    int second, line; /* which last changed it */
    source_place place;
    observed_body expected;
    observed_game seen; /* like `expected`, in the problem's own coordinates */
} own_snake;

/* Owns its strings and games. A string is NULL where there is nothing to say. */
typedef struct {
    const char *file; /* borrowed; the command, for --run without a file */
    const language_spec *language;
    reveal_level reveal;
    judge_verdict verdict;
    bool logic_right; /* every answer is right, whatever else was printed */
    check_trouble trouble;

    check_note notes[NOTE_COUNT];
    fault_kind fault; /* of the note on undefined behaviour */

    hunt_result found;
    run_limits limits;
    int64_t slowest_ms; /* the CPU time of the slowest run */
    char *message;      /* from the compiler, or from the run of the counterexample as it crashed */
    char *printed;      /* what that run gave as its answer */
    char *output;       /* an excerpt of its output, if there was more than the answer */
    char *extra;        /* some of that, if it is all that is wrong */
    int exit_status, signal;

    faulty_lines faulty;
    own_snake *snake; /* or NULL */
} check_report;

/* The first note of a class that is given after `kind`, or NOTE_NONE. Start at NOTE_NONE. */
note_kind report_next_note(const check_report *report, note_class class, note_kind kind);

static inline bool report_has_warnings(const check_report *report) {
    return report_next_note(report, NOTE_IS_WARNING, NOTE_NONE);
}

static inline note_kind report_hint(const check_report *report) {
    return report_next_note(report, NOTE_IS_HINT, NOTE_NONE);
}

void report_release(check_report *report);

#endif
