#include "view/report/diagnosis.h"

#include "view/answer.h"
#include "view/mistake_text.h"

#define STAGE(name) [STAGE_##name] = {MSG_STAGE_##name, MSG_STAGE_##name##_GAMES}
static const struct {
    message_id title, games;
} stage_texts[STAGE_COUNT] = {
    STAGE(STRAIGHT),   STAGE(FIRST_TURN), STAGE(MORE_TURNS), STAGE(LAST_RUN), STAGE(OWN_PATH),
    STAGE(TWO_DIGITS), STAGE(APPLES),     STAGE(BITE),       STAGE(TAIL),     STAGE(BOUNDS)};

message_id stage_title(stage_id stage) {
    return stage_texts[stage].title;
}

/* The input that is shown may be a smaller one of a later stage, which the words would not fit. */
void put_stages(text_writer out, const check_report *report) {
    stage_id next = report->found.next_stage;
    say(out,
        stage_of(report->found.counterexample.game) == next ? MSG_STUCK_AT_GAMES : MSG_STUCK_AT,
        NUMBER(next + 1), NUMBER(STAGE_COUNT), WORD(out, stage_texts[next].games));
}

void put_samples(text_writer out, const check_report *report) {
    static const message_id messages[SAMPLE_COUNT + 1] = {
        MSG_SAMPLES_ALL_PASS, MSG_SAMPLES_ONE_FAILS, MSG_SAMPLES_TWO_FAIL, MSG_SAMPLES_ALL_FAIL};
    int failing[SAMPLE_COUNT] = {0}, count = 0;
    for (int i = 0; i < SAMPLE_COUNT; i++)
        if (!report->found.samples_passed[i]) failing[count++] = i + 1;
    say(out, messages[count], NUMBER(failing[0]), NUMBER(failing[1]));
}

void put_stage_reached(text_writer out, const check_report *report) {
    stage_id next = report->found.next_stage;
    if (!report->found.counterexample.game || report->logic_right) return;
    say(out, MSG_STAGE_REACHED, NUMBER(next + 1), NUMBER(STAGE_COUNT),
        WORD(out, stage_texts[next].title));
}

void put_instability(text_writer out, const check_report *report) {
    say(out, MSG_UNSTABLE, OUTCOME(out, report->found.counterexample.got),
        OUTCOME(out, report->found.other_outcome));
}

static void put_constant(text_writer out, play_outcome constant) {
    say(out, constant.kind == OUTCOME_ANSWER ? MSG_FACT_SAME_ANSWER : MSG_FACT_NO_ANSWER,
        NUMBER(constant.answer));
}

void put_diagnosis(text_writer out, const check_report *report) {
    static const message_id openings[] = {[EXPLAINS_ALL] = MSG_BEHAVES_LIKE,
                                          [EXPLAINS_STAGES] = MSG_UP_TO_STAGE,
                                          [EXPLAINS_ANSWERS] = MSG_WHERE_IT_ANSWERS};
    const failure_cause *cause = &report->found.cause;
    message_id joint = openings[cause->scope];
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        if (!mistakes_include(&cause->mistakes, id)) continue;
        say(out, joint, WORD(out, mistake_texts[id].title), mistake_catalogue[id].id);
        joint = MSG_BEHAVES_LIKE_AND;
    }
    put_text(out, ".");
}

void put_what_is_left(text_writer out, const failure_cause *cause) {
    if (cause->scope == EXPLAINS_STAGES)
        say(out, MSG_MORE_IS_WRONG);
    else
        say(out, *cause->stray_input ? MSG_STRAY_ON : MSG_STRAY,
            WORD(out, cause->stray_kind == OUTCOME_CRASH ? MSG_STRAY_CRASHES : MSG_STRAY_RUNS_AWAY),
            cause->stray_input);
}

bool has_lead(const check_report *report) {
    return report->found.cause.lead.term_count || report->found.cause.constant.kind;
}

static void put_terms(text_writer out, const failure_lead *lead) {
    static const message_id traits[TRAIT_COUNT] = {
#define FLAG(name) MSG_TRAIT_##name,
#define AMOUNT(name) MSG_TRAIT_##name,
#include "generate/traits.def"
#undef FLAG
#undef AMOUNT
    };
    text_buffer terms[MAX_TERMS] = {{0}};
    for (int i = 0; i < lead->term_count; i++)
        say((text_writer){.buffer = &terms[i], .locale = out.locale}, traits[lead->terms[i].trait],
            NUMBER(lead->terms[i].least));
    say(out, lead->term_count == 1 ? MSG_LEAD : MSG_LEAD_OF_TWO, buffer_text(&terms[0]),
        buffer_text(&terms[1]));
    for (int i = 0; i < MAX_TERMS; i++) buffer_release(&terms[i]);
}

void put_lead(text_writer out, const check_report *report) {
    const failure_lead *lead = &report->found.cause.lead;
    if (lead->term_count)
        put_terms(out, lead);
    else
        put_constant(out, report->found.cause.constant);
}

void put_mistake_ids(text_writer out, const mistake_set *mistakes, const char *separator) {
    const char *before = "";
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        if (!mistakes_include(mistakes, id)) continue;
        put_format(out, "%s%s", before, mistake_catalogue[id].id);
        before = separator;
    }
}
