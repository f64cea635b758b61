#include "source/source.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/text.h"
#include "base/utf8.h"
#include "read/text_stream.h"
#include "source/pieces.h"

#include <iconv.h>

static const char bom[] = "\uFEFF";

static bool is_utf8(const char *bytes, size_t size) {
    for (size_t at = 0, length; at < size; at += length) {
        length = 1;
        if (!(bytes[at] & 0x80)) continue;
        char window[5] = "";
        uint32_t character;
        memcpy(window, bytes + at, MIN(size - at, sizeof window - 1));
        length = utf8_decode(window, &character);
        if (!length) return false;
    }
    return true;
}

/* A broken unit becomes a question mark: it is nearly always in a comment. */
static void decode(learner_source *source, const char *bytes, size_t size, text_encoding encoding) {
    enum { MAX_GROWTH = 3 };
    size_t unit = encoding == ENCODING_BYTES ? 1 : 2, room = MAX_GROWTH * size;
    size_t marked = size >= strlen(bom) && memcmp(bytes, bom, strlen(bom)) == 0 ? strlen(bom) : 0;
    const char *name = encoding == ENCODING_UTF16_LE   ? "UTF-16LE"
                       : encoding == ENCODING_UTF16_BE ? "UTF-16BE"
                       : source->is_utf8               ? "UTF-8"
                                                       : "CP949";
    char *text = source->saved = xcalloc(size + 1, MAX_GROWTH);
    iconv_t converter = iconv_open("UTF-8", name);
    /* A system without the encoding still shows its ASCII. */
    if ((intptr_t)converter == -1) converter = iconv_open("UTF-8", "ASCII");
    must((intptr_t)converter != -1);
    if (marked) memcpy(text, bom, sizeof bom);
    char *in = (char *)bytes + marked, *out = text + marked;
    size -= marked + size % unit;
    while (iconv(converter, &in, &size, &out, &room) == (size_t)-1 && size >= unit) {
        *out++ = source->stand_in = '?';
        in += unit;
        size -= unit;
    }
    iconv_close(converter);
    *out = '\0';
    for (char *at = text; at < out; at++)
        if (!*at) *at = source->stand_in = ' ';
}

char *with_plain_line_ends(const char *saved) {
    text_buffer text = {0};
    for (const char *at = saved + (text_starts_with(saved, bom) ? strlen(bom) : 0); *at;) {
        size_t length = strcspn(at, "\r");
        buffer_add(&text, at, length);
        at += length;
        if (*at && *++at != '\n') buffer_putc(&text, '\n');
    }
    return buffer_take(&text);
}

void source_read(learner_source *source, const char *bytes, size_t size, source_form form) {
    text_encoding encoding = size >= 2 ? text_encoding_of(bytes) : ENCODING_BYTES;
    *source = (learner_source){.is_utf16 = encoding != ENCODING_BYTES, .form = form};
    source->is_utf8 = !source->is_utf16 && is_utf8(bytes, size);
    decode(source, bytes, size, encoding);
    source->text = with_plain_line_ends(source->saved);
    pieces_extract(source);
}

void source_release(learner_source *source) {
    free(source->saved);
    free(source->text);
    free(source->pieces);
    *source = (learner_source){0};
}

source_form source_form_of(const char *path) {
    const char *extension = path_extension(path);
    if (extension_equals(extension, ".ipynb")) return FORM_NOTEBOOK;
    bool is_post = extension_equals(extension, ".md") || extension_equals(extension, ".markdown");
    return is_post ? FORM_POST : FORM_PLAIN;
}

source_place source_place_of(const learner_source *source, int line) {
    for (size_t i = 0; i < source->piece_count; i++) {
        code_piece piece = source->pieces[i];
        if (piece.cell && line >= piece.first_line && line < piece.first_line + piece.line_count)
            return (source_place){piece.cell, line - piece.first_line + 1};
    }
    return (source_place){0, line};
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

bool extension_equals(const char *extension, const char *lower_case) {
    for (; *extension; extension++, lower_case++)
        if (*lower_case !=
            (*extension >= 'A' && *extension <= 'Z' ? *extension | 0x20 : *extension))
            return false;
    return !*lower_case;
}
