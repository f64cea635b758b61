#include "fix/bundle.h"

#include "base/array.h"

enum { MAX_CHOICES = 240, MAX_EDITS = 5000, SITE_KINDS = REPLACE + 1 };

typedef struct {
    size_t number; /* from 1, or 0 if no edit is here */
    LIST(size_t) edits;
} site_choices;

typedef struct {
    edit_bundle *bundle;
    const bundle_style *style;
    const syntax_tree *tree;
    site_choices *sites; /* by node and kind */
    size_t site_count;
    text_buffer text;
    size_t counted; /* bytes of it whose lines are in `line` */
    int line, depth;
    bool is_plain; /* within a copied statement, which has no switches */
} bundle_writer;

static size_t site_index(const syntax_tree *tree, edit_site site) {
    return (size_t)(site.node - tree->root) * SITE_KINDS + site.kind;
}

void bundle_init(edit_bundle *bundle, const candidate_list *candidates) {
    const bundle_style *style = &candidates->language->edits->bundle;
    const syntax_node *root = candidates->tree->root;
    size_t count = candidates->edits.count, node_count = (size_t)(root->end - root), total = 0;
    *bundle = (edit_bundle){.candidates = candidates,
                            .is_dropped = xcalloc(count, sizeof(bool)),
                            .switches = xcalloc(count, sizeof(text_buffer))};
    size_t *at_site = xcalloc(node_count * SITE_KINDS, sizeof *at_site);
    size_t *in_function = xcalloc(node_count, sizeof *in_function);
    for (size_t i = 0; i < count; i++) {
        const code_edit *edit = &candidates->edits.items[i];
        const syntax_node *function = ANCESTOR(edit->changes.items->node, FUNCTION);
        bool fits =
            is_switchable(edit, style) && total++ < MAX_EDITS &&
            !(style->max_edits && function && in_function[function - root]++ >= style->max_edits);
        for (size_t j = 0; fits && j < edit->changes.count; j++)
            fits =
                at_site[site_index(candidates->tree, site_of(&edit->changes.items[j], style))]++ <
                MAX_CHOICES;
        bundle->is_dropped[i] = !fits;
    }
    free(in_function);
    free(at_site);
}

void bundle_release(edit_bundle *bundle) {
    for (size_t i = 0; i < bundle->candidates->edits.count; i++)
        buffer_release(&bundle->switches[i]);
    free(bundle->switches);
    free(bundle->is_dropped);
    free(bundle->ranges.items);
}

static void assign_switches(bundle_writer *writer) {
    edit_bundle *bundle = writer->bundle;
    for (size_t i = 0; i < bundle->candidates->edits.count; i++) {
        const code_edit *edit = &bundle->candidates->edits.items[i];
        buffer_release(&bundle->switches[i]);
        for (size_t j = 0; !bundle->is_dropped[i] && j < edit->changes.count; j++) {
            edit_site place = site_of(&edit->changes.items[j], writer->style);
            site_choices *site = &writer->sites[site_index(writer->tree, place)];
            if (site->edits.count && site->edits.items[site->edits.count - 1] == i) continue;
            if (!site->number) site->number = ++writer->site_count;
            LIST_ADD(&site->edits, i);
            buffer_printf(&bundle->switches[i], " %zu %zu", site->number, site->edits.count);
        }
    }
}

#define put(writer, ...) buffer_printf(&(writer)->text, __VA_ARGS__)

static void new_line(bundle_writer *writer) {
    put(writer, "\n%*s", writer->depth, "");
}

static int current_line(bundle_writer *writer) {
    const char *text = buffer_text(&writer->text);
    writer->line += line_number(text + writer->counted, text + writer->text.length) - 1;
    writer->counted = writer->text.length;
    return writer->line;
}

static void add_range(bundle_writer *writer, int first_line, const syntax_node *within,
                      size_t edit) {
    LIST_ADD(&writer->bundle->ranges, (line_range){first_line, current_line(writer), within, edit});
}

