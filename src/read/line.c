#include "read/line.h"

#include "base/array.h"

#include <string.h>

typedef enum { WORD_NONE, WORD_NUMBER, WORD_LETTER, WORD_OTHER } word_kind;

static const char turn_letters[] = "LDRldr";

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

/* The length of the first of `marks` that `text` starts with, or 0. */
static size_t mark_length(text_span text, const char *const *marks, size_t count) {
    for (size_t i = 0; i < count && text.at < text.end; i++) {
        if (*text.at != *marks[i]) continue;
        size_t length = strlen(marks[i]);
        if (length <= (size_t)(text.end - text.at) && memcmp(text.at, marks[i], length) == 0)
            return length;
    }
    return 0;
}

static size_t space_length(text_span text) {
    /* Unicode's spaces and the BOM; then Latin-1's no-break space and CP949's wide one. */
    static const char *const wide[] = {"\u00A0", "\u1680", "\u202F", "\u205F",  "\u2060",
                                       "\u3000", "\uFEFF", "\xA0",   "\xA1\xA1"};
    if (text.at == text.end) return 0;
    static const char *const breaks[] = {"<br>", "<br/>", "<br />"}; /* in a Markdown table */
    unsigned char first = (unsigned char)*text.at;
    if (first == '<') return mark_length(text, breaks, COUNT_OF(breaks));
    if (first < 0x80) return first && first <= ' ';
    if (text.end - text.at >= 3 && memcmp(text.at, "\xE2\x80", 2) == 0 &&
        (unsigned char)text.at[2] <= 0x8F)
        return 3; /* U+2000 to U+200F */
    return mark_length(text, wide, COUNT_OF(wide));
}

void span_skip_spaces(text_span *text) {
    while (space_length(*text)) text->at += space_length(*text);
}

/* Skips comment marks, quotes and spaces. */
static void skip_decoration(text_span *text) {
    for (span_skip_spaces(text); text->at < text->end && is_one_of(*text->at, "#/*>\"'`");
         span_skip_spaces(text))
        text->at++;
}

/* The length of the arrow or sign with which `text` starts to point at an answer, or 0. */
static size_t pointer_length(text_span text) {
    /* The last is CP949's arrow. */
    static const char *const signs[] = {"->",     "=>",     "=",      ":",
                                        "\u2192", "\u21D2", "\uFF1A", "\xA1\xE6"};
    return mark_length(text, signs, COUNT_OF(signs));
}

/* The end of a string in code, which goes on: `""".split()`, or the `)"` of C++. */
static bool string_closes(text_span text) {
    static const char *const closers[] = {"\"\"\"", "'''", ")\"", "`)", "`;",
                                          "\")",    "\";", "')",  "';"};
    if (mark_length(text, closers, COUNT_OF(closers))) return true;
    return text.end - text.at > 2 && is_one_of(text.at[0], "\"'`") && text.at[1] == '.' &&
           is_letter(text.at[2]);
}

static bool data_ends(text_span text) {
    static const char *const remarks[] = {"#", "//", "/*", "*/", "->", "=>", "\u2192"};
    if (text.at == text.end || mark_length(text, remarks, COUNT_OF(remarks))) return true;
    if (string_closes(text)) return true;
    text.at += is_one_of(*text.at, ",;");
    skip_decoration(&text);
    return text.at == text.end;
}

static int64_t take_digits(text_span *text) {
    int64_t value = 0;
    for (; text->at < text->end && is_digit(*text->at); text->at++)
        value = value < INT64_MAX / 10 ? value * 10 + (*text->at - '0') : INT64_MAX;
    return value;
}

static word_kind take_word(text_span *text, int64_t *value) {
    span_skip_spaces(text);
    if (text->at == text->end) return WORD_NONE;
    bool negative = *text->at == '-' && text->end - text->at > 1 && is_digit(text->at[1]);
    text->at += negative;
    word_kind kind = is_digit(*text->at) ? WORD_NUMBER : WORD_LETTER;
    if (kind == WORD_NUMBER)
        *value = negative ? -take_digits(text) : take_digits(text);
    else if (is_letter(*text->at))
        *value = (unsigned char)*text->at++;
    else
        return data_ends(*text) ? WORD_NONE : WORD_OTHER;
    return space_length(*text) || data_ends(*text) ? kind : WORD_OTHER;
}

void line_take_words(text_span *words, int count, text_line *line) {
    word_kind first = take_word(words, &line->first);
    word_kind second = count > 1 ? take_word(words, &line->second) : WORD_NONE;
    static const line_shape after_number[] = {LINE_NUMBER, LINE_PAIR, LINE_TURN, LINE_PROSE};
    line->shape = first == WORD_NUMBER ? after_number[second]
                  : first == WORD_NONE ? LINE_NONE
                                       : LINE_PROSE;
}

/* Sets the shape of `text`, and leaves `text` at its remark. */
static void classify(text_span *text, text_line *line) {
    line->words = *text;
    line_take_words(text, 2, line);
    while (line->shape != LINE_PROSE) {
        int64_t value;
        word_kind kind = take_word(text, &value);
        if (kind == WORD_NONE) return;
        line->shape = kind == WORD_OTHER ? LINE_PROSE : LINE_WORDS;
    }
}

/* A label may share its line with a whole game, which must not pass for prose. This is the run of
 * words from three numbers or more up to its last turn, or an empty span. */
