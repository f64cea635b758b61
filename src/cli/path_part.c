#include "cli/path_part.h"

#include "base/array.h"
#include "base/text.h"
#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

/* The place of the letter at `text` among the `count` from `first`, or -1. */
static int jamo_index(const char *text, uint32_t first, uint32_t count) {
    uint32_t c;
    return utf8_decode(text, &c) && c - first < count ? (int)(c - first) : -1;
}

void hangul_compose(char *out, size_t room, const char *text) {
    enum { BYTES = 3, LEADS = 19, VOWELS = 21, TAILS = 28 }; /* the first tail is none */
    for (const char *end = out + room - BYTES; *text && out < end;) {
        int lead = jamo_index(text, 0x1100, LEADS);
        int vowel = lead < 0 ? -1 : jamo_index(text + BYTES, 0x1161, VOWELS);
        if (vowel < 0) {
            *out++ = *text++;
            continue;
        }
        text += (size_t)2 * BYTES;
        int tail = jamo_index(text, 0x11A8, TAILS - 1) + 1;
        if (tail) text += BYTES;
        int syllable = 0xAC00 + (lead * VOWELS + vowel) * TAILS + tail;
        *out++ = (char)(0xE0 | syllable >> 12);
        *out++ = (char)(0x80 | (syllable >> 6 & 0x3F));
        *out++ = (char)(0x80 | (syllable & 0x3F));
    }
    *out = '\0';
}

static bool is_digit(char c) {
    return isdigit((unsigned char)c);
}

const char *find_number(const char *text, const char *number) {
    for (const char *at = strstr(text, number); at; at = strstr(at + 1, number)) {
        const char *start = at;
        while (start > text && start[-1] == '0') start--;
        if ((start == text || !is_digit(start[-1])) && !is_digit(at[strlen(number)])) return at;
    }
    return NULL;
}

/* What study groups name folders and files after. A word that is missing here may be taken for a
 * member, and one that could be somebody's name must not be here. */
static const char labels[] =
    "week weeks weekly day days month round session season spring fall chapter part step level "
    "unit 주차 회차 일차 차시 단계 첫째 둘째 셋째 넷째 boj bj baekjoon backjoon beakjoon acmicpc "
    "programmers pgs swea samsung leetcode codetree 백준 프로그래머스 삼성 역량 기출 이코테 "
    "bronze silver gold platinum 브론즈 실버 골드 플래티넘 problem problems algorithm algorithms "
    "algo study coding test tests homework assignment solution solutions solve solved answer "
    "submission submissions members students 문제 알고리즘 스터디 코딩 테스트 코테 과제 숙제 "
    "풀이 정답 제출 공통 개인 정리 해설 snake dummy game 뱀 게임 implementation implement "
    "simulation greedy bfs dfs dp graph queue deque stack data structure structures bruteforce "
    "구현 시뮬레이션 시뮬 그리디 그래프 큐 덱 스택 자료구조 완전탐색 python pypy java javascript "
    "cpp c++ kotlin 파이썬 자바 etc practice exercise individual prob ssafy acm main src source "
    "code codes readme docs scripts tools utils template templates example examples sample "
    "samples old new try attempt retry review final fail failed wrong copy 복습 다시 수정 시도 "
    "실패 최종 ";

/* Whether the text is labels and nothing else, as AlgorithmStudy is. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the name has words
static bool is_labels(const char *text, size_t length) {
    for (const char *label = labels; length && *label; label = strchr(label, ' ') + 1) {
        size_t size = strcspn(label, " ");
        if (size <= length && strncasecmp(label, text, size) == 0 &&
            is_labels(text + size, length - size))
            return true;
    }
    return !length;
}

/* These are labels beside a number, as in w3 and 12장. Elsewhere they may be part of a name. */
static bool is_counter(const char *text, size_t length) {
    char word[sizeof "장"] = "";
    for (size_t i = 0; i < length && length < sizeof word; i++)
        word[i] = (char)tolower((unsigned char)text[i]);
    return span_is_one_of(word, strlen(word),
                          WORDS("w", "q", "v", "ch", "hw", "lv", "no", "년", "월", "주", "일", "회",
                                "차", "장", "기", "번"));
}

static const char separators[] = " _-.,~#()[]{}";

/* A word ends at a separator, and may mix letters and digits. */
static part_kind kind_of_word(const char *word, size_t length) {
    part_kind kind = NAMES_NUMBER;
    for (size_t at = 0, size; at < length; at += size) {
        bool is_number = is_digit(word[at]);
        for (size = 1; at + size < length && is_digit(word[at + size]) == is_number;) size++;
        if (is_number) continue;
        if (is_labels(word + at, size) || (size < length && is_counter(word + at, size)))
            kind = NAMES_NOBODY;
        else if (size > 1 || length == 1)
            return NAMES_SOMEONE;
    }
    return kind;
}

