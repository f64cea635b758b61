/* C and C++. */
#include "lang/clash.h"
#include "lang/habits.h"
#include "lang/runners.h"
#include "lang/style.h"

/* Visual Studio's projects start with a header that has at least <stdio.h>, and may have all. */
static void find_windows_header(adaptation *source, source_token include) {
    source_token header = token_next(include);
    header.length = strcspn(header.at, " \t\n");
    if (!token_is(header, "\"pch.h\"", "\"stdafx.h\"", "\"StdAfx.h\"", "<conio.h>", "<windows.h>",
                  "<Windows.h>", "<tchar.h>"))
        return;
    bool has_all = source->language == &cpp_language && token_count(source->text, include) == 1;
    habit_replace(source, habit_note(source, NOTE_WINDOWS_HEADER, header), header.at,
                  token_end(header), has_all ? "<bits/stdc++.h>" : "<stdio.h>");
}

static void adapt(adaptation *source) {
    FOR_EACH_TOKEN (token, source->text, &source->language->syntax) {
        source_token next = token_next(token);
        habit_split_on_crlf(source, token);
        if (tokens_are(token, "#", "include")) find_windows_header(source, next);
        if (tokens_are(token, "std", "::", "system")) {
            habit_pause(source, token.at, token_next(next));
            token = token_next(next);
        } else {
            habit_pause(source, token.at, token);
        }
        if (token_is(token, "getch", "_getch") && tokens_are(next, "(", ")"))
            habit_replace(source, habit_note(source, NOTE_PAUSE, token), token.at, token_end(token),
                          "getchar");
        bool is_stream = token_is(token, "ifstream", "fstream");
        if (is_stream && next.kind == TOKEN_WORD) next = token_next(next);
        if (is_stream ? token_is(next, "(", "{")
                      : token_is(token, "fopen", "freopen", "open") && token_is(next, "("))
            token = habit_open_file(source, next, false);
    }
}

static const code_idiom idioms[] = {
    {EDIT_QUEUE_END, "front()", "back()"},
    {EDIT_QUEUE_END, "back()", "front()"},
    {EDIT_QUEUE_END, "pop_front", "pop_back"},
    {EDIT_QUEUE_END, "pop_back", "pop_front"},
    {EDIT_QUEUE_END, "push_front", "push_back"},
    {EDIT_QUEUE_END, "push_back", "push_front"},
    {EDIT_SWAP, ">> $1 >> $2", ">> $2 >> $1"},
    {EDIT_GUARD, "$1[$2]", "?$2 < $1.size()"},
    {EDIT_GUARD, "$1.front()", "?!$1.empty()"},
    {EDIT_SENTINEL, "for ($5 : $1)", "@$1.push_back({1000000000, 'D'})"},
    {EDIT_EAT, "$1.count($5)", ">$1.erase($5)"},
    {0},
};

/* A program may have defined `int` as something longer, so the bundle says `signed`. */
static void open_bundle(text_buffer *bundle, const char *text, long steps) {
    FOR_EACH_TOKEN (token, text, &c_language.syntax)
        if (tokens_are(token, "#", "include"))
            buffer_printf(bundle, "%.*s\n", (int)line_length(token.at), token.at);
    buffer_printf(bundle, "extern signed baem_variant;\nstatic long baem_steps = %ld;\n", steps);
}

/* Only `main` may leave its return out, and a variant's is not called that any more. */
static edit_list edits_of_variant(const char *text) {
    edit_list edits = {0};
    style_count_steps(&edits, text, &c_language.syntax, "if (--baem_steps < 0) __builtin_trap();");
    FOR_EACH_TOKEN (token, text, &c_language.syntax) {
        if (tokens_are(token, "#", "include"))
            edits_add(&edits, (size_t)(token.at - text), line_length(token.at), " ");
        if (!tokens_are(token, "main", "(")) continue;
        source_token body = token_next(token_closing(token_next(token)));
        if (token_is(body, "{"))
            edits_add(&edits, (size_t)(token_closing(body).at - text), 0, "return 0;");
    }
    return edits;
}

static void add_cpp_variant(text_buffer *bundle, const char *text, size_t number, long steps) {
    (void)steps;
    edit_list edits = edits_of_variant(text);
    style_rename(&edits, text, token_at("main", &c_language.syntax), number);
    buffer_printf(bundle, "namespace baem%zu {\n", number);
    style_add_edited(bundle, &edits, text);
    buffer_printf(bundle, "} using baem%zu::main_v%zu;\n", number, number);
}

