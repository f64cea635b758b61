#include "mistakes/catalogue.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const mistake_entry mistake_catalogue[MISTAKE_COUNT] = {
#define MISTAKE(name, id, game, ...) {id, game, {__VA_ARGS__}},
#include "mistakes/catalogue.def"
#undef MISTAKE
};

/* By the cap's number, negated. */
static const char *const cap_names[] = {"area", "area+1", "side", "side+1", "cube"};

/* What an id stands for when it is given no value. */
static const char *const default_values[MISTAKE_COUNT] = {[MISTAKE_SAME_ANSWER] = "9",
                                                          [MISTAKE_TURNS_DROPPED] = "2",
                                                          [MISTAKE_WRONG_TURN] = "left-D-down",
                                                          [MISTAKE_WRONG_STEP] = "left-goes-right",
                                                          [MISTAKE_WALL_MISPLACED] = "right-tight"};

uint16_t mistake_facts(mistake_id id) {
    return id == MISTAKE_WRONG_TURN       ? 0xFU << FACT_LEFT_TURN | 0xFU << FACT_RIGHT_TURN
           : id == MISTAKE_WRONG_STEP     ? 0xFU << FACT_STEP
           : id == MISTAKE_WALL_MISPLACED ? 0xFU << FACT_WALL
                                          : 0;
}

void mistakes_add(mistake_set *set, mistake_id id, unsigned variation) {
    set->count += !set->has[id];
    set->has[id] = true;
    set->variations[id] = (uint8_t)variation;
}

bool mistakes_have_same_ids(const mistake_set *a, const mistake_set *b) {
    return memcmp(a->has, b->has, sizeof a->has) == 0;
}

unsigned mistake_variation_count(mistake_id id) {
    unsigned count = 1;
    while (mistake_catalogue[id].variations[count]) count++;
    return count;
}

static bool spells(const char *name, const char *text, size_t length) {
    return name && strlen(name) == length && memcmp(name, text, length) == 0;
}

mistake_id mistake_find(const char *id, size_t length) {
    mistake_id found = 0;
    while (found < MISTAKE_COUNT && !spells(mistake_catalogue[found].id, id, length)) found++;
    return found;
}

static bool parse_number(const char *text, size_t length, int32_t least, int32_t *number) {
    size_t sign = *text == '-';
    if (length <= sign || length > 9 || sign + strspn(text + sign, "0123456789") != length)
        return false;
    *number = (int32_t)strtol(text, NULL, 10);
    return *number >= least;
}

static bool parse_cap(const char *text, size_t length, int32_t *cap) {
    for (size_t i = 0; i < COUNT_OF(cap_names); i++) {
        *cap = -(int32_t)i;
        if (spells(cap_names[i], text, length)) return true;
    }
    return parse_number(text, length, 1, cap);
}

static bool parse_fact(mistake_set *set, mistake_id id, const char *text, size_t length) {
    for (unsigned fact = 0; fact < FACT_COUNT; fact++) {
        for (unsigned value = 0; value < fact_value_count(fact); value++) {
            if (!(mistake_facts(id) >> fact & 1) ||
                !spells(fact_format(fact, value).text, text, length))
                continue;
            fact_set(&set->facts, fact, value);
            return true;
        }
    }
    return false;
}

static bool parse_value(mistake_set *set, mistake_id id, const char *text) {
    size_t length = strcspn(text, ",");
    if (id == MISTAKE_TIME_CAP) return parse_cap(text, length, &set->cap);
    if (id == MISTAKE_SAME_ANSWER) return parse_number(text, length, INT32_MIN, &set->answer);
    if (id == MISTAKE_TURNS_DROPPED && set->variations[id] == DROPPED_BEYOND_LIMIT)
        return parse_number(text, length, 1, &set->turn_limit);
    for (;; text += length + 1) {
        length = strcspn(text, "+,");
        if (!parse_fact(set, id, text, length)) return false;
        if (text[length] != '+') return true;
    }
}

static bool parse_item(mistake_set *set, const char *text) {
    size_t length = strcspn(text, ":=,");
    mistake_id id = mistake_find(text, length);
    if (id == MISTAKE_COUNT) return false;
    unsigned variation = 0;
    text += length;
    if (*text == ':') {
        length = strcspn(++text, "=,");
        while (!spells(mistake_catalogue[id].variations[variation], text, length))
            if (++variation == mistake_variation_count(id)) return false;
        text += length;
    }
    mistakes_add(set, id, variation);
    if (*text == '=') return parse_value(set, id, text + 1);
    if (default_values[id]) parse_value(set, id, default_values[id]);
    return true;
}

const char *mistakes_parse(mistake_set *set, const char *list) {
    while (parse_item(set, list)) {
        list = strchr(list, ',');
        if (!list) return NULL;
        list++;
    }
    return list;
}

static void append(mistake_list *list, const char *joint, const char *word) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used ? joint : "", word);
}

static void append_number(mistake_list *list, int32_t number) {
    char word[16];
    snprintf(word, sizeof word, "%" PRId32, number);
    append(list, "=", word);
}

static void append_value(mistake_list *list, const mistake_set *set, mistake_id id) {
    if (id == MISTAKE_TIME_CAP && set->cap > 0) append_number(list, set->cap);
    if (id == MISTAKE_TIME_CAP && set->cap < 0) append(list, "=", cap_names[-set->cap]);
    if (id == MISTAKE_SAME_ANSWER) append_number(list, set->answer);
    if (id == MISTAKE_TURNS_DROPPED && set->variations[id] == DROPPED_BEYOND_LIMIT)
        append_number(list, set->turn_limit);
    const char *joint = "=";
    for (unsigned fact = 0; fact < FACT_COUNT; fact++) {
        if (!((mistake_facts(id) & set->facts.wrong) >> fact & 1)) continue;
        append(list, joint, fact_format(fact, set->facts.values[fact]).text);
        joint = "+";
    }
}

mistake_list mistakes_format(const mistake_set *set) {
    mistake_list list = {""};
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        if (!mistakes_include(set, id)) continue;
        append(&list, ",", mistake_catalogue[id].id);
        if (set->variations[id])
            append(&list, ":", mistake_catalogue[id].variations[set->variations[id]]);
        append_value(&list, set, id);
    }
    return list;
}

mistake_list mistakes_format_ids(const mistake_set *set) {
    mistake_list list = {""};
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        if (mistakes_include(set, id)) append(&list, ",", mistake_catalogue[id].id);
    return list;
}
