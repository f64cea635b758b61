/* From a file's bytes to the program in it, and from edits back to the file. */
#include "base/buffer.h"
#include "base/text.h"
#include "source/patch.h"
#include "support.h"

#include <stdlib.h>

static learner_source source_of(const char *text, source_form form) {
    learner_source source;
    source_read(&source, text, strlen(text), form);
    return source;
}

static void assert_read(const char *text, source_form form, const char *expected) {
    learner_source source = source_of(text, form);
    assert_string_equal(source.text, expected ? expected : text);
    source_release(&source);
}

static char *repeated(const char *start, const char *part, int count, const char *end) {
    text_buffer text = {0};
    buffer_puts(&text, start);
    while (count--) buffer_puts(&text, part);
    buffer_puts(&text, end);
    return buffer_take(&text);
}

TEST(decodes_any_encoding_and_line_end) {
    assert_read("\uFEFFa\r\nb\rc\n", FORM_PLAIN, "a\nb\nc\n");
    assert_read("// \xB9\xEC \x8C\x63\r\n", FORM_PLAIN, "// 뱀 똠\n");
    assert_read("\uFEFF// \xB9\xEC\n", FORM_PLAIN, "// 뱀\n");
    assert_read("# caf\xE9\nx\n", FORM_PLAIN, "# caf?\nx\n");
    learner_source source;
    source_read(&source, "\xFF\xFEz\0\r\0\n\0", 8, FORM_PLAIN);
    assert_string_equal(source.text, "z\n");
    source_release(&source);
}

#define SOLUTION "c = input()\nprint(c == 'L')\n"

TEST(finds_the_program_of_a_post) {
    assert_read("# 뱀\n```\n6\n3 D\n```\n- try:\n  ```py\n  d = 1\n  ```\n~~~python\n" SOLUTION
                "~~~\n",
                FORM_POST, "\n\n\n\n\n\n\n\n\n\n" SOLUTION);
    assert_read("```\na = 1\n```\n```\n9\n```\n```\nb = 2\n```\n", FORM_POST,
                "\na = 1\n\n\n\n\n\nb = 2\n");
    assert_read("```python\n" SOLUTION "```\n", FORM_PLAIN, "\n" SOLUTION);
    assert_read("    ```\n    a = 1\n    ```\n", FORM_PLAIN, "\na = 1\n");
    assert_read(SOLUTION "```\n", FORM_PLAIN, SOLUTION);
}

TEST(follows_commonmark) {
    assert_read("```\na = 1\n~~~\n``` b\n``` \n(글)\n", FORM_POST, "\na = 1\n~~~\n``` b\n");
    assert_read("````\na = 1\n```\n````", FORM_POST, "\na = 1\n```\n");
    assert_read("> ```\n> if a():\n>\n>     > b\n> ```\n", FORM_POST, "\nif a():\n\n    > b\n");
    assert_read("> ```\n> a = 1\n(글)\n", FORM_POST, "\na = 1\n");
    assert_read("1. ```\n   if a():\n       b\n   ```\n2. (글)\n", FORM_POST, "\nif a():\n    b\n");
    assert_read("- a\n  > - b\n  >   ```\n  >   a = 1\n  >    b\n  >   ```\n", FORM_POST,
                "\n\n\na = 1\n b\n");
    assert_read("- 글\n\t```\n\tif a():\n\t\tb\n\t```\n", FORM_POST, "\n\nif a():\n\tb\n");
    assert_read("글\n\n    if a():\n\n        b\n\n(글)\n", FORM_POST, "\n\nif a():\n\n    b\n");
    assert_read("> 글\n>\n>     a = 1\n>      b\n>\n> (글)\n", FORM_POST, "\n\na = 1\n b\n");
    assert_read("- 글\n\n      a = 1\n- (글)\n", FORM_POST, "\n\na = 1\n");
    assert_read("> <br>\n>\n> <br>\n>\n>\n> ```\n> a = 1\n> ```\n", FORM_POST,
                "\n\n\n\n\n\na = 1\n");
    assert_read("(글)\n```py\na = 1", FORM_POST, "\n\na = 1\n");
    assert_read("<!--\n```\nb = 1\n```\n-->\n```\na = 1\n```\n", FORM_POST, "\n\n\n\n\n\na = 1\n");
}

