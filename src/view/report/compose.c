/* The one place that decides what a report says, and in which order. */
#include "view/report/outline.h"

#include "view/answer.h"
#include "view/board/story.h"
#include "view/fact_text.h"
#include "view/page/page.h"
#include "view/report/departure.h"
#include "view/report/diagnosis.h"
#include "view/report/next.h"
#include "view/report/notes.h"

static void add_notes(report_outline *outline, const check_report *report, note_class class,
                      block_role role) {
    note_kind kind = report_next_note(report, class, NOTE_NONE);
    if (kind && class != NOTE_IS_REMARK) outline_break(outline);
    for (; kind; kind = report_next_note(report, class, kind)) {
        if ((kind == NOTE_NO_SEARCH) != (outline->part == PART_SEARCH)) continue;
        put_note(outline_sentence(outline, role), report, kind);
        if (kind == NOTE_LANGUAGE_FROM_CODE)
            say(outline_sentence(outline, ROLE_TIP), MSG_TIP_LANGUAGE);
    }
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
    if (report->verdict == VERDICT_AC) say(outline_sentence(outline, ROLE_TIP), MSG_TIP_MORE_RUNS);
    if (report->message) outline_lines(outline, BLOCK_QUOTATION, report->message);
    if (report->output) {
        outline_break(outline);
        say(outline_sentence(outline, ROLE_ASIDE), MSG_OUTPUT_ENDS);
        outline_lines(outline, BLOCK_QUOTATION, report->output);
    }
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
    if (!report->departure) {
        outline_break(outline);
        text_writer story = outline_sentence(outline, ROLE_STORY);
        say(story, MSG_MODEL_PLAYS, replay->ids.text);
        put_raw(story, " ");
        put_show_divergence(story, &replay->show);
    }
    outline_add_replay(outline, replay);
}

static void add_names(report_outline *outline, const check_report *report, bool with_facts) {
    const failure_cause *cause = &report->found.cause;
    text_writer out = outline_sentence(outline, ROLE_FINDING);
    put_diagnosis(out, report);
    if (with_facts) put_facts(out, &cause->mistakes);
    if (!cause_explains_all(cause)) put_what_is_left(outline_sentence(outline, ROLE_ASIDE), cause);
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

/* One story is enough: the program's own if it was seen, or else a model's, or the right game's. */
static void add_cause(report_outline *outline, const check_report *report) {
    const mistake_set *mistakes = &report->found.cause.mistakes;
    bool has_hint = report_hint(report) != NOTE_NONE;
    game_trial trial = report->found.counterexample;
    outline->level = REVEAL_CAUSE;
    if (report->departure) outline_departure(outline, report);
    bool has_own_snake = report->departure && outline_own_snake(outline, report);
    /* A page has room for the model's player beside a departure, and a screen has none. */
    bool has_model =
        mistakes->count && !has_own_snake && !(report->departure && outline->is_for_terminal);
    outline_break(outline);
    if (mistakes->count) add_names(outline, report, !has_own_snake);
    if (has_lead(report) && (mistakes->count || !has_hint))
        put_lead(outline_sentence(outline, ROLE_LEAD), report);
    outline_source_hints(outline, report);
    if (has_model) add_model(outline, report);
    outline->level = REVEAL_INPUT;
    if (has_model || has_own_snake || !is_game_told(report)) return;
    outline_replay *replay = record(trial, &(mistake_set){0});
    if (!has_hint && !report->departure && !report->notes[NOTE_UNDEFINED_HERE].given)
        add_right_ending(outline, &replay->games[RIGHT_GAME], trial);
    outline->starts_paragraph = false; /* a terminal does not draw it */
    outline_add_replay(outline, replay);
}

static message_id ground_of(const faulty_lines *faulty) {
    static const message_id grounds[] = {[EVIDENCE_FIX] = MSG_LINE_MENDS,
                                         [EVIDENCE_READY] = MSG_READY_WITH_CHANGES,
                                         [EVIDENCE_TRACEBACK] = MSG_LINE_OF_TRACEBACK,
                                         [EVIDENCE_SANITIZER] = MSG_LINE_OF_SANITIZER,
                                         [EVIDENCE_DEPARTURE] = MSG_LINE_OF_DEPARTURE};
    if (faulty->adds_a_line)
        return faulty->lines->opens_block ? MSG_LINE_MISSING_AT_END : MSG_LINE_MISSING;
    return faulty->count > 1 ? MSG_LINES_MEND : grounds[faulty->evidence];
}

static void add_faulty_lines(report_outline *outline, const check_report *report) {
    const faulty_lines *faulty = &report->faulty;
    outline_break(outline);
    for (const quoted_line *line = faulty->lines; line < faulty->lines + faulty->count; line++) {
        put_source_place(outline_sentence(outline, ROLE_PLACE), report, line->line, line->place);
        outline_lines(outline, BLOCK_SOURCE, line->text);
    }
    if (faulty->evidence) say(outline_sentence(outline, ROLE_FINDING), ground_of(faulty));
    if (faulty->count || faulty->change) outline->level = REVEAL_FIX;
    if (faulty->search_found_none) say(outline_sentence(outline, ROLE_ASIDE), MSG_NO_FIX_FOUND);
    if (!faulty->change) return;
    outline_break(outline);
    outline_lines(outline, BLOCK_CHANGE, faulty->change);
}

void outline_compose(report_outline *outline, const check_report *report, text_writer out) {
    *outline = (report_outline){.out = {.buffer = &outline->text,
                                        .locale = out.locale,
                                        .colour = out.colour,
                                        .third_person = out.third_person},
                                .file = report->file,
                                .is_for_terminal = out.escaping == FOR_TERMINAL};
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
    add_notes(outline, report, NOTE_IS_HINT, ROLE_HINT);
    if (!warning_is_cause) add_notes(outline, report, NOTE_IS_WARNING, ROLE_WARNING);

    outline->part = PART_SEARCH;
    add_notes(outline, report, NOTE_IS_REMARK, ROLE_REMARK);
    outline->level = REVEAL_LINE;
    add_faulty_lines(outline, report);
    if (report->verdict != VERDICT_AC) outline_next_step(outline, report);
}