static text_span game_within(text_span text) {
    text_span game = {text.at, text.at};
    for (int numbers = 0; span_skip_spaces(&text), text.at < text.end;) {
        if (is_digit(*text.at)) {
            if (numbers++ == 0) game.at = game.end = text.at;
            take_digits(&text);
            continue;
        }
        /* A turn typed as 4L starts no game, but one that has started must answer for it. */
        bool is_turn = numbers >= 3 && is_one_of(*text.at, turn_letters) &&
                       (game.end > game.at || !is_digit(text.at[-1]));
        text.at++;
        if (is_turn && (text.at == text.end || !is_letter(*text.at)))
            game.end = text.at;
        else if (game.end > game.at)
            break;
        else
            numbers = 0;
    }
    return game;
}

/* The colon of 12:30 points at no answer, and nor does the sign of N = 6. */
static bool is_other_use(text_span before, text_span sign) {
    if (before.at == before.end || sign.end - sign.at < 2) return false;
    if (*sign.at == ':' && is_digit(before.end[-1]) && is_digit(sign.at[1])) return true;
    while (before.end - before.at > 1 && before.end[-1] == ' ') before.end--;
    return *sign.at == '=' && sign.at[1] != '>' && is_one_of(before.end[-1], "NKLXnklx") &&
           (before.end - before.at == 1 || !is_letter(before.end[-2]));
}

/* What follows the last sign in `text`; empty if none. */
static text_span after_last_pointer(text_span text) {
    text_span after = {text.end, text.end};
    for (const char *start = text.at; text.at < text.end; text.at++) {
        size_t length = pointer_length(text);
        if (length && !is_other_use((text_span){start, text.at}, text)) after.at = text.at + length;
    }
    skip_decoration(&after);
    return after;
}

/* A number that is pointed at, with no other after it, is an answer: `-> 9`, `answer: 9 s`. */
static void find_answer(text_span pointed, text_line *line) {
    if (pointed.at == pointed.end || !is_digit(*pointed.at)) return;
    line->answer = take_digits(&pointed);
    while (pointed.at < pointed.end && !is_digit(*pointed.at)) pointed.at++;
    line->states_answer = pointed.at == pointed.end;
}

/* Where a game's first number follows the quote that opens a string in code, as in `data = """3`,
 * that number. Otherwise all of `text`. */
static text_span without_opening_code(text_span text) {
    const char *end = text.end;
    while (end > text.at && is_one_of(end[-1], " \t")) end--;
    const char *number = end;
    while (number > text.at && is_digit(number[-1])) number--;
    const char *quote = number;
    if (quote - text.at > 1 && quote[-1] == '(' && quote[-2] == '"') quote--;
    while (quote > text.at && is_one_of(quote[-1], "\"'`")) quote--;
    if (number == end || quote == number) return text;
    if (quote > text.at && is_one_of(quote[-1], "rRfb")) quote--;
    return quote > text.at && is_one_of(quote[-1], "=(, ") ? (text_span){number, end} : text;
}

static void skip_punctuation(text_span *text) {
    for (span_skip_spaces(text); text->at < text->end && is_one_of(*text->at, ",.:;-()[]{}\"'");
         span_skip_spaces(text))
        text->at++;
}

/* A number and a turn's letter, however they are joined: 4L, or (4, 'L'). */
static bool resembles_turn(text_span text) {
    skip_punctuation(&text);
    if (text.at == text.end || !is_digit(*text.at)) return false;
    take_digits(&text);
    skip_punctuation(&text);
    if (text.at == text.end || !is_one_of(*text.at++, turn_letters)) return false;
    skip_punctuation(&text);
    return data_ends(text);
}

static bool ends_with(text_span text, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(text.end - text.at) < length) return false;
    for (const char *at = text.end - length; *word; at++, word++)
        if ((is_letter(*at) ? *at | 0x20 : *at) != *word) return false;
    return true;
}

text_label line_label(text_span text) {
    /* The last of each is CP949's. */
    static const char *const inputs[] = {"input", "입력", "반례", "\xC0\xD4\xB7\xC2"};
    static const char *const outputs[] = {"output", "answer", "expected",        "출력",
                                          "답",     "결과",   "\xC3\xE2\xB7\xC2"};
    while (text.end > text.at && is_one_of(text.end[-1], " \t*#0123456789")) text.end--;
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        if (ends_with(text, inputs[i])) return LABEL_INPUT;
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        if (ends_with(text, outputs[i])) return LABEL_OUTPUT;
    return LABEL_NONE;
}

/* The number of `Input: 6`, which is a game's first and no answer. Otherwise all of `text`. */
static text_span without_input_label(text_span text) {
    static const char *const signs[] = {":", "]", "\uFF1A"};
    for (text_span rest = text; rest.at < rest.end; rest.at++) {
        size_t length = mark_length(rest, signs, COUNT_OF(signs));
        if (!length) continue;
        if (line_label((text_span){text.at, rest.at}) != LABEL_INPUT) break;
        rest.at += length;
        skip_decoration(&rest);
        text_span number = rest;
        text_line line;
        classify(&number, &line);
        return line.shape == LINE_NUMBER ? rest : text;
    }
    return text;
}

void line_parse(text_span text, text_line *line) {
    span_skip_spaces(&text);
    line->states_answer = line->is_in_table = false;
    line->has_hash = text.at < text.end && *text.at == '#';
    skip_decoration(&text);
    text_span rest = text;
    classify(&rest, line);
    if (line->shape == LINE_PROSE) {
        rest = without_opening_code(without_input_label(text));
        classify(&rest, line);
    }
    if (line->shape == LINE_NONE && text.at < text.end) line->shape = LINE_PROSE;
    if (line->shape == LINE_PROSE) {
        line->words = game_within(text);
        if (line->words.end > line->words.at) line->shape = LINE_WORDS;
        rest.at = line->shape == LINE_WORDS ? line->words.end : text.at;
    }
    line->is_mistyped_turn = line->shape == LINE_PROSE && resembles_turn(text);
    find_answer(after_last_pointer(rest), line);
}
