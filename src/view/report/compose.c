/* The one place that decides what a report says, and in which order. */
#include "view/report/outline.h"

#include "view/answer.h"
#include "view/board/story.h"
#include "view/page/page.h"
#include "view/report/departure.h"
#include "view/report/diagnosis.h"
#include "view/report/notes.h"

static void add_notes(report_outline *outline, const check_report *report, note_class class,
                      block_role role) {
    note_kind kind = report_next_note(report, class, NOTE_NONE);
    if (kind && class != NOTE_IS_REMARK) outline_break(outline);
    for (; kind; kind = report_next_note(report, class, kind))
        if ((kind == NOTE_NO_SEARCH) == (outline->part == PART_SEARCH))
            put_note(outline_sentence(outline, role), report, kind);
}

/* A program with debug output fails on any long game. */
static bool is_game_told(const check_report *report) {
    enum { MAX_LINES_BESIDE_THE_POINT = 20 };
    const baem_game *game = report->found.counterexample.game;
    return game && !(report->notes[NOTE_DEBUG_OUTPUT].given &&
                     game_line_count(game) > MAX_LINES_BESIDE_THE_POINT);
}

static void add_counterexample(report_outline *outline, const check_report *report) {
    if (report->logic_right) {
        put_verdict_detail(outline_sentence(outline, ROLE_DETAIL), report);
    } else {
        put_samples(outline_sentence(outline, ROLE_STAGE), report);
        put_stages(outline_sentence(outline, ROLE_STAGE), report);
    }
    if (!is_game_told(report)) return;
    outline_break(outline);
    put_failure_heading(outline_sentence(outline, ROLE_HEADING), report);
    outline_game(outline, report->found.counterexample.game);
}

static void add_what_happened(report_outline *outline, const check_report *report) {
    bool has_detail = report->verdict != VERDICT_WA && report->verdict != VERDICT_CE;
    if (has_detail || report->message) outline_break(outline);
    if (has_detail) put_verdict_detail(outline_sentence(outline, ROLE_DETAIL), report);
    if (report->message) outline_lines(outline, BLOCK_QUOTATION, report->message);
    if (report->output) {
        outline_break(outline);
        say(outline_sentence(outline, ROLE_ASIDE), MSG_OUTPUT_ENDS);
        outline_lines(outline, BLOCK_QUOTATION, report->output);
    }
    add_notes(outline, report, NOTE_IS_HINT, ROLE_HINT);
    if (report->found.other_outcome.kind != OUTCOME_NOT_RUN) {
        outline_break(outline);
        put_instability(outline_sentence(outline, ROLE_ADVICE), report);
    }
}

/* The right game, and beside it the one with `mistakes` if there are any. */
static outline_replay *record(game_trial trial, const mistake_set *mistakes) {
    outline_replay *replay = xcalloc(1, sizeof *replay);
    game_replay *right = &replay->games[RIGHT_GAME];
    game_replay *mistaken = &replay->games[MISTAKEN_GAME];
    replay_record(right, trial.game, 0, INT64_MAX);
    if (mistakes->count) replay_record_flawed(mistaken, trial.game, mistakes);
    replay->show = show_of(right, mistakes->count ? mistaken : NULL);
    replay->show.titles[RIGHT_GAME] = MSG_BOARD_OF_RIGHT_GAME;
    replay->ids = mistakes_format_ids(mistakes);
    replay->show.mistake_ids = replay->ids.text;
    replay->printed = trial.got.kind == OUTCOME_ANSWER ? trial.got.answer : NO_MARK;
    return replay;
}

static void add_model(report_outline *outline, const check_report *report) {
    outline_replay *replay = record(report->found.counterexample, &report->found.cause.mistakes);
    outline_break(outline);
    text_writer story = outline_sentence(outline, ROLE_STORY);
    say(story, MSG_MODEL_PLAYS, replay->ids.text);
    put_raw(story, " ");
    put_show_divergence(story, &replay->show);
    outline_add_replay(outline, replay);
}

static void add_named_cause(report_outline *outline, const check_report *report, bool with_model) {
    outline_break(outline);
    put_diagnosis(outline_sentence(outline, ROLE_FINDING), report);
    if (has_lead(report)) put_lead(outline_sentence(outline, ROLE_LEAD), report);
    put_evidence(outline_sentence(outline, ROLE_ASIDE), report);
    if (with_model) add_model(outline, report);
    outline_break(outline);
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        if (mistakes_include(&report->found.cause.mistakes, id))
            put_look_for(outline_sentence(outline, ROLE_ADVICE), report, id);
}

static void add_lead(report_outline *outline, const check_report *report) {
    outline_break(outline);
    bool is_constant = report->found.cause.constant.kind != OUTCOME_NOT_RUN;
    if (!is_constant) say(outline_sentence(outline, ROLE_FINDING), MSG_NO_KNOWN_MISTAKE);
    if (has_lead(report)) put_lead(outline_sentence(outline, ROLE_LEAD), report);
    if (!is_constant) put_tendency(outline_sentence(outline, ROLE_TENDENCY), report);
}