/* NULL if no edit is there. */
static const site_choices *site_at(const bundle_writer *writer, const syntax_node *node,
                                   change_kind kind) {
    const site_choices *site = &writer->sites[site_index(writer->tree, (edit_site){node, kind})];
    return site->number && !writer->is_plain ? site : NULL;
}

/* The node's text as an edit leaves it, for the caller to free. */
static char *edited_text(const bundle_writer *writer, const syntax_node *node, size_t edit) {
    const code_edit *made = &writer->bundle->candidates->edits.items[edit];
    edit_list edits = {0};
    for (const code_change *change = made->changes.items; change < LIST_END(&made->changes);
         change++)
        if (change->kind == REPLACE && site_of(change, writer->style).node == node)
            edits_add(&edits, (size_t)(change->node->at - node->at), change->node->length, "%s",
                      change->text);
    char *own = text_copy(node->at, node->length), *text = edits_apply(&edits, own);
    edits_release(&edits);
    free(own);
    return text;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the tree, which the candidates bound */
static void put_node(bundle_writer *writer, const syntax_node *node);

static void open_arm(bundle_writer *writer, bool is_first, const site_choices *site,
                     size_t choice) {
    bool is_python = writer->tree->grammar->indents;
    new_line(writer);
    put(writer, is_python ? "%s %s[%zu] == %zu:" : "%s (%s[%zu] == %zu) {",
        is_first    ? "if"
        : is_python ? "elif"
                    : "else if",
        writer->style->switches, site->number, choice);
    writer->depth++;
}

static void close_arm(bundle_writer *writer) {
    writer->depth--;
    if (!writer->tree->grammar->indents) put(writer, "\n}");
}

/* What one edit has in place of a statement, or in a gap beside it. */
static void put_choice(bundle_writer *writer, edit_site site, size_t edit) {
    const code_edit *made = &writer->bundle->candidates->edits.items[edit];
    const code_change *change = made->changes.items;
    while (!sites_equal(site_of(change, writer->style), site)) change++;
    if (change->copied) {
        writer->is_plain = true;
        put_node(writer, change->copied);
        writer->is_plain = false;
        return;
    }
    char *text = change->kind == REPLACE ? edited_text(writer, site.node, edit) : NULL;
    new_line(writer);
    put(writer, "%s",
        text                                                       ? text
        : change->kind == REMOVE && writer->tree->grammar->indents ? "pass"
                                                                   : change->text);
    free(text);
}

static void put_choices(bundle_writer *writer, edit_site place) {
    const site_choices *site = site_at(writer, place.node, place.kind);
    for (size_t i = 0; site && i < site->edits.count; i++) {
        int first_line = current_line(writer) + 1;
        open_arm(writer, !i && place.kind != REPLACE, site, i + 1);
        put_choice(writer, place, site->edits.items[i]);
        close_arm(writer);
        add_range(writer, first_line, NULL, site->edits.items[i]);
    }
}

static void put_step(bundle_writer *writer, const syntax_node *owner) {
    new_line(writer);
    put(writer, writer->style->count_step, IS(owner, COUNTED) || IS(owner, FUNCTION));
}

/* A constructor's first statement must stay first. */
static bool counts_steps(const syntax_node *body) {
    const syntax_node *first = first_statement(body);
    return (IS(body->parent, LOOP) && IS(body, BODY)) ||
           (IS(body->parent, FUNCTION) && IS(body, BLOCK) &&
            !(first && !node_is_leaf(first) && IS(first, FIXED) &&
              node_is(first + 1, "super", "this")));
}

static void put_indented_block(bundle_writer *writer, const syntax_node *block) {
    writer->depth++;
    if (counts_steps(block)) put_step(writer, block->parent);
    FOR_EACH_CHILD(child, block)
        if (child->is_named) put_node(writer, child);
    writer->depth--;
}

/* Python's statements and clauses each get a line of their own, and so need no gap before them. */
static bool starts_own_line(const bundle_writer *writer, const syntax_node *node) {
    return writer->tree->grammar->indents && node->previous &&
           (node_has(node, SHAPES(CLAUSE, FIXED)) || (*node->at == '@' && node->is_named));
}

static void put_parts(bundle_writer *writer, const syntax_node *node) {
    bool is_python = writer->tree->grammar->indents;
    const char *copied = node->at;
    FOR_EACH_CHILD(child, node) {
        if (IS(node, STRING)) break;
        if (starts_own_line(writer, child) && !IS(child, CLAUSE))
            new_line(writer);
        else if (!is_python || !node_has(child, SHAPES(BLOCK, CLAUSE)))
            put(writer, "%.*s", (int)(child->at - copied), copied);
        if (!IS(child, READONLY)) put_node(writer, child);
        if (child == node + 1 && IS(node, BLOCK) && counts_steps(node))
            put_step(writer, node->parent);
        copied = node_end(child);
    }
    if (!is_python || copied == node->at)
        put(writer, "%.*s", (int)(node_end(node) - copied), copied);
    if (site_at(writer, node, ADD_IN_ELSE)) {
        new_line(writer);
        put(writer, is_python ? "else:" : "else {");
        writer->depth++;
        put_choices(writer, (edit_site){node, ADD_IN_ELSE});
        close_arm(writer);
    }
}

static void put_switched_statement(bundle_writer *writer, const syntax_node *statement) {
    bool is_python = writer->tree->grammar->indents;
    const site_choices *site = site_at(writer, statement, REPLACE);
    bool has_braces = !is_python &&
                      (IS(statement, BODY) || site_at(writer, statement, ADD_BEFORE) ||
                       site_at(writer, statement, ADD_AFTER) || site) &&
                      !IS(statement, FIXED);
    if (has_braces) put(writer, "{");
    if (counts_steps(statement)) put_step(writer, statement->parent);
    put_choices(writer, (edit_site){statement, ADD_BEFORE});
    if (site) open_arm(writer, true, site, 0);
    new_line(writer);
    /* javac refuses what follows an endless loop, unless it cannot tell. */
    if (has_braces && !site && writer->style->no_return) put(writer, "if (true) ");
    put_parts(writer, statement);
    if (site) close_arm(writer);
    put_choices(writer, (edit_site){statement, REPLACE});
    put_choices(writer, (edit_site){statement, ADD_AFTER});
    if (has_braces) put(writer, "\n}");
}

/* Each choice has a line of its own, so that an error names it. */
static void put_switched_expression(bundle_writer *writer, const syntax_node *node,
                                    const site_choices *site) {
    bool is_python = writer->tree->grammar->indents;
    const char *switches = writer->style->switches,
               *to_truth = is_test(node) && !is_python ? "!!" : "";
    int site_line = current_line(writer) + 1;
    put(writer, "(");
    for (size_t choice = 0; choice <= site->edits.count; choice++) {
        bool is_last = choice == site->edits.count;
        char *text = choice ? edited_text(writer, node, site->edits.items[choice - 1]) : NULL;
        int first_line = current_line(writer) + 1;
        put(writer, "\n");
        if (!is_python && !is_last)
            put(writer, "%s[%zu] == %zu ? ", switches, site->number, choice);
        put(writer, "%s(%s", to_truth, text ? text : "");
        if (!choice) put_parts(writer, node);
        put(writer,
            is_last     ? ")"
            : is_python ? ") if %s[%zu] == %zu else"
                        : ") :",
            switches, site->number, choice);
        if (choice) add_range(writer, first_line, NULL, site->edits.items[choice - 1]);
        free(text);
    }
    put(writer, "\n)");
    add_range(writer, site_line - 1, node, 0);
}

static void put_node(bundle_writer *writer, const syntax_node *node) {
    const bundle_style *style = writer->style;
    const site_choices *site = site_at(writer, node, REPLACE);
    int first_line = IS(node, FUNCTION) ? current_line(writer) : 0;
    if (writer->tree->grammar->indents && IS(node, CLAUSE)) new_line(writer);
    if (IS(node, RETURNING)) put(writer, "{ if (true) ");
    if (writer->tree->grammar->indents && IS(node, BLOCK))
        put_indented_block(writer, node);
    else if (IS(node, STATEMENT))
        put_switched_statement(writer, node);
    else if (site && !IS(node, STATIC))
        put_switched_expression(writer, node, site);
    else
        put_parts(writer, node);
    if (IS(node, RETURNING)) put(writer, " %s }", style->no_return);
    if (IS(node, UNSET) && style->default_value) put(writer, " = %s", style->default_value(node));
    if (first_line) add_range(writer, first_line, node, 0);
}
/* NOLINTEND(misc-no-recursion) */

/* C wants a constant for a global's first value, so an edit sets it again before `main`. */
static void put_static_choices(bundle_writer *writer, const syntax_node *value) {
    const site_choices *site = site_at(writer, value, REPLACE);
    if (!site) return;
    put(writer, "\n__attribute__((constructor(103))) static void baem_set_%zu(void) {",
        site->number);
    for (size_t i = 0; i < site->edits.count; i++) {
        char *text = edited_text(writer, value, site->edits.items[i]);
        pattern_match match = {.holes = {FIRST_WITHIN(value->parent, DECLARED),
                                         &(syntax_node){.at = text, .length = strlen(text)}}};
        char *setting =
            match.holes[0] ? pattern_fill(writer->tree, writer->style->set_static, &match) : NULL;
        int first_line = current_line(writer) + 1;
        open_arm(writer, !i, site, i + 1);
        put(writer, "%s", setting ? setting : "");
        close_arm(writer);
        add_range(writer, first_line, NULL, site->edits.items[i]);
        free(setting);
        free(text);
    }
    put(writer, "}\n");
}

static void put_program(bundle_writer *writer) {
    const syntax_node *root = writer->tree->root;
    bool has_prelude = false;
    FOR_EACH_CHILD(part, root) {
        if (!has_prelude && !IS(part, IMPORT)) {
            put(writer, "\n");
            put(writer, writer->style->prelude, writer->site_count + 1);
            has_prelude = true;
        }
        if (!part->is_named && writer->tree->grammar->indents) continue;
        if (!IS(part, STATEMENT)) put(writer, "\n");
        put_node(writer, part);
        FOR_EACH_NODE(value, part)
            if (IS(value, STATIC)) put_static_choices(writer, value);
    }
    put(writer, "\n");
}

char *bundle_write(edit_bundle *bundle) {
    const syntax_tree *tree = bundle->candidates->tree;
    size_t room = (size_t)(tree->root->end - tree->root) * SITE_KINDS;
    bundle_writer writer = {.bundle = bundle,
                            .style = &bundle->candidates->language->edits->bundle,
                            .tree = tree,
                            .sites = xcalloc(room, sizeof(site_choices)),
                            .line = 1};
    bundle->ranges.count = 0;
    assign_switches(&writer);
    put_program(&writer);
    for (size_t i = 0; i < room; i++) free(writer.sites[i].edits.items);
    free(writer.sites);
    return buffer_take(&writer.text);
}

static bool drop_within(edit_bundle *bundle, const syntax_node *node) {
    bool has_dropped = false;
    for (size_t i = 0; i < bundle->candidates->edits.count; i++) {
        if (bundle->is_dropped[i] ||
            !node_contains(node, bundle->candidates->edits.items[i].changes.items->node))
            continue;
        bundle->is_dropped[i] = has_dropped = true;
    }
    return has_dropped;
}

/* Ranges end in order, so of those that hold a line the innermost comes first. One error may bring
 * others about, so a wider range is blamed only if no edit's own line is. */
bool bundle_drop(edit_bundle *bundle, const int *lines, size_t count) {
    const line_range *end = LIST_END(&bundle->ranges);
    bool has_dropped = false;
    for (int is_wide = 0; is_wide <= 1 && !has_dropped; is_wide++) {
        for (const int *line = lines; line < lines + count; line++) {
            const line_range *range = bundle->ranges.items;
            for (; range < end; range++) {
                if (*line < range->first_line || *line > range->last_line) continue;
                if (!range->within) bundle->is_dropped[range->edit] = has_dropped = true;
                if (!range->within || !is_wide) break;
                if (drop_within(bundle, range->within)) {
                    has_dropped = true;
                    break;
                }
            }
        }
    }
    return has_dropped;
}
