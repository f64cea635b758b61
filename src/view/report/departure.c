#include "view/report/departure.h"

#include "view/board/story.h"
#include "view/page/page.h"

static void say_departure(text_writer out, const check_report *report, departure_kind kind,
                          int second) {
    static const message_id sentences[] = {
#define DEPARTURE(name, id) [DEPARTS_##name] = MSG_DEPARTS_##name,
#include "trace/departures.def"
#undef DEPARTURE
    };
    const game_departure *told = report->departure;
    game_replay right;
    replay_record(&right, report->found.counterexample.game, second, second);
    say(out, sentences[kind], NUMBER(second), told->variable, told->was, told->is, CELL(told->cell),
        CELL(told->other), WORD(out, heading_words[told->heading]), told->facts,
        CELL(replay_frame(&right, second)->head));
    replay_release(&right);
}

static void add_reason(report_outline *outline, const departure_reason *reason) {
    static const message_id sentences[] = {
#define REASON(name) [REASON_##name] = MSG_REASON_##name,
#include "trace/reasons.def"
#undef REASON
    };
    if (!reason->kind) return;
    text_writer out = outline_sentence(outline, ROLE_DEPARTURE);
    text_buffer line = {0};
    say((text_writer){.buffer = &line, .locale = out.locale},
        reason->place.cell ? MSG_AT_LINE_OF_CELL : MSG_AT_LINE, NUMBER(reason->place.line),
        NUMBER(reason->place.cell));
    say(out,
        reason->kind != REASON_TEST || !*reason->code ? sentences[reason->kind]
        : reason->held                                ? MSG_REASON_TEST_HELD
                                                      : MSG_REASON_TEST_FAILED,
        buffer_text(&line), reason->code);
    buffer_release(&line);
    if (!*reason->facts) return;
    put_raw(out, " ");
    say(out,
        reason->kind == REASON_TEST || reason->kind == REASON_UNCHANGED ? MSG_REASON_FACTS
        : reason->kind == REASON_TURN                                   ? MSG_REASON_FACTS_AFTER
                                                                        : MSG_REASON_FACTS_BEFORE,
        reason->facts);
}

static void add_reasons(report_outline *outline, const check_report *report) {
    const game_departure *told = report->departure;
    if (report->reveal < REVEAL_LINE) return;
    outline->level = REVEAL_LINE;
    add_reason(outline, &told->reason);
    if (told->origin.line != told->reason.line) add_reason(outline, &told->origin);
    outline->level = REVEAL_CAUSE;
}

void outline_departure(report_outline *outline, const check_report *report) {
    const game_departure *told = report->departure;
    outline_break(outline);
    say_departure(outline_sentence(outline, ROLE_DEPARTURE), report, told->kind, told->second);
    if ((told->kind == DEPARTS_HEAD || told->kind == DEPARTS_TAIL ||
         told->kind == DEPARTS_STALE_HEAD) &&
        *told->facts)
        say(outline_sentence(outline, ROLE_DEPARTURE), MSG_ITS_VALUES, told->facts);
    if (told->kind == DEPARTS_ANSWER && *told->variable)
        say(outline_sentence(outline, ROLE_DEPARTURE), MSG_CLOCK_ENDS_AT, told->variable, told->is);
    if (!told->explains_ending) add_reasons(outline, report);
    if (told->ending)
        say_departure(outline_sentence(outline, ROLE_DEPARTURE), report, told->ending,
                      told->last_second);
    if (told->explains_ending) add_reasons(outline, report);
    if (told->counts_from_zero && report->reveal >= REVEAL_LINE && *told->reason.facts &&
        told->kind != DEPARTS_MISSED_TURN && told->kind != DEPARTS_NEEDLESS_TURN)
        say(outline_sentence(outline, ROLE_ASIDE), MSG_COUNTS_FROM_ZERO);
}

