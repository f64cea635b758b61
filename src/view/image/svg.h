/* One second as a picture. */
#ifndef BAEM_VIEW_IMAGE_SVG_H
#define BAEM_VIEW_IMAGE_SVG_H

#include "view/board/scene.h"
#include "view/writer.h"

/* The show's last second, with the head's path since its first. */
void put_svg(text_writer out, const game_show *show);

#endif
