#include "run/answer.h"

#include "base/array.h"
#include "base/text.h"

static const char digits[] = "0123456789", spaces[] = " \t\r\n";

typedef struct {
    const char *at, *end; /* both NULL for none */
} number_span;

static const char *skip_digits_after(const char *at, const char *mark) {
    size_t length = strlen(mark),
           count = text_starts_with(at, mark) ? strspn(at + length, digits) : 0;
    return count ? at + length + count : at;
}

/* The first number from `from` on, with its sign, its fraction and its exponent. */
static number_span next_number(const char *text, const char *from) {
    const char *at = from + strcspn(from, digits);
    if (!*at) return (number_span){0};
    const char *end = skip_digits_after(skip_digits_after(at, ""), ".");
    end = skip_digits_after(skip_digits_after(end, "e-"), "e+");
    bool is_negative = at > text && at[-1] == '-' && (at - 1 == text || strchr(spaces, at[-2]));
    return (number_span){at - is_negative, end};
}

static bool has_line_to_itself(const char *text, number_span number) {
    const char *after = number.end + strspn(number.end, " \t\r");
    return (number.at == text || number.at[-1] == '\n') && (!*after || *after == '\n');
}

static number_span number_at(const char *text, const char *last_line, answer_place place) {
    number_span places[PLACE_COUNT] = {{0}};
    for (number_span number = next_number(text, text); number.at;
         number = next_number(text, number.end)) {
        if (places[PLACE_SECOND].at && !places[PLACE_THIRD].at) places[PLACE_THIRD] = number;
        if (places[PLACE_FIRST].at && !places[PLACE_SECOND].at) places[PLACE_SECOND] = number;
        if (!places[PLACE_FIRST].at) places[PLACE_FIRST] = number;
        if (has_line_to_itself(text, number)) places[PLACE_LAST_ALONE] = number;
        if (number.at >= last_line && !places[PLACE_START_OF_LAST_LINE].at)
            places[PLACE_START_OF_LAST_LINE] = number;
        places[PLACE_FOURTH_LAST] = places[PLACE_THIRD_LAST];
        places[PLACE_THIRD_LAST] = places[PLACE_SECOND_LAST];
        places[PLACE_SECOND_LAST] = places[PLACE_LAST];
        places[PLACE_LAST] = number;
    }
    return places[place];
}

printed_answer answer_in(const output_capture *output, answer_place place) {
    enum { MAX_SHOWN = 80, MAX_DIGITS = 18 };
    const char *first = output->text + strspn(output->text, spaces);
    const char *last = output->text + output->length;
    while (last > first && strchr(spaces, last[-1])) last--;
    const char *last_line = line_start(first, last);
    number_span number = number_at(first, last_line, place);
    if (!number.at)
        return (printed_answer){.text = last_line,
                                .length = MIN((size_t)(last - last_line), MAX_SHOWN)};
    /* A judge compares text, so 9.0 and 09 are not 9. */
    const char *start = number.at + (*number.at == '-');
    size_t count = strspn(start, digits);
    bool is_whole =
        start + count == number.end && count <= MAX_DIGITS && (*start != '0' || count == 1);
    return (printed_answer){.found = is_whole,
                            .among_other_text = number.at > first || number.end < last,
                            .value = is_whole ? strtoll(number.at, NULL, 10) : 0,
                            .text = number.at,
                            .length = MIN((size_t)(number.end - number.at), MAX_SHOWN)};
}
