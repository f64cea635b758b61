#include "trace/probes.h"

#include "base/memory.h"
#include "lang/style.h"
#include "syntax/conditions.h"
#include "syntax/pattern.h"
#include "trace/variables.h"

enum { MAX_NODES = 20000, MAX_DEPTH = 200, MAX_VARIABLES = 400 };

typedef struct {
    const learner_code *code;
    const probe_style *style;
    LIST(const syntax_node *) variables;
    text_buffer text, structs; /* the second lists C's, for _Generic */
} probe_writer;

static void put_template(probe_writer *writer, const char *template, const syntax_node *node) {
    const syntax_tree *tree = &writer->code->tree;
    for (; *template; template ++) {
        if (*template == '#')
            buffer_printf(&writer->text, "%td", node - tree->root);
        else if (*template == '@')
            buffer_printf(&writer->text, "%.*s", SPELLING(node));
        else if (*template == '^')
            buffer_printf(&writer->text, "%d",
                          tree->grammar->indents ? is_global(node) : dimensions_of(node));
        else
            buffer_putc(&writer->text, *template);
    }
}

static bool calls_own_function(const syntax_node *code) {
    FOR_EACH_NODE(call, code) {
        const syntax_node *callee = node_callee(call);
        for (const syntax_node *use = callee ? callee->first_use : NULL; use; use = use->next_use)
            if (function_named(use)) return true;
    }
    return false;
}

/* One that clears, shifts or prints a board would use up the steps, so it counts as one. One
 * that reads or parses the input does not. */
static bool is_plain_loop(const learner_code *code, const syntax_node *node) {
    return IS(node, COUNTED) &&
           !node_first_within(node, SHAPES(BRANCH, JUMP) | SHAPES(RETURN, CASE)) &&
           !node_mention(node, code->language->read_words) &&
           !node_mention(node, WORDS("split", "parseInt", "Number")) && !calls_own_function(node);
}

/* Whether all within it is left as it is. */
static bool is_opaque(const learner_code *code, const syntax_node *node) {
    if (node_has(node, SHAPES(STRING, CONSTANT) | SHAPES(IMPORT, MACRO)) ||
        is_plain_loop(code, node))
        return true;
    if (!IS(node, FUNCTION) || !code->language->probes->is_typed) return false;
    /* A constructor or a lambda, or what the library calls. */
    const syntax_node *name = name_of_function(node);
    return !name || ANCESTOR(node->parent, FUNCTION) ||
           node_is(name, "equals", "hashCode", "compareTo", "toString") ||
           same_name(name, CHILD(ANCESTOR(node, CLASS), DECLARED));
}

static bool has_probe(const learner_code *code, const syntax_node *node) {
    const syntax_node *owner =
        node->parent ? node_ancestor(node->parent, SHAPES(FUNCTION, CLASS)) : NULL;
    bool declares_variables = !code->tree.grammar->indents && *node->at != '#' &&
                              !node_has(node, SHAPES(FUNCTION, CLASS) | SHAPES(IMPORT, IMPORT));
    return IS(node, STATEMENT) && !IS(node, BLOCK) && !is_unreadable(node) &&
           (!IS(node, FIXED) || declares_variables) && !node_is(node, ";") &&
           (owner ? IS(owner, FUNCTION) : !code->language->probes->is_typed);
}

const syntax_node *first_probed(const learner_code *code, const syntax_node *owner) {
    const syntax_node *statement = first_statement(node_child(owner, SHAPES(BODY, BLOCK)));
    while (statement && !has_probe(code, statement)) statement = statement_after(statement);
    return statement;
}

static void put_probe(probe_writer *writer, const syntax_node *statement) {
    const syntax_tree *tree = &writer->code->tree;
    put_template(writer, writer->style->open, statement);
    for (size_t i = 0; i < writer->variables.count; i++)
        if (can_watch(tree, writer->style, writer->variables.items[i], statement))
            put_template(writer, writer->style->variable, writer->variables.items[i]);
    put_template(writer, writer->style->close, statement);
    const char *line = line_start(tree->text, statement->at);
    if (tree->grammar->indents && !is_simple(statement))
        buffer_printf(&writer->text, "\n%.*s", (int)(statement->at - line), line);
    else
        buffer_puts(&writer->text, tree->grammar->indents ? "; " : " ");
}

