#include "view/steps/steps.h"

#include "view/report/departure.h"

const message_id role_names[] = {
    [HOLDS_HEAD] = MSG_HOLDS_HEAD,     [HOLDS_ROW] = MSG_HOLDS_ROW,
    [HOLDS_COLUMN] = MSG_HOLDS_COLUMN, [HOLDS_HEADING] = MSG_HOLDS_HEADING,
    [HOLDS_CLOCK] = MSG_HOLDS_CLOCK,   [HOLDS_BODY] = MSG_HOLDS_BODY,
    [HOLDS_TAIL] = MSG_HOLDS_TAIL,     [HOLDS_LENGTH] = MSG_HOLDS_LENGTH,
    [HOLDS_APPLES] = MSG_HOLDS_APPLES, [HOLDS_TURNS] = MSG_HOLDS_TURNS};

void put_why_no_steps(text_writer out, const check_report *report) {
    say(out,
        report->verdict == VERDICT_CE ? MSG_NO_STEPS_COMPILE
        : report->language->probes    ? MSG_NO_STEPS_RECORDING
                                      : MSG_NO_STEPS_LANGUAGE,
        report->language->title);
}

message_id steps_input_label(const check_report *report) {
    return !report->found.runs   ? MSG_STEPS_ON_GAME
           : report->logic_right ? MSG_STEPS_ON_SAMPLE
                                 : MSG_STEPS_ON_FAILING;
}

void put_steps_input(text_writer out, const program_timeline *timeline) {
    enum { MAX_BYTES = 200 };
    char *text = must_have(game_to_text(timeline->game));
    const char *line = text;
    for (; *line && line < text + MAX_BYTES; line = line_after(line))
        put_format(out, "%s%.*s", line == text ? "" : "  ", (int)line_length(line), line);
    if (*line) say(out, MSG_STEPS_MORE_INPUT, NUMBER(game_line_count(timeline->game)));
    free(text);
}

void put_steps_ending(text_writer out, const program_timeline *timeline) {
    play_outcome got = timeline->got;
    int64_t right = timeline->right.last_second;
    if (got.kind == OUTCOME_ANSWER)
        say(out, got.answer == right ? MSG_STEPS_IS_RIGHT : MSG_STEPS_IS_WRONG, NUMBER(got.answer),
            NUMBER(right));
    else
        say(out,
            outcome_is_runaway(got)     ? MSG_STEPS_RUNS_AWAY
            : got.kind == OUTCOME_CRASH ? MSG_STEPS_CRASHES
                                        : MSG_STEPS_IS_SILENT,
            NUMBER(right));
}

static void put_unknown_roles(text_writer out, const program_timeline *timeline) {
    static const variable_role shown[] = {HOLDS_HEADING, HOLDS_CLOCK, HOLDS_BODY};
    text_buffer list = {0};
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        if (!timeline->names[shown[i]])
            buffer_printf(&list, "%s%s", list.length ? ", " : "", WORD(out, role_names[shown[i]]));
    if (list.length)
        say_line(out, timeline->names[HOLDS_HEAD] ? MSG_STEPS_SOME_ROLES : MSG_STEPS_NO_ROLES,
                 buffer_text(&list));
    buffer_release(&list);
}

static bool lacks_a_body(const program_timeline *timeline) {
    for (size_t k = 1; timeline->names[HOLDS_BODY] && k < timeline->seconds.count; k++) {
        const timeline_step *step = &timeline->steps.items[timeline->seconds.items[k].step];
        if (!timeline->snakes.items[step->snake].has_body) return true;
    }
    return false;
}

void put_steps_caveats(text_writer out, const program_timeline *timeline) {
    if (!game_within_judge_limits(timeline->game)) say_line(out, MSG_STEPS_BEYOND_LIMITS);
    put_unknown_roles(out, timeline);
    if (timeline->body_is_late) say_line(out, MSG_STEPS_BODY_IS_LATE, timeline->names[HOLDS_BODY]);
    if (lacks_a_body(timeline)) say_line(out, MSG_STEPS_BODY_UNREAD);
    if (timeline->is_cut && timeline->seconds.count > 1)
        say_line(out, MSG_STEPS_CUT_IN, NUMBER(timeline->seconds.count - 1));
    else if (timeline->is_cut)
        say_line(out, MSG_STEPS_CUT, NUMBER(timeline->steps.count));
}

void put_steps_departure(text_writer out, const check_report *report) {
    program_timeline *timeline = report->timeline;
    if (!timeline->departure.kind) return;
    if (report->reveal < REVEAL_CAUSE) {
        say_line(out,
                 !timeline->names[HOLDS_HEAD] ? MSG_STEPS_DEPARTS_AT_END
                 : timeline->departure.second ? MSG_STEPS_DEPARTS_IN
                                              : MSG_STEPS_DEPARTS_AT_START,
                 NUMBER(timeline->departure.second));
        return;
    }
    check_report of_this_game = *report;
    of_this_game.departure = &timeline->departure;
    of_this_game.found.counterexample = (game_trial){
        .game = timeline->game, .right = timeline->right.last_second, .got = timeline->got};
    report_outline outline = {.out = {.buffer = &outline.text, .locale = out.locale}};
    outline_departure(&outline, &of_this_game);
    for (const outline_block *block = outline.blocks; block < outline.blocks + outline.count;
         block++) {
        if (!block_has_role(block, ROLE_BIT(ROLE_DEPARTURE))) continue;
        put_wrapped(out, block_text(&outline, block));
        put_char(out, '\n');
    }
    outline_release(&outline);
}
