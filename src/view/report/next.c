#include "view/report/next.h"

#include "view/mistake_text.h"
#include "view/report/verdict.h"

/* 0 where there is none. */
static message_id step_for_departure(const game_departure *departure) {
    switch (departure ? departure->kind : DEPARTS_NOWHERE) {
    case DEPARTS_START: return MSG_NEXT_START;
    case DEPARTS_HEAD: return MSG_NEXT_STEP;
    case DEPARTS_STALE_HEAD:
    case DEPARTS_STUCK: return MSG_NEXT_KEEP_HEAD;
    case DEPARTS_MISSED_TURN: return MSG_NEXT_FIND_TURN;
    case DEPARTS_NEEDLESS_TURN: return MSG_NEXT_TIME_OF_TURN;
    case DEPARTS_WRONG_TURN: return MSG_NEXT_NEW_HEADING;
    case DEPARTS_TAIL: return MSG_NEXT_TAIL;
    case DEPARTS_LENGTH: return MSG_NEXT_LENGTH;
    case DEPARTS_CELL_KEPT:
    case DEPARTS_CELL_LOST: return MSG_NEXT_FREED_CELL;
    case DEPARTS_CELL_EXTRA: return MSG_NEXT_EXTRA_CELL;
    case DEPARTS_CELL_MISSING:
    case DEPARTS_START_MISSING: return MSG_NEXT_MISSING_CELL;
    case DEPARTS_NO_GROWTH: return MSG_NEXT_MEAL;
    case DEPARTS_APPLE_EXTRA:
    case DEPARTS_APPLE_MISSING: return MSG_NEXT_APPLES;
    case DEPARTS_TURN_LOST:
    case DEPARTS_TURN_COUNT: return MSG_NEXT_READ_TURNS;
    case DEPARTS_CLOCK: return MSG_NEXT_CLOCK;
    case DEPARTS_AT_ONCE:
    case DEPARTS_EARLY_DEATH: return MSG_NEXT_ENDS_EARLY;
    case DEPARTS_LAST_TURN: return MSG_NEXT_PLAY_ON;
    case DEPARTS_MISSED_WALL: return MSG_NEXT_WALL;
    case DEPARTS_MISSED_BITE: return MSG_NEXT_BITE;
    case DEPARTS_PLAYED_PAST: return MSG_NEXT_LEAVE;
    case DEPARTS_ANSWER: return MSG_NEXT_ANSWER;
    case DEPARTS_INDEX: return MSG_NEXT_INDEX;
    default: return 0;
    }
}

/* A turn that goes wrong has the same causes in the source, whether or not a name fits. */
static cause_list causes_of(const check_report *report) {
    if (!report->language) return (cause_list){0};
    cause_list named =
        language_causes(&report->found.cause.mistakes, report->language, report->constructs);
    departure_kind kind = report->departure ? report->departure->kind : DEPARTS_NOWHERE;
    if (named.count || (kind != DEPARTS_MISSED_TURN && kind != DEPARTS_WRONG_TURN)) return named;
    mistake_set suspect = {0};
    mistakes_add(&suspect, MISTAKE_NEVER_TURNS, 0);
    cause_list seen = language_causes(&suspect, report->language, report->constructs);
    return seen.items->is_in_source ? seen : named;
}

void outline_source_hints(report_outline *outline, const check_report *report) {
    cause_list causes = causes_of(report);
    for (int in_source = 1; in_source >= 0; in_source--) {
        for (size_t i = 0; i < causes.count; i++) {
            if (causes.items[i].is_in_source != in_source) continue;
            text_writer out = outline_sentence(outline, ROLE_ADVICE);
            say(out, MSG_HINT);
            put_language_cause(out, &causes.items[i]);
        }
    }
}

/* The first of those that are named whose advice fits the source, or MISTAKE_COUNT. */
static mistake_id mistake_to_look_for(const check_report *report) {
    mistake_id id = 0;
    while (id < MISTAKE_COUNT && !(mistakes_include(&report->found.cause.mistakes, id) &&
                                   look_for_fits(id, report->constructs)))
        id++;
    return id;
}

/* 0 where there is none. */
static message_id cure_of(const check_report *report) {
    cause_list causes = causes_of(report);
    mistake_id id = mistake_to_look_for(report);
    for (size_t i = 0; i < causes.count; i++)
        if (causes.items[i].is_in_source && causes.items[i].cure) return causes.items[i].cure;
    return id < MISTAKE_COUNT ? mistake_cures[id] : 0;
}

