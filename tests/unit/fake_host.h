/* A host with no processes. It plays every program as a right solution, but for what these words
 * in the source make of it:
 *
 *   syntax_error   does not build         late = 1     answers one more
 *   crashes        ends with status 1     open('in')   crashes, for the file is not there
 *   spins, floods, hogs                   break a limit, on games with three turns or more
 *   chatters       prints a line first    silent       prints nothing
 *   leaks          is wrong when warm     collides     is wrong unless it runs alone
 *   sleeps         waits out the limit by the clock
 *   wavers         gives two answers by turns
 *   greedy = 1     answers one more where there is an apple
 *   resists        answers one more, except in a bundle
 */
#ifndef BAEM_TESTS_FAKE_HOST_H
#define BAEM_TESTS_FAKE_HOST_H

#include "check/check.h"

typedef struct {
    check_host host;
    bool is_broken; /* nothing builds */
    bool declines_copies;
    const char *refused; /* if given, a text with this in it does not build */
    long runs_allowed;   /* before it is interrupted; 0 for any number */
    long runs[RUN_ALONE + 1];
    int64_t asleep_ms; /* that the runs would have taken */
    int builds, live_programs;
} fake_host;

fake_host fake_host_new(void);

#endif
