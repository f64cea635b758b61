/* The second in which a mistaken game leaves the right one. */
#ifndef BAEM_VIEW_BOARD_DIVERGENCE_H
#define BAEM_VIEW_BOARD_DIVERGENCE_H

#include "view/board/scene.h"
#include "view/writer.h"

/* Two boards and a legend, indented by four spaces and cropped around the head to 80 columns. */
void put_diverging_boards(text_writer out, const game_show *show);

#endif
