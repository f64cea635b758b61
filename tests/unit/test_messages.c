#include "base/text.h"
#include "support.h"
#include "view/writer.h"

#include <string.h>

static unsigned placeholders_in(const char *text) {
    unsigned seen = 0;
    for (; (text = strchr(text, '{')); text++)
        if (text[1] >= '1' && text[1] <= '9' && text[2] == '}') seen |= 1U << (text[1] - '0');
    return seen;
}

static bool has_hangul(const char *text) {
    return text[strcspn(text, "\xEA\xEB\xEC\xED")];
}

static bool has_a_word(const char *text) {
    for (; *text; text++)
        if (strspn(text, "abcdefghijklmnopqrstuvwxyz") >= 4) return true;
    return false;
}

TEST(both_languages_have_every_message) {
    for (message_id id = 0; id < MESSAGE_COUNT; id++) {
        const char *english = message_text(ENGLISH, id), *korean = message_text(KOREAN, id);
        if (!*english || !*korean || has_hangul(english) ||
            (has_a_word(english) && !has_hangul(korean)) ||
            placeholders_in(english) != placeholders_in(korean))
            fail_msg("'%s' does not match '%s'", english, korean);
    }
}

/* Whether the text starts with a particle whose form depends on the sound before it. */
static bool starts_with_particle(const char *text) {
    for (word_array particle = WORDS("은", "는", "이", "가", "을", "를", "과", "와", "로", "으로");
         *particle; particle++)
        if (text_starts_with(text, *particle) && strchr(" ,.", text[strlen(*particle)]))
            return true;
    return false;
}

TEST(no_particle_follows_a_number_or_a_name) {
    for (message_id id = 0; id < MESSAGE_COUNT; id++) {
        /* These are filled with baem's own words, which all end alike. */
        if ((id >= MSG_STARTS && id <= MSG_DIVERGES_BUT_CRASHES) || id == MSG_LEAD ||
            id == MSG_LEAD_OF_TWO)
            continue;
        const char *korean = message_text(KOREAN, id);
        for (const char *at = korean; (at = strchr(at, '}')); at++) {
            bool is_a_line = strstr(message_text(ENGLISH, id), "{1} ran") || at[-1] == '7';
            if (at[-1] != '{' && !is_a_line &&
                starts_with_particle(at + 1 + strspn(at + 1, "`')]")))
                fail_msg("%s", korean);
        }
    }
}

static void assert_written(text_escaping escaping, void (*put)(text_writer, const char *),
                           const char *text, const char *expected) {
    text_buffer written = {0};
    put((text_writer){.buffer = &written, .escaping = escaping}, text);
    assert_string_equal(buffer_text(&written), expected);
    buffer_release(&written);
}

TEST(text_stays_text) {
    const char *text = "뱀\033[2J\n<a b='\"'>&\xFF\xC2\x9B";
    assert_written(FOR_TERMINAL, put_text, text, "뱀\\x1b[2J\\x0a<a b='\"'>&\\xff\\x9b");
    assert_written(FOR_XML, put_text, text,
                   "뱀\\x1b[2J\\x0a&lt;a b=&#39;&quot;&#39;&gt;&amp;\\xff\\x9b");
    assert_written(FOR_CSV, put_text, text, "뱀\\x1b[2J\\x0a<a b='\"\"'>&\\xff\\x9b");
    assert_written(FOR_JSON, put_text, text, "뱀\\u001b[2J\\n\\u003ca b='\\\"'>&\\ufffd\\u009b");
}

TEST(korean_is_two_columns_wide) {
    assert_int_equal(text_width("a뱀"), 3);
    assert_int_equal(text_width("\u1107\u1162\u11B7"), 2); /* as macOS spells it in file names */
    assert_int_equal(text_width("\033"), strlen("\\x1b"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_languages_have_every_message),
        cmocka_unit_test(no_particle_follows_a_number_or_a_name),
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(korean_is_two_columns_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
