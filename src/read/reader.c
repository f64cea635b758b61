#include "read/reader.h"

#include "base/array.h"
#include "game/game.h"
#include "read/plain.h"

/* The lone numbers met since the last game: titles, one spare, and then a header. */
enum { MAX_LONE_NUMBERS = 6 };
typedef struct {
    text_line lines[MAX_LONE_NUMBERS];
    int count;
    int since_prose;    /* only these can be a header */
    int gutter_at;      /* where lines 1, 2, 3... start: a code block's numbers, copied before it */
    int gutter_count;   /* of those that are still in `lines` */
    int64_t gutter_end; /* the last of them */
} lone_numbers;

/* N, K and, when there are no apples, L. Problem 10875 has no K. */
typedef struct {
    placed_number size, apples, turns;
} game_header;

static bool fail(baem_reader *reader, read_error error) {
    /* Text that broke off explains whatever seems to be missing from it. */
    if (reader->stream.status != BAEM_OK)
        error = (read_error){reader->stream.status, reader->stream.line_count + 1, {0}};
    reader->error = error;
    return false;
}

static bool fail_here(baem_reader *reader, baem_status status, int64_t a, int64_t b, int64_t c) {
    return fail(reader, (read_error){status, MAX(reader->line.number, 1), {a, b, c}});
}

/* In problem 10875 a pair is a whole game, and so no line's number. */
static bool may_be_numbered(const baem_reader *reader) {
    return !reader->is_in_game && reader->problem == PROBLEM_3190;
}

/* The next line. In a one-line game, that is as many words as are due. */
static inline const text_line *advance(baem_reader *reader, int words_due) {
    if (reader->line_is_held)
        reader->line_is_held = false;
    else if (reader->one_line.at)
        line_take_words(&reader->one_line, words_due, &reader->line);
    else
        line_read(&reader->stream, &reader->columns, may_be_numbered(reader), &reader->line);
    return &reader->line;
}

static placed_number number_on(const text_line *line) {
    return (placed_number){line->first, line->number};
}

static void keep_first_answer(const text_line *line, placed_number *answer) {
    if (line->states_answer && !answer->line) *answer = (placed_number){line->answer, line->number};
}

/* The lone number `back` places from the end, or -1 if it cannot be part of a header. */
static int64_t lone_value(const lone_numbers *lone, int back) {
    return back <= lone->since_prose ? lone->lines[lone->count - back].first : -1;
}

enum { LEAST_GUTTER = 4 }; /* the lines of the shortest game with a turn */

static bool is_in_gutter(const lone_numbers *lone, int index) {
    return lone->gutter_end >= LEAST_GUTTER && index >= lone->gutter_at &&
           index < lone->gutter_at + lone->gutter_count;
}

/* False if there is no room. A gutter's last numbers may yet prove to be N and K. */
static bool add_lone_number(lone_numbers *lone, const text_line *line) {
    if (lone->count == MAX_LONE_NUMBERS) {
        if (!is_in_gutter(lone, lone->gutter_at)) return false;
        lone->since_prose -= lone->count - lone->gutter_at <= lone->since_prose;
        lone->count--;
        lone->gutter_count--;
        for (int i = lone->gutter_at; i < lone->count; i++) lone->lines[i] = lone->lines[i + 1];
    }
    bool follows = lone->gutter_at + lone->gutter_count == lone->count;
    if (follows && line->first == lone->gutter_end + 1) {
        lone->gutter_count++;
        lone->gutter_end++;
    } else if (line->first == 1 && lone->gutter_end < LEAST_GUTTER) {
        lone->gutter_at = lone->count;
        lone->gutter_end = lone->gutter_count = 1;
    }
    lone->lines[lone->count++] = *line;
    lone->since_prose++;
    return true;
}

/* 1, N, 2, K, 3: each line's number stands on a line of its own, where it cannot be told from a
 * count. */
static bool has_numbers_between(const lone_numbers *lone) {
    const text_line *line = lone->lines;
    return lone->count >= 5 && line[0].first == 1 && line[2].first == 2 && line[4].first == 3;
}

static bool fail_stray(baem_reader *reader, const lone_numbers *lone, const text_line *line) {
    bool is_numbered = has_numbers_between(lone);
    return fail(reader, (read_error){BAEM_STRAY_NUMBERS,
                                     (is_numbered ? lone->lines : line)->number,
                                     {is_numbered}});
}

