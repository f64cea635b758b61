#include "view/wrap.h"

#include "base/array.h"
#include "base/utf8.h"
#include "view/writer.h"

#include <string.h>

/* Colours take no room. */
static int visible_width(const char *text) {
    int width = 0;
    while (*text) {
        uint32_t c;
        size_t length = utf8_decode(text, &c);
        if (c == '\033')
            length = MIN(strcspn(text, "mK") + 1, strlen(text));
        else
            width += character_width(c);
        text += MAX(length, 1);
    }
    return width;
}

/* Passes the held word on, on a new line if it does not fit on this one. */
static void settle(line_wrapper *wrapper) {
    if (!wrapper->held) return;
    const char *line = buffer_text(&wrapper->line);
    const char *space = line + wrapper->line.length - wrapper->held;
    wrapper->held = 0;
    if (visible_width(line) <= wrapper->width) {
        buffer_puts(wrapper->target, space);
        return;
    }
    wrapper->rows++;
    text_buffer next = {0};
    buffer_printf(&next, "%*s%s", wrapper->indent, "", space + 1);
    buffer_printf(wrapper->target, "\n%*s%s", wrapper->indent, "", space + 1);
    buffer_release(&wrapper->line);
    wrapper->line = next;
}

static void take(line_wrapper *wrapper, char c) {
    bool ends_line = c == '\n' || c == '\r';
    bool may_break = c == ' ' && wrapper->in_sentence && !wrapper->in_code;
    if (ends_line || may_break) settle(wrapper);
    if (c == '\n') /* what cannot be broken runs on into further rows */
        wrapper->rows +=
            1 + MAX(visible_width(buffer_text(&wrapper->line)) - 1, 0) / wrapper->width;
    if (c == '`') wrapper->in_code = !wrapper->in_code;
    buffer_putc(&wrapper->line, c);
    if (may_break || wrapper->held)
        wrapper->held++;
    else
        buffer_putc(wrapper->target, c);
    if (ends_line) wrapper_release(wrapper);
}

bool wrapper_write(void *context, const char *bytes, size_t size) {
    line_wrapper *wrapper = context;
    for (size_t i = 0; i < size; i++) take(wrapper, bytes[i]);
    return !wrapper->target->failed;
}

void wrapper_hang(line_wrapper *wrapper) {
    settle(wrapper);
    wrapper->indent = MIN(visible_width(buffer_text(&wrapper->line)), wrapper->width / 2);
}

void wrapper_release(line_wrapper *wrapper) {
    settle(wrapper);
    buffer_release(&wrapper->line);
    wrapper->indent = 0;
    wrapper->in_code = false;
}
