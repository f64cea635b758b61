/* C and C++. */
#include "lang/clash.h"
#include "lang/embedded.h"
#include "lang/habits.h"
#include "lang/harmless.h"
#include "lang/probes.h"
#include "lang/style.h"

/* Visual Studio's projects start with a header that has at least <stdio.h>, and may have all. */
static void find_windows_header(adaptation *source, const syntax_node *header, const char *usual) {
    if (node_is(header, "\"pch.h\"", "\"stdafx.h\"", "\"StdAfx.h\"", "<conio.h>", "<windows.h>",
                "<Windows.h>", "<tchar.h>"))
        habit_replace(source, habit_note(source, NOTE_WINDOWS_HEADER, header), header, usual);
}

static const file_opening opening = {
    .functions = WORDS("fopen", "freopen", "open", "ifstream", "fstream"),
    .redirections = WORDS("freopen($A, $B, $C)", "std::freopen($A, $B, $C)"),
    .standard_input = {{"fopen($A, $B)", "stdin"}},
};

/* The brackets of `ifstream in("input.txt")`, if the node is that. */
static const syntax_node *opened_stream(const syntax_node *node) {
    if (!IS(node, FIXED) || node_is_leaf(node) ||
        !node_mention(node + 1, WORDS("ifstream", "fstream")))
        return NULL;
    const syntax_node *brackets = node_part(node_part(node, 1), 1);
    return brackets && strchr("({", *brackets->at) ? brackets : NULL;
}

static void adapt_with(adaptation *source, const char *lone_header) {
    size_t includes = 0;
    FOR_EACH_NODE(node, source->tree->root) includes += IS(node, IMPORT);
    habit_find_files(source, &opening);
    FOR_EACH_NODE(node, source->tree->root) {
        if (IS(node, MODULE))
            find_windows_header(source, node, includes == 1 ? lone_header : "<stdio.h>");
        habit_system_pause(source, node);
        if (node_call_of(node, WORDS("getch", "_getch"))) habit_pause(source, node, "getchar()");
        if (opened_stream(node)) habit_open_file(source, &opening, opened_stream(node));
    }
}

static void adapt_c(adaptation *source) {
    adapt_with(source, "<stdio.h>");
}

static void adapt_cpp(adaptation *source) {
    adapt_with(source, "<bits/stdc++.h>");
}

static const harmless_words harmless = {
    .names =
        "BOJ EOF INT_MAX INT_MIN NULL ONLINE_JUDGE abs accumulate array assert atoi back begin "
        "bitset bool break calloc case cerr char cin const continue count cout deque do double "
        "else end endl exit false fflush fgets fill fill_n find first for fprintf free front "
        "fscanf get getchar getline greater if ifstream int int64_t ios ios_base isdigit "
        "iterator less list long make_pair make_tuple malloc map max memcpy memmove memset min "
        "multiset once pair printf priority_queue putchar puts queue realloc return reverse "
        "scanf second set setbuf short size size_t sizeof sort sscanf stack std stderr stdin "
        "stdout stoi strcmp string stringstream strlen strtok struct swap sync_with_stdio tie "
        "to_string true tuple unordered_map unordered_set unsigned vector void warning while "
        "disable FILE fclose GCC optimize",
    .openers = WORDS("fopen", "freopen"),
};

static const code_idiom idioms[] = {
    SLIP("'%d%c'", "\"%d %c\""),
    SLIP("'%c'", "\" %c\""),
    SWAP("scanf($A, &$B, &$C)", "scanf($A, &$C, &$B)"),
    LAST_READ("scanf($C, &$A, &$B);", "if (scanf($C, &$A, &$B) != 2) $A = 1000000000;"),
    SWAP("break;", "return 0;"),
    SWAP("break;", "return;"),
    {0},
};

