/* All that checking one solution found out. The view puts it into words. */
#ifndef BAEM_CHECK_REPORT_H
#define BAEM_CHECK_REPORT_H

#include "check/notes.h"
#include "hunt/hunt.h"
#include "run/sanitizer.h"
#include "trace/timeline.h"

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

enum { MAX_QUOTED_LINES = 6 };

/* Why the lines are pointed at. */
typedef enum {
    EVIDENCE_NONE,
    EVIDENCE_FIX,   /* a small change there makes every game pass */
    EVIDENCE_READY, /* the same for changes that make it ready to submit; it quotes no lines */
    EVIDENCE_TRACEBACK,
    EVIDENCE_SANITIZER,
    EVIDENCE_DEPARTURE
} line_evidence;

typedef struct {
    int line;
    source_place place;
    char *text;       /* as the learner wrote it */
    bool opens_block; /* and stands in for the brace that is at fault */
} quoted_line;

/* Empty below REVEAL_LINE. */
typedef struct {
    line_evidence evidence;
    quoted_line lines[MAX_QUOTED_LINES];
    size_t count;
    bool search_found_none;
    /* The rest is for a change that is proven. */
    size_t proof_runs; /* the games that the changed program passed */
    bool adds_a_line;  /* and changes none */
    char *change;      /* to read: lines that start with -, + or a space */
    char *patch;       /* a unified diff; NULL below REVEAL_FIX, or if none would apply */
} faulty_lines;

/* What the note on undefined behaviour tells besides its words. */
typedef struct {
    fault_kind kind;
    long length;           /* of the array */
    char arrays[120];      /* those of the line that it may be, each in backquotes */
    int array_count;       /* 0 if there are none, or too many to tell */
    bool is_on_large_game; /* the note then has its N, K and L, and not the game */
} undefined_fault;

/* Owns its strings and games. A string is NULL where there is nothing to say. */
typedef struct {
    const char *file; /* borrowed; the command, for --run without a file */
    const language_spec *language;
    reveal_level reveal;
    judge_verdict verdict;
    bool logic_right; /* every answer is right, whatever else was printed */
    check_trouble trouble;

    check_note notes[NOTE_COUNT];
    undefined_fault fault;

    unsigned constructs; /* of lang/constructs.h, that the source has */
    hunt_result found;
    run_limits limits;
    int64_t slowest_ms; /* the CPU time of the slowest run */
    char *message;      /* from the compiler, or from the run of the counterexample as it crashed */
    char *printed;      /* what that run gave as its answer */
    char *output;       /* an excerpt of its output, if there was more than the answer */
    char *extra;        /* some of that, if it is all that is wrong */
    int exit_status, signal;

    faulty_lines faulty;
    game_departure *departure;  /* on the counterexample; or NULL */
    program_timeline *timeline; /* if the settings ask for one, and it could be recorded */
} check_report;

/* The first note of a class that is given after `kind`, or NOTE_NONE. Start at NOTE_NONE. */
note_kind report_next_note(const check_report *report, note_class class, note_kind kind);

static inline bool report_has_warnings(const check_report *report) {
    return report_next_note(report, NOTE_IS_WARNING, NOTE_NONE);
}

static inline note_kind report_hint(const check_report *report) {
    return report_next_note(report, NOTE_IS_HINT, NOTE_NONE);
}

/* What may be told at a level, which is all that a view is given. It borrows from the report. */
check_report report_revealed(const check_report *report, reveal_level reveal);

void report_release(check_report *report);

#endif
