/* The one file that speaks to tree-sitter about a program. */
#include "syntax/tree.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/utf8.h"

#include <tree_sitter/api.h>

struct syntax_reader {
    const syntax_grammar *grammar;
    TSQuery *query;
    uint64_t shapes[SHAPE_COUNT]; /* of each capture */
};

/* A query is the project's own text, and a unit test compiles each. */
syntax_reader *syntax_reader_new(const syntax_grammar *grammar) {
    static const char *const captures[SHAPE_COUNT] = {
#define SHAPE(name, capture) capture,
#include "syntax/shapes.def"
#undef SHAPE
    };
    syntax_reader *reader = xcalloc(1, sizeof *reader);
    reader->grammar = grammar;
    if (!grammar->parser) return reader;
    char *text =
        text_format("%s%s", grammar->queries[0], grammar->queries[1] ? grammar->queries[1] : "");
    uint32_t offset, length;
    TSQueryError error;
    reader->query = ts_query_new(grammar->parser(), text, (uint32_t)strlen(text), &offset, &error);
    free(text);
    for (uint32_t i = 0; reader->query && i < ts_query_capture_count(reader->query); i++) {
        const char *name = ts_query_capture_name_for_id(reader->query, i, &length);
        for (node_shape shape = 0; shape < SHAPE_COUNT; shape++)
            if (span_is_one_of(name, length, WORDS(captures[shape])))
                reader->shapes[i] = UINT64_C(1) << shape;
    }
    return reader;
}

void syntax_reader_free(syntax_reader *reader) {
    if (reader && reader->query) ts_query_delete(reader->query);
    free(reader);
}

size_t odd_space_length(const char *text) {
    static const char *const spaces[] = {"\u00A0", "\u2002", "\u2003", "\u200B",
                                         "\u202F", "\u3000", "\uFEFF"};
    for (size_t i = 0; (unsigned char)*text >= 0x80 && i < COUNT_OF(spaces); i++)
        if (text_starts_with(text, spaces[i])) return strlen(spaces[i]);
    return 0;
}

static uint32_t decode(const uint8_t *bytes, uint32_t size, int32_t *character) {
    (void)size; /* the text ends in a NUL */
    uint32_t decoded;
    size_t length = utf8_decode((const char *)bytes, &decoded);
    *character = odd_space_length((const char *)bytes) ? ' ' : (int32_t)decoded;
    return (uint32_t)MAX(length, 1);
}

static const char *read_from(void *whole, uint32_t offset, TSPoint point, uint32_t *size) {
    (void)point;
    const syntax_node *text = whole;
    offset = MIN(offset, (uint32_t)text->length);
    *size = (uint32_t)text->length - offset;
    return text->at + offset;
}

typedef struct {
    uintptr_t id;
    syntax_node *node;
} node_entry;

static int compare_ids(const void *a, const void *b) {
    uintptr_t first = ((const node_entry *)a)->id, second = ((const node_entry *)b)->id;
    return (first > second) - (first < second);
}

/* Comments go, and so does what the parser made up to get past an error. */
static bool is_kept(TSNode node) {
    return ts_node_is_error(node) || !(ts_node_is_extra(node) || ts_node_is_missing(node));
}

/* Copies the nodes, and notes which is which in `entries`. */
static void copy_nodes(syntax_tree *tree, TSNode root, node_entry *entries) {
    TSTreeCursor cursor = ts_tree_cursor_new(root);
    syntax_node *next = tree->root, *parent = NULL, *previous = NULL;
    for (size_t depth = 0;;) {
        TSNode own = ts_tree_cursor_current_node(&cursor);
        if (is_kept(own)) {
            *next = (syntax_node){.at = tree->text + ts_node_start_byte(own),
                                  .length = ts_node_end_byte(own) - ts_node_start_byte(own),
                                  .parent = parent,
                                  .previous = previous,
                                  .end = next + 1,
                                  .is_named = ts_node_is_named(own),
                                  .has_error = ts_node_has_error(own)};
            entries[next - tree->root] = (node_entry){(uintptr_t)own.id, next};
            previous = next++;
            if (ts_tree_cursor_goto_first_child(&cursor)) {
                parent = previous;
                previous = NULL;
                depth++;
                tree->depth = MAX(tree->depth, depth);
                continue;
            }
        }
        while (parent && !ts_tree_cursor_goto_next_sibling(&cursor)) {
            ts_tree_cursor_goto_parent(&cursor);
            depth--;
            parent->end = next;
            previous = parent;
            parent = (syntax_node *)parent->parent;
        }
        if (!parent) break;
    }
    ts_tree_cursor_delete(&cursor);
}

