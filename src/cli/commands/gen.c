#include "cli/output.h"
#include "generate/generate.h"
#include "mistakes/outcome.h"
#include "posix/interrupt.h"

#include <time.h>
#include <unistd.h>

enum { SEED, COUNT, KIND, SUITE, OUTPUT, OPTION_COUNT };

static const option_spec options[OPTION_COUNT] = {
    [SEED] = {"seed", 0, "S", MSG_OPTION_GEN_SEED},
    [COUNT] = {"count", 0, "N", MSG_OPTION_COUNT},
    [KIND] = {"kind", 0, GAME_KIND_NAMES, MSG_OPTION_KIND},
    [SUITE] = {"suite", 0, NULL, MSG_OPTION_SUITE},
    [OUTPUT] = {"output", 'o', "DIR", MSG_OPTION_GEN_OUTPUT},
};

static bool emit(const invocation *call, const baem_game *game, size_t index, const char *group) {
    const char *folder = option_value(call, OUTPUT);
    if (folder) {
        char name[48];
        snprintf(name, sizeof name, "%03zu-%s", index + 1, group);
        return output_write_case(call, folder, name, game, right_answer(game)) &&
               !interrupt_pending();
    }
    char *text = must_have(game_to_text(game));
    put_format(call->out, "%s%s", index ? "\n" : "", text);
    free(text);
    return !call->out.buffer->failed;
}

static bool emit_suite(const invocation *call) {
    if (option_value(call, SEED) || option_value(call, COUNT) || option_value(call, KIND))
        return complain(call, MSG_OPTIONS_CONFLICT, "--suite", "--seed, --count, --kind");
    game_suite suite;
    suite_build(&suite);
    bool ok = true;
    for (size_t i = 0, written = 0; ok && i < suite.list.count; i++)
        if (suite.labels[i].telling)
            ok = emit(call, suite.list.games[i], written++, suite.labels[i].group);
    game_list_release(&suite.list);
    return ok;
}

static bool emit_random(const invocation *call) {
    int64_t seed = (int64_t)time(NULL) << 22 ^ getpid(), count = 1;
    int kind = KIND_MIXED;
    bool ok = option_number(call, SEED, 0, INT64_MAX, &seed) &&
              option_number(call, COUNT, 1, INT32_MAX, &count) && option_choice(call, KIND, &kind);
    random_source random = {(uint64_t)seed};
    for (size_t i = 0; ok && i < (size_t)count; i++) {
        baem_game *game = generate_game((game_kind)kind, &random);
        ok = emit(call, game, i, "random");
        baem_game_free(game);
    }
    return ok;
}

static exit_code run(const invocation *call) {
    bool ok = call->operand_count ? complain(call, MSG_SURPLUS_OPERAND, call->operands[0])
                                  : (option_value(call, SUITE) ? emit_suite : emit_random)(call);
    return ok ? EXIT_FINE : EXIT_TROUBLE;
}

const command_spec gen_command = {
    .name = "gen",
    .operands = "",
    .examples = "baem gen --seed 7 --kind tail | baem show\nbaem gen --suite -o test\n",
    .summary = MSG_GEN_SUMMARY,
    .about = MSG_GEN_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};
