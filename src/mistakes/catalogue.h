/* The known mistakes, and sets of them. */
#ifndef BAEM_MISTAKES_CATALOGUE_H
#define BAEM_MISTAKES_CATALOGUE_H

#include "mistakes/facts.h"

typedef enum {
#define MISTAKE(name, ...) MISTAKE_##name,
#include "mistakes/catalogue.def"
#undef MISTAKE
    MISTAKE_COUNT
} mistake_id;

enum { MAX_VARIATIONS = 6 };

/* Variations of time-cap and of turns-dropped that bear on what their numbers mean. */
enum { FIRST_ANY_TIME_CAP = 3, DROPPED_BEYOND_LIMIT = 4 };

typedef struct {
    const char *id;
    const char *small_game;
    const char *variations[MAX_VARIATIONS + 1]; /* ends at NULL; empty if there is only one */
} mistake_entry;

extern const mistake_entry mistake_catalogue[MISTAKE_COUNT];

/* Caps that depend on the board. Any other cap is a positive number of seconds. */
enum { CAP_AREA = 0, CAP_AREA_PLUS_ONE = -1, CAP_SIDE = -2, CAP_SIDE_PLUS_ONE = -3, CAP_CUBE = -4 };

/* Zeroed, it is the true rules. */
typedef struct {
    int count;
    bool has[MISTAKE_COUNT];
    uint8_t variations[MISTAKE_COUNT];
    int32_t cap;        /* for time-cap */
    int32_t turn_limit; /* for turns-dropped:beyond */
    int32_t answer;     /* for same-answer */
    fact_table facts;   /* for the families */
} mistake_set;

static inline bool mistakes_include(const mistake_set *set, mistake_id id) {
    return set->has[id];
}

void mistakes_add(mistake_set *set, mistake_id id, unsigned variation);
bool mistakes_have_same_ids(const mistake_set *a, const mistake_set *b);

/* At least 1. */
unsigned mistake_variation_count(mistake_id id);

/* One bit for each fact that the mistake may get wrong; none unless it is a family. */
uint16_t mistake_facts(mistake_id id);

/* MISTAKE_COUNT if there is no such id. */
mistake_id mistake_find(const char *id, size_t length);

/* Adds a list of ID[:VARIATION][=VALUE] with commas between. A family's value is its facts with
 * plus signs between. Returns NULL, or the item at fault. */
const char *mistakes_parse(mistake_set *set, const char *list);

/* The list that mistakes_parse would read as this set, with most defaults left out. */
typedef struct {
    char text[48 * MISTAKE_COUNT];
} mistake_list;
mistake_list mistakes_format(const mistake_set *set);

/* The ids alone. */
mistake_list mistakes_format_ids(const mistake_set *set);

#endif