/* C has no namespaces, so all that is declared outside a function is renamed. */
static void add_c_variant(text_buffer *bundle, const char *text, size_t number, long steps) {
    (void)steps;
    edit_list edits = edits_of_variant(text);
    bool is_in_enum = false, is_value = false;
    for (source_token token = token_at(text, &c_language.syntax); token.kind;) {
        source_token next = token_next(token);
        if (token.kind == TOKEN_WORD && !is_value && !token_is(token, "struct", "union", "enum") &&
            token_is(next, "(", "[", "=", ",", ";", "{", "}"))
            style_rename(&edits, text, token, number);
        is_in_enum = token_is(token, "enum") || (is_in_enum && !token_is(token, ";", "("));
        is_value = token_is(token, "=") || (is_value && !token_is(token, ",", ";"));
        if (token_is(token, "#")) next = token_at(token.at + line_length(token.at), token.syntax);
        token = token_nesting(token) > 0 && !is_in_enum ? token_next(token_closing(token)) : next;
    }
    style_add_edited(bundle, &edits, text);
}

static void close_bundle(text_buffer *bundle, size_t count, const char *entry) {
    (void)entry;
    buffer_puts(bundle,
                "signed main(signed baem_count, char **baem_words) {\nswitch (baem_variant) {\n");
    for (size_t i = 0; i < count; i++)
        buffer_printf(
            bundle,
            "case %zu: return ((signed (*)(signed, char **))main_v%zu)(baem_count, baem_words);\n",
            i, i);
    buffer_puts(bundle, "} }\n");
}

#define C_FAMILY_STYLE                                                                             \
    .and_word = "&&", .or_word = "||", .terminator = ";", .idioms = idioms,                        \
    .open_bundle = open_bundle, .close_bundle = close_bundle

static const edit_style c_style = {
    C_FAMILY_STYLE,
    .true_word = "1",
    .false_word = "0",
    .variants_per_build = 250,
    .max_variants = 2000,
    .max_runs = 10000,
    .add_variant = add_c_variant,
};

static const edit_style cpp_style = {
    C_FAMILY_STYLE,
    .true_word = "true",
    .false_word = "false",
    .adders = WORDS("push", "push_back", "push_front", "insert"),
    .variants_per_build = 150,
    .max_variants = 650,
    .max_runs = 5000,
    .add_variant = add_cpp_variant,
};

#define AS_THE_JUDGE "{tool}", "{dialect}", "-DONLINE_JUDGE", "-DBOJ", "-w", "-o", "main"
#define CHECKED "-O0", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"

/* The judge's gcc 11 only warns of these. From gcc 14 and clang 16 on they are errors. */
#define C_FILES                                                                                    \
    "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",              \
        "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",             \
        "-Wno-declaration-missing-parameter-type", "main.c", "baem_serve.c", "-lm"

/* clang has no <bits/stdc++.h>, so it finds baem's. */
#define CPP_FILES "-idirafter", ".", "-Wno-c++11-narrowing", "main.cpp", "baem_serve.cpp"

#define C_FAMILY                                                                                   \
    .syntax = {.directives = true}, .time_ms = 1000, .memory_mb = 128, .install_brew = "gcc",      \
    .takes_any_bytes = true, .run = WORDS("{dir}/main"), .serve = WORDS("{dir}/main"),             \
    .read_words = WORDS("scanf", "cin"),                                                           \
    .print_words = WORDS("printf", "puts", "putchar", "cout", "fprintf", "fputs"), .adapt = adapt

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
    .edits = &c_style,
    .dialect = "-std=gnu11",
    .build = WORDS(AS_THE_JUDGE, "-O2", C_FILES),
    /* Unoptimised, a plain `inline` function would have no body to call. */
    .checked_build = WORDS(AS_THE_JUDGE, CHECKED, "-fgnu89-inline", C_FILES),
    .bundle_build = WORDS(AS_THE_JUDGE, "-O0", "-fgnu89-inline", C_FILES),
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
    .support = {{"baem_serve.cpp", runner_serve_c}, {"bits/stdc++.h", runner_stdcxx_h}},
    .edits = &cpp_style,
    .dialect = "-std=gnu++17",
    .newer_dialect = "-std=gnu++20",
    .newer_title = "C++20",
    .build = WORDS(AS_THE_JUDGE, "-O2", CPP_FILES),
    .checked_build = WORDS(AS_THE_JUDGE, CHECKED, "-D_GLIBCXX_ASSERTIONS",
                           "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE", CPP_FILES),
    .bundle_build = WORDS(AS_THE_JUDGE, "-O0", CPP_FILES),
    .empty_program = "#include <iostream>\nint main() {}\n",
    .signs = c_signs + 1, /* all but the first */
};
