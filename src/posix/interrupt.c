#include "posix/interrupt.h"

#include "base/array.h"

#include <signal.h>
#include <stdatomic.h>

/* A signal handler has no other way to speak. */
static atomic_int pending_signal;
static atomic_bool cancelled;

static void note_signal(int number) {
    pending_signal = number;
}

void interrupt_defer(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        /* Under nohup, a signal that was ignored stays so. */
        bool ignored = sigaction(signals[i], NULL, &before) == 0 && before.sa_handler == SIG_IGN;
        if (!ignored || signals[i] == SIGINT) sigaction(signals[i], &action, NULL);
    }
}

bool interrupt_pending(void) {
    return pending_signal || cancelled;
}

void interrupt_cancel(bool is_cancelled) {
    cancelled = is_cancelled;
}

bool interrupt_is_cancel(void) {
    return cancelled && !pending_signal;
}

void interrupt_deliver(void) {
    if (!pending_signal) return;
    signal(pending_signal, SIG_DFL);
    raise(pending_signal);
}