/* Whether a field points to another of its own struct. */
static bool is_link(const syntax_node *field, const syntax_node *class) {
    const syntax_node *tag = CHILD(class, DECLARED), *declaration = typed_declaration(field);
    return tag && declaration && IS(field, DECLARED) && node_is(field->previous, "*") &&
           code_reads(CHILD(declaration, TYPING), tag);
}

/* The statements that show a struct's fields, each of which `prefix` leads to. */
static void put_fields(probe_writer *writer, const syntax_node *class, const char *prefix) {
    const char *comma = "";
    buffer_puts(&writer->text, "baem_char('{'); ");
    FOR_EACH_NODE(field, class) {
        if (!IS(field, FIELD) || !IS(field, DECLARED) || ANCESTOR(field, CLASS) != class ||
            !typed_declaration(field) || dimensions_of(field) > 2 ||
            ANCESTOR(field, FUNCTION) > class || is_link(field, class))
            continue;
        buffer_printf(&writer->text, "baem_text(\"%s%.*s: \"), BAEM_%d(%s%.*s); ", comma,
                      SPELLING(field), dimensions_of(field), prefix, SPELLING(field));
        comma = ", ";
    }
    buffer_puts(&writer->text, "baem_char('}'); }");
}

static void put_c_struct(probe_writer *writer, const syntax_node *class) {
    const syntax_node *tag = CHILD(class, DECLARED),
                      *name = tag ? tag : CHILD(class->parent, DECLARED);
    if (!IS(name, TYPE)) return;
    ptrdiff_t number = class - writer->code->tree.root;
    char *type = text_format("%s%.*s", tag ? "struct " : "", SPELLING(name));
    buffer_printf(&writer->text,
                  "\nstatic void baem_put_%td(const void *baem_at) { const %s *baem_it = baem_at; ",
                  number, type);
    put_fields(writer, class, "baem_it->");
    const syntax_node *link = class;
    while (link < class->end && !(IS(link, FIELD) && is_link(link, class))) link++;
    buffer_printf(&writer->text,
                  "\nstatic void baem_follow_%td(const void *baem_at) { %s(*(void *const "
                  "*)baem_at, baem_put_%td, sizeof(%s), ",
                  number, link < class->end ? "baem_chain" : "baem_block", number, type);
    if (link < class->end)
        buffer_printf(&writer->text, "__builtin_offsetof(%s, %.*s)); }", type, SPELLING(link));
    else
        buffer_puts(&writer->text, "1); }");
    buffer_printf(&writer->structs, " %s: baem_put_%td, %s *: baem_follow_%td,", type, number, type,
                  number);
    buffer_printf(&writer->text, "\n#undef BAEM_STRUCTS\n#define BAEM_STRUCTS%s\n",
                  buffer_text(&writer->structs));
    free(type);
}

static void put_recorder(probe_writer *writer) {
    const probe_style *style = writer->style;
    buffer_putc(&writer->text, '\n');
    if (!*style->loader) {
        buffer_printf(&writer->text, "%s%s", style->recorder[0],
                      style->recorder[1] ? style->recorder[1] : "");
        return;
    }
    buffer_printf(&writer->text, "%s'", style->loader[0]);
    for (const char *at = *style->recorder; *at; at++) {
        if (strchr("\\'\n", *at)) buffer_putc(&writer->text, '\\');
        buffer_putc(&writer->text, (char)(*at == '\n' ? 'n' : *at));
    }
    buffer_printf(&writer->text, "'%s", style->loader[1]);
}

static bool is_literal(const syntax_node *node) {
    return node_has(node, SHAPES(NUMBER, STRING)) || (node_is_leaf(node) && !IS(node, NAME));
}

