/* Python, under CPython and under PyPy. */
#include "lang/embedded.h"
#include "lang/habits.h"
#include "lang/harmless.h"
#include "lang/probes.h"
#include "lang/style.h"
#include "syntax/pattern.h"

// clang-format off
/* The public modules of Python 3.8 to 3.14. Some are fragile: they were dropped, are packaged
 * apart, or have parts for Windows alone. */
static const word_array fragile_modules = WORDS(
    "aifc", "asynchat", "asyncio", "asyncore", "audioop", "binhex", "cgi", "cgitb", "chunk",
    "crypt", "curses", "distutils", "imghdr", "imp", "lib2to3", "mailcap", "nntplib", "pipes",
    "smtpd", "sndhdr", "sunau", "telnetlib", "tkinter", "turtle", "uu", "xdrlib");
static const word_array standard_modules = WORDS(
    "abc", "annotationlib", "antigravity", "argparse", "array", "ast", "atexit", "base64", "bdb",
    "binascii", "bisect", "builtins", "bz2", "cProfile", "calendar", "cmath", "cmd", "code",
    "codecs", "codeop", "collections", "colorsys", "compileall", "compression", "concurrent",
    "configparser", "contextlib", "contextvars", "copy", "copyreg", "csv", "ctypes", "dataclasses",
    "datetime", "dbm", "decimal", "difflib", "dis", "doctest", "email", "encodings", "ensurepip",
    "enum", "errno", "faulthandler", "fcntl", "filecmp", "fileinput", "fnmatch", "fractions",
    "ftplib", "functools", "gc", "genericpath", "getopt", "getpass", "gettext", "glob", "graphlib",
    "grp", "gzip", "hashlib", "heapq", "hmac", "html", "http", "imaplib", "importlib", "inspect",
    "io", "ipaddress", "itertools", "json", "keyword", "linecache", "locale", "logging", "lzma",
    "mailbox", "marshal", "math", "mimetypes", "mmap", "modulefinder", "multiprocessing", "netrc",
    "ntpath", "numbers", "opcode", "operator", "optparse", "os", "pathlib", "pdb", "pickle",
    "pickletools", "pkgutil", "platform", "plistlib", "poplib", "posix", "posixpath", "pprint",
    "profile", "pstats", "pty", "pwd", "py_compile", "pyclbr", "pydoc", "pyexpat", "queue",
    "quopri", "random", "re", "readline", "reprlib", "resource", "rlcompleter", "runpy", "sched",
    "secrets", "select", "selectors", "shelve", "shlex", "shutil", "signal", "site", "smtplib",
    "socket", "socketserver", "sqlite3", "sre_compile", "sre_constants", "sre_parse", "ssl", "stat",
    "statistics", "string", "stringprep", "struct", "subprocess", "symtable", "sys", "sysconfig",
    "syslog", "tabnanny", "tarfile", "tempfile", "termios", "textwrap", "this", "threading", "time",
    "timeit", "token", "tokenize", "tomllib", "trace", "traceback", "tracemalloc", "tty", "types",
    "typing", "unicodedata", "unittest", "urllib", "uuid", "venv", "warnings", "wave", "weakref",
    "webbrowser", "wsgiref", "xml", "xmlrpc", "zipapp", "zipfile", "zipimport", "zlib", "zoneinfo");
// clang-format on

/* The copy is UTF-8, whatever a `coding:` comment in its first two lines says. */
static void void_coding_comment(adaptation *source) {
    const char *line = source->tree->text;
    for (int i = 0; i < 2; i++, line = line_after(line)) {
        const char *word = strstr(line, "coding");
        if (line[strspn(line, " \t")] == '#' && word && word < line_after(line))
            habit_run_as(source, habit_note(source, NOTE_NONE, &(syntax_node){.at = word}), word,
                         word + 1, "C");
    }
}

