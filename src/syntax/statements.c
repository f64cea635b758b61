#include "syntax/statements.h"

#include "base/array.h"
#include "base/buffer.h"

bool is_simple(const syntax_node *statement) {
    if (!IS(statement, STATEMENT) || node_has(statement, SHAPES(FIXED, BLOCK))) return false;
    FOR_EACH_CHILD(child, statement)
        if (node_first_within(child, SHAPES(BLOCK, BODY) | SHAPES(CASE, CASE))) return false;
    return true;
}

static bool has_own_error(const syntax_node *statement) {
    if (!statement || !statement->has_error) return false;
    FOR_EACH_CHILD(child, statement)
        if (child->has_error && node_first_within(child, SHAPES(BLOCK, BODY))) return false;
    return true;
}

bool is_unreadable(const syntax_node *statement) {
    return has_own_error(statement) || has_own_error(statement_before(statement));
}

const syntax_node *statement_before(const syntax_node *statement) {
    const syntax_node *other = IS(statement, BODY) ? NULL : statement->previous;
    while (other && !IS(other, STATEMENT)) other = other->previous;
    return other;
}

const syntax_node *statement_after(const syntax_node *statement) {
    const syntax_node *other = IS(statement, BODY) ? NULL : node_next(statement);
    while (other && !IS(other, STATEMENT)) other = node_next(other);
    return other;
}

const syntax_node *first_statement(const syntax_node *body) {
    return IS(body, STATEMENT) && !IS(body, BLOCK) ? body : CHILD(body, STATEMENT);
}

const syntax_node *last_statement(const syntax_node *body) {
    const syntax_node *last = first_statement(body);
    while (last && statement_after(last)) last = statement_after(last);
    return last;
}

const syntax_node *expression_of(const syntax_node *statement) {
    bool has_one = is_simple(statement) && !node_is_leaf(statement) && statement[1].is_named;
    return has_one ? statement + 1 : NULL;
}

const syntax_node *condition_of(const syntax_node *node) {
    FOR_EACH_CHILD(child, node) {
        if (node_has(child, SHAPES(BODY, CLAUSE))) continue;
        const syntax_node *found = IS(child, CONDITION) ? child : CHILD(child, CONDITION);
        if (found) return found;
    }
    return NULL;
}

const syntax_node *next_arm(const syntax_node *body) {
    const syntax_node *arm = IS(body->parent, CLAUSE) ? body->parent : body;
    for (arm = node_next(arm); arm; arm = node_next(arm))
        if (node_has(arm, SHAPES(BODY, CLAUSE))) return IS(arm, BODY) ? arm : CHILD(arm, BODY);
    return NULL;
}

const syntax_node *outer_loop(const syntax_node *node) {
    const syntax_node *loop = NULL;
    for (; node && !IS(node, FUNCTION); node = node->parent)
        if (IS(node, LOOP)) loop = node;
    return loop;
}

static const char *skip_spaces(const char *text) {
    for (size_t length = 1; length; text += length)
        length = strspn(text, " \t") + odd_space_length(text);
    return text;
}

size_t indent_of(const syntax_tree *tree, const syntax_node *node) {
    const char *line = line_start(tree->text, node->at);
    return (size_t)(skip_spaces(line) - line);
}

static bool starts_line(const syntax_tree *tree, const syntax_node *node) {
    return skip_spaces(line_start(tree->text, node->at)) == node->at;
}

/* A Python block takes in the comments that follow it. */
static const char *last_byte_end(const syntax_node *node) {
    return node_end(node->end - 1);
}

/* Whether only a comment follows it on its line. */
static bool ends_line(const syntax_tree *tree, const syntax_node *node) {
    const char *end = last_byte_end(node);
    end += *end == ';' && tree->grammar->indents;
    end = skip_spaces(end);
    return !*end || *end == '\n' || text_starts_with(end, tree->grammar->indents ? "#" : "//");
}

