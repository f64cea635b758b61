/* Ctrl-C and its kin, put off until children are stopped and half-written files are gone. */
#ifndef BAEM_POSIX_INTERRUPT_H
#define BAEM_POSIX_INTERRUPT_H

#include <stdbool.h>

/* From now on these signals only raise a flag, which long work must poll. */
void interrupt_defer(void);
bool interrupt_pending(void);

/* Makes long work stop as it does for a signal, until this is called with false. */
void interrupt_cancel(bool is_cancelled);
bool interrupt_is_cancel(void); /* and no signal has come */

/* Dies of the signal that was put off, if any, so that a calling shell sees it and stops too. */
void interrupt_deliver(void);

#endif