static observed_body right_body(const baem_game *game, int second) {
    game_replay right;
    replay_record(&right, game, second, second);
    const snake_frame *frame = replay_frame(&right, second);
    observed_body body = {.length = MIN(frame->length, MAX_OBSERVED_CELLS)};
    for (uint32_t i = 0; i < body.length; i++) body.cells[i] = replay_segment(&right, frame, i);
    replay_release(&right);
    return body;
}

bool outline_own_snake(report_outline *outline, const check_report *report) {
    const game_departure *told = report->departure;
    const baem_game *game = report->found.counterexample.game;
    if (!told->snake_second || observed_drawable(&told->snake, game) <= (size_t)told->snake_second)
        return false;
    outline_replay *replay = xcalloc(1, sizeof *replay);
    replay_record(&replay->games[RIGHT_GAME], game, 0, INT64_MAX);
    replay_record_observed(&replay->games[MISTAKEN_GAME], game, &told->snake);
    replay->show = show_of(&replay->games[RIGHT_GAME], &replay->games[MISTAKEN_GAME]);
    replay->show.titles[RIGHT_GAME] = MSG_BOARD_OF_RIGHT_GAME;
    replay->show.titles[MISTAKEN_GAME] =
        outline->out.third_person ? MSG_BOARD_OF_THIS_ONE : MSG_BOARD_OF_YOURS;
    observed_body expected = right_body(game, told->snake_second);
    const observed_body *got = &told->snake.bodies[told->snake_second];
    replay->show.divergence.second = told->snake_second;
    replay->show.divergence.kind = !cell_equals(got->cells[0], expected.cells[0]) ? DIVERGES_IN_HEAD
                                   : got->length != expected.length ? DIVERGES_IN_LENGTH
                                                                    : DIVERGES_IN_BODY;
    replay->printed = NO_MARK;
    outline_add_replay(outline, replay);
    return true;
}

static void json_body(json_writer *json, const char *key, const observed_body *body) {
    json_begin_array(json, key);
    for (uint32_t i = 0; i < body->length; i++)
        json_pair(json, NULL, body->cells[i].row, body->cells[i].column);
    json_end_array(json);
}

static void json_line(json_writer *json, const check_report *report) {
    if (report->reveal >= REVEAL_LINE && departure_line(report->departure))
        json_int(json, "line", departure_line(report->departure));
    else
        json_null(json, "line");
}

static void json_own_snake(json_writer *json, const check_report *report, const char *input) {
    const game_departure *told = report->departure;
    observed_body expected = right_body(report->found.counterexample.game, told->snake_second);
    json_begin_object(json, "own_snake");
    json_string(json, "input", input);
    json_string(json, "variable", told->body_variable);
    json_int(json, "second", told->snake_second);
    json_line(json, report);
    json_body(json, "expected", &expected);
    json_body(json, "got", &told->snake.bodies[told->snake_second]);
    json_end_object(json);
}

void json_departure(json_writer *json, const check_report *report, const report_outline *outline,
                    locale_id locale) {
    static const char *const kinds[] = {
#define DEPARTURE(name, id) [DEPARTS_##name] = (id),
#include "trace/departures.def"
#undef DEPARTURE
    };
    const game_departure *told = report->departure;
    char *input = told ? must_have(game_to_text(report->found.counterexample.game)) : NULL;
    if (told) {
        json_begin_object(json, "departure");
        json_string(json, "input", input);
        json_int(json, "second", told->second);
        json_string(json, "kind", kinds[told->kind]);
        json_string(json, "variable", *told->variable ? told->variable : NULL);
        json_line(json, report);
        put_sentences(json_begin_text(json, "text", locale), outline, ROLE_BIT(ROLE_DEPARTURE),
                      " ");
        json_end_string(json);
        json_end_object(json);
    } else {
        json_null(json, "departure");
    }
    if (told && told->snake_second && report->reveal >= REVEAL_LINE)
        json_own_snake(json, report, input);
    else
        json_null(json, "own_snake");
    free(input);
}
