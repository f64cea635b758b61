/* JavaScript under Node, as a script and as a module. */
#include "lang/habits.h"
#include "lang/runners.h"
#include "lang/style.h"

// clang-format off
static const word_array standard_modules = WORDS(
    "assert", "async_hooks", "buffer", "child_process", "cluster", "console", "constants", "crypto",
    "dgram", "diagnostics_channel", "dns", "domain", "events", "fs", "http", "http2", "https",
    "inspector", "module", "net", "node", "os", "path", "perf_hooks", "process", "punycode",
    "querystring", "readline", "repl", "stream", "string_decoder", "sys", "timers", "tls",
    "trace_events", "tty", "url", "util", "v8", "vm", "wasi", "worker_threads", "zlib");
// clang-format on

/* Only as a whole declaration at the margin, which is how an editor adds one unasked. */
static void find_import(adaptation *source, source_token module, const char *end) {
    source_token first = token_at(line_start(source->text, module.at), module.syntax);
    if (module.kind != TOKEN_STRING || module.length < 3 ||
        !token_is(first, "const", "let", "var", "import") ||
        first.at != line_start(source->text, first.at) ||
        span_is_one_of(module.at + 1, strcspn(module.at + 1, ":/'\"`"), standard_modules))
        return;
    module.at++;
    module.length -= 2;
    habit_import(source, (foreign_import){.module = module,
                                          .names = token_next(first),
                                          .statement = first.at,
                                          .end = end,
                                          .harmless = ""});
}

static void adapt(adaptation *source) {
    FOR_EACH_TOKEN (token, source->text, &source->language->syntax) {
        source_token next = token_next(token), third = token_next(next);
        habit_split_on_crlf(source, token);
        if (tokens_are(token, "require", "(") && !token_is(token_next(token_closing(next)), "."))
            find_import(source, third, token_end(token_closing(next)));
        if (token_is(token, "from")) find_import(source, next, token_end(next));
        /* Programs ask for the platform to tell the judge from their own machine. */
        bool is_call = tokens_are(token, ".", "platform", "(");
        if (is_call || tokens_are(token, "process", ".", "platform")) {
            const char *end = token_end(token_closing(third));
            habit_replace(source, habit_note(source, NOTE_NONE, token), end, end,
                          ".replace(/.*/, 'linux')");
        }
        if (token_is(token, "readFileSync", "readFile", "createReadStream") && token_is(next, "("))
            token = habit_open_file(source, next, false);
    }
}

static const code_idiom idioms[] = {
    {EDIT_QUEUE_END, ".pop()", ".shift()"},
    {EDIT_QUEUE_END, ".shift()", ".pop()"},
    {EDIT_QUEUE_END, ".push(", ".unshift("},
    {EDIT_QUEUE_END, ".unshift(", ".push("},
    {EDIT_IDIOM, "Array($5).fill(Array($6).fill($7))",
     "Array.from({ length: $5 }, () => Array($6).fill($7))"},
    {EDIT_IDIOM, "new Array($5).fill(new Array($6).fill($7))",
     "Array.from({ length: $5 }, () => new Array($6).fill($7))"},
    {EDIT_IDIOM, "$1.includes([$2, $3])", "$1.some((cell) => cell[0] === $2 && cell[1] === $3)"},
    {EDIT_CONVERSION, ".sort()", ".sort((a, b) => a[0] - b[0])"},
    {EDIT_CONVERSION, ".sort()", ".sort((a, b) => a - b)"},
    {EDIT_CONVERSION, "=== $1", "=== Number($1)"},
    {EDIT_CONVERSION, "$1 ===", "Number($1) ==="},
    {EDIT_CONVERSION, ".set($1,", ".set(Number($1),"},
    {EDIT_CONVERSION, ".split($1);", ".split($1).map(Number);"},
    {EDIT_GUARD, "$1[$2]", "?$2 < $1.length"},
    {EDIT_GUARD, "$1[0]", "?$1.length > 0"},
    {EDIT_SENTINEL, "for ($5 of $1)", "@$1.push([Infinity, \"D\"])"},
    {EDIT_EAT, "$1.has($5)", ">$1.delete($5)"},
    {0},
};

static void add_variant(text_buffer *bundle, const char *text, size_t number, long steps) {
    edit_list edits = {0};
    style_count_steps(&edits, text, &javascript_language.syntax, "if (--baemSteps < 0) throw 1;");
    if (number) buffer_putc(bundle, '\0');
    buffer_printf(bundle, "let baemSteps = %ld;\n", steps);
    style_add_edited(bundle, &edits, text);
}

static const edit_style style = {
    .and_word = "&&",
    .or_word = "||",
    .true_word = "true",
    .false_word = "false",
    .terminator = ";",
    .idioms = idioms,
    .adders = WORDS("push", "unshift", "add"),
    .variants_per_build = 500,
    .max_variants = 3000,
    .max_runs = 12000,
    .add_variant = add_variant,
};

static const error_sign signs[] = {
    {.hint = NOTE_MISSING_MODULE, .said = WORDS("MODULE_NOT_FOUND")},
    {.since = VERSION(14, 0), .said = WORDS("?.", "??"), .also = WORDS("SyntaxError")},
    {.since = VERSION(15, 0), .said = WORDS("?\?=", "||=", "&&="), .also = WORDS("SyntaxError")},
    {.since = VERSION(15, 0), .said = WORDS(".replaceAll is not a function")},
    {.since = VERSION(16, 6), .said = WORDS(".at is not a function")},
    {0},
};

#define NODE "{tool}", "--stack-size={stack}"

/* Node obeys the nearest package.json, which might otherwise lie above the scratch folder. */
#define ANY_JAVASCRIPT(name)                                                                       \
    .id = "javascript", .title = "JavaScript", .syntax = {.backquotes = true}, .time_ms = 5000,    \
    .memory_mb = 256,                                                                              \
    .tools = {{.names = WORDS("node", "nodejs"),                                                   \
               .locate = WORDS("-p", "process.execPath"),                                          \
               .version = WORDS("-v")}},                                                           \
    .install_linux = APT "nodejs", .install_brew = "node", .source_name = name,                    \
    .support = {{"baem_serve.cjs", runner_serve_cjs}, {"package.json", "{}\n"}},                   \
    .build = WORDS("{tool}", "--check", name), .run = WORDS(NODE, ("{dir}/" name)),                \
    .serve = WORDS(NODE, "{dir}/baem_serve.cjs", ("{dir}/" name)), .empty_program = "",            \
    .print_words = WORDS("log", "write", "table", "timeEnd", "question"), .adapt = adapt,          \
    .enough_tools = "Node 18", .signs = signs

#define MARKS "console.log", "readFileSync", "process.stdin", "===", "const ", ".toString()"

const language_spec javascript_language = {
    ANY_JAVASCRIPT("main.js"),
    .extensions = WORDS(".js", ".cjs"),
    .tags = WORDS("js", "node", "jsx"),
    .marks = WORDS(MARKS, "require("),
    .is_interpreted = true,
    .edits = &style,
};

const language_spec javascript_module_language = {
    ANY_JAVASCRIPT("main.mjs"),
    .extensions = WORDS(".mjs"),
    .marks = WORDS(MARKS, " from \"", " from '"),
};
