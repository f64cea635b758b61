#include "view/image/gif.h"

#include "base/array.h"
#include "view/image/raster.h"

enum { MAX_STEPS = 500 };

int64_t gif_stride(const game_show *show) {
    return MAX((show->to - show->from + MAX_STEPS - 1) / MAX_STEPS, 1);
}

#ifdef BAEM_HAVE_CGIF

#include <cgif.h>

/* In hundredths of a second. Browsers slow down any delay much shorter than the least. */
enum { USUAL_RUNNING_TIME = 1500, LEAST_DELAY = 5, MAX_DELAY = 35, LAST_DELAY = 250 };
enum { HEADER_HEIGHT = 40 };

const bool gif_is_built_in = true;

/* A tick for the right game and a cross for the mistaken one. */
static void paint_badge(picture_painter *painter, int game, picture_point at) {
    static const picture_point lines[MAX_GAMES][2][2] = {{{{-6, 0}, {-2, 5}}, {{-2, 5}, {6, -5}}},
                                                         {{{-5, -5}, {5, 5}}, {{-5, 5}, {5, -5}}}};
    painter->stroke(painter, at, at, 26, game == RIGHT_GAME ? INK_HEAD : INK_APPLE);
    for (int i = 0; i < 2; i++) {
        const picture_point *ends = lines[game][i];
        painter->stroke(painter, (picture_point){at.x + ends[0].x, at.y + ends[0].y},
                        (picture_point){at.x + ends[1].x, at.y + ends[1].y}, 3, INK_PAPER);
    }
}

static void paint_frame(raster_image *image, const game_show *show, int64_t second) {
    picture_painter *painter = &image->painter;
    picture_layout layout = picture_lay_out(show);
    painter->box(painter, (picture_point){0, 0}, (picture_point){image->width, image->height},
                 INK_PAPER);
    for (int game = 0; game < show_game_count(show); game++) {
        const game_replay *replay = show->games[game];
        double left = game * layout.panel, y = HEADER_HEIGHT - 12;
        picture_paint(painter, show, game, second, (picture_point){left, HEADER_HEIGHT});
        char clock[2 * sizeof(short_word)];
        snprintf(clock, sizeof clock, "%.20s / %.20s", NUMBER(replay_frame(replay, second)->second),
                 NUMBER(replay->last_second));
        raster_write(image, (picture_point){left + layout.panel - layout.border, y}, ALIGN_RIGHT,
                     replay->last_second < 1000000000 ? 16 : 10, INK_WALL, clock);
        if (show_game_count(show) > 1)
            paint_badge(painter, game, (picture_point){left + layout.border + 10, y});
    }
}

static int write_bytes(void *context, const uint8_t *bytes, const size_t count) {
    text_buffer *buffer = context;
    buffer_add(buffer, (const char *)bytes, count);
    return buffer->failed ? -1 : 0;
}

static bool add_frames(CGIF *gif, raster_image *image, const game_show *show) {
    int64_t stride = gif_stride(show), steps = (show->to - show->from) / stride + 1;
    int64_t delay = MAX(LEAST_DELAY, MIN(USUAL_RUNNING_TIME / steps, MAX_DELAY));
    for (int64_t second = show->from;; second = MIN(second + stride, show->to)) {
        paint_frame(image, show, second);
        CGIF_FrameConfig frame = {.pImageData = image->pixels,
                                  .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                              CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                  .delay = (uint16_t)(second == show->to ? LAST_DELAY : delay)};
        if (cgif_addframe(gif, &frame) != CGIF_OK) return false;
        if (second == show->to) return true;
    }
}

void put_gif(text_writer out, const game_show *show) {
    int side = picture_lay_out(show).panel;
    raster_image image = raster_new(side * show_game_count(show), HEADER_HEIGHT + side);
    uint8_t palette[RASTER_COLOURS][3];
    raster_fill_palette(palette);
    CGIF_Config config = {.pGlobalPalette = (uint8_t *)palette,
                          .numGlobalPaletteEntries = RASTER_COLOURS,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)image.width,
                          .height = (uint16_t)image.height,
                          .pWriteFn = write_bytes,
                          .pContext = out.buffer};
    CGIF *gif = cgif_newgif(&config);
    bool ok = gif && add_frames(gif, &image, show);
    if (gif && cgif_close(gif) != CGIF_OK) ok = false;
    must(ok || out.buffer->failed);
    free(image.pixels);
}

#else

const bool gif_is_built_in = false;

void put_gif(text_writer out, const game_show *show) {
    (void)out;
    (void)show;
}

#endif
