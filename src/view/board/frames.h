/* A game as lines to read, pipe or diff. Long output stops at the first write error. */
#ifndef BAEM_VIEW_BOARD_FRAMES_H
#define BAEM_VIEW_BOARD_FRAMES_H

#include "view/board/scene.h"
#include "view/writer.h"

/* Each second's story and boards, and then the legend. */
void put_frames(text_writer out, const game_show *show);

/* One line each for the apple, the turn and the end, of those that the second has. Only a
 * mistaken snake's frame needs the replay that it is from. */
void put_frame_events(text_writer out, const snake_frame *frame, const game_replay *replay);

/* One object, on one line. It lists the body if it is given the replay that the frame is from. */
void put_frame_json(text_writer out, const snake_frame *frame, const game_replay *body_from);

#endif
