#include "fix/sites.h"

/* The smallest that holds the node. Each keeps its type whatever the edit: a smaller expression
 * might not, and would then change the program even while its switch is off. */
static const syntax_node *switchable_around(const syntax_node *node, const bundle_style *style) {
    const syntax_node *value = NULL;
    if (ANCESTOR(node, CONSTANT)) return NULL;
    if (style->set_static && ANCESTOR(node, STATIC)) return ANCESTOR(node, STATIC);
    for (; node && !IS(node, STATEMENT) && !IS(node, CLASS); node = node->parent) {
        if (is_test(node)) return node;
        if (!value && IS(node, VALUE) && *node->at != '{' && !IS(node, ARGUMENTS)) value = node;
    }
    return is_simple(node) ? node : value;
}

edit_site site_of(const code_change *change, const bundle_style *style) {
    if (change->kind == REPLACE)
        return (edit_site){switchable_around(change->node, style), REPLACE};
    return (edit_site){change->node, change->kind == REMOVE ? REPLACE : change->kind};
}

bool is_switchable(const code_edit *edit, const bundle_style *style) {
    for (size_t i = 0; i < edit->changes.count; i++)
        if (!site_of(&edit->changes.items[i], style).node) return false;
    return !edit->needs_own_build;
}

static bool covers(edit_site outer, edit_site inner) {
    return outer.node && outer.kind == REPLACE && node_contains(outer.node, inner.node) &&
           (inner.kind == REPLACE || inner.node != outer.node || !is_simple(outer.node));
}

static edit_site place_of(const code_change *change, const bundle_style *style) {
    edit_site site = site_of(change, style);
    return site.node ? site : (edit_site){change->node, REPLACE};
}

bool edits_collide(const code_edit *a, const code_edit *b, const bundle_style *style) {
    for (size_t i = 0; i < a->changes.count; i++) {
        for (size_t j = 0; j < b->changes.count; j++) {
            const code_change *x = &a->changes.items[i], *y = &b->changes.items[j];
            edit_site first = place_of(x, style), second = place_of(y, style);
            bool loses_neighbour = x->node == y->node && (x->kind == REMOVE || y->kind == REMOVE);
            if (sites_equal(first, second) || covers(first, second) || covers(second, first) ||
                loses_neighbour)
                return true;
        }
    }
    return false;
}
