/* One check in progress: what its steps share. Each step is a file of this folder. */
#ifndef BAEM_CHECK_SESSION_H
#define BAEM_CHECK_SESSION_H

#include "check/answer.h"
#include "check/check.h"
#include "lang/habits.h"

enum { MAX_BATCH = 256 };

/* What it takes to get at a program's logic. */
typedef struct {
    habit_set habits; /* those that are edited out, besides the certain ones */
    bool is_newer_dialect;
    bool counts_cases; /* it reads a count of games first */
    answer_place place;
} program_form;

typedef struct {
    check_host *host;
    const check_settings *settings;
    check_report *report;
    bool stopped; /* by the report's trouble; from then on nothing is built or run */

    const char *bytes;
    size_t size;
    learner_source source;
    adaptation adaptation;

    program_form form;
    char *text; /* as it was built */
    host_program *program, *checked;
    bool checked_was_tried;
    int tool_version;
    run_mode mode;

    run_job jobs[MAX_BATCH];
    baem_game *witness_game; /* the last that broke a real limit, which is dear to do twice */
    run_result witness;
    baem_game *noisy_game; /* the smallest on which it printed more than its answer */
    bool has_quiet_game;
} check_session;

/* Both are false, for the caller to return. The first trouble is the one that is told. */
bool session_stop(check_session *check, trouble_kind trouble, const char *detail);
#define session_no_memory(check) session_stop(check, TROUBLE_NO_MEMORY, NULL)

/* Passes an allocation through, and stops the check if it has failed. */
void *session_keep(check_session *check, void *allocation);

/* A job for this source's language and form. */
build_job session_job(const check_session *check, build_kind kind, const char *text);
build_job session_changed_job(const check_session *check, build_kind kind, const char *text);
bool session_build(check_session *check, build_job *jobs, size_t count);
void session_release_program(check_session *check, host_program *program);

/* `first` and `second` are copied, and may be NULL. */
void session_note(check_session *check, note_kind kind, int line, const char *first,
                  const char *second);

/* A game as the words of one line, for the caller to free. */
char *session_game_line(check_session *check, const baem_game *game);

/* An excerpt of what a tool said, with the learner's own name for the file and own lines in place
 * of the copy's. For the caller to free. */
char *session_quote(check_session *check, const output_capture *said, int head, int tail);

/* The line of the source that a tool's message names first, or last; or 0. */
int session_line_in(const check_session *check, const char *said, bool wants_last);

/* Gives the hint that a tool's message calls for, or stops the check if it shows the tool to be too
 * old. Returns whether it did either. */
bool follow_signs(check_session *check, const char *said);

/* The first line that reads, in `main` or outside every function; or 0. */
int first_reading_line(const check_session *check);

/* The steps, in their order. Each does nothing once the check has stopped. */
bool settle_form(check_session *check); /* false for a compile error, too */
void judge(check_session *check);
void judge_output(check_session *check);
void find_undefined_behaviour(check_session *check);
void add_hint(check_session *check, const char *said);
void follow_own_snake(check_session *check);
void locate_fault(check_session *check);

#endif
