/* A program must not be able to tell a warm runner from a process of its own. Each one here plays
 * one game several times warm and once fresh, and must end alike every time. */
#include "posix/program.h"
#include "support.h"

#include <signal.h>

typedef struct {
    const char *source, *printed;
    int status;
} known_program;

enum { WARM_RUNS = 3 };

typedef struct {
    posix_host host;
    build_job job;
    run_job runs[WARM_RUNS + 1];
    bool stayed_warm;
} program_trial;

static bool build_and_run(void *context, __attribute__((unused)) size_t index) {
    program_trial *trial = context;
    check_host *host = &trial->host.host;
    check_trouble trouble = {0};
    if (!host->build(host, &trial->job, 1, &trouble) || !trial->job.program) return false;
    for (size_t i = 0; i < COUNT_OF(trial->runs); i++) {
        trial->runs[i].input = "7\n8\n";
        trial->runs[i].request = "";
        run_options options = {trial->job.limits, i < WARM_RUNS ? RUN_WARM : RUN_FRESH, STOP_NEVER};
        host->run(host, trial->job.program, &trial->runs[i], 1, options, &trouble);
    }
    trial->stayed_warm = trial->job.program->idle_slots->runner.pid;
    host->release(host, trial->job.program);
    return true;
}

static void do_nothing(__attribute__((unused)) void *context) {}

/* Returns whether a runner outlived its last game. */
static bool play(const language_spec *language, known_program known) {
    static program_trial trial;
    trial = (program_trial){.job = {.language = language,
                                    .file = "a",
                                    .text = known.source,
                                    .size = strlen(known.source),
                                    .entry = "Main",
                                    .limits = {20000, 60000, 1 << 20}}};
    host_init(&trial.host);
    task_loop task = {.task = build_and_run, .context = &trial, .count = 1};
    assert_int_equal(pool_run(&trial.host.pool, 1, task, do_nothing), 0);
    if (trial.job.complaint) fail_msg("%s", trial.job.complaint);
    for (size_t i = 0; i < COUNT_OF(trial.runs); i++) {
        const run_result *result = &trial.runs[i].result;
        int status = result->end == RUN_SIGNALLED ? -result->code : result->code;
        if (!result->end || status != known.status || !text_equals(result->out.text, known.printed))
            fail_msg("run %zu of\n%s\nended with %d and printed: %s%s", i + 1, known.source, status,
                     result->out.text, result->err.text);
    }
    return trial.stayed_warm;
}

/* A runner may give up on any program but the first, which shows that there is a runner. */
#define PLAY_ALL(language, programs)                                                               \
    for (size_t i = 0; i < COUNT_OF(programs); i++) assert_true(play(language, (programs)[i]) || i)

TEST(python) {
    static const known_program programs[] = {
        {"print(globals().get('x'), input()); x = 1", "None 7\n", 0},
        {"import math; print(hasattr(math, 'x')); math.x = 1", "False\n", 0},
        {"import builtins; print(hasattr(builtins, 'x')); builtins.x = 1", "False\n", 0},
        {"import sys; print(sys.getrecursionlimit() < 5000); sys.setrecursionlimit(9999)", "True\n",
         0},
        {"import sys; print(sys.stdin.read(1)); sys.stdin.close(); sys.stdout.close()", "7\n", 0},
        {"print(open(0).read().split(), __name__)", "['7', '8'] __main__\n", 0},
        {"open(1, 'w').write('late')", "late", 0},
        {"import os; os.write(1, os.read(0, 2))", "7\n", 0},
        {"import os; print('lost'); os._exit(5)", "", 5},
        {"import os, sys; print(os.getenv('x')); os.environ['x'] = '1'", "None\n", 0},
        {"from os import environ as e; print(e.get('x')); e['x'] = '1'", "None\n", 0},
        {"from os import *; print(getenv('x')); environ['x'] = '1'", "None\n", 0},
        {"import collections.abc; import collections; print(collections.abc.Set.__name__)", "Set\n",
         0},
        {"import atexit; atexit.register(print, 2); print(1)", "1\n2\n", 0},
        {"import threading; threading.Timer(0.02, print, [2]).start(); print(1)", "1\n2\n", 0},
        {"print(1); exit(3)", "1\n", 3},
        {"print(1); exit('words')", "1\n", 1},
        {"print(1); [][0]", "1\n", 1},
        {"def f(n): return n and f(n - 1)\nprint(f(995)); f(1000)", "0\n", 1},
    };
    PLAY_ALL(&python_language, programs);
}

TEST(javascript) {
    static const known_program programs[] = {
        {"console.log(typeof x); x = 1", "undefined\n", 0},
        {"console.log(typeof URL); URL = 1", "function\n", 0},
        {"console.log(typeof [].x); Array.prototype.x = 1", "undefined\n", 0},
        {"console.log(require('fs').readFileSync('/dev/stdin').length)", "4\n", 0},
        {"require('readline').createInterface({input: process.stdin})"
         ".on('line', console.log).on('close', () => { console.log('end'); process.exit() })",
         "7\n8\nend\n", 0},
        {"process.on('exit', () => console.log(2)); setTimeout(console.log, 5, 1)", "1\n2\n", 0},
        {"try { process.exit(4) } finally { console.log('never') }", "", 4},
        {"process.exitCode = 3; console.log(require.main === module)", "true\n", 3},
        {"Promise.reject(1); console.log(1)", "1\n", 1},
        {"console.log(1); null.x", "1\n", 1},
    };
    PLAY_ALL(&javascript_language, programs);
    play(&javascript_module_language,
         (known_program){"import fs from 'fs'; console.log(await fs.readFileSync(0).length)", "4\n",
                         0});
}

#define JAVA(body)                                                                                 \
    "import java.io.*; public class Main { static int n;"                                          \
    "public static void main(String[] a) throws Exception { " body " } }"

TEST(java) {
    static const known_program programs[] = {
        {JAVA("System.out.print(n++ + System.in.read()); System.in.close();"
              "new PrintWriter(System.out).print(\"lost\");"
              "try { System.exit(3); } finally { System.out.print(\"never\"); }"),
         "55", 3},
        {JAVA("new Thread(null, () -> { try { Thread.sleep(30); } catch (Exception e) {}"
              "System.out.print(2); System.out.close(); }, \"\", 1 << 26).start();"
              "System.out.print(1); n = 1 / n;"),
         "12", 1},
        {JAVA("Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(2)));"
              "new FileOutputStream(FileDescriptor.out).write('1');"),
         "12", 0},
    };
    PLAY_ALL(&java_language, programs);
    const char *not_public = "class Main { static void main(String[] a) { System.out.print(1); } }";
    assert_true(play(&java_language, (known_program){not_public, "", 1}));
}

TEST(c) {
    static const known_program programs[] = {
        {"#include <stdio.h>\n#include <stdlib.h>\nint n;\nvoid read(void) { puts(\"\"); }\n"
         "int main() { atexit(read); printf(\"%d%c\", n++, getchar()); return 3; }",
         "07\n", 3},
        {"#include <stdio.h>\n#include <stdlib.h>\nint main() { puts(\"lost\"); abort(); }", "",
         -SIGABRT},
    };
    PLAY_ALL(&c_language, programs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(python),
        cmocka_unit_test(javascript),
        cmocka_unit_test(java),
        cmocka_unit_test(c),
    };
    process_prepare();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
