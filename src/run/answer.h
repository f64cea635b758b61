/* Finds the answer among what a program printed. */
#ifndef BAEM_RUN_ANSWER_H
#define BAEM_RUN_ANSWER_H

#include "run/capture.h"

#include <stdbool.h>

/* Where the answer stands. Of two that fit equally well, the earlier is taken. */
typedef enum {
    PLACE_LAST,
    PLACE_FIRST,
    PLACE_LAST_ALONE, /* the last number that has a line to itself */
    PLACE_START_OF_LAST_LINE,
    PLACE_SECOND_LAST,
    PLACE_THIRD_LAST,
    PLACE_FOURTH_LAST,
    PLACE_SECOND,
    PLACE_THIRD,
    PLACE_COUNT
} answer_place;

typedef struct {
    bool found;
    bool among_other_text;
    int64_t value;
    const char *text; /* the number in that place, whole or not, or else the last line */
    size_t length;
} printed_answer;

printed_answer answer_in(const output_capture *output, answer_place place);

#endif
