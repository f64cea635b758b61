/* Scratch folders do not outlive baem, even where it runs out of memory. */
#include "base/memory.h"
#include "posix/scratch.h"
#include "support.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static _Noreturn void run_out_of_memory_in(const char *parent) {
    static scratch_folder folders[3];
    setenv("TMPDIR", parent, 1);
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        if (!scratch_make(&folders[i]) || !scratch_write(&folders[i], "a/b", "c", 1)) _exit(1);
    scratch_remove(&folders[1]);
    close(STDERR_FILENO);
    out_of_memory();
}

TEST(running_out_of_memory_leaves_no_folder) {
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%s/baem-test-XXXXXX", scratch_parent());
    assert_non_null(mkdtemp(parent));
    pid_t child = fork();
    if (child == 0) run_out_of_memory_in(parent);
    int status = 0;
    waitpid(child, &status, 0);
    assert_int_equal(WEXITSTATUS(status), 2);
    assert_int_equal(rmdir(parent), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(running_out_of_memory_leaves_no_folder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
