/* A command: its options with their help, and one invocation of it. */
#ifndef BAEM_CLI_COMMAND_H
#define BAEM_CLI_COMMAND_H

#include "mistakes/catalogue.h"
#include "view/writer.h"

/* "What you gave me is wrong" is not "I could not do my job". */
typedef enum { EXIT_FINE = 0, EXIT_FOUND_FAULT = 1, EXIT_TROUBLE = 2 } exit_code;

typedef struct {
    const char *name;
    char letter;       /* or 0 */
    const char *value; /* what the help calls it, `a|b` for a choice, or NULL for a flag */
    message_id help;
} option_spec;

enum { OPTION_LANG, OPTION_HELP, OPTION_VERSION, COMMON_OPTION_COUNT };
extern const option_spec common_options[COMMON_OPTION_COUNT];

typedef struct invocation invocation;

typedef struct {
    const char *name, *operands, *examples;
    message_id summary, about;
    const option_spec *options; /* each command names their indexes in an enum of its own */
    int option_count;
    exit_code (*run)(const invocation *call);
} command_spec;

extern const command_spec solve_command, show_command, check_command, trace_command,
    mistakes_command, gen_command, validate_command;

struct invocation {
    const command_spec *command;
    bool has_command; /* it was named, or one of its own options was given */
    text_writer out, err;
    struct given_option {
        const option_spec *option;
        const char *value;
    } * given;
    int given_count;
    char **operands;
    int operand_count;
};

/* Parses a whole command line, and sets the writers' locale if it asks for one. The first of
 * `commands` is the default. Returns false once an error has been reported. */
bool command_parse(invocation *call, const command_spec *const *commands, size_t count, int argc,
                   char **argv);
void command_release(invocation *call);

bool has_common_option(const invocation *call, int index);

/* The last value given, "" for a flag, or NULL. */
const char *option_value(const invocation *call, int index);

/* The values of an option that may be repeated, by their position from 0; NULL after the last. */
const char *option_at(const invocation *call, int index, int position);

/* Each of these leaves its result alone if the option is absent, and complains if it is bad. */
bool option_number(const invocation *call, int index, int64_t least, int64_t most, int64_t *number);
bool option_choice(const invocation *call, int index, int *choice);
bool option_mistakes(const invocation *call, int index, mistake_set *mistakes);

/* Says `baem: MESSAGE` on standard error, and is false. */
#define complain(call, ...) (start_complaint(call), say_line((call)->err, __VA_ARGS__), false)
void start_complaint(const invocation *call);

static inline const char *error_text(const invocation *call, int error) {
    return errno_text(call->err.locale, error);
}

#endif
