#include "view/board/divergence.h"

#include "game/cell.h"
#include "view/answer.h"
#include "view/board/story.h"
#include "view/board/text.h"

/* A second of both games, and who plays the other one. */
typedef struct {
    text_writer out;
    const game_replay *right, *mistaken;
    const snake_frame *a, *b;
    message_id snake, program;
} second_of_both;

static void tell(const second_of_both *p, message_id message, const char *second, const char *third,
                 const char *fourth) {
    say(p->out, message, NUMBER(p->a->second), second, third, fourth, WORD(p->out, p->snake),
        WORD(p->out, p->program));
}

/* Each half of the sentence depends on one game alone. */
static void put_fates(const second_of_both *p) {
    static const message_id right_halves[] = {[FATE_ALIVE] = MSG_DIVERGES_RIGHT_LIVES,
                                              [FATE_HIT_WALL] = MSG_DIVERGES_RIGHT_WALL,
                                              [FATE_HIT_BODY] = MSG_DIVERGES_RIGHT_BODY};
    static const message_id mistaken_halves[] = {[FATE_ALIVE] = MSG_DIVERGES_BUT_LIVES,
                                                 [FATE_HIT_WALL] = MSG_DIVERGES_BUT_DIES,
                                                 [FATE_HIT_BODY] = MSG_DIVERGES_BUT_DIES,
                                                 [FATE_STOPPED] = MSG_DIVERGES_BUT_STOPS,
                                                 [FATE_CRASHED] = MSG_DIVERGES_BUT_CRASHES};
    const snake_frame *a = p->a;
    bool bites_tail = a->fate == FATE_HIT_BODY &&
                      cell_equals(a->head, replay_segment(p->right, a, a->length - 1));
    message_id first = bites_tail ? MSG_DIVERGES_RIGHT_TAIL : right_halves[a->fate];
    tell(p, a->second ? first : MSG_DIVERGES_RIGHT_STARTS, CELL(a->head), "", "");
    put_text(p->out, " ");
    tell(p, mistaken_halves[p->b->fate], "", "", "");
}

static void put_headings(const second_of_both *p) {
    static const message_id steers[] = {[BAEM_STRAIGHT] = MSG_STEERS_STRAIGHT,
                                        [BAEM_TURN_LEFT] = MSG_STEERS_LEFT,
                                        [BAEM_TURN_RIGHT] = MSG_STEERS_RIGHT};
    if (p->a->turned == p->b->turned)
        tell(p, MSG_DIVERGES_IN_WAY, WORD(p->out, heading_words[p->a->heading]),
             WORD(p->out, heading_words[p->b->heading]), "");
    else
        tell(p, MSG_DIVERGES_IN_HEADING, WORD(p->out, steers[p->a->turned]),
             WORD(p->out, steers[p->b->turned]), "");
}

static void put_bodies(const second_of_both *p) {
    uint32_t i = p->a->length - 1;
    while (i &&
           cell_equals(replay_segment(p->right, p->a, i), replay_segment(p->mistaken, p->b, i)))
        i--;
    tell(p, MSG_DIVERGES_IN_BODY, CELL(replay_segment(p->right, p->a, i)),
         CELL(replay_segment(p->mistaken, p->b, i)), "");
}

void put_show_divergence(text_writer out, const game_show *show) {
    const game_replay *right = show->games[RIGHT_GAME], *mistaken = show->games[MISTAKEN_GAME];
    const snake_frame *a = replay_frame(right, show->divergence.second);
    const snake_frame *b = replay_frame(mistaken, show->divergence.second);
    bool is_example = show->titles[MISTAKEN_GAME] == MSG_MISTAKEN_GAME;
    bool is_yours = show->titles[MISTAKEN_GAME] == MSG_BOARD_OF_YOURS;
    const second_of_both p = {.out = out,
                              .right = right,
                              .mistaken = mistaken,
                              .a = a,
                              .b = b,
                              .snake = is_example ? MSG_MISTAKEN_SNAKE
                                       : is_yours ? MSG_YOUR_SNAKE
                                                  : MSG_THIS_SNAKE,
                              .program = is_example ? MSG_MISTAKEN_PROGRAM
                                         : is_yours ? MSG_YOUR_PROGRAM
                                                    : MSG_THIS_PROGRAM};
    switch (show->divergence.kind) {
    case DIVERGES_NEVER: say(out, MSG_DIVERGES_NEVER); break;
    case DIVERGES_IN_ANSWER:
        tell(&p, MSG_DIVERGES_IN_ANSWER, OUTCOME(out, mistaken->outcome), "", "");
        break;
    case DIVERGES_IN_FATE: put_fates(&p); break;
    case DIVERGES_IN_HEAD:
        tell(&p, a->second ? MSG_DIVERGES_IN_HEAD : MSG_DIVERGES_AT_START, CELL(a->head),
             CELL(b->head), "");
        break;
    case DIVERGES_IN_HEADING: put_headings(&p); break;
    case DIVERGES_IN_LENGTH:
        tell(&p, a->ate ? MSG_DIVERGES_SHORTER : MSG_DIVERGES_LONGER, CELL(a->head),
             NUMBER(a->length), NUMBER(b->length));
        break;
    case DIVERGES_IN_BODY: put_bodies(&p); break;
    }
}

void put_diverging_boards(text_writer out, const game_show *show) {
    text_room room = {.indent = 4, .width = 80, .height = 16, GLYPHS_ASCII};
    put_boards(out, show, (show_moment){show->divergence.second, PHASE_WHOLE}, room);
    put_legend(out, room);
}
