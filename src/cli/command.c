#include "cli/command.h"

#include "base/array.h"
#include "base/memory.h"

#include <errno.h>
#include <getopt.h>
#include <string.h>

/* getopt_long reports an option as its index plus this, clear of every letter. */
enum { OPERAND = 1, FIRST_CODE = 256, MAX_OPTIONS = 32 };

const option_spec common_options[COMMON_OPTION_COUNT] = {
    [OPTION_LANG] = {.name = "lang", .value = "en|ko", .help = MSG_OPTION_LANG},
    [OPTION_HELP] = {.name = "help", .letter = 'h', .help = MSG_OPTION_HELP},
    [OPTION_VERSION] = {.name = "version", .help = MSG_OPTION_VERSION},
};

void start_complaint(const invocation *call) {
    put_raw(call->err, "baem: ");
}

static const char *option_given(const invocation *call, const option_spec *option) {
    for (int i = call->given_count - 1; i >= 0; i--)
        if (call->given[i].option == option) return call->given[i].value;
    return NULL;
}

static bool choose(const invocation *call, const option_spec *spec, int *choice) {
    const char *text = option_given(call, spec);
    if (!text) return true;
    const char *name = spec->value;
    for (int i = 0; *name; i++) {
        size_t length = strcspn(name, "|");
        if (length == strlen(text) && memcmp(name, text, length) == 0) {
            *choice = i;
            return true;
        }
        name += length + (name[length] == '|');
    }
    return complain(call, MSG_BAD_CHOICE, spec->name, spec->value, text);
}

/* The command's own options follow the common ones. */
static const option_spec *spec_at(const command_spec *command, int index) {
    return index < COMMON_OPTION_COUNT ? &common_options[index]
                                       : &command->options[index - COMMON_OPTION_COUNT];
}

/* One step of getopt_long. */
static int next_code(const command_spec *command, int argc, char **argv) {
    struct option options[MAX_OPTIONS + 1] = {{0}};
    /* '-' has operands handed over in their place, and ':' tells a missing value apart. */
    char letters[2 * MAX_OPTIONS + 3] = "-:", *letter = letters + strlen(letters);
    int count = COMMON_OPTION_COUNT + command->option_count;
    for (int i = 0; i < count; i++) {
        const option_spec *spec = spec_at(command, i);
        options[i] = (struct option){
            .name = spec->name, .has_arg = spec->value != NULL, .val = FIRST_CODE + i};
        if (spec->letter) *letter++ = spec->letter;
        if (spec->letter && spec->value) *letter++ = ':';
    }
    int code = getopt_long(argc, argv, letters, options, NULL);
    for (int i = 0; i < count; i++)
        if (spec_at(command, i)->letter == code) return FIRST_CODE + i;
    return code;
}

static void give(invocation *call, const option_spec *option, const char *value) {
    if (!value && option_given(call, option)) return; /* so that -hhh needs no more room than -h */
    call->given[call->given_count++] = (struct given_option){option, value ? value : ""};
}

static void take_operand(invocation *call, const command_spec *const *commands, size_t count,
                         char *word) {
    if (!call->has_command && !call->operand_count) {
        if (strcmp(word, "help") == 0) {
            give(call, &common_options[OPTION_HELP], NULL);
            return;
        }
        for (size_t i = 0; i < count; i++) {
            if (strcmp(commands[i]->name, word) != 0) continue;
            call->command = commands[i];
            call->has_command = true;
            return;
        }
    }
    call->operands[call->operand_count++] = word;
}

bool command_parse(invocation *call, const command_spec *const *commands, size_t count, int argc,
                   char **argv) {
    call->command = commands[0];
    call->given = xcalloc((size_t)argc + MAX_OPTIONS, sizeof *call->given);
    call->operands = xcalloc((size_t)argc, sizeof *call->operands);
    /* The first fault is told at the end, when the language to tell it in is known. */
    const char *faulty = NULL;
    message_id fault = MSG_UNKNOWN_OPTION;
    for (;;) {
        int at = optind, code = next_code(call->command, argc, argv);
        if (code == -1) break;
        if (code == OPERAND) {
            take_operand(call, commands, count, optarg);
        } else if (code >= FIRST_CODE) {
            const option_spec *option = spec_at(call->command, code - FIRST_CODE);
            give(call, option, option->value ? optarg : NULL);
            call->has_command |= !call->operand_count && code >= FIRST_CODE + COMMON_OPTION_COUNT;
        } else if (!faulty) {
            faulty = argv[at];
            if (code == ':') fault = MSG_OPTION_NEEDS_VALUE;
        }
    }
    while (optind < argc) call->operands[call->operand_count++] = argv[optind++];

    int locale = (int)call->out.locale;
    bool ok = choose(call, &common_options[OPTION_LANG], &locale);
    call->out.locale = call->err.locale = (locale_id)locale;
    /* A word that should have been a command is the greater fault, and the caller's to tell. */
    if (!call->has_command && call->operand_count && call->operands[0] == argv[1] &&
        *argv[1] != '-')
        return ok;
    ok = ok && (!faulty || complain(call, fault, faulty));
    if (!ok) say_line(call->err, MSG_TRY_HELP, call->command->name);
    return ok;
}

void command_release(invocation *call) {
    free(call->given);
    free((void *)call->operands);
}

bool has_common_option(const invocation *call, int index) {
    return option_given(call, &common_options[index]) != NULL;
}

const char *option_at(const invocation *call, int index, int position) {
    for (int i = 0; i < call->given_count; i++)
        if (call->given[i].option == &call->command->options[index] && position-- == 0)
            return call->given[i].value;
    return NULL;
}

const char *option_value(const invocation *call, int index) {
    return option_given(call, &call->command->options[index]);
}

bool option_number(const invocation *call, int index, int64_t least, int64_t most,
                   int64_t *number) {
    const char *text = option_value(call, index);
    if (!text) return true;
    char *end;
    errno = 0;
    long long value = strtoll(text, &end, 10);
    if (errno || end == text || *end || value < least || value > most)
        return complain(call, MSG_BAD_NUMBER, call->command->options[index].name, NUMBER(least),
                        NUMBER(most), text);
    *number = value;
    return true;
}

bool option_choice(const invocation *call, int index, int *choice) {
    return choose(call, &call->command->options[index], choice);
}

bool option_mistakes(const invocation *call, int index, mistake_set *mistakes) {
    for (int i = 0; option_at(call, index, i); i++) {
        const char *unknown = mistakes_parse(mistakes, option_at(call, index, i));
        if (!unknown) continue;
        char item[64];
        snprintf(item, sizeof item, "%.*s", (int)strcspn(unknown, ","), unknown);
        return complain(call, MSG_UNKNOWN_MISTAKE, item);
    }
    return true;
}
