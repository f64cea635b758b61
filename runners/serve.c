/* Linked into a C or C++ program, this forks it for each game before anything else has run.
 * It calls readv and writev because learners name their own functions read and write. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#endif
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C"
#endif
    char *
    getenv(const char *name); /* <stdlib.h> would treble the time that C++ takes over this */

char baem_request[256];

/* For record.h. */
#ifdef __cplusplus
extern "C"
#endif
    void
    baem_log(const char *bytes, unsigned long size) {
    struct iovec line = {(void *)bytes, size};
    writev(2, &line, 1);
}

/* Until main, a C++ program's own globals may print or read, so this comes before those too. */
__attribute__((constructor(101))) static void baem_serve(void) {
    enum { REQUESTS = 3, REPLIES = 4 };
    unsigned char reply[2] = {0, 0};
    struct iovec in = {baem_request, sizeof baem_request}, out = {reply, sizeof reply};
    if (!getenv("BAEM_SERVE")) return;
    while (writev(REPLIES, &out, 1) == sizeof reply &&
           readv(REQUESTS, &in, 1) == sizeof baem_request) {
        int status = 0;
        pid_t child = fork();
        if (child <= 0) { /* without a fork, the runner itself plays this one game */
            close(REQUESTS);
            close(REPLIES);
            return;
        }
        waitpid(child, &status, 0);
        reply[0] = (unsigned char)(WIFSIGNALED(status) ? WTERMSIG(status) : 0);
        reply[1] = (unsigned char)(WIFEXITED(status) ? WEXITSTATUS(status) : 0);
    }
    _exit(0);
}