static void add_edit(edit_list *edits, const syntax_tree *tree, const char *from, const char *to,
                     const char *text) {
    edits_add(edits, (size_t)(from - tree->text), (size_t)(to - from), "%s", text);
}

void replace_node(edit_list *edits, const syntax_tree *tree, const syntax_node *node,
                  const char *format, ...) {
    text_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    add_edit(edits, tree, node->at, node_end(node), buffer_text(&text));
    buffer_release(&text);
}

static void add_new_line(text_buffer *text, const syntax_tree *tree, const syntax_node *like) {
    buffer_printf(text, "\n%.*s", (int)indent_of(tree, like), line_start(tree->text, like->at));
}

/* Its lines after the first are indented as the line of `like` is. */
static void add_statement(text_buffer *text, const syntax_tree *tree, const syntax_node *like,
                          const char *statement, size_t indent) {
    for (const char *line = statement; *line; line = line_after(line)) {
        if (line > statement) add_new_line(text, tree, like);
        if (line > statement) line += MIN(indent, (size_t)(skip_spaces(line) - line));
        buffer_add(text, line, line_length(line));
    }
}

static void put_else(edit_list *edits, const syntax_tree *tree, const syntax_node *branch,
                     const char *statement) {
    const syntax_node *first = first_statement(CHILD(branch, BODY));
    const char *end = last_byte_end(branch);
    bool has_lines = first && starts_line(tree, first), is_python = tree->grammar->indents;
    text_buffer text = {0};
    if (is_python || end[-1] != '}') {
        add_new_line(&text, tree, branch);
        if (ends_line(tree, branch)) end += line_length(end);
    } else {
        buffer_putc(&text, ' ');
    }
    buffer_puts(&text, is_python ? "else:" : "else {");
    if (has_lines) add_new_line(&text, tree, first);
    buffer_printf(&text, "%s%s", has_lines ? "" : " ", statement);
    if (!is_python && has_lines) add_new_line(&text, tree, branch);
    if (!is_python) buffer_puts(&text, has_lines ? "}" : " }");
    add_edit(edits, tree, end, end, buffer_text(&text));
    buffer_release(&text);
}

void put_statement(edit_list *edits, const syntax_tree *tree, statement_place place,
                   const syntax_node *beside, const char *statement, size_t indent) {
    if (place == PUT_IN_ELSE) {
        put_else(edits, tree, beside, statement);
        return;
    }
    bool is_bare = IS(beside, BODY), is_before = place == PUT_BEFORE;
    bool has_own_line =
        !is_bare && starts_line(tree, beside) && (is_before || ends_line(tree, beside));
    const char *start = beside->at, *end = last_byte_end(beside);
    text_buffer text = {0}, parting = {0};
    if (has_own_line)
        add_new_line(&parting, tree, beside);
    else
        buffer_puts(&parting, tree->grammar->indents ? "; " : " ");
    if (!is_before) buffer_puts(&text, buffer_text(&parting));
    add_statement(&text, tree, beside, statement, indent);
    if (is_before) buffer_puts(&text, buffer_text(&parting));
    const char *at = is_before ? start : end + (has_own_line ? line_length(end) : 0);
    if (is_bare) add_edit(edits, tree, start, start, "{ ");
    add_edit(edits, tree, at, at, buffer_text(&text));
    if (is_bare) add_edit(edits, tree, end, end, " }");
    buffer_release(&parting);
    buffer_release(&text);
}

void remove_statement(edit_list *edits, const syntax_tree *tree, const syntax_node *statement) {
    const char *from = statement->at, *to = last_byte_end(statement);
    bool is_alone = !statement_before(statement) && !statement_after(statement);
    if (IS(statement, BODY) || (tree->grammar->indents && is_alone))
        add_edit(edits, tree, from, to, tree->grammar->indents ? "pass" : "{}");
    else if (starts_line(tree, statement) && ends_line(tree, statement))
        add_edit(edits, tree, line_start(tree->text, from), line_after(to), "");
    else
        add_edit(edits, tree, from, to + strspn(to, "; "), "");
}
