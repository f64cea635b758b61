#include "view/writer.h"

#include "base/array.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

static const char *escape_of(text_escaping escaping, uint32_t c) {
    static const struct {
        text_escaping escaping;
        char character;
        const char *escape;
    } escapes[] = {{FOR_XML, '<', "&lt;"},   {FOR_XML, '>', "&gt;"},   {FOR_XML, '&', "&amp;"},
                   {FOR_XML, '"', "&quot;"}, {FOR_XML, '\'', "&#39;"}, {FOR_CSV, '"', "\"\""}};
    for (size_t i = 0; escaping != FOR_TERMINAL && i < COUNT_OF(escapes); i++)
        if (escapes[i].escaping == escaping && (uint32_t)escapes[i].character == c)
            return escapes[i].escape;
    return NULL;
}

/* Returns the rest of `text`. */
static const char *put_character(text_writer out, const char *text, bool keep_layout) {
    if (out.escaping == FOR_JSON) return json_escape(out.buffer, text);
    uint32_t c;
    size_t length = utf8_decode(text, &c);
    const char *escape = length ? escape_of(out.escaping, c) : NULL;
    if (escape)
        put_raw(out, escape);
    else if (length && (!unicode_is_control(c) || (keep_layout && (c == '\n' || c == '\t'))))
        buffer_add(out.buffer, text, length);
    else
        put_format(out, c > 0xFF ? "\\u%04" PRIx32 : "\\x%02" PRIx32, c);
    return text + MAX(length, 1);
}

text_writer writer_for(text_writer out, text_escaping escaping) {
    return (text_writer){.buffer = out.buffer,
                         .locale = out.locale,
                         .third_person = out.third_person,
                         .escaping = escaping};
}

text_writer json_begin_text(json_writer *json, const char *key, locale_id locale) {
    json_begin_string(json, key);
    return (text_writer){.buffer = json->buffer, .locale = locale, .escaping = FOR_JSON};
}

void put_text(text_writer out, const char *text) {
    while (*text) text = put_character(out, text, false);
}

void put_lines(text_writer out, const char *indent, const char *text) {
    for (bool line_starts = true; *text; text = put_character(out, text, true)) {
        if (line_starts && *text != '\n') put_raw(out, indent);
        text += text[0] == '\r' && text[1] == '\n';
        line_starts = *text == '\n';
    }
}

void say_words(text_writer out, message_id message, ...) {
    const char *words[9];
    size_t count = 0;
    va_list list;
    va_start(list, message);
    for (; count < COUNT_OF(words); count++) {
        words[count] = va_arg(list, const char *);
        if (!words[count]) break;
    }
    va_end(list);
    if (out.wrapper) out.wrapper->in_sentence = true;
    const char *text =
        (out.third_person ? message_in_third_person : message_text)(out.locale, message);
    while (*text) {
        size_t index = text[0] == '{' ? (size_t)(text[1] - '1') : SIZE_MAX;
        if (index < count) {
            put_text(out, words[index]);
            text += strlen("{1}");
        } else {
            text = put_character(out, text, true);
        }
    }
    if (out.wrapper) out.wrapper->in_sentence = false;
}

void put_wrapped(text_writer out, const char *sentence) {
    if (out.wrapper) out.wrapper->in_sentence = true;
    put_raw(out, sentence);
    if (out.wrapper) out.wrapper->in_sentence = false;
}

void hang_here(text_writer out) {
    if (out.wrapper) wrapper_hang(out.wrapper);
}

short_word number_word(int64_t value) {
    short_word word;
    snprintf(word.text, sizeof word.text, "%" PRId64, value);
    return word;
}

short_word cell_word(baem_cell cell) {
    short_word word;
    snprintf(word.text, sizeof word.text, "(%" PRId32 ",%" PRId32 ")", cell.row, cell.column);
    return word;
}

void put_style(text_writer out, text_style style) {
    static const char *const codes[] = {"0", "1", "2", "1;32", "1;31", "1;33"};
    if (out.colour) put_format(out, "\033[%sm", codes[style]);
}

/* wcwidth would need a UTF-8 locale to be installed and chosen. */
int character_width(uint32_t c) {
    static const struct {
        uint32_t first, last;
        int width;
    } ranges[] = {{0x0300, 0x036F, 0},   {0x1100, 0x115F, 2},  {0x1160, 0x11FF, 0},
                  {0x200B, 0x200F, 0},   {0x2E80, 0xA4CF, 2},  {0xAC00, 0xD7A3, 2},
                  {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},  {0xFF01, 0xFF60, 2},
                  {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2}};
    if (unicode_is_control(c)) return c > 0xFF ? 6 : 4;
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (c >= ranges[i].first && c <= ranges[i].last) return ranges[i].width;
    return 1;
}

int text_width(const char *text) {
    int width = 0;
    for (uint32_t c; *text;) {
        size_t length = utf8_decode(text, &c);
        width += character_width(length ? c : 0);
        text += MAX(length, 1);
    }
    return width;
}

void put_padded(text_writer out, const char *text, int width) {
    put_text(out, text);
    for (int column = text_width(text); column < width; column++) put_char(out, ' ');
}
