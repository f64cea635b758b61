#include "trace/value.h"

#include "base/text.h"

#include <stdlib.h>

static const char *after_quotes(const char *at) {
    char quote = *at++;
    while (*at && *at != quote) at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == quote);
}

size_t value_length(const char *value) {
    if (*value == '"' || *value == '\'') return (size_t)(after_quotes(value) - value);
    if (!value_is_list(value)) return strcspn(value, ",:)]}");
    const char *at = value + 1;
    for (int depth = 1; depth && *(at += strcspn(at, "\"'([{)]}"));) {
        bool is_quote = *at == '"' || *at == '\'';
        depth += is_quote ? 0 : value_is_list(at) ? 1 : -1;
        at = is_quote ? after_quotes(at) : at + 1;
    }
    return (size_t)(at - value);
}

bool values_equal(const char *a, const char *b) {
    size_t length = a && b ? value_length(a) : 0;
    return length && length == value_length(b) && memcmp(a, b, length) == 0;
}

bool value_is_list(const char *value) {
    return value && (*value == '[' || *value == '(' || *value == '{');
}

bool value_is_atom(const char *value) {
    return value && *value && *value != '?' && !value_is_list(value);
}

/* Those beyond any game's are garbage, or stand for infinity. */
bool value_number(const char *value, long *number) {
    enum { LARGEST = 100000000 };
    char *end = NULL;
    *number = value ? strtol(value, &end, 10) : 0;
    return end != value && strchr(",:)]}", *end) && *number > -LARGEST && *number < LARGEST;
}

static const char *entry_at(const char *at) {
    return !*at || strchr(")]}", *at) || text_starts_with(at, "...") ? NULL : at;
}

const char *first_entry(const char *list) {
    return value_is_list(list) ? entry_at(list + 1) : NULL;
}

const char *entry_item(const char *entry) {
    const char *end = entry ? entry + value_length(entry) : NULL;
    return end && end[0] == ':' && end[1] ? end + 2 : entry;
}

const char *next_entry(const char *entry) {
    const char *item = entry_item(entry), *end = item + value_length(item);
    return end[0] == ',' && end[1] ? entry_at(end + 2) : NULL;
}

const char *value_entry(const char *list, long index) {
    if (index == -1) index = value_count(list) - 1;
    if (index < 0) return NULL;
    FOR_EACH_ENTRY(entry, list)
        if (!index--) return entry;
    return NULL;
}

const char *value_item(const char *list, long index) {
    return entry_item(value_entry(list, index));
}

long value_count(const char *list) {
    long count = 0;
    const char *last = NULL;
    FOR_EACH_ENTRY(entry, list) count++, last = entry_item(entry);
    return last && last[value_length(last)] == ',' ? -1 : count;
}