/* Only at the margin: an import that is indented may be guarded, or never reached. */
static void find_import(adaptation *source, const syntax_node *module) {
    const syntax_node *line = ANCESTOR(module, IMPORT), *top = FIRST_WITHIN(module, NAME);
    if (!top || top->at != module->at || *top->at == '_' || line->parent != source->tree->root ||
        node_in(top, standard_modules))
        return;
    bool is_whole_line = node_is(line + 1, "from");
    const syntax_node *item = module->parent == line ? module : module->parent;
    habit_import(source, (foreign_import){.module = top,
                                          .binding = is_whole_line ? line : item,
                                          .harmless = is_whole_line ? "pass" : "__future__",
                                          .is_fragile = node_in(top, fragile_modules)});
}

static void find_input_habits(adaptation *source, const syntax_node *call) {
    const syntax_node *arguments = CHILD(call, ARGUMENTS), *prompt = node_part(arguments, 0);
    bool holds_window = call->end == source->tree->root->end && IS(call->parent, STATEMENT);
    if (holds_window)
        habit_pause(source, call, "pass");
    else if (prompt && !node_is(prompt, "''", "\"\""))
        replace_node(&habit_note(source, NOTE_PROMPT, call)->to_submit, source->tree, arguments,
                     "()");
}

static bool reads_path_object(const syntax_node *call) {
    const syntax_node *arguments = node_call_of(call, WORDS("open"));
    return node_call_of(call, WORDS("read_text", "read_bytes")) ||
           (arguments && IS(arguments - 1, FIELD) &&
            (node_is(arguments + 2, ")", "'r'", "\"r\"") ||
             text_starts_with(arguments[2].at, "encoding")));
}

static void adapt(adaptation *source) {
    const file_opening opening = {
        .redirections = WORDS("sys.stdin = $A", "sys.stdout = $A"),
        .standard_input = {{"open($A)", "open(0)"}, {"open($A, $B)", "open(0)"}}};
    void_coding_comment(source);
    habit_find_files(source, &opening);
    FOR_EACH_NODE(node, source->tree->root) {
        const syntax_node *callee = node_callee(node);
        if (IS(node, MODULE)) find_import(source, node);
        if (IS(callee, NAME) && node_is(callee, "input")) find_input_habits(source, node);
        habit_system_pause(source, node);
        if (pattern_fits("sys.platform", node, NULL))
            habit_run_as(source, habit_note(source, NOTE_NONE, node), node->at, node_end(node),
                         "'linux'");
        /* Joined to anything, an absolute path stays itself. */
        if (reads_path_object(node))
            habit_replace(source, habit_note(source, NOTE_INPUT_FILE, callee),
                          &(syntax_node){.at = callee->at}, "joinpath(\"/dev/stdin\").");
        else if (node_is(callee, "open"))
            habit_open_file(source, &opening, callee + 1);
    }
}

static const harmless_words harmless = {
    .names =
        "EOFError Exception IndexError KeyError StopIteration ValueError __name__ abs all any "
        "bool chr classmethod deque dict divmod enumerate exit filter float frozenset id input "
        "int isinstance iter len list map max min next object ord pow print property quit range "
        "repr reversed round set sorted staticmethod stdin str sum super tuple type zip",
    .modules =
        "__future__ array bisect collections copy dataclasses enum functools heapq itertools "
        "math operator pprint queue re string sys time typing",
    .barred_fields = "_os _sys _thread __b __d __get __glo __im __lo __sp __subc attrgetter "
                     "breakpoint builtins inspect methodcaller modules os threading",
    .openers = WORDS("open"),
};

