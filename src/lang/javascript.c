/* JavaScript under Node, as a script and as a module. */
#include "lang/embedded.h"
#include "lang/habits.h"
#include "lang/harmless.h"
#include "lang/probes.h"
#include "lang/style.h"
#include "syntax/pattern.h"

// clang-format off
static const word_array standard_modules = WORDS(
    "assert", "async_hooks", "buffer", "child_process", "cluster", "console", "constants", "crypto",
    "dgram", "diagnostics_channel", "dns", "domain", "events", "fs", "http", "http2", "https",
    "inspector", "module", "net", "node", "os", "path", "perf_hooks", "process", "punycode",
    "querystring", "readline", "repl", "stream", "string_decoder", "sys", "timers", "tls",
    "trace_events", "tty", "url", "util", "v8", "vm", "wasi", "worker_threads", "zlib");
// clang-format on

/* Only as a whole statement of the top level, which is how an editor adds one unasked. */
static void find_import(adaptation *source, const syntax_node *statement) {
    const syntax_node *module = CHILD(statement, MODULE), *binding = statement;
    if (!module && IS(statement, FIXED) && node_part_count(statement) == 1) {
        binding = node_part(statement, 0);
        module = node_part(node_call_of(CHILD(binding, VALUE), WORDS("require")), 0);
    }
    if (IS(module, STRING) && FIRST_WITHIN(binding, DECLARED) &&
        !span_is_one_of(module->at + 1, strcspn(module->at + 1, ":/'\"`"), standard_modules))
        habit_import(source, (foreign_import){.module = module,
                                              .binding = binding,
                                              .harmless = binding == statement ? "" : "{} = 0"});
}

static void adapt(adaptation *source) {
    habit_find_files(source, &(file_opening){.functions = WORDS("readFileSync", "readFile",
                                                                "createReadStream")});
    FOR_EACH_CHILD(statement, source->tree->root) find_import(source, statement);
    /* Programs ask for the platform to tell the judge from their own machine. */
    FOR_EACH_NODE(node, source->tree->root)
        if (pattern_fits("process.platform", node, NULL) ||
            pattern_fits("$A.platform()", node, NULL))
            habit_run_as(source, habit_note(source, NOTE_NONE, node), node_end(node),
                         node_end(node), ".replace(/.*/, 'linux')");
}

static const harmless_words harmless = {
    .names =
        "Array BigInt Boolean Error Infinity Int16Array Int32Array Int8Array JSON Map Math NaN "
        "Number Object Promise Set String Symbol Uint16Array Uint32Array Uint8Array __dirname "
        "console isNaN module parseFloat parseInt process undefined",
    .modules = "fs node:fs path node:path readline node:readline",
    .barred_fields =
        "append binding chmod chown constructor copyFile cp createWrite dlopen exec fch "
        "ftrunc getBuiltin kill lch link mainModule mk open rename report require rm "
        "symlink truncate unlink utimes writeFile writeSync writev WriteStream",
    .importers = WORDS("require"),
};

static const code_idiom idioms[] = {
    SLIP("Array($A).fill(Array($B).fill($C))",
         "Array.from({ length: $A }, () => Array($B).fill($C))"),
    SLIP("new Array($A).fill(new Array($B).fill($C))",
         "Array.from({ length: $A }, () => new Array($B).fill($C))"),
    SLIP("$A.includes([$B, $C])", "$A.some((cell) => cell[0] === $B && cell[1] === $C)"),
    SLIP("$A.sort()", "$A.sort((a, b) => a[0] - b[0])"),
    SLIP("$A.sort()", "$A.sort((a, b) => a - b)"),
    SLIP("$A === $B", "$A === Number($B)"),
    SLIP("$A === $B", "Number($A) === $B"),
    SLIP("$A.set($B, $C)", "$A.set(Number($B), $C)"),
    SLIP("$A.split($B)", "$A.split($B).map(Number)"),
    SLIP("$A.split($B).map(Number)", "$A.split($B)"),
    TWINS("pop", "shift"),
    TWINS("push", "unshift"),
    SWAP("break;", "return;"),
    GUARD("$A[$B]", "$B < $A.length"),
    GUARD("$A[0]", "$A.length > 0"),
    EATING("$A.has($B)", "$A.delete($B);"),
    LAST_TURN("for (const $A of $B) $C", "$B.push([Infinity, \"D\"]);"),
    LAST_TURN("for (let $A of $B) $C", "$B.push([Infinity, \"D\"]);"),
    {0},
};

static const edit_style style = {
    .idioms = {brace_idioms, idioms},
    .adders = WORDS("push", "unshift", "add"),
    .quit = "process.exit();",
    .always = "true",
    .bundle = {.prelude = "const baem_at = new Array(%zu).fill(0);\n"
                          "const baem_left = baem_request.split(' ').map(Number);\n"
                          "for (let i = 2; i < baem_left.length; i += 2)\n"
                          "baem_at[baem_left[i]] = baem_left[i + 1];\n",
               .switches = "baem_at",
               .count_step = "if (--baem_left[%d] < 0) throw 1;"},
    .max_runs = 10000,
    .max_builds = 12,
};

static const probe_style probes = {
    .recorder = {runner_record_js},
    .open = ";",
    .variable = "baem.see(#, () => @); ",
    .close = "baem.step(#);",
    .test = "baem.test(#, (",
    .operand = "baem.operand(#, (",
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
    .id = "javascript", .title = "JavaScript",                                                     \
    .grammar = {tree_sitter_javascript, {query_javascript}, false}, .time_ms = 5000,               \
    .memory_mb = 256,                                                                              \
    .tools = {{.names = WORDS("node", "nodejs"),                                                   \
               .locate = WORDS("-p", "process.execPath"),                                          \
               .version = WORDS("-v")}},                                                           \
    .install_linux = APT "nodejs", .install_brew = "node", .source_name = name,                    \
    .support = {{"baem_serve.cjs", runner_serve_cjs}, {"package.json", "{}\n"}},                   \
    .build = WORDS("{tool}", "--check", name), .run = WORDS(NODE, ("{dir}/" name)),                \
    .serve = WORDS(NODE, "{dir}/baem_serve.cjs", ("{dir}/" name)), .empty_program = "",            \
    .print_words = WORDS("log", "write", "table", "timeEnd", "question"), .adapt = adapt,          \
    .harmless = &harmless, .print_pattern = "console.log($A);", .enough_tools = "Node 18",         \
    .signs = signs

#define MARKS "console.log", "readFileSync", "process.stdin", "===", "const ", ".toString()"

const language_spec javascript_language = {
    ANY_JAVASCRIPT("main.js"),
    .extensions = WORDS(".js", ".cjs"),
    .tags = WORDS("js", "node", "jsx"),
    .marks = WORDS(MARKS, "require("),
    .is_interpreted = true,
    .edits = &style,
    .probes = &probes,
};

const language_spec javascript_module_language = {
    ANY_JAVASCRIPT("main.mjs"),
    .extensions = WORDS(".mjs"),
    .marks = WORDS(MARKS, " from \"", " from '"),
};