/* Sets aside the one number that may stand between games. Beside it, `#2` is a title, unless the
 * game's own lines start that way too. */
static bool keep_spare(baem_reader *reader, const lone_numbers *lone, int count) {
    for (const text_line *line = lone->lines; line < lone->lines + count; line++) {
        if (count > 1 && line->has_hash && !reader->line.has_hash) continue;
        if (is_in_gutter(lone, (int)(line - lone->lines))) continue;
        if (reader->remarks.spare.line) return fail_stray(reader, lone, line);
        reader->remarks.spare = number_on(line);
    }
    return true;
}

static bool take_header(baem_reader *reader, const lone_numbers *lone, int length,
                        game_header *header) {
    if (length > lone->since_prose) return fail_here(reader, BAEM_STRAY_NUMBERS, 0, 0, 0);
    const text_line *first = &lone->lines[lone->count - length];
    header->size = number_on(first);
    if (first->is_in_table) keep_first_answer(first, &reader->trailing_answer);
    if (reader->problem == PROBLEM_3190) header->apples = number_on(first + 1);
    if (reader->line.shape != LINE_PAIR) header->turns = number_on(first + length - 1);
    if (reader->game_count && lone->count == length && !first[0].after_blank &&
        first[1].after_blank && !reader->line.after_blank)
        reader->remarks.doubtful_size_line = first->number;
    reader->line_is_held = reader->line.shape != LINE_NUMBER;
    return keep_spare(reader, lone, lone->count - length);
}

static bool header_before_pair(baem_reader *reader, const lone_numbers *lone, game_header *header) {
    if (lone_value(lone, 2) == 0 && lone_value(lone, 3) > 0)
        return fail_here(reader, BAEM_MISSING_TURN, lone_value(lone, 1), 0, 0);
    return take_header(reader, lone, 2, header);
}

static bool header_before_turn(baem_reader *reader, const lone_numbers *lone, game_header *header) {
    if (reader->game_count && !lone->count)
        return fail_here(reader, BAEM_SURPLUS_TURN, reader->turn_count, 0, 0);
    if (reader->problem == PROBLEM_10875) return take_header(reader, lone, 2, header);
    if (lone_value(lone, 1) == 0) return fail_here(reader, BAEM_MISSING_TURN_COUNT, 0, 0, 0);
    if (lone->since_prose >= 3 && lone_value(lone, 2) != 0)
        return fail(reader, (read_error){BAEM_MISSING_APPLE,
                                         lone->lines[lone->count - 1].number,
                                         {lone_value(lone, 2)}});
    return take_header(reader, lone, 3, header);
}

static bool header_on_one_line(baem_reader *reader, const lone_numbers *lone, game_header *header) {
    reader->one_line = reader->line.words;
    header->size = number_on(advance(reader, 1));
    if (reader->problem == PROBLEM_3190) {
        if (advance(reader, 1)->shape != LINE_NUMBER)
            return fail_here(reader, BAEM_STRAY_NUMBERS, 0, 0, 0);
        header->apples = number_on(&reader->line);
    }
    return keep_spare(reader, lone, lone->count);
}

static bool end_of_text(baem_reader *reader, const lone_numbers *lone) {
    if (!keep_spare(reader, lone, lone->count)) return false;
    return fail_here(reader, reader->game_count ? BAEM_END_OF_TEXT : BAEM_NO_GAME, 0, 0, 0);
}

/* Skips to the first line that only a game can hold, and looks back from it for the header. */
static bool find_header(baem_reader *reader, game_header *header) {
    bool has_apples = reader->problem == PROBLEM_3190;
    for (lone_numbers lone = {0};;) {
        const text_line *line = advance(reader, 1);
        switch (line->shape) {
        case LINE_NONE: return end_of_text(reader, &lone);
        case LINE_TURN: return header_before_turn(reader, &lone, header);
        case LINE_WORDS: return header_on_one_line(reader, &lone, header);
        case LINE_PAIR:
            return (has_apples ? header_before_pair : header_on_one_line)(reader, &lone, header);
        case LINE_PROSE:
            if (lone.since_prose > 1 && !is_in_gutter(&lone, lone.count - 1))
                return fail_here(reader, BAEM_UNREADABLE_LINE, 0, 0, 0);
            if (line->is_mistyped_turn && reader->game_count && !lone.count)
                return fail_here(reader, BAEM_SURPLUS_TURN, reader->turn_count, 0, 0);
            lone.since_prose = 0;
            keep_first_answer(line, &reader->remarks.stated);
            break;
        case LINE_NUMBER:
            if (!add_lone_number(&lone, line)) return fail_stray(reader, &lone, &lone.lines[1]);
            /* A game without apples and turns is all header. */
            if (line->first == 0 && lone.since_prose > 1 + has_apples &&
                (!has_apples || lone_value(&lone, 2) == 0))
                return take_header(reader, &lone, 2 + has_apples, header);
        }
    }
}

