#include "read/columns.h"

#include "read/plain.h"

#include <string.h>

/* Takes `number` off the start of a line, with the sign that an editor puts after it. */
static bool strip_number(text_span *text, int64_t number) {
    text_span rest = *text;
    int64_t value = 0;
    span_skip_spaces(&rest);
    for (; rest.at < rest.end && *rest.at >= '0' && *rest.at <= '9' && value <= number; rest.at++)
        value = value * 10 + (*rest.at - '0');
    const char *digits_end = rest.at;
    span_skip_spaces(&rest);
    rest.at += rest.at < rest.end && *rest.at && strchr(".:|)", *rest.at);
    if (value != number || (rest.at == digits_end && rest.at < rest.end)) return false;
    *text = rest;
    return true;
}

/* Takes the first cell off a row. The row's `at` is NULL after its last. */
static text_span take_cell(text_span *row, char separator) {
    text_span cell = *row;
    for (const char *at = row->at; at && at < row->end; at++) {
        if (*at != separator || (separator == ' ' && (at + 1 == row->end || at[1] != ' ')))
            continue;
        cell.end = at;
        row->at = at + 1;
        if (separator == ' ') span_skip_spaces(row);
        return cell;
    }
    row->at = NULL;
    return cell.at ? cell : (text_span){row->end, row->end};
}

static text_span without_border(text_span row, char separator) {
    if (separator != '\t') span_skip_spaces(&row);
    row.at += separator == '|' && row.at < row.end && *row.at == '|';
    return row;
}

/* A table's heading has a cell for the input, and next to it one for the output. */
static bool start_table(text_columns *columns, text_span text) {
    for (const char *separator = "|\t "; *separator; separator++) {
        text_span row = without_border(text, *separator);
        text_label before = LABEL_NONE;
        for (int column = 0; row.at; column++) {
            text_label label = line_label(take_cell(&row, *separator));
            if (before == LABEL_INPUT && label == LABEL_OUTPUT) {
                columns->separator = *separator;
                columns->input_column = column - 1;
                return true;
            }
            before = label;
        }
    }
    return false;
}

/* A cell of several lines has its row's earlier cells beside its first line alone, and the later
 * ones beside its first or its last. Returns false for a line that is all one cell. */
static bool parse_row(const text_columns *columns, text_span text, text_line *line) {
    text_span row = without_border(text, columns->separator);
    text_span cell = take_cell(&row, columns->separator);
    if (!row.at) return false;
    line_parse(cell, line);
    for (int column = 0; column < columns->input_column && line->shape != LINE_TURN; column++)
        line_parse(take_cell(&row, columns->separator), line);
    text_line output;
    line_parse(take_cell(&row, columns->separator), &output);
    line->states_answer = line->is_in_table = output.shape == LINE_NUMBER;
    if (line->states_answer) line->answer = output.first;
    return true;
}

static void parse(text_columns *columns, text_span text, text_line *line) {
    bool is_row = columns->separator && parse_row(columns, text, line);
    if (!is_row) line_parse(text, line);
    bool is_data = line->shape != LINE_PROSE && line->shape != LINE_NONE;
    if (!is_data && start_table(columns, text))
        line->shape = LINE_PROSE;
    else if (line->shape == LINE_PROSE && !is_row)
        columns->separator = 0;
}

/* Returns the line's text. */
static text_span read_next(text_stream *stream, text_columns *columns, text_line *line) {
    line->after_blank = false;
    bool after_gap = false; /* a blank line that has no number */
    for (text_span whole; text_stream_line(stream, &whole); line->after_blank = true) {
        text_span text = whole;
        line->number = stream->line_count;
        bool has_number = columns->next_number && strip_number(&text, columns->next_number);
        /* A lone number after the end of the block is the next game's N. */
        if (has_number && after_gap && text.at == text.end) {
            has_number = false;
            text = whole;
        }
        columns->next_number += has_number;
        after_gap = !has_number;
        parse(columns, text, line);
        if (line->shape == LINE_NONE) continue;
        if (!has_number) columns->next_number = 0;
        return text;
    }
    line->shape = LINE_NONE;
    line->has_hash = line->states_answer = line->is_mistyped_turn = false;
    return (text_span){0};
}

/* Lines that count up from 1 are numbered if, without that, they are the start of a game. No game
 * is so as it stands, for the line that settles it has three words. Only the last line that is read
 * here can be a whole game, whose words must stay in the stream. */
static void look_for_numbers(text_stream *stream, text_columns *columns, text_span text,
                             text_line *line) {
    text_line bare[MAX_LINES_AHEAD];
    int count = 0, bare_count = 0, lone_numbers = 0;
    for (;; text = read_next(stream, columns, line)) {
        columns->ahead[count++] = *line;
        if (line->shape == LINE_TURN || line->shape == LINE_NONE || !strip_number(&text, count))
            break;
        text_line *rest = &bare[bare_count];
        *rest = *line;
        line_parse(text, rest);
        bare_count += rest->shape != LINE_NONE;
        if (lone_numbers >= 2 && (rest->shape == LINE_PAIR || rest->shape == LINE_TURN)) {
            memcpy(columns->ahead, bare, (size_t)bare_count * sizeof *bare);
            columns->next_number = count + 1;
            count = bare_count;
            break;
        }
        if (count == MAX_LINES_AHEAD || line->shape == LINE_WORDS || rest->shape == LINE_WORDS ||
            !bare_count)
            break;
        if (rest->shape != LINE_NONE)
            lone_numbers = rest->shape == LINE_NUMBER ? lone_numbers + 1 : 0;
    }
    columns->ahead_count = count;
    columns->ahead_taken = 1;
    *line = columns->ahead[0];
}

static bool read_plain_turn(text_stream *stream, text_line *line) {
    const char *at = stream->unread.at;
    if (at) at = plain_turn(at, &line->first, &line->second);
    if (!at) return false;
    text_stream_skip(stream, at, 1);
    line->shape = LINE_TURN;
    line->number = stream->line_count;
    line->after_blank = line->has_hash = line->states_answer = line->is_mistyped_turn = false;
    return true;
}

void line_read(text_stream *stream, text_columns *columns, bool may_be_numbered, text_line *line) {
    if (columns->ahead_taken < columns->ahead_count) {
        *line = columns->ahead[columns->ahead_taken++];
    } else if (columns->next_number || !read_plain_turn(stream, line)) {
        text_span text = read_next(stream, columns, line);
        if (may_be_numbered && !columns->next_number && !columns->separator)
            look_for_numbers(stream, columns, text, line);
    }
}
