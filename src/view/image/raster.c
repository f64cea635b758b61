#include "view/image/raster.h"

#include "base/array.h"
#include "base/memory.h"

#include <math.h>
#include <string.h>

static uint8_t blend(unsigned most, unsigned rest, unsigned fifths_of_rest) {
    if (!fifths_of_rest || most == rest) return (uint8_t)((most * INK_COUNT + most) * 2);
    return (uint8_t)((most * INK_COUNT + rest) * 2 + fifths_of_rest - 1);
}

static unsigned main_ink(unsigned pixel) {
    return pixel / 2 / INK_COUNT;
}

void raster_fill_palette(uint8_t rgb[RASTER_COLOURS][3]) {
    for (unsigned pixel = 0; pixel < RASTER_COLOURS; pixel++) {
        uint32_t most = ink_colours[main_ink(pixel)], rest = ink_colours[pixel / 2 % INK_COUNT];
        uint32_t fifths = pixel % 2 + 1;
        for (unsigned channel = 0, shift = 16; channel < 3; channel++, shift -= 8)
            rgb[pixel][channel] = (uint8_t)(((most >> shift & 0xFF) * (5 - fifths) +
                                             (rest >> shift & 0xFF) * fifths) /
                                            5);
    }
}

static int within(double value, int most) {
    return (int)MAX(0, MIN(value, most));
}

static void paint_box(picture_painter *painter, picture_point from, picture_point to,
                      picture_ink ink) {
    raster_image *image = (raster_image *)painter;
    int left = within(from.x, image->width), right = within(to.x, image->width);
    for (int y = within(from.y, image->height); y < within(to.y, image->height); y++)
        memset(&image->pixels[y * image->width + left], blend(ink, ink, 0), (size_t)(right - left));
}

static double distance_to_line(picture_point point, picture_point from, picture_point to) {
    double x = point.x - from.x, y = point.y - from.y, run = to.x - from.x, rise = to.y - from.y;
    double along = (x * run + y * rise) / MAX(run * run + rise * rise, 1e-9);
    along = MAX(0, MIN(along, 1));
    x -= along * run;
    y -= along * rise;
    return sqrt(x * x + y * y);
}

static void paint_stroke(picture_painter *painter, picture_point from, picture_point to,
                         double width, picture_ink ink) {
    raster_image *image = (raster_image *)painter;
    double reach = width / 2 + 0.5;
    int left = within(MIN(from.x, to.x) - reach, image->width);
    int right = within(MAX(from.x, to.x) + reach + 1, image->width);
    int bottom = within(MAX(from.y, to.y) + reach + 1, image->height);
    for (int y = within(MIN(from.y, to.y) - reach, image->height); y < bottom; y++) {
        for (int x = left; x < right; x++) {
            double cover = reach - distance_to_line((picture_point){x + 0.5, y + 0.5}, from, to);
            unsigned fifths = (unsigned)within(cover * 5 + 0.5, 5);
            uint8_t *pixel = &image->pixels[y * image->width + x];
            if (fifths > 2)
                *pixel = blend(ink, main_ink(*pixel), 5 - fifths);
            else if (fifths)
                *pixel = blend(main_ink(*pixel), ink, fifths);
        }
    }
}

/* Each character is one line through points "xy" on a grid 4 wide and 8 high. */
static const char *outline_of(char character) {
    static const char *const digits[] = {"10 30 41 47 38 18 07 01 10",
                                         "12 30 38",
                                         "01 10 30 41 43 08 48",
                                         "01 10 30 41 43 34 24 34 45 47 38 18 07",
                                         "38 30 06 46",
                                         "40 00 03 33 44 47 38 18 07",
                                         "30 20 02 07 18 38 47 44 33 13 04",
                                         "00 40 18",
                                         "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
                                         "18 28 46 41 30 10 01 04 15 35 44"};
    return character == ' ' ? "00" : character == '/' ? "30 18" : digits[character - '0'];
}

void raster_write(raster_image *image, picture_point at, text_alignment alignment, double height,
                  picture_ink ink, const char *text) {
    double unit = height / 8, advance = 6.5 * unit;
    at.x -= ((double)strlen(text) * advance - 2.5 * unit) * (int)alignment / 2;
    at.y -= height / 2;
    for (; *text; text++, at.x += advance) {
        for (const char *xy = outline_of(*text); xy[2]; xy += 3) {
            picture_point from = {at.x + (xy[0] - '0') * unit, at.y + (xy[1] - '0') * unit};
            picture_point to = {at.x + (xy[3] - '0') * unit, at.y + (xy[4] - '0') * unit};
            paint_stroke(&image->painter, from, to, 1.2 * unit, ink);
        }
    }
}

static void paint_label(picture_painter *painter, picture_point at, text_alignment alignment,
                        const char *digits) {
    raster_write((raster_image *)painter, at, alignment, 9, INK_LABEL, digits);
}

raster_image raster_new(int width, int height) {
    return (raster_image){{.box = paint_box, .stroke = paint_stroke, .label = paint_label},
                          width,
                          height,
                          xcalloc((size_t)width, (size_t)height)};
}