/* Refuses a line whose shape is not the one that is due. */
static bool fail_shape(baem_reader *reader, baem_status missing, int64_t promised, int64_t found) {
    line_shape shape = reader->line.shape;
    bool unreadable = shape == LINE_PROSE || shape == LINE_WORDS;
    return fail_here(reader, unreadable ? BAEM_UNREADABLE_LINE : missing, promised, found, 0);
}

/* Apples nearly always stand on consecutive lines, so only the jumps need recording. */
typedef struct {
    struct line_jump {
        uint32_t apple, line;
    } * jumps;
    size_t count, capacity;
} apple_lines;

static bool record_jump(apple_lines *lines, int64_t apple, int64_t line) {
    struct line_jump *jumps =
        array_with_room(lines->jumps, lines->count, &lines->capacity, sizeof *jumps);
    if (!jumps) return false;
    lines->jumps = jumps;
    jumps[lines->count++] = (struct line_jump){(uint32_t)apple, (uint32_t)line};
    return true;
}

static int64_t line_of_apple(const apple_lines *lines, size_t apple) {
    int64_t line = 0;
    for (size_t i = 0; i < lines->count && lines->jumps[i].apple <= apple; i++)
        line = lines->jumps[i].line + (int64_t)(apple - lines->jumps[i].apple);
    return line;
}

/* Takes bare apples for as long as all is well, and returns how many. */
static int64_t read_plain_apples(baem_reader *reader, baem_game *game, int64_t most) {
    const char *at = reader->stream.unread.at;
    baem_game growing = *game; /* a local copy can stay in registers */
    int64_t count = 0;
    for (int64_t row, column; count < most; count++) {
        const char *rest = plain_pair(at, &row, &column);
        if (!rest || game_add_apple(&growing, row, column) != BAEM_OK) break;
        at = rest;
    }
    *game = growing;
    text_stream_skip(&reader->stream, at, count);
    reader->line.number += count;
    return count;
}

static bool read_apple_lines(baem_reader *reader, baem_game *game, int64_t count,
                             apple_lines *lines) {
    for (int64_t i = 0, previous = -1; i < count; i++) {
        const text_line *line = advance(reader, 2);
        if (line->shape != LINE_PAIR) return fail_shape(reader, BAEM_MISSING_APPLE, count, i);
        baem_status status = baem_game_add_apple(game, line->first, line->second);
        if (line->number != previous + 1 && !record_jump(lines, i, line->number))
            status = BAEM_NO_MEMORY;
        if (status != BAEM_OK)
            return fail_here(reader, status, line->first, line->second, game->size);
        if (!reader->one_line.at && columns_are_plain(&reader->columns))
            i += read_plain_apples(reader, game, count - i - 1);
        previous = line->number;
    }
    return true;
}

static bool read_apples(baem_reader *reader, baem_game *game, placed_number count) {
    if (count.value < 0 || count.value > BAEM_MAX_APPLES)
        return fail(reader, (read_error){BAEM_BAD_APPLE_COUNT, count.line, {0}});
    apple_lines lines = {0};
    size_t repeat = SIZE_MAX;
    bool ok = read_apple_lines(reader, game, count.value, &lines);
    if (ok && game_drop_repeated_apples(game, &repeat, &reader->remarks.repeated_apple) != BAEM_OK)
        ok = fail_here(reader, BAEM_NO_MEMORY, 0, 0, 0);
    if (repeat != SIZE_MAX) reader->remarks.repeated_apple_line = line_of_apple(&lines, repeat);
    free(lines.jumps);
    return ok;
}

static bool read_turn_count(baem_reader *reader, game_header *header) {
    if (header->turns.line) return true;
    const text_line *line = advance(reader, 1);
    if (line->shape == LINE_PAIR)
        return fail_here(reader, BAEM_SURPLUS_APPLE, header->apples.value, 0, 0);
    if (line->shape != LINE_NUMBER) return fail_shape(reader, BAEM_MISSING_TURN_COUNT, 0, 0);
    header->turns = number_on(line);
    return true;
}

