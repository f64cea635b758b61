/* A painter that fills pixels from a palette of at most 255 colours, with smooth edges. */
#ifndef BAEM_VIEW_IMAGE_RASTER_H
#define BAEM_VIEW_IMAGE_RASTER_H

#include "view/image/picture.h"

/* A pixel is mostly one ink, with one or two fifths of another. */
enum { RASTER_COLOURS = INK_COUNT * INK_COUNT * 2 };

typedef struct {
    picture_painter painter;
    int width, height;
    uint8_t *pixels; /* for the caller to free */
} raster_image;

raster_image raster_new(int width, int height);
void raster_fill_palette(uint8_t rgb[RASTER_COLOURS][3]);

/* There is no font: `text` may hold only digits, '/' and spaces. `at` is at half its height. */
void raster_write(raster_image *image, picture_point at, text_alignment alignment, double height,
                  picture_ink ink, const char *text);

#endif
