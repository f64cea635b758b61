#include "cli/command.h"
#include "view/mistake_text.h"

#include <string.h>

enum { JSON, MARKDOWN, OPTION_COUNT };

static const option_spec options[OPTION_COUNT] = {
    [JSON] = {"json", 0, NULL, MSG_OPTION_JSON},
    [MARKDOWN] = {"markdown", 0, NULL, MSG_OPTION_MARKDOWN},
};

static void explain(const invocation *call, mistake_id id) {
    if (option_value(call, JSON))
        put_mistake_json(call->out, id);
    else if (option_value(call, MARKDOWN))
        put_mistake_markdown(call->out, id);
    else
        put_mistake(call->out, id);
}

static bool explain_named(const invocation *call) {
    if (call->operand_count > 1) return complain(call, MSG_SURPLUS_OPERAND, call->operands[1]);
    const char *name = call->operands[0];
    mistake_id id = mistake_find(name, strcspn(name, ":="));
    if (id == MISTAKE_COUNT) return complain(call, MSG_UNKNOWN_MISTAKE, name);
    explain(call, id);
    return true;
}

static bool list_all(const invocation *call) {
    bool json = option_value(call, JSON);
    if (!json && !option_value(call, MARKDOWN)) {
        put_mistake_list(call->out);
        if (call->out.colour) put_format(call->out, "\n%s\n", WORD(call->out, MSG_MISTAKES_MORE));
        return true;
    }
    if (!json) say_line(call->out, MSG_CATALOGUE_PAGE);
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) explain(call, id);
    return true;
}

static exit_code run(const invocation *call) {
    return (call->operand_count ? explain_named : list_all)(call) ? EXIT_FINE : EXIT_TROUBLE;
}

const command_spec mistakes_command = {
    .name = "mistakes",
    .operands = "[ID]",
    .examples = "baem mistakes\nbaem mistakes tail-first\n",
    .summary = MSG_MISTAKES_SUMMARY,
    .about = MSG_MISTAKES_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};