static baem_side side_of(int64_t letter) {
    static const baem_side sides[128] = {
        ['L'] = BAEM_TURN_LEFT,  ['l'] = BAEM_TURN_LEFT,  ['D'] = BAEM_TURN_RIGHT,
        ['d'] = BAEM_TURN_RIGHT, ['R'] = BAEM_TURN_RIGHT, ['r'] = BAEM_TURN_RIGHT};
    return sides[letter];
}

static bool read_turns(baem_reader *reader, baem_game *game, placed_number count) {
    if (count.value < 0 || count.value > BAEM_MAX_TURNS)
        return fail(reader, (read_error){BAEM_BAD_TURN_COUNT, count.line, {0}});
    reader->turn_count = count.value;
    for (int64_t i = 0, previous = 0; i < count.value; i++) {
        const text_line *line = advance(reader, 2);
        if (line->shape != LINE_TURN) return fail_shape(reader, BAEM_MISSING_TURN, count.value, i);
        int64_t second = line->first;
        if (reader->problem == PROBLEM_10875 && second > 0 && second <= BAEM_MAX_SECOND)
            second += previous;
        baem_status status = baem_game_add_turn(game, second, side_of(line->second));
        if (status != BAEM_OK) return fail_here(reader, status, second, previous, line->second);
        previous = second;
    }
    return true;
}

/* A game whose count of turns is too low must be refused before it is answered. */
static bool confirm_end(baem_reader *reader) {
    keep_first_answer(&reader->line, &reader->trailing_answer);
    bool on_one_line = reader->one_line.at;
    reader->is_in_game = false;
    if (reader->eager && !on_one_line) return true;
    line_shape next = advance(reader, 2)->shape;
    bool broke_off = reader->stream.status != BAEM_OK; /* a break after prose spares this game */
    while (next == LINE_PROSE && !on_one_line && !reader->line.is_mistyped_turn) {
        keep_first_answer(&reader->line, &reader->trailing_answer);
        next = advance(reader, 2)->shape;
    }
    if (next == LINE_TURN || reader->line.is_mistyped_turn || broke_off)
        return fail_here(reader, BAEM_SURPLUS_TURN, reader->turn_count, 0, 0);
    if (on_one_line && next == LINE_NUMBER)
        reader->trailing_answer = number_on(&reader->line);
    else if (on_one_line && next != LINE_NONE)
        return fail_here(reader, BAEM_STRAY_NUMBERS, 0, 0, 0);
    reader->one_line.at = NULL;
    reader->line_is_held = !on_one_line;
    return true;
}

static bool read_game(baem_reader *reader, baem_game **game) {
    game_header header = {0};
    if (!find_header(reader, &header)) return false;
    reader->is_in_game = true;
    reader->game_line = header.size.line;
    baem_status status = reader->problem == PROBLEM_3190
                             ? baem_game_new(header.size.value, game)
                             : game_new_centred(header.size.value, game);
    if (status != BAEM_OK) return fail(reader, (read_error){status, header.size.line, {0}});
    return read_apples(reader, *game, header.apples) && read_turn_count(reader, &header) &&
           read_turns(reader, *game, header.turns) && confirm_end(reader);
}

baem_status baem_reader_next(baem_reader *reader, baem_game **game) {
    *game = NULL;
    if (reader->error.status != BAEM_OK) return reader->error.status;
    reader->remarks = (read_remarks){.stated = reader->trailing_answer};
    reader->trailing_answer.line = 0;
    if (read_game(reader, game)) {
        reader->game_count++;
        return BAEM_OK;
    }
    baem_game_free(*game);
    *game = NULL;
    return reader->error.status;
}

int64_t baem_reader_line(const baem_reader *reader) {
    bool failed = reader->error.status != BAEM_OK && reader->error.status != BAEM_END_OF_TEXT;
    return failed ? reader->error.line : reader->game_line;
}

void reader_init(baem_reader *reader, text_source *source, void *context, problem_id problem) {
    *reader = (baem_reader){.stream = {.source = source, .context = context}, .problem = problem};
}

void reader_release(baem_reader *reader) {
    text_stream_release(&reader->stream);
}
