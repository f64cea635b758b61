/* The shell of the page: web/report/page.html with its {{blanks}} filled in. */
#include "view/page/page.h"

#include "base/array.h"
#include "view/board/story.h"
#include "view/mistake_text.h"

#include <string.h>

/* Made from web/ by cmake/embed_page.cmake, with the style and the scripts already inside. */
extern const unsigned char page_template[];

/* A blank in capitals is the message of that name. */
static const struct {
    const char *name;
    message_id message;
} blanks[] = {
#define MESSAGE(name, english, korean) {#name, MSG_##name},
#include "view/messages/show.def"
#include "view/messages/steps.def"
#undef MESSAGE
};

static void put_messages(json_writer *json, const char *key, locale_id locale,
                         const message_id *messages, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) json_string(json, NULL, message_text(locale, messages[i]));
    json_end_array(json);
}

void put_player_words(text_writer out) {
    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    put_messages(&json, "headings", out.locale, heading_words, COUNT_OF(heading_words));
    put_messages(&json, "turns", out.locale, turn_sentences, COUNT_OF(turn_sentences));
    json_begin_array(&json, "stories");
    for (const story_text *story = story_texts; story < story_texts + STORY_COUNT; story++) {
        json_begin_object(&json, NULL);
        json_int(&json, "phaseCount", story->phase_count);
        json_string(&json, "whole", WORD(out, story->whole));
        put_messages(&json, "phases", out.locale, story->phases,
                     MIN(story->phase_count, PHASE_TURN));
        json_end_object(&json);
    }
    json_end_array(&json);
    json_end_object(&json);
}

static bool is_named(const char *name, size_t length, const char *wanted) {
    return strncmp(name, wanted, length) == 0 && !wanted[length];
}

static void fill_blanks(text_writer out, const char *rest, const char *title, page_body *put_body,
                        const void *context) {
    out = writer_for(out, FOR_XML);
    for (const char *blank = strstr(rest, "{{"); blank; blank = strstr(rest, "{{")) {
        buffer_add(out.buffer, rest, (size_t)(blank - rest));
        const char *name = blank + strlen("{{");
        size_t length = strcspn(name, "}");
        if (is_named(name, length, "title")) put_text(out, title);
        if (put_body && is_named(name, length, "body")) put_body(out, context);
        if (is_named(name, length, "words")) put_player_words(out);
        for (size_t i = 0; i < COUNT_OF(blanks); i++)
            if (is_named(name, length, blanks[i].name)) say(out, blanks[i].message);
        rest = name + length + strlen("}}");
    }
    put_raw(out, rest);
}

void put_page(text_writer out, const char *title, page_body *put_body, const void *context) {
    fill_blanks(out, (const char *)page_template, title, put_body, context);
}

void put_page_template(text_writer out, const char *template) {
    fill_blanks(out, template, "", NULL, NULL);
}

void put_page_mistakes(text_writer out, const mistake_set *mistakes) {
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        if (!mistakes_include(mistakes, id)) continue;
        put_format(out, "<p><code>%s</code>: ", mistake_catalogue[id].id);
        say(out, mistake_texts[id].effect);
        put_raw(out, "</p>\n");
    }
}
