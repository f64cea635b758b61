/* What baem reads of other people's programs: their sources and their output. */
#include "base/array.h"
#include "lang/language.h"
#include "run/answer.h"
#include "support.h"

#include <stdlib.h>

static void assert_read(const char *bytes, size_t size, source_form form, const char *expected) {
    learner_source source;
    assert_true(source_read(&source, bytes, size ? size : strlen(bytes), form));
    assert_string_equal(source.text, expected);
    source_release(&source);
}

TEST(decodes_any_encoding_and_line_end) {
    assert_read("\uFEFFa\r\nb\rc\n", 0, FORM_PLAIN, "a\nb\nc\n");
    assert_read("// \xB9\xEC \x8C\x63\r\n", 0, FORM_PLAIN, "// 뱀 똠\n");
    assert_read("\uFEFF// \xB9\xEC\n", 0, FORM_PLAIN, "// 뱀\n");
    assert_read("# caf\xE9\nx\n", 0, FORM_PLAIN, "# caf?\nx\n");
    assert_read("\xFF\xFE"
                "a\0\r\0\n\0",
                8, FORM_PLAIN, "a\n");
}

#define SOLUTION "c = input()\nprint(c == 'L')\n"

TEST(finds_the_program_of_a_post) {
    assert_read("# 뱀\n```\n6\n3 D\n```\n- try:\n  ```py\n  d = 1\n  ```\n~~~python\n" SOLUTION
                "~~~\n",
                0, FORM_POST, "\n\n\n\n\n\n\n\n\n\n" SOLUTION);
    assert_read("```\na = 1\n```\n```\n9\n```\n```\nb = 2\n```\n", 0, FORM_POST,
                "\na = 1\n\n\n\n\n\nb = 2\n");
    assert_read("```python\n" SOLUTION "```\n", 0, FORM_PLAIN, "\n" SOLUTION);
    assert_read(SOLUTION "```\n", 0, FORM_PLAIN, SOLUTION);
    assert_read("'''\n```\n'''\n", 0, FORM_PLAIN, "'''\n```\n'''\n");
}

TEST(finds_the_cells_of_a_notebook) {
    const char *json = "{\"cells\":[{\"cell_type\":\"markdown\",\"source\":[\"a = 0\"]},\n"
                       "{\"outputs\":[{\"source\":\"x\"}],\"source\":[\n\"%%time\\n\",\n"
                       "\"a = \\\"\\ubc40\\\"\"],\"cell_type\":\"code\"},"
                       "{\"cell_type\":\"code\",\"source\":\"b = 1\\n\\tc\"}]}";
    assert_read(json, 0, FORM_PLAIN, "\n\n\na = \"뱀\"\nb = 1\n\tc\n");
    learner_source source;
    assert_true(source_read(&source, json, strlen(json), FORM_NOTEBOOK));
    source_place place = source_place_of(&source, 6);
    assert_true(place.cell == 3 && place.line == 2);
    source_release(&source);
}

static void assert_language(const char *path, const char *text, const language_spec *expected) {
    learner_source source;
    assert_true(source_read(&source, text, strlen(text), FORM_PLAIN));
    assert_ptr_equal(language_of_code(&source, path), expected);
    source_release(&source);
}

TEST(tells_the_language_from_the_code) {
    assert_language("a.txt", SOLUTION, &python_language);
    assert_language("a", "#include <stdio.h>\nint main() { scanf(); }", &c_language);
    assert_language("a", "```c\n#include <cstdio>\nint main() { scanf(); }\n```", &cpp_language);
    assert_language("a", "import java.util.*\nfun main() { val a = readln() }", &kotlin_language);
    assert_language("a.rb", "def f(a)\n  print(input(a))\nend\n", NULL);
    assert_language("a", "6\n3\n3 D\n", NULL);
}

static void assert_answer(const char *output, answer_place place, int64_t value, bool is_noisy) {
    output_capture capture = {0};
    capture_add(&capture, output, strlen(output));
    printed_answer answer = answer_in(&capture, place);
    assert_true(answer.found == (value != 0) && answer.value == value);
    assert_true(answer.among_other_text == is_noisy);
}

TEST(finds_the_number_in_each_place) {
    assert_answer("9 \r\n\n", PLACE_LAST, 9, false);
    assert_answer("-1\n", PLACE_LAST, -1, false);
    assert_answer("1 2\ntime: 13초\n", PLACE_LAST, 13, true);
    assert_answer("9\n1.5e-05\n", PLACE_SECOND_LAST, 9, true);
    assert_answer("1 2\n9 [(3, 4)]\n", PLACE_START_OF_LAST_LINE, 9, true);
    assert_answer("1 2\n9\n3 4\n", PLACE_LAST_ALONE, 9, true);
    static const char *const none[] = {"9.0\n", "09", "99999999999999999999\n", "None\n", ""};
    for (size_t i = 0; i < COUNT_OF(none); i++) assert_answer(none[i], PLACE_LAST, 0, false);
}

TEST(a_flood_keeps_its_start_and_its_end) {
    output_capture capture = {0};
    capture_add(&capture, "first\n", strlen("first\n"));
    for (int i = 0; i < 5000; i++) capture_add(&capture, "a\0b\n", 4);
    capture_add(&capture, "last 7\n", strlen("last 7\n"));
    assert_int_equal(answer_in(&capture, PLACE_LAST).value, 7);
    char *excerpt = capture_excerpt(&capture, 1, 2);
    assert_string_equal(excerpt, "first\n...\na\177b\nlast 7");
    free(excerpt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decodes_any_encoding_and_line_end),
        cmocka_unit_test(finds_the_program_of_a_post),
        cmocka_unit_test(finds_the_cells_of_a_notebook),
        cmocka_unit_test(tells_the_language_from_the_code),
        cmocka_unit_test(finds_the_number_in_each_place),
        cmocka_unit_test(a_flood_keeps_its_start_and_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