static void apply_queries(const syntax_reader *reader, TSNode root, node_entry *entries,
                          size_t count) {
    qsort(entries, count, sizeof *entries, compare_ids);
    TSQueryCursor *cursor = ts_query_cursor_new();
    ts_query_cursor_exec(cursor, reader->query, root);
    for (TSQueryMatch match; ts_query_cursor_next_match(cursor, &match);) {
        for (const TSQueryCapture *capture = match.captures;
             capture < match.captures + match.capture_count; capture++) {
            node_entry key = {.id = (uintptr_t)capture->node.id};
            node_entry *found = bsearch(&key, entries, count, sizeof key, compare_ids);
            if (found) found->node->shapes |= reader->shapes[capture->index];
        }
    }
    ts_query_cursor_delete(cursor);
}

static bool is_statement(const syntax_node *node) {
    if (IS(node, BODY)) return !IS(node, BLOCK);
    return node->is_named && node_has(node->parent, SHAPES(BLOCK, CASE)) &&
           !node_has(node, SHAPES(CASE, CONSTANT)) && !IS(node, CLAUSE);
}

static int compare_spellings(const void *first, const void *second) {
    const syntax_node *a = ((const node_entry *)first)->node,
                      *b = ((const node_entry *)second)->node;
    if (a->length != b->length) return a->length < b->length ? -1 : 1;
    int order = memcmp(a->at, b->at, a->length);
    return order ? order : (a > b) - (a < b);
}

/* A grammar calls many things an identifier, so a field or a type is no name. */
static void link_nodes(syntax_tree *tree, node_entry *words) {
    size_t count = 0;
    for (syntax_node *node = tree->root; node < tree->root->end; node++) {
        if (node_has(node, SHAPES(FIELD, TYPE))) node->shapes &= ~(UINT64_C(1) << SHAPE_NAME);
        if (is_statement(node)) node->shapes |= UINT64_C(1) << SHAPE_STATEMENT;
        if (IS(node, NAME) || node_has(node, SHAPES(FIELD, TYPE))) words[count++].node = node;
    }
    qsort(words, count, sizeof *words, compare_spellings);
    for (size_t i = 0; i < count; i++) {
        syntax_node *node = words[i].node, *before = i ? words[i - 1].node : NULL;
        bool is_again = before && nodes_equal(before, node);
        node->first_use = is_again ? before->first_use : node;
        if (is_again) before->next_use = node;
    }
}

syntax_tree syntax_parse(const syntax_reader *reader, const char *text) {
    syntax_tree tree = {.text = text, .grammar = reader->grammar};
    syntax_node whole = {.at = text, .length = strlen(text)};
    if (!reader->query) {
        tree.root = xcalloc(1, sizeof *tree.root);
        *tree.root = whole;
        tree.root->end = tree.root + 1;
        tree.root->has_error = true;
        return tree;
    }
    TSParser *parser = ts_parser_new();
    ts_parser_set_language(parser, reader->grammar->parser());
    TSTree *parsed = must_have(
        ts_parser_parse(parser, NULL, (TSInput){&whole, read_from, TSInputEncodingCustom, decode}));
    TSNode root = ts_tree_root_node(parsed);
    size_t room = ts_node_descendant_count(root);
    node_entry *entries = xcalloc(room, sizeof *entries);
    tree.root = xcalloc(room, sizeof *tree.root);
    copy_nodes(&tree, root, entries);
    apply_queries(reader, root, entries, (size_t)(tree.root->end - tree.root));
    link_nodes(&tree, entries);
    free(entries);
    ts_tree_delete(parsed);
    ts_parser_delete(parser);
    return tree;
}

void syntax_release(syntax_tree *tree) {
    free(tree->root);
    *tree = (syntax_tree){0};
}