/* The template that goes around an expression, or NULL. */
static const char *wrapper_of(const probe_writer *writer, const syntax_node *node) {
    if (!node->is_named || is_literal(node) || !ANCESTOR(node, STATEMENT) ||
        !has_probe(writer->code, ANCESTOR(node, STATEMENT)))
        return NULL;
    bool has_parts = IS(node, PARENTHESES) || logic_operator(node) ||
                     (!node_is_leaf(node) && leaf_means(node + 1, "!"));
    if (is_comparison(node) || (is_test(node) && !has_parts)) return writer->style->test;
    return is_comparison(node->parent) ? writer->style->operand : NULL;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the tree, which is bounded */
static void put_node(probe_writer *writer, const syntax_node *node);

static void put_parts(probe_writer *writer, const syntax_node *node) {
    const char *copied = node->at;
    FOR_EACH_CHILD(child, node) {
        buffer_add(&writer->text, copied, (size_t)(child->at - copied));
        if (writer->style->structs_have_members && IS(node->parent, CLASS) && node_is(child, "}")) {
            buffer_puts(&writer->text, "\npublic: void baem_fields() const { ");
            put_fields(writer, node->parent, "this->");
        }
        if (!node_is(child, "register")) put_node(writer, child);
        copied = node_end(child);
    }
    buffer_add(&writer->text, copied, (size_t)(node_end(node) - copied));
}

static void put_node(probe_writer *writer, const syntax_node *node) {
    const edit_style *edits = writer->code->language->edits;
    const char *wrapper = wrapper_of(writer, node);
    bool is_probed = has_probe(writer->code, node), needs_braces = is_probed && IS(node, BODY);
    if (needs_braces) buffer_puts(&writer->text, "{ ");
    if (is_probed) put_probe(writer, node);
    if (wrapper) put_template(writer, wrapper, node);
    if (is_opaque(writer->code, node))
        buffer_add(&writer->text, node->at, node->length);
    else
        put_parts(writer, node);
    if (wrapper) buffer_puts(&writer->text, "))");
    if (IS(node, UNSET) && edits->bundle.default_value)
        buffer_printf(&writer->text, " = %s", edits->bundle.default_value(node));
    if (needs_braces) buffer_puts(&writer->text, "\n}");
}
/* NOLINTEND(misc-no-recursion) */

static void put_program(probe_writer *writer) {
    const syntax_node *root = writer->code->tree.root, *class = NULL;
    bool has_recorder = false,
         is_c = writer->style->is_ordered && !writer->style->structs_have_members;
    const char *copied = writer->code->tree.text;
    FOR_EACH_CHILD(part, root) {
        bool stays_first = writer->code->tree.grammar->indents
                               ? text_starts_with(part->at, "from __future__")
                               : IS(part, IMPORT) && !writer->style->is_ordered;
        if (!has_recorder && !stays_first) {
            put_recorder(writer);
            has_recorder = true;
        }
        buffer_add(&writer->text, copied, (size_t)(part->at - copied));
        put_node(writer, part);
        copied = node_end(part);
        if (is_c && !class && !IS(part, FUNCTION)) class = FIRST_WITHIN(part, CLASS);
        if (!class || copied[-1] != ';') continue;
        put_c_struct(writer, class);
        class = NULL;
    }
    buffer_putc(&writer->text, '\n');
}

char *write_with_probes(const learner_code *code) {
    const syntax_node *root = code->tree.root;
    probe_writer writer = {.code = code, .style = code->language->probes};
    if (root->end - root > MAX_NODES || code->tree.depth > MAX_DEPTH) return NULL;
    FOR_EACH_NODE(node, root)
        if (IS(node, DECLARED) && !function_named(node)) LIST_ADD(&writer.variables, node);
    bool is_small = writer.variables.count <= MAX_VARIABLES;
    if (is_small) put_program(&writer);
    free(writer.variables.items);
    buffer_release(&writer.structs);
    return is_small ? buffer_take(&writer.text) : NULL;
}
