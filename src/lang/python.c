/* Python, under CPython and under PyPy. */
#include "lang/habits.h"
#include "lang/runners.h"
#include "lang/style.h"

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
    const char *line = source->text;
    for (int i = 0; i < 2; i++, line = line_after(line)) {
        const char *word = strstr(line, "coding");
        if (line[strspn(line, " \t")] == '#' && word && word < line_after(line))
            habit_replace(source, habit_note(source, NOTE_NONE, (source_token){.at = word}), word,
                          word + 1, "C");
    }
}

/* The end of the last token before a line end, a semicolon or, if asked, a comma. */
static const char *item_end(source_token token, bool stops_at_comma) {
    for (;; token = token_next(token)) {
        token = token_closing(token);
        source_token next = token_next(token);
        if (!next.kind || next.at > token.at + line_length(token.at) || token_is(next, ";") ||
            (stops_at_comma && token_is(next, ",")))
            return token_end(token);
    }
}

static void note_import(adaptation *source, foreign_import import) {
    source_token module = import.module;
    import.is_fragile = token_in(module, fragile_modules);
    if (module.kind == TOKEN_WORD && *module.at != '_' && !token_in(module, standard_modules))
        habit_import(source, import);
}

/* Only at the margin: an import that is indented may be guarded, or never reached. */
static void find_imports(adaptation *source, source_token keyword) {
    source_token module = token_next(keyword);
    if (keyword.at != line_start(source->text, keyword.at)) return;
    const char *end = item_end(module, false);
    if (token_is(keyword, "from")) {
        source_token names = module;
        while (names.at < end && !token_is(names, "import")) names = token_next(names);
        note_import(source, (foreign_import){.module = module,
                                             .names = token_next(names),
                                             .statement = keyword.at,
                                             .end = end,
                                             .harmless = "pass"});
        return;
    }
    while (module.kind && module.at < end) {
        const char *item = item_end(module, true);
        note_import(source, (foreign_import){.module = module,
                                             .names = module,
                                             .statement = module.at,
                                             .end = item,
                                             .harmless = "__future__"});
        module = token_next(token_at(item, module.syntax));
    }
}

static void find_input_habits(adaptation *source, source_token input) {
    source_token bracket = token_next(input), closing = token_closing(bracket);
    const char *line = line_start(source->text, input.at);
    bool holds_window = !token_next(closing).kind && input.at == line + strspn(line, " \t");
    if (holds_window)
        habit_replace(source, habit_note(source, NOTE_PAUSE, input), input.at, token_end(closing),
                      "pass");
    else if (!token_is(token_next(bracket), ")", "''", "\"\"") && !source->prompt_line)
        source->prompt_line = line_number(source->text, input.at);
}

/* Whether `method` reads a pathlib path. */
static bool reads_path_object(source_token method) {
    source_token argument = token_next(token_next(method));
    return token_is(method, "read_text", "read_bytes") ||
           (token_is(method, "open") && token_is(argument, ")", "encoding", "'r'", "\"r\""));
}

static void adapt(adaptation *source) {
    void_coding_comment(source);
    FOR_EACH_TOKEN (token, source->text, &source->language->syntax) {
        source_token next = token_next(token);
        habit_split_on_crlf(source, token);
        if (token_is(token, "import", "from")) find_imports(source, token);
        if (tokens_are(token, "input", "(")) find_input_habits(source, token);
        if (tokens_are(token, "os", ".")) habit_pause(source, token.at, token_next(next));
        if (tokens_are(token, "sys", ".", "platform"))
            habit_replace(source, habit_note(source, NOTE_NONE, token), token.at,
                          token_end(token_next(next)), "'linux'");
        if (token_is(token, ".") && reads_path_object(next)) {
            /* Joined to anything, an absolute path stays itself. */
            habit_replace(source, habit_note(source, NOTE_INPUT_FILE, next), next.at, next.at,
                          "joinpath(\"/dev/stdin\").");
            token = next;
        } else if (tokens_are(token, "open", "(")) {
            token = habit_open_file(source, next, false);
        }
    }
}

