#include "view/input_text.h"

#include "game/game.h"

void put_place(text_writer out, const char *file, int64_t line) {
    put_text(out, file);
    put_format(out, ":%s: ", NUMBER(line));
}

static message_id message_for(read_error error, problem_id problem) {
    bool is_3190 = problem == PROBLEM_3190;
    switch (error.status) {
    case BAEM_BAD_SIZE: return is_3190 ? MSG_BAD_SIZE : MSG_BAD_REACH;
    case BAEM_BAD_APPLE_COUNT: return MSG_BAD_APPLE_COUNT;
    case BAEM_BAD_TURN_COUNT: return MSG_BAD_TURN_COUNT;
    case BAEM_APPLE_OFF_BOARD:
        if (error.values[0] == INT64_MAX || error.values[1] == INT64_MAX) return MSG_APPLE_FAR_OFF;
        return error.values[0] && error.values[1] ? MSG_APPLE_OFF_BOARD : MSG_APPLE_ZERO_BASED;
    case BAEM_APPLE_ON_START: return MSG_APPLE_ON_START;
    case BAEM_BAD_SECOND: return MSG_BAD_SECOND;
    case BAEM_SECOND_NOT_INCREASING: return MSG_SECOND_NOT_INCREASING;
    case BAEM_BAD_SIDE: return MSG_BAD_SIDE;
    case BAEM_MISSING_APPLE: return MSG_MISSING_APPLE;
    case BAEM_SURPLUS_APPLE: return MSG_SURPLUS_APPLE;
    case BAEM_MISSING_TURN_COUNT: return MSG_MISSING_TURN_COUNT;
    case BAEM_MISSING_TURN: return MSG_MISSING_TURN;
    case BAEM_SURPLUS_TURN: return MSG_SURPLUS_TURN;
    case BAEM_UNREADABLE_LINE: return MSG_UNREADABLE_LINE;
    case BAEM_STRAY_NUMBERS:
        if (error.values[0]) return MSG_LINE_NUMBERS_BETWEEN;
        return is_3190 ? MSG_STRAY_NUMBERS : MSG_STRAY_NUMBERS_10875;
    case BAEM_NO_GAME: return is_3190 ? MSG_NO_GAME : MSG_NO_GAME_10875;
    case BAEM_TEXT_TOO_LARGE: return MSG_TEXT_TOO_LARGE;
    default: return MSG_NO_MEMORY;
    }
}

void put_read_error(text_writer out, const char *file, problem_id problem, read_error error) {
    const char letter[] = {(char)(error.values[2] & 0x7F), '\0'};
    put_place(out, file, error.line);
    say(out, message_for(error, problem), NUMBER(error.values[0]), NUMBER(error.values[1]),
        error.status == BAEM_BAD_SIDE ? letter : NUMBER(error.values[2]));
    bool has_options = out.escaping != FOR_XML; /* the page has none */
    if (error.status == BAEM_SECOND_NOT_INCREASING && has_options) say(out, MSG_TRY_10875);
    put_char(out, '\n');
}

static void start_warning(text_writer out, const char *file, int64_t line) {
    put_place(out, file, line);
    say(out, MSG_WARNING);
}

void put_read_warnings(text_writer out, const char *file, const read_remarks *remarks) {
    if (remarks->doubtful_size_line) {
        start_warning(out, file, remarks->doubtful_size_line);
        say_line(out, MSG_DOUBTFUL_SIZE);
    }
    if (remarks->repeated_apple_line) {
        start_warning(out, file, remarks->repeated_apple_line);
        say_line(out, MSG_REPEATED_APPLE, CELL(remarks->repeated_apple));
    }
}

void put_answer_doubt(text_writer out, const char *file, answer_doubt doubt) {
    start_warning(out, file, doubt.written.line);
    say_line(out, doubt.kind == DOUBT_WRONG_ANSWER ? MSG_WRONG_STATED_ANSWER : MSG_SPARE_NUMBER,
             NUMBER(doubt.written.value), NUMBER(doubt.answer));
}

void put_breach(text_writer out, const char *file, format_breach breach) {
    static const message_id messages[] = {
        [BREACH_BOM] = MSG_BREACH_BOM,
        [BREACH_CARRIAGE_RETURN] = MSG_BREACH_CARRIAGE_RETURN,
        [BREACH_NO_LINE_END] = MSG_BREACH_NO_LINE_END,
        [BREACH_BLANK_LINE] = MSG_BREACH_BLANK_LINE,
        [BREACH_SPACING] = MSG_BREACH_SPACING,
        [BREACH_LEADING_ZERO] = MSG_BREACH_LEADING_ZERO,
        [BREACH_RANGE] = MSG_BREACH_RANGE,
        [BREACH_APPLE_ON_START] = MSG_BREACH_APPLE_ON_START,
        [BREACH_APPLE_REPEATED] = MSG_BREACH_APPLE_REPEATED,
        [BREACH_NOT_INCREASING] = MSG_BREACH_NOT_INCREASING,
        [BREACH_LETTER] = MSG_BREACH_LETTER,
        [BREACH_SHAPE] = MSG_BREACH_SHAPE,
        [BREACH_ENDS_EARLY] = MSG_BREACH_ENDS_EARLY,
        [BREACH_TRAILING_TEXT] = MSG_BREACH_TRAILING_TEXT,
    };
    put_place(out, file, breach.line);
    say_line(out, messages[breach.kind], breach.name, NUMBER(breach.least), NUMBER(breach.most));
}
