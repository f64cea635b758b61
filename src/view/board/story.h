/* What happens in a second, in words: as a whole, and phase by phase. */
#ifndef BAEM_VIEW_BOARD_STORY_H
#define BAEM_VIEW_BOARD_STORY_H

#include "view/board/scene.h"
#include "view/writer.h"

typedef enum {
    STORY_STARTS,
    STORY_MOVES,
    STORY_EATS,
    STORY_HITS_WALL,
    STORY_HITS_BODY,
    STORY_HITS_TAIL,
    /* Only a mistaken game has the rest. */
    STORY_EATS_IN_VAIN,
    STORY_GROWS_UNFED,
    STORY_SLIDES,
    STORY_TAIL_STUCK,
    STORY_HITS_NOTHING,
    STORY_STOPS,
    STORY_CRASHES,
    STORY_SEEN,
    STORY_SEEN_TO_END,
    STORY_COUNT
} story_id;

/* In each sentence {1} is the head's cell, {2} the length, {3} the heading, and {4} the cell on
 * which the tail lay a second ago. The turn's sentence is apart, in turn_sentences:
 * one for each baem_side, and the last for a turn that came before the move. */
typedef struct {
    message_id whole;
    int phase_count;
    message_id phases[PHASE_TURN];
} story_text;

extern const story_text story_texts[STORY_COUNT];
extern const message_id turn_sentences[4], heading_words[4], phase_names[PHASE_WHOLE];
extern const char *const heading_arrows[4];

story_id story_of(const snake_scene *scene);

/* How many phases a second has, in whichever game has more. It may be none. */
int story_phase_count(const game_show *show, int64_t second);

/* Neither ends the line. The story of a last second ends with the verdict: what is printed. */
void put_verdict(text_writer out, const game_show *show, int game);
void put_story(text_writer out, const game_show *show, int game, show_moment moment);

/* The divergence sentence of a show with two games. */
void put_show_divergence(text_writer out, const game_show *show);

#endif
