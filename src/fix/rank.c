#include "fix/rank.h"

#include "base/array.h"

typedef struct {
    code_edit edit;
    int cost;
    size_t size, order;
} ranked_edit;

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int compare_ranks(const void *first, const void *second) {
    const ranked_edit *a = first, *b = second;
    if (a->cost != b->cost) return a->cost - b->cost;
    return a->size != b->size ? compare_sizes(a->size, b->size) : compare_sizes(a->order, b->order);
}

static bool same_changes(const code_edit *a, const code_edit *b) {
    if (a->changes.count != b->changes.count) return false;
    for (size_t i = 0; i < a->changes.count; i++) {
        code_change x = a->changes.items[i], y = b->changes.items[i];
        if (x.node != y.node || x.kind != y.kind || x.copied != y.copied ||
            (x.text && !text_equals(x.text, y.text)))
            return false;
    }
    return true;
}

static bool changes_nothing(const code_edit *edit) {
    for (size_t i = 0; i < edit->changes.count; i++) {
        code_change change = edit->changes.items[i];
        if (change.kind != REPLACE || !node_is(change.node, change.text)) return false;
    }
    return true;
}

static ranked_edit rank(const candidate_list *list, size_t index, const char *line) {
    code_edit edit = list->edits.items[index];
    ranked_edit ranked = {edit, 2 * ((int)edit.kind + edit.oddness), edit.changes.count, index};
    if (ranked.size && line == line_start(list->tree->text, edit.changes.items->node->at))
        ranked.cost--;
    return ranked;
}

void rank_candidates(candidate_list *list, int line) {
    const syntax_node *root = list->tree->root;
    size_t count = list->edits.count;
    ranked_edit *ranked = xcalloc(count, sizeof *ranked);
    const char *pointed_at = line ? line_at(list->tree->text, line) : NULL;
    for (size_t i = 0; i < count; i++) ranked[i] = rank(list, i, pointed_at);
    qsort(ranked, count, sizeof *ranked, compare_ranks);
    /* The edits that were kept, chained by their first node and counted from 1. */
    size_t *latest = xcalloc((size_t)(root->end - root), sizeof *latest);
    size_t *earlier = xcalloc(count + 1, sizeof *earlier);
    list->edits.count = 0;
    for (ranked_edit *next = ranked; next < ranked + count; next++) {
        size_t *head = next->size ? &latest[next->edit.changes.items->node - root] : NULL;
        size_t twin = head ? *head : 0;
        while (twin && !same_changes(&list->edits.items[twin - 1], &next->edit))
            twin = earlier[twin];
        if (!head || twin || changes_nothing(&next->edit)) {
            edit_release(&next->edit);
            continue;
        }
        list->edits.items[list->edits.count++] = next->edit;
        earlier[list->edits.count] = *head;
        *head = list->edits.count;
    }
    free(earlier);
    free(latest);
    free(ranked);
}