/* For a report that has no departure and no name to go by. */
static message_id general_step(const check_report *report) {
    game_trial trial = report->found.counterexample;
    if (report->logic_right) return MSG_NEXT_PRINT_ANSWER_ALONE;
    if (report->faulty.change) return MSG_NEXT_MEND_LINE;
    if (report_hint(report)) return MSG_NEXT_FOLLOW_HINT;
    if (!trial.game) return MSG_NEXT_COMPILE;
    if (report->notes[NOTE_UNDEFINED_HERE].given) return MSG_NEXT_UNDEFINED;
    if (report->found.other_outcome.kind) return MSG_NEXT_UNSTABLE;
    if (report->faulty.count) return MSG_NEXT_READ_LINE;
    if (report->found.cause.mistakes.count) return MSG_NEXT_FIND_MISTAKE;
    if (outcome_is_runaway(trial.got)) return MSG_NEXT_LIMIT;
    if (trial.got.kind == OUTCOME_CRASH) return MSG_NEXT_CRASH;
    if (trial.got.kind == OUTCOME_NO_ANSWER) return MSG_NEXT_NO_ANSWER;
    if (report->reveal == REVEAL_INPUT) return MSG_NEXT_BY_HAND;
    return trial.game->apple_count ? MSG_NEXT_COMPARE_BODY : MSG_NEXT_COMPARE_HEAD;
}

/* A page has buttons to go on with, and a sheet shows no change. So only a terminal gets a step
 * that says nothing of the fault. */
static void add_step(report_outline *outline, const check_report *report) {
    mistake_id id = mistake_to_look_for(report);
    message_id own = step_for_departure(report->departure);
    bool shows_change =
        report->faulty.change && report->reveal == REVEAL_FIX && outline->is_for_terminal;
    bool is_general = id == MISTAKE_COUNT && !own;
    if (is_general && !outline->is_for_terminal && report->verdict != VERDICT_CE) return;
    outline->level = is_general ? REVEAL_INPUT : REVEAL_CAUSE;
    outline_break(outline);
    text_writer out = outline_sentence(outline, ROLE_NEXT);
    if (shows_change)
        say(out, MSG_NEXT, WORD(out, MSG_NEXT_CHANGE));
    else if (id < MISTAKE_COUNT)
        say(out, causes_of(report).count ? MSG_NEXT_HINT_OR_LOOK_FOR : MSG_NEXT_LOOK_FOR,
            WORD(out, mistake_texts[id].look_for));
    else
        say(out, MSG_NEXT, WORD(out, own ? own : general_step(report)));
}

static void add_watch_command(report_outline *outline, const baem_game *game,
                              const mistake_set *mistakes) {
    enum { MAX_LINES = 30 }; /* beyond that, --save is the better way */
    if (game_line_count(game) > MAX_LINES) return;
    char *input = must_have(game_to_text(game));
    text_writer out = outline_block_of(outline, BLOCK_COMMAND);
    put_format(out, "%s echo ", WORD(out, MSG_WATCH_IT));
    for (const char *at = input; *at; at++) put_char(out, *at == '\n' ? ' ' : *at);
    put_format(out, "| baem show%s%s", mistakes->count ? " --mistake " : "",
               mistakes_format(mistakes).text);
    free(input);
}

/* The one way to learn more. */
static void add_tip(report_outline *outline, const check_report *report, bool has_cure) {
    const baem_game *game = report->found.counterexample.game;
    bool is_logic = is_game_told(report) && !report->logic_right && !report_hint(report);
    if ((report->faulty.change || has_cure) && report->reveal < REVEAL_FIX)
        say(outline_sentence(outline, ROLE_TIP), MSG_TIP_FIX);
    else if (is_logic && report->reveal == REVEAL_INPUT)
        say(outline_sentence(outline, ROLE_TIP), MSG_TIP_CAUSE);
    else if (report->departure && report->reveal == REVEAL_CAUSE)
        say(outline_sentence(outline, ROLE_TIP), MSG_TIP_LINE);
    else if (report->departure && !report->faulty.change)
        say(outline_sentence(outline, ROLE_TIP), MSG_TIP_TRACE);
    else if (is_logic && !report->faulty.change)
        add_watch_command(outline, game, &report->found.cause.mistakes);
}

void outline_next_step(report_outline *outline, const check_report *report) {
    message_id cure = report->reveal >= REVEAL_LINE && !report->faulty.change ? cure_of(report) : 0;
    outline->level = REVEAL_FIX;
    if (cure) say(outline_sentence(outline, ROLE_CURE), cure);
    add_step(outline, report);
    add_tip(outline, report, cure);
}
