/* One screenful of the terminal player. */
#ifndef BAEM_VIEW_BOARD_SCREEN_H
#define BAEM_VIEW_BOARD_SCREEN_H

#include "view/board/text.h"

typedef struct {
    show_moment moment;
    bool playing, by_phase;
    int speed; /* steps in a real second */
} player_state;

void put_screen(text_writer out, const game_show *show, const player_state *state, text_room room);

#endif
