#include "view/fact_text.h"

#include "view/board/story.h"

#define SPELLED(name, variation)                                                                   \
    { MISTAKE_##name, variation, MSG_##name##_AS_##variation }
static const struct {
    mistake_id id;
    unsigned variation;
    message_id message;
} variations[] = {
    SPELLED(START_HEADING, 0),     SPELLED(TURNS_DROPPED, 0),
    SPELLED(TURNS_DROPPED, 1),     SPELLED(TURNS_DROPPED, 2),
    SPELLED(TURNS_DROPPED, 3),     SPELLED(TURNS_DROPPED, 4),
    SPELLED(LETTER_IGNORED, 0),    SPELLED(LETTER_IGNORED, 1),
    SPELLED(TURNS_ONE_WAY, 0),     SPELLED(TURNS_ONE_WAY, 1),
    SPELLED(HEAD_REMOVED, 0),      SPELLED(HEAD_REMOVED, 1),
    SPELLED(WRONG_CELL_FREED, 0),  SPELLED(WRONG_CELL_FREED, 2),
    SPELLED(WRONG_CELL_FREED, 3),

    SPELLED(APPLES_DROPPED, 0),    SPELLED(APPLES_DROPPED, 1),
    SPELLED(LEFT_TURN_NO_WRAP, 2), SPELLED(TURN_CRASHES, 1),
    SPELLED(TURN_CRASHES, 2),      {MISTAKE_WRONG_CELL_FREED, 1, MSG_WRONG_CELL_FREED_AS_0},
};

/* `lead` is what starts the next fact. */
static void start_fact(text_writer out, message_id *lead) {
    say(out, *lead);
    *lead = MSG_FACT_NEXT;
}

static void put_step(text_writer out, baem_heading heading, unsigned step) {
    static const char *const slants[] = {[STEP_DOWN_RIGHT] = "↘",
                                         [STEP_DOWN_LEFT] = "↙",
                                         [STEP_UP_LEFT] = "↖",
                                         [STEP_UP_RIGHT] = "↗"};
    if (step == STEP_NOWHERE)
        say(out, MSG_FACT_NO_STEP, heading_arrows[heading]);
    else
        say(out, MSG_FACT_STEP, heading_arrows[heading],
            step <= BAEM_UP ? heading_arrows[step] : slants[step]);
}

static void put_fact(text_writer out, unsigned fact, unsigned value) {
    static const message_id walls[] = {MSG_WALL_RIGHT, MSG_WALL_BOTTOM, MSG_WALL_LEFT,
                                       MSG_WALL_TOP};
    static const message_id wall_kinds[WALL_COUNT] = {[WALL_TIGHT] = MSG_FACT_WALL_TIGHT,
                                                      [WALL_LOOSE] = MSG_FACT_WALL_LOOSE,
                                                      [WALL_CRASHES] = MSG_FACT_WALL_CRASHES,
                                                      [WALL_CRASHES_LATE] = MSG_FACT_WALL_CRASHES,
                                                      [WALL_WRAPS] = MSG_FACT_WALL_WRAPS};
    baem_heading heading = (baem_heading)(fact % 4);
    if (fact >= FACT_WALL)
        say(out, wall_kinds[value], WORD(out, walls[heading]));
    else if (fact >= FACT_STEP)
        put_step(out, heading, value);
    else
        say(out, MSG_FACT_TURN, heading_arrows[heading], fact < FACT_RIGHT_TURN ? "L" : "D",
            heading_arrows[value], heading_arrows[fact_true_value(fact)]);
}

static void put_cap(text_writer out, const mistake_set *mistakes, message_id *lead) {
    static const char *const board_caps[] = {"N*N", "N*N+1", "N", "N+1", "N*N*N"};
    bool any_time = mistakes->variations[MISTAKE_TIME_CAP] >= FIRST_ANY_TIME_CAP;
    bool is_silent = mistakes->variations[MISTAKE_TIME_CAP] % FIRST_ANY_TIME_CAP == 0;
    if (is_silent && mistakes->cap > 0) return; /* any number between two games would fit */
    start_fact(out, lead);
    say(out, any_time ? MSG_FACT_CAP : MSG_FACT_LAST_RUN_CAP,
        mistakes->cap > 0 ? NUMBER(mistakes->cap) : board_caps[-mistakes->cap]);
}

void put_facts(text_writer out, const mistake_set *mistakes) {
    static const char *const shifts[] = {"(r-1,c-1)", "(r,c+1)", "(r+1,c)", "(r,c-1)", "(r-1,c)"};
    message_id lead = MSG_FACT_FIRST;
    for (size_t i = 0; i < COUNT_OF(variations); i++) {
        mistake_id id = variations[i].id;
        if (!mistakes_include(mistakes, id) || mistakes->variations[id] != variations[i].variation)
            continue;
        start_fact(out, &lead);
        say(out, variations[i].message, NUMBER(mistakes->turn_limit));
    }
    for (unsigned fact = 0; fact < FACT_COUNT; fact++) {
        if (!(mistakes->facts.wrong >> fact & 1)) continue;
        start_fact(out, &lead);
        put_fact(out, fact, mistakes->facts.values[fact]);
    }
    if (mistakes_include(mistakes, MISTAKE_TIME_CAP)) put_cap(out, mistakes, &lead);
    if (!mistakes_include(mistakes, MISTAKE_APPLES_SHIFTED)) return;
    start_fact(out, &lead);
    say(out, MSG_FACT_SHIFT, shifts[mistakes->variations[MISTAKE_APPLES_SHIFTED]]);
}