static const char *next_word(const char *word) {
    word += strcspn(word, separators);
    return word + strspn(word, separators);
}

static part_kind kind_at(const char *word) {
    return kind_of_word(word, strcspn(word, separators));
}

static part_kind kind_of_folder(const char *name) {
    enum { YEAR_DIGITS = 4 };
    int words[NAMES_SOMEONE + 1] = {0};
    size_t longest = 0;
    for (const char *word = name + strspn(name, separators); *word; word = next_word(word)) {
        words[kind_at(word)]++;
        longest = MAX(longest, strcspn(word, separators));
    }
    /* week3_kim, or 3주차_모의고사 */
    if (words[NAMES_SOMEONE])
        return words[NAMES_NOBODY] && strpbrk(name, "0123456789") ? NAMES_NUMBER : NAMES_SOMEONE;
    bool is_date = words[NAMES_NUMBER] > 1 && longest <= YEAR_DIGITS;
    return words[NAMES_NOBODY] || is_date ? NAMES_NOBODY : NAMES_NUMBER;
}

/* Returns whether the text named this problem. */
static bool blank_out_problem(char *text) {
    bool found = false;
    for (const char *at; (at = find_number(text, "3190")); found = true) {
        char *digit = text + (at - text) + strlen("3190");
        while (digit > text && is_digit(digit[-1])) *--digit = '_';
        char *after = digit + strspn(digit, "_");
        if (text_starts_with(after, "번")) memset(after, '_', strlen("번"));
        /* B3190 */
        if (digit > text && isalpha((unsigned char)digit[-1]) &&
            (digit - 1 == text || strchr(separators, digit[-2])))
            digit[-1] = '_';
    }
    for (char *at; (at = strstr(text, "뱀")); found = true) memset(at, '_', strlen("뱀"));
    return found;
}

/* In bj_2239_스도쿠/bj_2239_스도쿠_kim.py, what the folder says too is the problem's title. */
static void blank_out_title(char *text, const char *path, size_t at) {
    size_t start = at - 1;
    while (start && path[start - 1] != '/') start--;
    char folder[NAME_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s", (int)(at - 1 - start), path + start);
    for (const char *title = folder; *title; title = next_word(title)) {
        size_t length = strcspn(title, separators);
        for (char *word = text; *word; word += next_word(word) - word)
            if (strcspn(word, separators) == length && strncmp(word, title, length) == 0)
                memset(word, '_', length);
    }
}

/* Leaves out the labels, and the short numbers before a name. Two people must never come out as
 * one, so whatever else may tell them apart stays. */
static void keep_name(path_part *part, const char *text) {
    enum { PROBLEM_DIGITS = 5 };
    char name[sizeof part->name] = "";
    size_t length = 0;
    bool has_long_number = false;
    for (const char *word = text + strspn(text, separators); *word; word = next_word(word)) {
        size_t size = strcspn(word, separators);
        part_kind kind = kind_at(word);
        if (kind == NAMES_NOBODY) continue;
        if (kind > part->kind && !has_long_number) length = 0;
        if (length) name[length++] = (char)(strchr(" -.", word[-1]) ? word[-1] : '_');
        memcpy(name + length, word, size);
        length += size;
        part->kind = MAX(part->kind, kind);
        has_long_number |= size > PROBLEM_DIGITS;
    }
    if (length) snprintf(part->name, sizeof part->name, "%.*s", (int)length, name);
}

static path_part read_part(const char *path, size_t at, bool must_cut) {
    const char *text = path + at;
    size_t length = strcspn(text, "/");
    path_part part = {.is_file = !text[length]};
    if (part.is_file && strrchr(text, '.')) length = (size_t)(strrchr(text, '.') - text);
    char rest[sizeof part.name];
    snprintf(part.name, sizeof part.name, "%.*s", (int)length, text);
    memcpy(rest, part.name, sizeof rest);
    /* BaekjoonHub writes this for a space. */
    for (char *space; (space = strstr(rest, "\u2005"));) memset(space, ' ', strlen("\u2005"));
    if (part.is_file && at) blank_out_title(rest, path, at);
    part.is_cut = blank_out_problem(rest) || part.is_file || must_cut;
    if (part.is_cut)
        keep_name(&part, rest);
    else
        part.kind = kind_of_folder(part.name);
    return part;
}

path_part path_part_read(const char *path, size_t at) {
    return read_part(path, at, false);
}

path_part path_part_cut(const char *path, size_t at) {
    return read_part(path, at, true);
}
