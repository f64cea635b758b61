/* What baem reads from a program's tree: its habits, and whether it could do harm. */
#include "base/array.h"
#include "lang/code.h"
#include "lang/constructs.h"
#include "lang/harmless.h"
#include "support.h"

#include <stdlib.h>

TEST(finds_the_java_class_to_run) {
    learner_code code;
    code_read(&code,
              "// public class No { void main() }\npackage a.b;\nclass Node { public int x; }\n"
              "public final class 뱀 {\n  String s = \"}\";\n"
              "  public static void main(String[] a) {}\n}\n",
              &java_language);
    assert_string_equal(code.adaptation.entry, "a.b.뱀");
    assert_true(code.adaptation.habits[NOTE_PACKAGE].line == 2 &&
                code.adaptation.habits[NOTE_CLASS_NAME].line == 4);
    char *text = adaptation_apply(&code.adaptation, 0);
    assert_non_null(strstr(text, "\n       final class"));
    assert_non_null(strstr(text, "{ public int x"));
    free(text);
    code_release(&code);
}

static const struct {
    const language_spec *language;
    note_kind habit;
    const char *text, *expected;
} rewrites[] = {
    {&python_language, NOTE_INPUT_FILE, "f = open(join(a,\n'in.txt'), 'r')",
     "f = open(\"/dev/stdin\"\n, 'r')"},
    {&python_language, NOTE_INPUT_FILE, "(a / 'b').read_text()",
     "(a / 'b').joinpath(\"/dev/stdin\").read_text()"},
    {&python_language, NOTE_NONE, "# coding: cp949\nencoding = 1", "# Coding: cp949\nencoding = 1"},
    {&python_language, NOTE_NONE, "# open('a')\n'''\nopen('a')''' open(0) open('log', mode='w')",
     NULL},
    {&python_language, NOTE_UNUSED_IMPORT, "import sys, numpy as np\nsys",
     "import sys, __future__\nsys"},
    {&python_language, NOTE_UNUSED_IMPORT, "from a.b import (c,\n d)\na", "pass\n\na"},
    {&python_language, NOTE_FOREIGN_IMPORT, "import numpy as np\nnp.zeros", NULL},
    {&python_language, NOTE_PAUSE, "print(1)\ninput('bye')\n", "print(1)\npass\n"},
    {&python_language, NOTE_PAUSE, "os.system('pause')", "0"},
    {&python_language, NOTE_ODD_SPACES, "a.split('\u00A0')\u200B", "a.split(' ')"},
    {&cpp_language, NOTE_INPUT_FILE, "ifstream in{\"a\"};", "ifstream in{\"/dev/stdin\"};"},
    {&cpp_language, NOTE_PAUSE, "std::system(\"PAUSE\");", "0;"},
    {&cpp_language, NOTE_WINDOWS_HEADER, "#include \"pch.h\"\n", "#include <bits/stdc++.h>\n"},
    {&c_language, NOTE_NONE, "#ifdef A\nsystem(\"pause\");\n#endif", "#ifdef A\n0;\n#endif"},
    {&c_language, NOTE_OUTPUT_FILE, "f() { freopen(\"o\", \"w\", stdout); }",
     "f() { freopen(\"/dev/stdout\", \"w\", stdout); }"},
    {&java_language, NOTE_INPUT_FILE, "new FileReader(new File(p))",
     "new FileReader(\"/dev/stdin\")"},
    {&java_language, NOTE_INPUT_FILE, "Paths.get(\"src\", \"in\")", "Paths.get(\"/dev/stdin\")"},
    {&java_language, NOTE_UNUSED_IMPORT, "import java.util.*;import org.a.B;",
     "import java.util.*;"},
    {&kotlin_language, NOTE_INPUT_FILE, "File(\"a\").readLines()",
     "File(\"/dev/stdin\").readLines()"},
    {&go_language, NOTE_INPUT_FILE, "var f = os.Open(`a`)", "var f = os.Open(\"/dev/stdin\")"},
    {&rust_language, NOTE_INPUT_FILE, "fn f<'a>() { File::open(\"a\"); }",
     "fn f<'a>() { File::open(\"/dev/stdin\"); }"},
    {&javascript_language, NOTE_CRLF_SPLIT, "s.split('\\r\\n')", "s.split(\"\\n\")"},
    {&javascript_language, NOTE_UNUSED_IMPORT, "const { a } = require('b');", "const {} = 0;"},
    {&javascript_language, NOTE_NONE, "/* readFileSync(a) */ readFileSync('/dev/stdin')", NULL},
};