static const code_idiom idioms[] = {
    {EDIT_QUEUE_END, ".pop()", ".popleft()"},
    {EDIT_QUEUE_END, ".pop()", ".pop(0)"},
    {EDIT_QUEUE_END, ".popleft()", ".pop()"},
    {EDIT_QUEUE_END, ".pop(0)", ".pop()"},
    {EDIT_QUEUE_END, ".append(", ".appendleft("},
    {EDIT_QUEUE_END, ".appendleft(", ".append("},
    {EDIT_QUEUE_END, "[-1]", "[0]"},
    {EDIT_QUEUE_END, "[0]", "[-1]"},
    {EDIT_COMPARISON, "not in", "in"},
    {EDIT_COMPARISON, "if $1 in", "if $1 not in"},
    {EDIT_WRAP, "^ $1 = $1 - 1 ^", "$1 = ($1 - 1) % 4"},
    {EDIT_WRAP, "^ $1 -= 1 ^", "$1 = ($1 - 1) % 4"},
    {EDIT_WRAP, "^ $1 += 1 ^", "$1 = ($1 + 1) % 4"},
    {EDIT_WRAP, "abs($1 - 1) % 4", "($1 - 1) % 4"},
    {EDIT_IDIOM, "[[$5] * $1] * $2", "[[$5] * $1 for _ in range($2)]"},
    {EDIT_IDIOM, "deque(($1, $2))", "deque([($1, $2)])"},
    {EDIT_IDIOM, "deque([$1, $2])", "deque([[$1, $2]])"},
    {EDIT_IDIOM, "deque([$1, $2])", "deque([($1, $2)])"},
    {EDIT_IDIOM, "^ $1 = [$2, $3] ^", "$1 = [[$2, $3]]"},
    {EDIT_IDIOM, ".append($1)", ".append($1[:])"},
    {EDIT_CONVERSION, "[$5, $6]", "($5, $6)"},
    {EDIT_CONVERSION, "($5, $6)", "[$5, $6]"},
    {EDIT_CONVERSION, "list(map(", "tuple(map("},
    {EDIT_CONVERSION, "tuple(map(", "list(map("},
    {EDIT_CONVERSION, ".split(' ')", ".split()"},
    {EDIT_CONVERSION, ".split(\" \")", ".split()"},
    {EDIT_CONVERSION, "$1[0], $1[$5]", "$1.split()"},
    {EDIT_CONVERSION, "int($1[0])", "int($1.split()[0])"},
    {EDIT_CONVERSION, "str($5)", "$5"},
    {EDIT_CONVERSION, "= input().split()", "= map(int, input().split())"},
    {EDIT_CONVERSION, "= input() ^", "= int(input())"},
    {EDIT_CONVERSION, ".append(($1,", ".append((int($1),"},
    {EDIT_CONVERSION, ".append([$1,", ".append([int($1),"},
    {EDIT_CONVERSION, "^ $1[$2] = $3 ^", "$1[int($2)] = $3"},
    {EDIT_CONVERSION, "== $1[0]", "== int($1[0])"},
    {EDIT_CONVERSION, "$1[0] ==", "int($1[0]) =="},
    {EDIT_GUARD, "$1[$2]", "?$2 < len($1)"},
    {EDIT_GUARD, "$1[0]", "?$1"},
    {EDIT_EAT, "$1 in $2", ">$2.remove($1)"},
    {EDIT_EAT, "$1 not in $2", "|$2.remove($1)"},
    {EDIT_WRAP, "return $1 - 1 ^", "return ($1 - 1) % 4"},
    {EDIT_SENTINEL, "$1[$2][0]", "@$1.append((10**9, 'D'))"},
    {EDIT_SENTINEL, "for $1 in $2:", "@$2.append((10**9, 'D'))"},
    {EDIT_SENTINEL, "for $1, $3 in $2:", "@$2.append((10**9, 'D'))"},
    {0},
};

static void add_variant(text_buffer *bundle, const char *text, size_t number, long steps) {
    edit_list edits = {0};
    FOR_EACH_TOKEN (token, text, &python_language.syntax)
        if (token.kind == TOKEN_WORD && token_is(token, "while"))
            edits_add(&edits, (size_t)(token_end(token) - text), 0, " next(baem_steps) and ");
    if (number) buffer_putc(bundle, '\0');
    buffer_printf(bundle, "baem_steps = iter(range(1, %ld))\n", steps);
    style_add_edited(bundle, &edits, text);
}

static const edit_style style = {
    .and_word = "and",
    .or_word = "or",
    .true_word = "True",
    .false_word = "False",
    .terminator = "",
    .idioms = idioms,
    .adders = WORDS("append", "appendleft", "add"),
    .variants_per_build = 500,
    .max_variants = 3500,
    .max_runs = 16000,
    .add_variant = add_variant,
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
    .syntax = {.indents = true, .triple_quotes = true}, .time_ms = 5000, .source_name = "main.py", \
    .support = {{"baem_serve.py", runner_serve_py}}, .is_interpreted = true,                       \
    .build = WORDS("{tool}", "-W", "ignore", "baem_serve.py", "{dir}/main.py", "--build"),         \
    .run = WORDS("{tool}", "-W", "ignore", "{dir}/main.pyc"),                                      \
    .serve = WORDS("{tool}", "-W", "ignore", "{dir}/baem_serve.py", "{dir}/main.py"),              \
    .empty_program = "", .read_words = WORDS("input", "readline"),                                 \
    .print_words = WORDS("print", "pprint", "write"), .adapt = adapt, .edits = &style,             \
    .tracer = runner_trace_py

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
