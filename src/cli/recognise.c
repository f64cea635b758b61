#include "cli/recognise.h"

#include "cli/path_part.h"
#include "lang/language.h"
#include "posix/file.h"

#include <ctype.h>
#include <stdlib.h>

#define MENTIONS(text, ...) mentions(text, (const char *const[]){__VA_ARGS__, NULL})

static bool mentions(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strcasestr(text, *words)) return true;
    return false;
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

#define LETTER(c) (1U << ((c) - 'A'))

/* The capitals that stand alone in quotes. */
static unsigned quoted_letters(const char *code) {
    unsigned letters = 0;
    for (const char *at = strpbrk(code, "\"'"); at; at = strpbrk(at + 1, "\"'"))
        if (at[1] >= 'A' && at[1] <= 'Z' && (is_quote(at[2]) || at[2] == '\\'))
            letters |= LETTER(at[1]);
    return letters;
}

/* Other problems about snakes: Snakes and Ladders, the other 뱀, and Snakebird. */
static bool path_names_another(const char *path) {
    return MENTIONS(path, "사다리", "ladder", "스네이크버드", "스네이크 버드", "스네이크_버드",
                    "snakebird", "snake_bird", "snake_case", "snakecase") ||
           find_number(path, "16928") || find_number(path, "10875") || find_number(path, "16435");
}

/* The judge's problems have numbers of four or five digits. So have user names, such as kim1004. */
static bool has_problem_number(const char *file) {
    path_part part = path_part_read(file, 0);
    for (const char *at = file; *at; at++) {
        size_t digits = strspn(at, "0123456789");
        bool touches_letter =
            (at > file && isalpha((unsigned char)at[-1])) || isalpha((unsigned char)at[digits]);
        bool is_in_name =
            touches_letter && part.kind == NAMES_SOMEONE && strpbrk(part.name, "0123456789");
        if ((digits == 4 || digits == 5) && *at != '0' && !is_in_name) return true;
        if (digits) at += digits - 1;
    }
    return false;
}

/* A folder such as snake_king may be a member's, and then says nothing of the files in it. */
static bool mentions_snake(const char *path) {
    for (const char *slash; (slash = strchr(path, '/')); path = slash + 1) {
        path_part folder = path_part_read(path, 0);
        if (folder.kind == NAMES_NOBODY && MENTIONS(folder.name, "뱀", "snake")) return true;
    }
    return MENTIONS(path, "뱀", "snake");
}

/* A game to play has a screen or reads single keys. */
static bool is_interactive(const char *code) {
    return MENTIONS(code, "pygame", "import turtle", "from turtle", "curses", "tkinter", "msvcrt",
                    "javax.swing", "javafx", "kbhit", "getch(", "addEventListener", "setRawMode");
}

static bool is_cut_short(const char *code) {
    int open = 0;
    for (; *code; code++) open += (strchr("([{", *code) != NULL) - (strchr(")]}", *code) != NULL);
    return open > 0;
}

static snake_likeness likeness_of(const char *name, const char *code) {
    char path[PATH_MAX] = "";
    hangul_compose(path, sizeof path, name);
    const char *slash = strrchr(path, '/'), *file = slash ? slash + 1 : path;
    /* A week's folder may list several problems, so a file's own number counts for more. */
    bool is_numbered = has_problem_number(file);
    const char *label = is_numbered ? file : path;
    if (find_number(label, "3190")) return SURELY_SNAKE;
    if (is_interactive(code)) return SOMETHING_ELSE;

    /* Many problems read L or D, but among other letters. A and S mark apples and the snake. */
    unsigned letters = quoted_letters(code), turns = LETTER('L') | LETTER('D');
    bool has_turn = letters & turns;
    unsigned marks = letters & LETTER('A') ? LETTER('A') | LETTER('S') : 0;
    bool has_only_turns = has_turn && !(letters & ~(turns | marks));
    bool has_apples = MENTIONS(code, "apple", "사과");
    bool has_snake = MENTIONS(code, "snake", "뱀");
    /* Where something speaks of another problem or of a toy, only code that is plainly this one's
     * outweighs it. Nothing in this problem is left to chance. */
    if (path_names_another(path) || MENTIONS(code, "ladder", "사다리") ||
        find_number(code, "10875") || MENTIONS(code, "random.", "random(", "randint", "rand()") ||
        (MENTIONS(file, "game", "게임") && !has_turn))
        return has_only_turns && has_apples ? SURELY_SNAKE : SOMETHING_ELSE;
    if (mentions_snake(label) || (has_apples && has_snake && !is_numbered)) return SURELY_SNAKE;

    bool has_tail = MENTIONS(code, "tail", "꼬리", "body");
    bool rotates =
        MENTIONS(code, "% 4", "%4", "%= 4", "%=4", "& 3", "&3", "turnright", "turn_right");
    if (has_turn && (has_snake || has_apples)) return SURELY_SNAKE;
    if (has_only_turns && (has_tail || rotates)) return SURELY_SNAKE;

    /* Unfinished code has little to go by, and a header may be copied from another file. The book
     * 이것이 코딩 테스트다 has this problem as question 11. */
    bool is_labelled =
        find_number(code, "3190") || find_number(path, "3190") || find_number(file, "11");
    if (is_labelled && (has_only_turns || has_snake || has_apples)) return SURELY_SNAKE;
    /* Brackets in a string need not match. */
    bool is_unfinished =
        !code[strspn(code, " \t\n")] || (!strpbrk(code, "\"'") && is_cut_short(code));
    return !is_numbered && (has_turn || is_unfinished) ? MAYBE_SNAKE : SOMETHING_ELSE;
}

file_guess recognise_file(const char *path, const char *name) {
    enum { MAX_BYTES = 16 << 20 }; /* a notebook may hold pictures */
    size_t size;
    char *bytes = file_read(path, MAX_BYTES, &size);
    learner_source source = {0};
    if (bytes) source_read(&source, bytes, size, source_form_of(path));
    file_guess guess = {likeness_of(name, bytes ? source.text : ""),
                        bytes && language_of_code(&source, path)};
    source_release(&source);
    free(bytes);
    return guess;
}

bool names_this_problem(const char *name) {
    return likeness_of(name, "") == SURELY_SNAKE;
}

bool is_source_file(const char *path) {
    const char *extension = path_extension(path);
    return language_of(path) || source_form_of(path) == FORM_NOTEBOOK ||
           span_is_one_of(extension, strlen(extension),
                          WORDS(".cs", ".dart", ".php", ".rb", ".scala", ".swift", ".ts"));
}
