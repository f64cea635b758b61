#include "fix/edit.h"

void edit_change(code_edit *edit, change_kind kind, const syntax_node *node, const char *format,
                 ...) {
    text_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    LIST_ADD(&edit->changes, (code_change){.kind = kind, .node = node, .text = buffer_take(&text)});
}

void edit_copy(code_edit *edit, change_kind kind, const syntax_node *beside,
               const syntax_node *statement) {
    LIST_ADD(&edit->changes, (code_change){.kind = kind, .node = beside, .copied = statement});
}

void edit_release(code_edit *edit) {
    for (size_t i = 0; i < edit->changes.count; i++) free(edit->changes.items[i].text);
    free(edit->changes.items);
}

static void write_change(code_change change, const syntax_tree *tree, edit_list *text_edits) {
    const syntax_node *copied = change.copied;
    if (change.kind == REPLACE) {
        replace_node(text_edits, tree, change.node, "%s", change.text);
    } else if (change.kind == REMOVE) {
        remove_statement(text_edits, tree, change.node);
    } else if (copied) {
        char *text = text_copy(copied->at, (size_t)(node_end(copied->end - 1) - copied->at));
        put_statement(text_edits, tree, (statement_place)change.kind, change.node, text,
                      indent_of(tree, copied));
        free(text);
    } else {
        put_statement(text_edits, tree, (statement_place)change.kind, change.node, change.text, 0);
    }
}

void edit_write(const code_edit *edit, const syntax_tree *tree, edit_list *text_edits) {
    for (size_t i = 0; i < edit->changes.count; i++)
        write_change(edit->changes.items[i], tree, text_edits);
}
