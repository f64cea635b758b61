/* Checks one solution, from its bytes to its report. It touches the world only through a host. */
#ifndef BAEM_CHECK_CHECK_H
#define BAEM_CHECK_CHECK_H

#include "check/report.h"

/* Whether the report gets a timeline. */
typedef enum {
    STEPS_UNWANTED,
    STEPS_OF_FAILURE,
    STEPS_ALWAYS, /* of the first sample, for a right program */
    STEPS_ONLY    /* the same, and no fix is searched for */
} steps_wish;

/* What the checks of one command share. */
typedef struct {
    hunt_plan plan;
    int64_t time_limit_ms, memory_limit_mb; /* or 0 for the judge's */
    const language_spec *language;          /* or NULL to go by the name, and then by the code */
    reveal_level reveal;
    bool is_cold;         /* every game of the diagnosis gets a process of its own */
    bool has_own_command; /* the host runs the user's command, on the bytes as they are */
    steps_wish steps;
    baem_game *only_game; /* if given, the verdict and the timeline are of this game alone */

    /* If given, it is called before the search for the line, with all that is known by then. */
    void (*diagnosed)(void *context, const check_report *report);
    void *context;
} check_settings;

/* `report` is zeroed but for its file, and is to be released afterwards. `bytes` is NULL for a
 * command that needs no file. */
void check_solution(check_host *host, const check_settings *settings, const char *bytes,
                    size_t size, check_report *report);

#endif