TEST(edits_habits_out_without_moving_a_line) {
    for (size_t i = 0; i < COUNT_OF(rewrites); i++) {
        learner_code code;
        code_read(&code, rewrites[i].text, rewrites[i].language);
        char *text = adaptation_apply(&code.adaptation, adaptation_doubts(&code.adaptation));
        assert_string_equal(text, rewrites[i].expected ? rewrites[i].expected : rewrites[i].text);
        for (note_kind kind = NOTE_NONE + 1; kind < NOTE_COUNT; kind++)
            assert_int_equal(code.adaptation.habits[kind].line > 0, kind == rewrites[i].habit);
        free(text);
        code_release(&code);
    }
}

TEST(every_language_has_its_calls_and_names) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        const language_spec *language = languages[i];
        const char *text = language == &java_language     ? "class A { void f() { g(x); } }"
                           : language == &kotlin_language ? "fun f() { g(x) }"
                           : language == &go_language     ? "package a\nfunc f() { g(x) }"
                           : language == &rust_language   ? "fn f() { g(x); }"
                           : language->checked_build      ? "void f() { g(x); }"
                                                          : "g(x)";
        learner_code code;
        code_read(&code, text, language);
        const syntax_node *call = FIRST_WITHIN(code.tree.root, CALL);
        assert_false(code.tree.root->has_error);
        assert_true(node_is(node_part(node_call_of(call, WORDS("g")), 0), "x"));
        code_release(&code);
    }
}

TEST(a_program_is_harmless_only_if_it_has_no_way_out) {
    static const struct {
        const language_spec *language;
        bool is_harmless;
        const char *text;
    } cases[] = {
        {&python_language, true,
         "import sys\nfrom collections import deque\nprint(open(0).read())"},
        {&python_language, false, "import os\nif False: os.remove('a')"},
        {&python_language, false, "open('a', 'w')"},
        {&python_language, false, "f = open\nf('a', 'w')"},
        {&python_language, false, "__import__('os')"},
        {&python_language, false, "import sys\nsys.modules['os']"},
        {&python_language, false, "print(1"},
        {&javascript_language, true, "console.log(require('fs').readFileSync(0))"},
        {&javascript_language, false, "require('fs').unlinkSync('a')"},
        {&javascript_language, false, "require('child_process')"},
        {&cpp_language, true, "#include <iostream>\nint main() { int n; std::cin >> n; }"},
        {&cpp_language, false, "#include <cstdio>\nint main() { if (0) remove(\"a\"); }"},
        {&c_language, false, "#define GO system(\"ls\")\nint main() { GO; }"},
        {&java_language, true, "class Main { void f() { System.out.println(1); } }"},
        {&java_language, false, "class Main { void f() { new java.io.File(\"a\").delete(); } }"},
        {&java_language, false, "class Main { void f() { new PrintWriter(\"a\"); } }"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        learner_code code;
        code_read(&code, cases[i].text, cases[i].language);
        if (is_harmless(&code.tree, code.language) != cases[i].is_harmless)
            fail_msg("%s", cases[i].text);
        code_release(&code);
    }
}

static unsigned constructs_of(const char *text) {
    learner_code code;
    code_read(&code, text, &python_language);
    unsigned found = constructs_in(&code.tree);
    code_release(&code);
    return found;
}

TEST(advice_knows_which_constructs_are_there) {
    assert_true(constructs_of("b = [[0]*n]*n") & HAS_REPEATED_ROW);
    assert_false(constructs_of("b = [[0]*n for _ in range(n)] # [[0]*n]*n") & HAS_REPEATED_ROW);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_java_class_to_run),
        cmocka_unit_test(edits_habits_out_without_moving_a_line),
        cmocka_unit_test(every_language_has_its_calls_and_names),
        cmocka_unit_test(a_program_is_harmless_only_if_it_has_no_way_out),
        cmocka_unit_test(advice_knows_which_constructs_are_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