static const code_idiom cpp_idioms[] = {
    TWINS("front", "back"),
    TWINS("first", "second"),
    SWAP("pop_front", "pop_back"),
    SWAP("push_front", "push_back"),
    SWAP_ON("pop_back", "pop_front", "deque", "list"),
    SWAP_ON("push_back", "push_front", "deque", "list"),
    SWAP("$A >> $B >> $C", "$A >> $C >> $B"),
    {EDIT_GUARD, "$A[$B]", "$B < $A.size()", BEFORE_TEST, WORDS("vector", "deque")},
    {EDIT_GUARD, "$A[0]", "!$A.empty()", BEFORE_TEST, WORDS("vector", "deque")},
    GUARD("$A.front()", "!$A.empty()"),
    GUARD("$A.back()", "!$A.empty()"),
    GUARD("$A.top()", "!$A.empty()"),
    EATING("$A.count($B)", "$A.erase($B);"),
    EATING("$A.find($B)", "$A.erase($B);"),
    LAST_READ("$C >> $A >> $B;", "if (!($C >> $A >> $B)) $A = 1000000000;"),
    LAST_TURN("$A.size()", "$A.push_back({1000000000, 'D'});"),
    LAST_TURN("$A.empty()", "$A.push({1000000000, 'D'});"),
    LAST_TURN("for ($A $B : $C) $D", "$C.push_back({1000000000, 'D'});"),
    {0},
};

/* It includes nothing, since a header's names would clash with the program's. */
#define C_FAMILY_STYLE                                                                             \
    .quit = "return 0;", .max_runs = 6000, .bundle.switches = "baem_at",                           \
    .bundle.count_step = "if (--baem_left[%d] < 0) __builtin_trap();",                             \
    .bundle.prelude = "extern char baem_request[];\n"                                              \
                      "static long baem_left[128];\n"                                              \
                      "static unsigned char baem_at[%zu];\n"                                       \
                      "__attribute__((constructor(102))) static void baem_switch(void) {\n"        \
                      "long *n = baem_left;\n"                                                     \
                      "for (char *c = baem_request; *c; c++)\n"                                    \
                      "if (*c == ' ') n++; else *n = *n * 10 + *c - '0';\n"                        \
                      "for (; n > baem_left + 1; n -= 2) baem_at[n[-1]] = *n; }\n"

static const edit_style c_style = {
    C_FAMILY_STYLE,
    .bundle.set_static =
        "__typeof__($A) baem_new = $B; __builtin_memcpy(&$A, &baem_new, sizeof $A);",
    .idioms = {brace_idioms, idioms},
    .always = "1",
    .max_builds = 16,
};

static const edit_style cpp_style = {
    C_FAMILY_STYLE,
    .idioms = {brace_idioms, idioms, cpp_idioms},
    .adders = WORDS("push", "push_back", "push_front", "insert", "emplace", "emplace_back"),
    .always = "true",
    .max_builds = 8,
};

#define C_FAMILY_PROBES                                                                            \
    .open = "", .variable = "baem_begin('=', #), BAEM_^(@), baem_seen(#); ",                       \
    .close = "baem_event('s', #, 0);", .test = "baem_event('t', #, !!(",                           \
    .operand = "BAEM_OPERAND(#, (", .is_typed = true, .is_ordered = true

static const probe_style c_probes = {C_FAMILY_PROBES, .recorder = {runner_record_h}};
static const probe_style cpp_probes = {C_FAMILY_PROBES,
                                       .recorder = {runner_record_h, runner_record_hpp},
                                       .structs_have_members = true};

#define AS_THE_JUDGE "{tool}", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-w", "-o", "main"
#define CHECKED "-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"

/* The judge's gcc 11 only warns of these. From gcc 14 and clang 16 on they are errors. */
#define C_FILES                                                                                    \
    "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",              \
        "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",             \
        "-Wno-declaration-missing-parameter-type", "main.c", "baem_serve.c", "-lm"

/* clang has no <bits/stdc++.h>, so it finds baem's. */
#define CPP_FILES                                                                                  \
    "-idirafter", ".", "-Wno-c++11-narrowing", "-Wno-register", "main.cpp", "baem_serve.cpp"

