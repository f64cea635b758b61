#include "base/array.h"
#include "cli/help.h"
#include "cli/stream.h"
#include "lang/language.h"
#include "posix/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const command_spec *const commands[] = {
    &solve_command,    &show_command, &check_command,    &trace_command,
    &mistakes_command, &gen_command,  &validate_command,
};

static locale_id locale_of_environment(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    bool korean = name && strncmp(name, "ko", 2) == 0 && strchr("_-.@", name[2]);
    return korean ? KOREAN : ENGLISH;
}

/* Without a command baem solves standard input, or a file of games that follows an option. */
static bool can_do_without_command(const invocation *call, const char *first_argument) {
    const char *word = call->operand_count ? call->operands[0] : "-";
    bool is_file = access(word, F_OK) == 0, is_code = language_of(word) != NULL;
    if (strcmp(word, "-") == 0 || (is_file && !is_code && word != first_argument)) return true;
    return complain(call, is_file ? MSG_FILE_FOR_COMMAND : MSG_UNKNOWN_COMMAND, word,
                    is_code ? "check" : "solve");
}

static exit_code run(invocation *call, int argc, char **argv) {
    if (!command_parse(call, commands, COUNT_OF(commands), argc, argv)) return EXIT_TROUBLE;
    bool asks_help = has_common_option(call, OPTION_HELP);
    bool is_bare = !call->has_command && !call->operand_count;
    if (asks_help && call->has_command)
        put_command_help(call->out, call->command);
    else if (!asks_help && has_common_option(call, OPTION_VERSION))
        put_raw(call->out, "baem " BAEM_VERSION "\n");
    else if (asks_help || (is_bare && isatty(STDIN_FILENO)))
        put_overview(call->out, commands, COUNT_OF(commands));
    else if (call->has_command || can_do_without_command(call, argv[1]))
        return call->command->run(call);
    else
        return EXIT_TROUBLE;
    return EXIT_FINE;
}

int main(int argc, char **argv) {
    /* A closed pipe or a full quota is then an error to report, and no sudden death. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    standard_stream out, err;
    invocation call = {.out = stream_open(&out, stdout), .err = stream_open(&err, stderr)};
    call.out.locale = call.err.locale = locale_of_environment();
    exit_code code = run(&call, argc, argv);
    stream_close(&out);
    /* An earlier failure has left no errno, so one more byte is tried to get it back. */
    if (ferror(stdout)) fputc('\n', stdout);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        const char *cause = error_text(&call, errno);
        (void)complain(&call, MSG_CANNOT_PRINT, cause);
        code = EXIT_TROUBLE;
    }
    stream_close(&err);
    command_release(&call);
    interrupt_deliver();
    return (int)code;
}