TEST(takes_no_source_for_a_post) {
    assert_read("'''\n```\n'''\n", FORM_PLAIN, NULL);
    assert_read("if a:\n\n    b = 1\n", FORM_PLAIN, NULL);
    assert_read("class Main {\n\n    int a = 1;\n}\n", FORM_POST, NULL);
    assert_read("{\n    let a = \"cell_type\";\n}\n", FORM_PLAIN, NULL);
}

TEST(finds_the_cells_of_a_notebook) {
    const char *json = "{\"cells\":[{\"cell_type\":\"markdown\",\"source\":[\"a = 0\"]},\n"
                       "{\"outputs\":[{\"source\":\"x]\"}],\"source\":[\n\"%%time\\n\",\n"
                       "\"a = \\\"\\ubc40\\\"\"],\"cell_type\":\"code\"},"
                       "{\"cell_type\":\"code\",\"source\":\"b = 1\\r\\n\\tc\"}]}";
    learner_source source = source_of(json, FORM_PLAIN);
    assert_string_equal(source.text, "\n\n\na = \"뱀\"\nb = 1\n\tc\n");
    source_place place = source_place_of(&source, 6);
    assert_true(place.cell == 3 && place.line == 2);
    source_release(&source);
    assert_read("{\"cells\":[{\"cell_type\":\"code\",\"source\":\"a = 1", FORM_NOTEBOOK, "");
    assert_read("", FORM_NOTEBOOK, "");
}

static void assert_cell(const char *escaped, const char *expected) {
    char *json = text_format("{\"cells\":[{\"cell_type\":\"code\",\"source\":\"%s\"}]}", escaped);
    assert_read(json, FORM_NOTEBOOK, expected);
    free(json);
}

TEST(follows_ipython) {
    assert_cell("a = '\\ud83d\\udc0d\\ud83d\\u00e9\\/'", "a = '🐍?é/'\n");
    assert_cell("\\n%%bash\\nA=1", "");
    assert_cell("%%writefile a.py\\na = 1", "");
    assert_cell("%%writefile a.py\\nc = input()\\nprint(c == 'L')", "\n" SOLUTION);
    assert_cell("a = (b # )\\n% 4\\n!= c) \\\\\\n% 2", "a = (b # )\n% 4\n!= c) \\\n% 2\n");
    assert_cell("a = '''\\n!b?\\n''' # c?", "a = '''\n!b?\n''' # c?\n");
    assert_cell("a?\\n??a\\nb = !ls '\\nc = %pwd", "\n\nb = []\nc = []\n");
    assert_cell("if a():\\n  !ls \\\\\\n -l\\nb", "if a():\n  pass\n\nb\n");
    assert_cell("%time a()\\nb = %time c()", "a()\nb = c()\n");
    assert_cell("from google.colab import drive\\ndrive.mount(\\n'a')\\npip install a\\ncd += 1",
                "\n\n\n\ncd += 1\n");
    assert_cell("  a = 1\\n  b", "a = 1\nb\n");
    assert_cell(">>> if a():\\n...     b", "if a():\n    b\n");
}

static size_t length_read(char *file, source_form form) {
    learner_source source = source_of(file, form);
    size_t length = strlen(source.text);
    source_release(&source);
    free(file);
    return length;
}

TEST(only_the_code_counts_towards_the_limit) {
    char *file = repeated("{\"cells\":[{\"outputs\":[{\"text\":[", "\"1\\n\",\n", 400000,
                          "\"\"]}],\"cell_type\":\"code\",\"source\":\"a = 1\"}]}");
    assert_int_equal(length_read(file, FORM_NOTEBOOK), strlen("a = 1\n"));
    file = repeated("![](data:", "AAAA", 400000, ")\n```\na = 1\n```\n");
    assert_int_equal(length_read(file, FORM_POST), strlen("\n\na = 1\n"));
    file = repeated("", ">", 5000, "\n\n```\na = 1\n```\n");
    assert_int_equal(length_read(file, FORM_POST), strlen("\n\n\na = 1\n"));
    assert_true(length_read(repeated("", "글\n", 400000, ""), FORM_POST) > MAX_CODE_BYTES);
    assert_true(length_read(repeated("[", "1,", 400000, "1]"), FORM_NOTEBOOK) > MAX_CODE_BYTES);
}

