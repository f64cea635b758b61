#include "view/image/svg.h"

#include "view/board/story.h"
#include "view/image/picture.h"
#include "view/paragraph.h"

#include <inttypes.h>

enum { TITLE_HEIGHT = 36, LINE_HEIGHT = 21, CAPTION_LINES = 3, INSET = 24, LETTER_WIDTH = 8 };

typedef struct {
    picture_painter painter;
    text_writer out;
} svg_painter;

static text_writer writer_of(picture_painter *painter) {
    return ((svg_painter *)painter)->out;
}

static void put_box(picture_painter *painter, picture_point from, picture_point to,
                    picture_ink ink) {
    put_format(writer_of(painter),
               "<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" fill=\"#%06" PRIx32 "\"/>\n",
               from.x, from.y, to.x - from.x, to.y - from.y, ink_colours[ink]);
}

static void put_stroke(picture_painter *painter, picture_point from, picture_point to, double width,
                       picture_ink ink) {
    put_format(writer_of(painter),
               "<path d=\"M%g %gL%g %g\" stroke-width=\"%.3g\" stroke=\"#%06" PRIx32 "\"/>\n",
               from.x, from.y, to.x, to.y, width, ink_colours[ink]);
}

static void put_label(picture_painter *painter, picture_point at, text_alignment alignment,
                      const char *digits) {
    static const char *const anchors[] = {"start", "middle", "end"};
    put_format(writer_of(painter),
               "<text x=\"%g\" y=\"%g\" text-anchor=\"%s\" font-size=\"12\" fill=\"#%06" PRIx32
               "\">%s</text>\n",
               at.x, at.y + 4, anchors[alignment], ink_colours[INK_LABEL], digits);
}

static void put_title(text_writer out, const game_show *show, int game) {
    if (show_game_count(show) > 1) put_format(out, "%s · ", show_title(show, game, out.locale));
    say(out, MSG_AT_SECOND, NUMBER(replay_frame(show->games[game], show->to)->second));
}

static void put_panel(svg_painter *svg, const game_show *show, int game, int side) {
    text_writer out = svg->out;
    int left = game * side, middle = left + side / 2, y = TITLE_HEIGHT + side + 8;
    picture_paint(&svg->painter, show, game, show->to, (picture_point){left, TITLE_HEIGHT});
    put_format(out, "<text x=\"%d\" y=\"%d\" font-size=\"18\" font-weight=\"bold\">", middle,
               TITLE_HEIGHT - 2);
    put_title(out, show, game);
    put_raw(out, "</text>\n");
    paragraph words;
    paragraph_open(&words, out.locale);
    int64_t second = replay_frame(show->games[game], show->to)->second;
    put_story(words.out, show, game, (show_moment){second, PHASE_WHOLE});
    for (const char *line; (line = paragraph_next_line(&words, (side - INSET) / LETTER_WIDTH));
         y += LINE_HEIGHT) {
        put_format(out, "<text x=\"%d\" y=\"%d\">", middle, y);
        put_text(out, line);
        put_raw(out, "</text>\n");
    }
}

static void put_legend(svg_painter *svg, const game_show *show, picture_point at) {
    bool any_eaten = false;
    for (int game = 0; game < show_game_count(show); game++)
        for (size_t i = 0; i < show->games[game]->apple_count; i++)
            any_eaten |= show->games[game]->apples[i].gone <= show->to;
    if (!any_eaten) return;
    put_stroke(&svg->painter, at, at, 14, INK_APPLE);
    put_stroke(&svg->painter, at, at, 10, INK_FLOOR);
    put_label(&svg->painter, (picture_point){at.x + 12, at.y}, ALIGN_LEFT,
              WORD(svg->out, MSG_LEGEND_EATEN));
}

void put_svg(text_writer out, const game_show *show) {
    svg_painter svg = {
        {.box = put_box, .stroke = put_stroke, .label = put_label, .marks_eaten_apples = true},
        writer_for(out, FOR_XML)};
    int side = picture_lay_out(show).panel, width = side * show_game_count(show);
    int height = TITLE_HEIGHT + side + (CAPTION_LINES + 1) * LINE_HEIGHT;
    put_format(out,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
               "viewBox=\"0 0 %d %d\" role=\"img\" xml:lang=\"%s\" stroke-linecap=\"round\" "
               "font-family=\"system-ui, sans-serif\" font-size=\"14\" text-anchor=\"middle\" "
               "fill=\"#%06" PRIx32 "\">\n<title>",
               width, height, width, height, WORD(out, MSG_LANGUAGE_TAG), ink_colours[INK_WALL]);
    put_story(svg.out, show, RIGHT_GAME, (show_moment){show->to, PHASE_WHOLE});
    put_raw(out, "</title>\n");
    put_box(&svg.painter, (picture_point){0, 0}, (picture_point){width, height}, INK_PAPER);
    for (int game = 0; game < show_game_count(show); game++) put_panel(&svg, show, game, side);
    put_legend(&svg, show, (picture_point){INSET, height - (double)LINE_HEIGHT / 2 - 4});
    put_raw(out, "</svg>\n");
}