static const code_idiom idioms[] = {
    SLIP("$A == $B", "$A = $B"),
    SLIP("$A = $A - 1", "$A = ($A - 1) % 4"),
    SLIP("$A -= 1", "$A = ($A - 1) % 4"),
    SLIP("$A - $B % 4", "($A - $B) % 4"),
    SLIP("abs($A - 1) % 4", "($A - 1) % 4"),
    SLIP("return $A - 1", "return ($A - 1) % 4"),
    SLIP("return $A + 1", "return ($A + 1) % 4"),
    SLIP("[[$A] * $B] * $C", "[[$A] * $B for _ in range($C)]"),
    SLIP("deque(($A, $B))", "deque([($A, $B)])"),
    SLIP("deque([$A, $B])", "deque([[$A, $B]])"),
    SLIP("deque([$A, $B])", "deque([($A, $B)])"),
    SLIP("$A = [$B, $C]", "$A = [[$B, $C]]"),
    SLIP("$A.append($B)", "$A.append($B[:])"),
    SLIP("[$A, $B]", "($A, $B)"),
    SLIP("($A, $B)", "[$A, $B]"),
    SLIP("list(map($A, $B))", "tuple(map($A, $B))"),
    SLIP("tuple(map($A, $B))", "list(map($A, $B))"),
    SLIP("$A.split(' ')", "$A.split()"),
    SLIP("$A[0], $A[$B]", "$A.split()"),
    SLIP("int($A[0])", "int($A.split()[0])"),
    SLIP("str($A)", "$A"),
    SLIP("$A.get($B)", "$A.get(str($B))"),
    SLIP("$A = input().split()", "$A = map(int, input().split())"),
    SLIP("$A = input()", "$A = int(input())"),
    SLIP("$A.append(($B, $C))", "$A.append((int($B), $C))"),
    SLIP("$A.append([$B, $C])", "$A.append([int($B), $C])"),
    SLIP("$A[$B] = $C", "$A[int($B)] = $C"),
    SLIP("$A == $B[0]", "$A == int($B[0])"),
    SLIP("$A[0] == $B", "int($A[0]) == $B"),
    UNCAP("range($A)", "range(10**9)"),
    UNCAP("range($A, $B)", "range($A, 10**9)"),
    SWAP("break", "exit()"),
    TWINS("break", "continue"),
    TWINS("$A.pop()", "$A.popleft()"),
    TWINS("$A.pop()", "$A.pop(0)"),
    TWINS("append", "appendleft"),
    TWINS("$A[0]", "$A[-1]"),
    TWINS("$A in $B", "$A not in $B"),
    GUARD("$A[$B]", "$B < len($A)"),
    GUARD("$A[0]", "$A"),
    EATING("$A in $B", "$B.remove($A)"),
    EATING("$A not in $B", "$B.remove($A)"),
    LAST_TURN("$A[$B][0]", "$A.append((10**9, 'D'))"),
    LAST_TURN("for $A in $B: $C", "$B.append((10**9, 'D'))"),
    LAST_TURN("$A[$B]", "$A.append(10**9)"),
    LAST_READ("$A, $B = $C", "$A, $B = $C if $I < $L else (10**9, 'D')"),
    {0},
};

static const edit_style style = {
    .idioms = {idioms},
    .adders = WORDS("append", "appendleft", "add"),
    .quit = "exit()",
    .always = "True",
    .bundle = {.prelude = "baem_at = [0] * %zu\n"
                          "baem_n = [*map(int, baem_request.split())]\n"
                          "baem_left = [iter(range(n)).__next__ for n in baem_n[:2]]\n"
                          "for baem_s, baem_c in zip(baem_n[2::2], baem_n[3::2]):"
                          " baem_at[baem_s] = baem_c\n",
               .switches = "baem_at",
               .count_step = "baem_left[%d]()"},
    .max_runs = 14000,
    .max_builds = 16,
};

static const probe_style probes = {
    .recorder = {runner_record_py},
    .loader = {"baem = type(__import__('sys'))('baem')\nexec(", ", vars(baem))\n"},
    .open = "baem.step(#, [locals(), globals()]",
    .variable = ", (#, '@', ^)",
    .close = ")",
    .test = "baem.test(#, (",
    .operand = "baem.operand(#, (",
};

