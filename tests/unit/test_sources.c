/* What baem reads of other people's programs: their sources and their output. */
#include "base/array.h"
#include "lang/language.h"
#include "run/answer.h"
#include "support.h"

#include <stdlib.h>

#define SOLUTION "c = input()\nprint(c == 'L')\n"

static void assert_language(const char *path, const char *text, const language_spec *expected) {
    learner_source source;
    source_read(&source, text, strlen(text), FORM_PLAIN);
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
        cmocka_unit_test(tells_the_language_from_the_code),
        cmocka_unit_test(finds_the_number_in_each_place),
        cmocka_unit_test(a_flood_keeps_its_start_and_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
