/* A page that works from disk, with any number of players on it. Its sources are in web/. */
#ifndef BAEM_VIEW_PAGE_PAGE_H
#define BAEM_VIEW_PAGE_PAGE_H

#include "view/board/scene.h"
#include "view/writer.h"

/* Writes the HTML that goes below the heading. `out` escapes for XML. */
typedef void page_body(text_writer out, const void *context);

void put_page(text_writer out, const char *title, page_body *put_body, const void *context);

/* Some other HTML, with each {{NAME}} replaced by that message of show.def or steps.def. */
void put_page_template(text_writer out, const char *template);

/* A paragraph for each mistake, with its id and what goes wrong. */
void put_page_mistakes(text_writer out, const mistake_set *mistakes);

/* The `Words` of web/player/replay.js. Frames refer to these, which keeps a long game small. */
void put_player_words(text_writer out);

#define NO_MARK INT64_MIN

/* A player, for a page's body. One that is inside a closed <details> costs nothing until opened.
 * With two games it marks where they part; with one, the second that a program `printed`, unless
 * that is right or NO_MARK. */
void put_page_player(text_writer out, const game_show *show, int64_t printed);

#endif