/* The first three are not for PyPy, which is older on the judge too. */
enum { CPYTHON_SIGNS = 3 };
static const error_sign signs[] = {
    {.since = VERSION(3, 12), .said = WORDS("SyntaxError: f-string")},
    {.since = VERSION(3, 12), .said = WORDS("'batched'"), .also = WORDS("itertools")},
    /* The mark stands under the name that follows `type`. */
    {.since = VERSION(3, 12), .said = WORDS("\n    type "), .also = WORDS("\n         ^")},
    {.hint = NOTE_NO_NUMPY, .said = WORDS("named 'numpy", "named 'pandas", "named 'scipy")},
    {.hint = NOTE_MISSING_MODULE, .said = WORDS("ModuleNotFoundError")},
    {.since = VERSION(3, 8), .said = WORDS(":="), .also = WORDS("SyntaxError")},
    {.since = VERSION(3, 9),
     .said = WORDS("'cache'", "'lcm'", "'removeprefix'", "'removesuffix'"),
     .also = WORDS("ImportError", "AttributeError")},
    {.since = VERSION(3, 9),
     .said = WORDS("'type' object is not subscriptable"),
     .also = WORDS("= list[", "= tuple[", "= dict[", "= set[", "= deque[")},
    {.since = VERSION(3, 10), .said = WORDS("\n    match "), .also = WORDS("SyntaxError")},
    {.since = VERSION(3, 10),
     .said = WORDS("'pairwise'", "'bit_count'", "'TypeAlias'", "'slots'", "zip() takes no keyword"),
     .also = WORDS("ImportError", "AttributeError", "TypeError")},
    {.since = VERSION(3, 11),
     .said = WORDS("name 'Self'", "name 'StrEnum'"),
     .also = WORDS("ImportError")},
    {0},
};

#define PYTHON_TOOL(...)                                                                           \
    {                                                                                              \
        .names = WORDS(__VA_ARGS__),                                                               \
        .locate = WORDS("-I", "-S", "-c", "import sys; print(sys.executable)"),                    \
        .version = WORDS("-V")                                                                     \
    }

#define ANY_PYTHON                                                                                 \
    .grammar = {tree_sitter_python, {query_python}, true}, .traceback_ends_at_fault = true,        \
    .harmless = &harmless, .print_pattern = "print($A)", .time_ms = 5000,                          \
    .source_name = "main.py", .support = {{"baem_serve.py", runner_serve_py}},                     \
    .is_interpreted = true,                                                                        \
    .build = WORDS("{tool}", "-W", "ignore", "baem_serve.py", "{dir}/main.py", "--build"),         \
    .run = WORDS("{tool}", "-W", "ignore", "{dir}/main.pyc"),                                      \
    .serve = WORDS("{tool}", "-W", "ignore", "{dir}/baem_serve.py", "{dir}/main.py"),              \
    .empty_program = "", .read_words = WORDS("input", "readline"),                                 \
    .print_words = WORDS("print", "pprint", "write"), .adapt = adapt, .edits = &style,             \
    .probes = &probes

const language_spec python_language = {
    ANY_PYTHON,
    .id = "python",
    .title = "Python",
    .extensions = WORDS(".py"),
    .tags = WORDS("py", "python3"),
    .marks =
        WORDS("input(", "sys.stdin", " in range(", "elif ", "True:", "from collections", "):\n"),
    .memory_mb = 288,
    .tools = {PYTHON_TOOL("python3", "pypy3")},
    .install_linux = APT "python3",
    .install_brew = "python",
    .enough_tools = "Python 3.12",
    .signs = signs,
};

const language_spec pypy_language = {
    ANY_PYTHON,
    .id = "pypy",
    .title = "PyPy",
    .tags = WORDS("pypy3"),
    .memory_mb = 384,
    .tools = {PYTHON_TOOL("pypy3")},
    .install_linux = APT "pypy3",
    .install_brew = "pypy3",
    .enough_tools = "PyPy 3.11",
    .signs = signs + CPYTHON_SIGNS,
};
