/* A game as an animation. It has no words, so one file serves every language. */
#ifndef BAEM_VIEW_IMAGE_GIF_H
#define BAEM_VIEW_IMAGE_GIF_H

#include "view/board/scene.h"
#include "view/writer.h"

/* False in a build without cgif, where put_gif does nothing. */
extern const bool gif_is_built_in;

/* The seconds from one frame to the next: more than one in a long game, to keep the file small. */
int64_t gif_stride(const game_show *show);

void put_gif(text_writer out, const game_show *show);

#endif