/* Replaces the first `old` of the program, if there is one. */
static void assert_patch(const char *file, source_form form, const char *old, const char *new,
                         const char *hunks) {
    learner_source source = source_of(file, form);
    edit_list edits = {0};
    if (old)
        edits_add(&edits, (size_t)(strstr(source.text, old) - source.text), strlen(old), "%s", new);
    char *patch = patch_to_apply(&source, &edits, "x", true);
    if (hunks)
        assert_string_equal(strchr(patch, '@'), hunks);
    else
        assert_null(patch);
    free(patch);
    edits_release(&edits);
    source_release(&source);
}

TEST(a_patch_fits_the_file) {
    assert_patch("> ```\r\n> a()\r\n> ```\r\n", FORM_POST, "a()", "b()\nc()",
                 "@@ -1,3 +1,4 @@\n > ```\r\n-> a()\r\n+> b()\r\n+> c()\r\n > ```\r\n");
    assert_patch("- ```\n  a()\n\n  b()\n  ```\n", FORM_POST, "\nb()\n", "c()\n",
                 "@@ -1,5 +1,4 @@\n - ```\n   a()\n-\n-  b()\n+  c()\n   ```\n");
    assert_patch("```\na()\nb\n```", FORM_PLAIN, NULL, NULL,
                 "@@ -1,4 +1,2 @@\n-```\n a()\n b\n-```\n\\ No newline at end of file\n");
    assert_patch("\uFEFFa\n", FORM_PLAIN, "", "b\n", "@@ -1,1 +1,2 @@\n-\uFEFFa\n+\uFEFFb\n+a\n");
    assert_patch("#\xB9\xEC\na\nb\nc\nd\n", FORM_PLAIN, "b", "e",
                 "@@ -2,3 +2,3 @@\n a\n-b\n+e\n c\n");
    assert_patch("a #\xB9\xEC\n", FORM_PLAIN, "a", "b", NULL);
    assert_patch("a #\xE9\n", FORM_PLAIN, "a", "b", NULL);
    assert_patch("a\rb\r", FORM_PLAIN, "a", "b", NULL);
    assert_patch("a\n", FORM_PLAIN, NULL, NULL, NULL);
}

TEST(a_patch_names_its_file_as_git_does) {
    static const char *const names[][2] = {{"./d//./x", "--- a/d/x\n+++ b/d/x\n@"},
                                           {"../d/x", "--- a/x\n"},
                                           {"/d/.x", "--- a/.x\n"},
                                           {"뱀 1", "--- a/뱀 1\t\n"},
                                           {"a\"b", "--- \"a/a\\042b\"\n"}};
    learner_source source = source_of("```\na()\nb\n```\n", FORM_PLAIN);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *patch = patch_to_apply(&source, &(edit_list){0}, names[i][0], true);
        assert_memory_equal(patch, names[i][1], strlen(names[i][1]));
        free(patch);
    }
    char *change = patch_to_read(&source, &(edit_list){0}, true);
    assert_string_equal(change, "- ```\n  a()\n  b\n- ```\n");
    free(change);
    source_release(&source);
}

TEST(every_line_may_change) {
    enum { LINES = MAX_CODE_BYTES / 4 };
    char *file = repeated("", "\u00A0a\n", LINES, "");
    learner_source source = source_of(file, FORM_PLAIN);
    edit_list edits = {0};
    for (size_t i = 0; i < LINES; i++) edits_add(&edits, 4 * i, 2, " ");
    char *patch = patch_to_apply(&source, &edits, "x", false);
    assert_int_equal(line_number(patch, strchr(patch, '\0')), 4 + 2 * LINES);
    free(patch);
    free(file);
    edits_release(&edits);
    source_release(&source);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_any_encoding_and_line_end),
        cmocka_unit_test(finds_the_program_of_a_post),
        cmocka_unit_test(follows_commonmark),
        cmocka_unit_test(takes_no_source_for_a_post),
        cmocka_unit_test(finds_the_cells_of_a_notebook),
        cmocka_unit_test(follows_ipython),
        cmocka_unit_test(only_the_code_counts_towards_the_limit),
        cmocka_unit_test(a_patch_fits_the_file),
        cmocka_unit_test(a_patch_names_its_file_as_git_does),
        cmocka_unit_test(every_line_may_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
