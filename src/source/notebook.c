/* Reads the code cells of a Jupyter notebook (nbformat 4). */
#include "base/buffer.h"
#include "base/text.h"
#include "source/pieces.h"

#include <stdio.h>
#include <tree_sitter/api.h>

const TSLanguage *tree_sitter_json(void);

/* Only its line ends are kept of what lies deeper than a cell's source: outputs and attachments
 * can be most of the file, and a tree costs a hundred times its text. NULL if too much is left. */
static char *without_outputs(const char *json) {
    enum { DEPTH_OF_SOURCE = 4 };
    text_buffer kept = {0};
    int depth = 0, tokens = 0;
    for (bool in_string = false; *json && tokens <= MAX_CODE_BYTES;) {
        size_t run = in_string ? strcspn(json, "\"\\\n") : strspn(json, " \t\n");
        size_t length = run ? run : *json == '\\' && json[1] ? 2 : 1;
        in_string ^= *json == '"';
        depth -= !in_string && (*json == ']' || *json == '}');
        if (depth <= DEPTH_OF_SOURCE) {
            buffer_add(&kept, json, length);
            tokens += !run;
        } else {
            for (size_t i = 0; i < length; i++) buffer_add(&kept, "\n", json[i] == '\n');
        }
        depth += !in_string && (*json == '[' || *json == '{');
        json += length;
    }
    if (!*json) return buffer_take(&kept);
    buffer_release(&kept);
    return NULL;
}

static bool string_is(const char *json, TSNode node, const char *quoted) {
    return !ts_node_is_null(node) && text_starts_with(json + ts_node_start_byte(node), quoted);
}

/* A null node if there is none. */
static TSNode member_of(const char *json, TSNode object, const char *quoted_key) {
    TSNode value = {0};
    TSTreeCursor cursor = ts_tree_cursor_new(object);
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;
         more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        TSNode pair = ts_tree_cursor_current_node(&cursor);
        if (string_is(json, pair, quoted_key))
            value = ts_node_child_by_field_name(pair, "value", (uint32_t)strlen("value"));
    }
    ts_tree_cursor_delete(&cursor);
    return value;
}

/* The unit of a \uXXXX at `at`, or 0. */
static uint32_t escaped_unit(const char *at) {
    char digits[5] = "";
    if (!text_starts_with(at, "\\u")) return 0;
    snprintf(digits, sizeof digits, "%.4s", at + 2);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

/* Returns where the escape ends. What no source can hold becomes a question mark. */
static const char *add_character(text_buffer *text, const char *at) {
    enum { ESCAPE_LENGTH = 6, HIGH = 0xD800, LOW = 0xDC00 };
    uint32_t c = escaped_unit(at);
    at += c || text_starts_with(at, "\\u0000") ? ESCAPE_LENGTH : 2;
    if (c >> 10 == HIGH >> 10 && escaped_unit(at) >> 10 == LOW >> 10) {
        c = 0x10000 + ((c - HIGH) << 10) + (escaped_unit(at) - LOW);
        at += ESCAPE_LENGTH;
    }
    if (!c || c >> 11 == HIGH >> 11) c = '?';
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    buffer_putc(text, (char)((more ? 0xFF80U >> more : 0) | c >> 6 * more));
    while (more--) buffer_putc(text, (char)(0x80 | (c >> 6 * more & 0x3F)));
    return at;
}

/* A cell's source is one string, or a list of them. */
static char *unescaped(const char *at, const char *end) {
    static const char escapes[] = "bfnrt", meanings[] = "\b\f\n\r\t";
    text_buffer text = {0};
    for (bool in_string = false; at < end;) {
        if (*at != '\\') {
            in_string ^= *at == '"';
            buffer_add(&text, at, in_string && *at != '"');
            at++;
        } else if (at[1] == 'u') {
            at = add_character(&text, at);
        } else {
            const char *escape = strchr(escapes, at[1]);
            buffer_add(&text, escape ? &meanings[escape - escapes] : at + 1, 1);
            at += 2;
        }
    }
    char *plain = with_plain_line_ends(buffer_text(&text));
    buffer_release(&text);
    return plain;
}

static void add_cell(const char *json, TSNode cell, int number, piece_list *list) {
    TSNode source = member_of(json, cell, "\"source\"");
    if (ts_node_is_null(source) ||
        !string_is(json, member_of(json, cell, "\"cell_type\""), "\"code\""))
        return;
    char *text = unescaped(json + ts_node_start_byte(source), json + ts_node_end_byte(source));
    TSNode first = ts_node_named_child_count(source) ? ts_node_named_child(source, 0) : source;
    found_piece piece = ipython_read(text);
    piece.place = (code_piece){(int)ts_node_start_point(first).row + 1, 0, number, "python"};
    LIST_ADD(list, piece);
    free(text);
}

static void add_cells(const char *json, TSNode cells, piece_list *list) {
    TSTreeCursor cursor = ts_tree_cursor_new(cells);
    int number = 0;
    for (bool more = ts_tree_cursor_goto_first_child(&cursor); more;
         more = ts_tree_cursor_goto_next_sibling(&cursor)) {
        TSNode cell = ts_tree_cursor_current_node(&cursor);
        if (text_equals(ts_node_type(cell), "object")) add_cell(json, cell, ++number, list);
    }
    ts_tree_cursor_delete(&cursor);
}

static const char *read_text(void *buffer, uint32_t offset, TSPoint point, uint32_t *size) {
    const text_buffer *text = buffer;
    (void)point;
    *size = offset < text->length ? (uint32_t)text->length - offset : 0;
    return *size ? text->text + offset : "";
}

/* Jupyter opens no broken JSON either, and recovering from errors can take very long. */
static bool has_error(TSParseState *state) {
    return state->has_error;
}

bool notebook_read(const char *whole, piece_list *list) {
    text_buffer json = {.text = without_outputs(whole)};
    if (!json.text) return false;
    json.length = strlen(json.text);
    TSParser *parser = ts_parser_new();
    ts_parser_set_language(parser, tree_sitter_json());
    TSTree *tree =
        ts_parser_parse_with_options(parser, NULL, (TSInput){.payload = &json, .read = read_text},
                                     (TSParseOptions){.progress_callback = has_error});
    TSNode root = tree ? ts_tree_root_node(tree) : (TSNode){0};
    if (tree && !ts_node_has_error(root) && ts_node_named_child_count(root)) {
        TSNode cells = member_of(json.text, ts_node_named_child(root, 0), "\"cells\"");
        if (!ts_node_is_null(cells)) add_cells(json.text, cells, list);
    }
    ts_tree_delete(tree);
    ts_parser_delete(parser);
    buffer_release(&json);
    return true;
}
