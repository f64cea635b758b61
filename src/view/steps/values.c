/* Recorded values, as text and as JSON. */
#include "view/steps/steps.h"

#include <errno.h>

void put_value(text_writer out, const char *value) {
    size_t length = value_length(value);
    const char *run = NULL; /* the first of the equal items that end it */
    if (*value == '[' && value_count(value) < 0)
        FOR_EACH_ENTRY(entry, value)
            if (!values_equal(run, entry)) run = entry;
    const char *second = run ? next_entry(run) : NULL;
    if (second) length = (size_t)(second - value) + value_length(second);
    char *text = text_copy(value, length);
    put_text(out, text);
    if (second) put_raw(out, ", ...]");
    free(text);
}

/* Whether both have the same keys, and few items that differ. */
static bool differ_in_parts(const char *a, const char *b) {
    enum { MAX_PARTS = 3 };
    int differing = 0;
    for (a = first_entry(a), b = first_entry(b); a && b; a = next_entry(a), b = next_entry(b)) {
        if (entry_item(a) != a && !values_equal(a, b)) return false;
        differing += !values_equal(entry_item(a), entry_item(b));
    }
    return !a && !b && differing && differing <= MAX_PARTS;
}

/* For the caller to free. */
static char *name_of_entry(const char *list_name, const char *entry, long index) {
    if (entry_item(entry) == entry) return text_format("%s[%ld]", list_name, index);
    bool is_field = *entry >= 'A' && !value_is_list(entry);
    return text_format(is_field ? "%s.%.*s" : "%s[%.*s]", list_name, (int)value_length(entry),
                       entry);
}

// NOLINTNEXTLINE(misc-no-recursion): into ever shorter values
void put_change(text_writer out, const char *name, const char *before, const char *value) {
    enum { MAX_BYTES = 56 };
    if (values_equal(before, value)) return;
    bool is_set = *value == '{' && first_entry(value) == entry_item(first_entry(value));
    if (value_length(value) > MAX_BYTES / 2 && !is_set && differ_in_parts(before, value)) {
        const char *old = first_entry(before);
        long index = 0;
        for (const char *entry = first_entry(value); entry; entry = next_entry(entry)) {
            char *part = name_of_entry(name, entry, index++);
            put_change(out, part, entry_item(old), entry_item(entry));
            old = next_entry(old);
            free(part);
        }
        return;
    }
    if (out.buffer->length) put_raw(out, ", ");
    put_text(out, name);
    put_raw(out, " = ");
    text_buffer whole = {0};
    put_value((text_writer){.buffer = &whole}, value);
    const char *text = buffer_text(&whole);
    const char *cut = whole.length > MAX_BYTES ? strstr(text + MAX_BYTES - 12, ", ") : NULL;
    put_format(out, "%.*s%s", cut ? (int)(cut - text) : (int)whole.length, text, cut ? " …" : "");
    buffer_release(&whole);
}

/* Without its quotes, if it has any. For the caller to free. */
static char *word_of(const char *value) {
    static const char letters[] = "nrt\\'\"", meanings[] = "\n\r\t\\'\"";
    size_t length = value_length(value);
    if ((*value != '"' && *value != '\'') || length < 2) return text_copy(value, length);
    text_buffer word = {0};
    for (const char *at = value + 1; at < value + length - 1; at++) {
        const char *letter = *at == '\\' ? strchr(letters, at[1]) : NULL;
        buffer_putc(&word, (char)(letter ? meanings[letter - letters] : *at));
        at += letter != NULL;
    }
    return buffer_take(&word);
}

static void json_atom(json_writer *json, const char *key, const char *value) {
    size_t length = value_length(value);
    char *end;
    errno = 0;
    long long number = strtoll(value, &end, 10);
    if (length && end == value + length && !errno) {
        json_int(json, key, number);
    } else if (span_is_one_of(value, length, WORDS("true", "True", "false", "False"))) {
        json_bool(json, key, (*value | 0x20) == 't');
    } else if (span_is_one_of(value, length, WORDS("null", "None", "undefined"))) {
        json_null(json, key);
    } else {
        char *word = word_of(value);
        json_string(json, key, word);
        free(word);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): to MAX_DEPTH
static void json_nested(json_writer *json, const char *key, const char *value, int depth) {
    enum { MAX_DEPTH = 8 }; /* beyond any recorder's */
    if (!value_is_list(value) || depth == MAX_DEPTH) {
        json_atom(json, key, value);
        return;
    }
    const char *first = first_entry(value);
    bool has_keys = first ? entry_item(first) != first : *value == '{';
    (has_keys ? json_begin_object : json_begin_array)(json, key);
    FOR_EACH_ENTRY(entry, value) {
        char *name = has_keys ? word_of(entry) : NULL;
        json_nested(json, name, entry_item(entry), depth + 1);
        free(name);
    }
    if (value_count(value) < 0) json_string(json, has_keys ? "..." : NULL, "...");
    (has_keys ? json_end_object : json_end_array)(json);
}

void json_value(json_writer *json, const char *key, const char *value) {
    json_nested(json, key, value, 0);
}

void json_snake(json_writer *json, const timeline_snake *snake) {
    if (snake->has_head)
        json_pair(json, "head", snake->head.row, snake->head.column);
    else
        json_null(json, "head");
    if (!snake->has_body) {
        json_null(json, "body");
        return;
    }
    json_begin_array(json, "body");
    for (uint32_t i = 0; i < snake->body.length; i++)
        json_pair(json, NULL, snake->body.cells[i].row, snake->body.cells[i].column);
    json_end_array(json);
}
