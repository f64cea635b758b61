/* The steps of a check, in their order. Each is a file of this folder, takes what it needs, and
 * returns what it found. */
#ifndef BAEM_CHECK_STEPS_H
#define BAEM_CHECK_STEPS_H

#include "check/report.h"
#include "fix/search.h"

/* A file, read. */
typedef struct {
    const char *name, *bytes; /* `bytes` is NULL for a command that needs no file */
    size_t size;
    bool is_foreign; /* the user's own command runs it, just as it is */
    learner_source source;
    learner_code code;
} learner_file;

/* Fills in the source and the code, and returns the language: `told` if that is given. Stops the
 * referee if there is nothing that can be checked. A foreign file's code is in no language. */
const language_spec *read_file(game_referee *referee, learner_file *file, const language_spec *told,
                               check_note *notes);

/* The program in the form that gets at its logic. */
typedef struct {
    habit_set habits; /* those that are edited out, besides the certain ones */
    char *text;
    build_job plain, checked; /* the second has no language if it was not tried */
    io_format format;
} program_form;

/* Leaves the referee set to build and read as that form is. */
program_form settle_form(game_referee *referee, const learner_file *file, run_mode mode,
                         check_note *notes);
void form_release(game_referee *referee, program_form *form);

/* Stops the referee if the fault is the toolchain's, which then cannot build an empty program. */
void blame_tools_if_broken(game_referee *referee);

typedef struct {
    hunt_result found;  /* owns the counterexample's game */
    run_mode mode;      /* the fastest in which the program behaves as in a process of its own */
    run_result witness; /* the counterexample's own run */
    int64_t slowest_ms;
    baem_game *noisy_game; /* the smallest on which it printed more than its answer; owned */
    bool has_quiet_game;
    bool is_asleep; /* on the counterexample it waited out the limit by the clock, which is slow */
} judgement;

/* For the caller to free. */
judgement *judge_program(game_referee *referee, host_program *program, const hunt_plan *plan,
                         run_mode mode);

typedef struct {
    baem_game *game; /* NULL if it prints its answers alone; owned, like the strings */
    int64_t answer;
    char *printed, *extra;
    const syntax_node *statement; /* without which it prints less, or NULL */
} extra_output;

extra_output find_extra_output(game_referee *referee, const learner_file *file,
                               const program_form *form, const judgement *judged,
                               check_note *notes);

typedef struct {
    undefined_fault fault;
    int line; /* at which the failing game meets it, or 0 */
} undefined_result;

/* Tries the failing game, if there is one, and then the suite. The judge may well accept such a
 * program, so this gives a warning and never the verdict. */
undefined_result look_for_undefined(game_referee *referee, const learner_file *file,
                                    program_form *form, const judgement *judged,
                                    const game_suite *suite, check_note *notes);

/* Gives the hint that a tool's message calls for, or stops the referee if it shows the tool to be
 * too old. Returns whether it did either. */
bool follow_signs(game_referee *referee, const learner_file *file, const char *said,
                  int tool_version, check_note *notes);

/* For a program that breaks a limit, and for one that never prints. */
void hint_at_runaway(const judgement *judged, check_note *notes);
void hint_at_silence(const learner_code *code, check_note *notes);

/* The first call that reads, in `main` or outside every function; or NULL. */
const syntax_node *first_reading(const learner_code *code);

/* An excerpt of what a tool said, with the learner's own name for the file and own lines in place
 * of those of `built`. For the caller to free. */
char *quote_tool(const game_referee *referee, const learner_file *file, const char *built,
                 const output_capture *said, int head, int tail);

/* Each is for the caller to free, or NULL. */
typedef struct {
    game_departure *departure;
    program_timeline *timeline;
} followed_game;

followed_game follow_program(game_referee *referee, const learner_file *file,
                             const program_form *form, run_mode mode, const game_trial *trial,
                             bool wants_steps);

/* The timeline of a game that has not been played yet. Fills in the rest of the trial. */
program_timeline *step_through(game_referee *referee, const learner_file *file,
                               const program_form *form, run_mode mode, game_trial *trial);

/* The edits that a right program needs before it is submitted, if they are proven. */
proven_fix make_ready(game_referee *referee, const learner_file *file, const check_note *notes,
                      const syntax_node *noise, const proof_games *games);

/* The lines at fault and the change, by a proven fix, or else the line that has evidence. */
faulty_lines tell_fix(const learner_file *file, const proven_fix *fix, line_evidence evidence,
                      bool with_patch);
faulty_lines tell_line(const learner_file *file, int line, line_evidence evidence);

/* A game as the words of one line, for the caller to free. */
char *game_on_one_line(const baem_game *game);

#endif