/* With no mistake to set beside it, the right game alone is still a help. */
static void add_right_ending(report_outline *outline, const game_replay *right, game_trial trial) {
    const snake_frame *last = replay_frame(right, trial.right);
    outline_break(outline);
    text_writer out = outline_sentence(outline, ROLE_STORY);
    put_format(out, "%s ", WORD(out, MSG_RIGHT_ENDING));
    put_ending(out, (game_ending){.second = last->second,
                                  .fate = last->fate,
                                  .head = last->head,
                                  .length = last->length});
    int64_t printed = trial.got.answer;
    if (trial.got.kind == OUTCOME_ANSWER && printed >= 1 && printed < trial.right)
        say(outline_sentence(outline, ROLE_STORY), MSG_STILL_ALIVE, NUMBER(printed),
            CELL(replay_frame(right, printed)->head));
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

static void add_cause(report_outline *outline, const check_report *report) {
    const mistake_set *mistakes = &report->found.cause.mistakes;
    bool has_hint = report_hint(report) != NOTE_NONE;
    outline->level = REVEAL_CAUSE;
    game_trial trial = report->found.counterexample;
    if (report->departure) outline_departure(outline, report);
    /* The snake that the program really had tells its story better than a model of it. */
    bool has_boards = report->departure && outline_own_snake(outline, report);
    if (mistakes->count)
        add_named_cause(outline, report, !has_boards);
    else if ((report->found.cause.lead.failing || has_lead(report)) && !has_hint)
        add_lead(outline, report);
    if (!is_game_told(report)) return;
    if (!mistakes->count && !has_boards) {
        outline->level = REVEAL_INPUT;
        outline_replay *replay = record(trial, mistakes);
        if (!has_hint && !report->departure)
            add_right_ending(outline, &replay->games[RIGHT_GAME], trial);
        outline_add_replay(outline, replay);
    }
    if (!has_hint) add_watch_command(outline, trial.game, mistakes);
}

static message_id ground_of(const faulty_lines *faulty) {
    static const message_id grounds[] = {[EVIDENCE_FIX] = MSG_LINE_MENDS,
                                         [EVIDENCE_READY] = MSG_READY_WITH_CHANGES,
                                         [EVIDENCE_TRACEBACK] = MSG_LINE_OF_TRACEBACK,
                                         [EVIDENCE_SANITIZER] = MSG_LINE_OF_SANITIZER,
                                         [EVIDENCE_DEPARTURE] = MSG_LINE_OF_DEPARTURE};
    return faulty->adds_a_line ? MSG_LINE_MISSING
           : faulty->count > 1 ? MSG_LINES_MEND
                               : grounds[faulty->evidence];
}

static void add_faulty_lines(report_outline *outline, const check_report *report) {
    const faulty_lines *faulty = &report->faulty;
    outline_break(outline);
    for (const quoted_line *line = faulty->lines; line < faulty->lines + faulty->count; line++) {
        put_source_place(outline_sentence(outline, ROLE_PLACE), report, line->line, line->place);
        outline_lines(outline, BLOCK_SOURCE, line->text);
    }
    if (faulty->evidence)
        say(outline_sentence(outline, ROLE_FINDING), ground_of(faulty), NUMBER(faulty->proof_runs));
    if (faulty->search_found_none) say(outline_sentence(outline, ROLE_ASIDE), MSG_NO_FIX_FOUND);
    if (!faulty->change) return;
    outline->level = REVEAL_FIX;
    outline_break(outline);
    outline_lines(outline, BLOCK_CHANGE, faulty->change);
}

static message_id next_step(const check_report *report) {
    if (report->faulty.change)
        return report->reveal == REVEAL_FIX ? MSG_NEXT_CHANGE : MSG_NEXT_MEND_LINE;
    if (report->faulty.count) return MSG_NEXT_READ_LINE;
    if (report->logic_right) return MSG_NEXT_PRINT_ANSWER_ALONE;
    if (report_hint(report)) return MSG_NEXT_FOLLOW_HINT;
    if (report->verdict == VERDICT_CE) return MSG_NEXT_COMPILE;
    if (report->reveal == REVEAL_INPUT) return MSG_NEXT_ASK_CAUSE;
    return report->found.cause.mistakes.count ? MSG_NEXT_FIND_MISTAKE : MSG_NEXT_COMPARE;
}

static void add_next_step(report_outline *outline, const check_report *report) {
    outline->level = report->reveal;
    outline_break(outline);
    text_writer out = outline_sentence(outline, ROLE_NEXT);
    if (report->found.counterexample.game && !report->logic_right) {
        say(out, MSG_STUCK_AT);
        put_stage_reached(out, report);
        put_raw(out, ". ");
    }
    say(out, next_step(report));
}

void outline_compose(report_outline *outline, const check_report *report, text_writer out) {
    *outline = (report_outline){.out = {.buffer = &outline->text,
                                        .locale = out.locale,
                                        .colour = out.colour,
                                        .third_person = out.third_person}};
    if (!report->verdict) {
        put_trouble(outline_sentence(outline, ROLE_TROUBLE), report);
        return;
    }
    add_notes(outline, report, NOTE_IS_REMARK, ROLE_REMARK);
    if (report->found.counterexample.game) add_counterexample(outline, report);
    add_what_happened(outline, report);
    bool warning_is_cause = report->notes[NOTE_UNDEFINED_HERE].given;
    if (warning_is_cause) add_notes(outline, report, NOTE_IS_WARNING, ROLE_WARNING);
    if (!report->logic_right) add_cause(outline, report);
    outline->level = REVEAL_INPUT;
    if (!warning_is_cause) add_notes(outline, report, NOTE_IS_WARNING, ROLE_WARNING);

    outline->part = PART_SEARCH;
    add_notes(outline, report, NOTE_IS_REMARK, ROLE_REMARK);
    outline->level = REVEAL_LINE;

    add_faulty_lines(outline, report);
    if (report->verdict != VERDICT_AC) add_next_step(outline, report);
}
