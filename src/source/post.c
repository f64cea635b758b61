/* Reads the code blocks of a Markdown post, as CommonMark has them. */
#include "base/array.h"
#include "base/buffer.h"
#include "base/text.h"
#include "source/pieces.h"

#include <stdio.h>
#include <tree_sitter/api.h>

const TSLanguage *tree_sitter_markdown(void);

typedef LIST(const char *) line_list;

size_t fence_length(const char *line) {
    line += strspn(line, " ");
    size_t length = strspn(line, *line == '~' ? "~" : "`");
    bool is_span = *line == '`' && memchr(line + length, '`', line_length(line + length));
    return length >= 3 && !is_span ? length : 0;
}

/* The parser gets only what shapes the blocks: both ends of each line, in ASCII, without tables
 * and links. That leaves out embedded pictures, and steers clear of the grammar's faults: it
 * overruns a buffer at 255 nested blocks, calls isdigit beyond ASCII, loses its way after HTML in a
 * quotation, and takes a fence for a closing one only if LF comes straight after it. */
static void add_outline(text_buffer *outline, const char *line) {
    enum { HEAD = 80, TAIL = 20 };
    const char *start = line + strspn(line, " \t>");
    bool nests_html = start > line && *start == '<' && !strchr("!/", start[1]);
    const char *ignored = nests_html ? "|[<" : "|[";
    size_t length = line_length(line);
    while (length && strchr(" \t", line[length - 1])) length--;
    for (size_t i = 0; i < length; i++) {
        if (i == HEAD) i = MAX(i, length - TAIL);
        buffer_add(outline, line[i] & 0x80 || strchr(ignored, line[i]) ? "x" : line + i, 1);
    }
    buffer_putc(outline, '\n');
}

/* What stands before a block's code: the marks of quotations, and then so many columns. */
typedef struct {
    size_t quotes, width;
} block_margin;

/* Skips at most `*margin` within the first `length` bytes, and leaves in it what was skipped. */
static size_t skip_margin(const char *line, size_t length, block_margin *margin) {
    size_t at = 0, quotes = 0, column = 0, edge = 0;
    for (; at < length; at++) {
        size_t next = line[at] == '\t' ? column / 4 * 4 + 4 : column + 1;
        if (line[at] == '>' && quotes < margin->quotes) {
            quotes++;
            edge = next + (line[at + 1] == ' ' || line[at + 1] == '\t');
        } else if (quotes == margin->quotes && (line[at] == '>' || next > edge + margin->width)) {
            break;
        }
        column = next;
    }
    *margin = (block_margin){quotes, column - MIN(edge, column)};
    return at;
}

static block_margin margin_of(const char *line, size_t length) {
    block_margin margin = {MAX_CODE_BYTES, MAX_CODE_BYTES};
    skip_margin(line, length, &margin);
    return margin;
}

static bool is_type(TSNode node, const char *type) {
    return text_equals(ts_node_type(node), type);
}

static void add_block(TSNode block, const line_list *lines, piece_list *list) {
    TSPoint start = ts_node_start_point(block), stop = ts_node_end_point(block);
    const char *opening = lines->items[start.row];
    size_t row = start.row, end = stop.row;
    if (end < lines->count && strspn(lines->items[end], " \t>") < stop.column) end++;
    found_piece piece = {0};
    block_margin margin;
    if (is_type(block, "fenced_code_block")) {
        const char *fence = opening + strcspn(opening, "`~"), *tag = fence + strspn(fence, "`~ \t");
        snprintf(piece.place.tag, sizeof piece.place.tag, "%.*s", (int)strcspn(tag, " \t\n"), tag);
        margin = margin_of(opening, (size_t)(fence - opening));
        row++;
        for (uint32_t i = 1; i < ts_node_named_child_count(block); i++) {
            TSNode child = ts_node_named_child(block, i);
            if (is_type(child, "fenced_code_block_delimiter")) end = ts_node_end_point(child).row;
        }
    } else {
        margin = margin_of(opening, start.column + strspn(opening + start.column, " \t"));
        for (size_t i = row + 1; i < end; i++) {
            const char *line = lines->items[i];
            size_t length = strspn(line, " \t>");
            block_margin own = margin;
            skip_margin(line, length, &own);
            if (length < line_length(line)) margin.width = own.width;
        }
        while (end > row &&
               strspn(lines->items[end - 1], " \t>") == line_length(lines->items[end - 1]))
            end--;
    }
    piece.place.first_line = (int)row + 1;
    text_buffer code = {0};
    for (; row < end; row++) {
        const char *line = lines->items[row];
        block_margin own = margin;
        size_t marks = row == start.row ? start.column : 0;
        line += skip_margin(line, marks + strspn(line + marks, " \t>"), &own);
        buffer_add(&code, line, line_length(line));
        buffer_putc(&code, '\n');
    }
    piece.code = buffer_take(&code);
    LIST_ADD(list, piece);
}

static void add_blocks(TSNode root, const line_list *lines, bool is_pasted, piece_list *list) {
    TSTreeCursor cursor = ts_tree_cursor_new(root);
    for (bool goes_on = true; goes_on;) {
        TSNode node = ts_tree_cursor_current_node(&cursor);
        if (is_type(node, "fenced_code_block") ||
            (!is_pasted && is_type(node, "indented_code_block")))
            add_block(node, lines, list);
        else if (ts_tree_cursor_goto_first_child(&cursor))
            continue;
        while (goes_on && !ts_tree_cursor_goto_next_sibling(&cursor))
            goes_on = ts_tree_cursor_goto_parent(&cursor);
    }
    ts_tree_cursor_delete(&cursor);
}

bool post_read(const char *text, bool is_pasted, piece_list *list) {
    line_list lines = {0};
    text_buffer outline = {0};
    for (; *text && outline.length <= MAX_CODE_BYTES + 1; text = line_after(text)) {
        LIST_ADD(&lines, text);
        /* An editor may have indented all that was pasted, fences included. */
        add_outline(&outline, text + (is_pasted && fence_length(text) ? strspn(text, " ") : 0));
    }
    if (!*text && lines.count) {
        TSParser *parser = ts_parser_new();
        ts_parser_set_language(parser, tree_sitter_markdown());
        TSTree *tree = ts_parser_parse_string(parser, NULL, outline.text, (uint32_t)outline.length);
        add_blocks(ts_tree_root_node(tree), &lines, is_pasted, list);
        ts_tree_delete(tree);
        ts_parser_delete(parser);
    }
    buffer_release(&outline);
    free(lines.items);
    return !*text;
}