#define C_FAMILY                                                                                   \
    .time_ms = 1000, .memory_mb = 128, .install_brew = "gcc", .takes_any_bytes = true,             \
    .run = WORDS("{dir}/main"), .serve = WORDS("{dir}/main"), .read_words = WORDS("scanf", "cin"), \
    .print_words = WORDS("printf", "puts", "putchar", "cout", "fprintf", "fputs"),                 \
    .harmless = &harmless

static const error_sign c_signs[] = {
    {.hint = NOTE_CPP_SAVED_AS_C,
     .said = WORDS("error"),
     .source = WORDS("using namespace", "std::", "<iostream>")},
    {.hint = NOTE_SCANF_S, .said = WORDS("scanf_s")},
    {.hint = NOTE_NAME_CLASH,
     .said = WORDS("different kind of", "is ambiguous", "conflicting ", "conflicts with",
                   "redefinition", "ambiguating", "differ only in their return type"),
     .read = find_clash,
     .is_at_line = true},
    {0},
};

const language_spec c_language = {
    C_FAMILY,
    .id = "c",
    .title = "C",
    .extensions = WORDS(".c"),
    .marks = WORDS("#include", "scanf", "int main"),
    .tools = {{.names = WORDS("gcc", "cc", "clang")}},
    .install_linux = APT "gcc",
    .source_name = "main.c",
    .support = {{"baem_serve.c", runner_serve_c}},
    .grammar = {tree_sitter_c, {query_c, query_c_only}, false},
    .print_pattern = "printf(\"%d\\n\", $A);",
    .adapt = adapt_c,
    .edits = &c_style,
    .probes = &c_probes,
    .dialect = "-std=gnu11",
    .build = WORDS(AS_THE_JUDGE, "-O2", C_FILES),
    /* Unoptimised, a plain `inline` function would have no body to call. */
    .checked_build = WORDS(AS_THE_JUDGE, CHECKED, "-fgnu89-inline", C_FILES),
    .quick_build = WORDS(AS_THE_JUDGE, "-O0", "-fgnu89-inline", C_FILES),
    .empty_program = "#include <stdio.h>\nint main(void) {}\n",
    .signs = c_signs,
};

const language_spec cpp_language = {
    C_FAMILY,
    .id = "cpp",
    .title = "C++",
    .extensions = WORDS(".cpp", ".cc", ".cxx", ".c++"),
    .tags = WORDS("c++", "cc"),
    .marks = WORDS("#include", "scanf", "int main", "using namespace", "std::", "<iostream>",
                   "<cstdio>", "<bits/"),
    .tools = {{.names = WORDS("g++", "c++", "clang++")}},
    .install_linux = APT "g++",
    .source_name = "main.cpp",
    .support = {{"baem_serve.cpp", runner_serve_c},
                {"bits/stdc++.h", runner_stdcxx_h},
                {"baem_checked.hpp", runner_checked_hpp}},
    .grammar = {tree_sitter_cpp, {query_c, query_cpp}, false},
    .print_pattern = "std::cout << $A << '\\n';",
    .adapt = adapt_cpp,
    .edits = &cpp_style,
    .probes = &cpp_probes,
    .dialect = "-std=gnu++17",
    .newer_dialect = "-std=gnu++20",
    .newer_title = "C++20",
    .build = WORDS(AS_THE_JUDGE, "-O2", CPP_FILES),
    .checked_build =
        WORDS(AS_THE_JUDGE, CHECKED, "-D_GLIBCXX_ASSERTIONS", "-include", "baem_checked.hpp",
              "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE", CPP_FILES),
    .quick_build = WORDS(AS_THE_JUDGE, "-O0", "-Wno-narrowing", CPP_FILES),
    .empty_program = "#include <iostream>\nint main() {}\n",
    .signs = c_signs + 1, /* all but the first */
};
