#include "lang/habits.h"

#include "base/array.h"
#include "syntax/names.h"
#include "syntax/pattern.h"

#include <stdio.h>

_Static_assert(NOTE_COUNT <= 64, "a set has one bit a habit");

source_habit *habit_note(adaptation *source, note_kind kind, const syntax_node *node) {
    source_habit *habit = &source->habits[kind];
    if (habit->line) return habit;
    int quotes = IS(node, STRING) && kind != NOTE_WINDOWS_HEADER;
    habit->line = line_number(source->tree->text, node->at);
    snprintf(habit->word, sizeof habit->word, "%.*s", MAX((int)node->length - 2 * quotes, 0),
             node->at + quotes);
    habit->is_certain = kind == NOTE_NONE;
    return habit;
}

void habit_run_as(adaptation *source, source_habit *habit, const char *from, const char *to,
                  const char *text) {
    const char *start = source->tree->text;
    edits_add(&habit->to_run, (size_t)(from - start), (size_t)(to - from), "%s", text);
    for (int ends = line_number(from, to) - 1; ends > 0; ends--)
        edits_add(&habit->to_run, (size_t)(to - start), 0, "\n");
}

void habit_replace(adaptation *source, source_habit *habit, const syntax_node *node,
                   const char *text) {
    habit_run_as(source, habit, node->at, node_end(node), text);
    replace_node(&habit->to_submit, source->tree, node, "%s", text);
}

/* Whether the preprocessor may leave this out. */
static bool is_conditional(const syntax_node *node) {
    while (node && !(node->parent && text_starts_with(node->at, "#if") && node[1].length < 8))
        node = node->parent;
    return node;
}

static bool is_write_mode(const syntax_node *argument) {
    const syntax_node *mode = FIRST_WITHIN(argument, STRING);
    return mode && mode->length >= 3 && mode->length <= 5 && strchr("wa", mode->at[1]);
}

/* What the learner should do about an opened file. False if only its path can be changed. */
static bool mend_opening(adaptation *source, source_habit *habit, const file_opening *opening,
                         const syntax_node *arguments) {
    const syntax_node *statement = ANCESTOR(arguments, STATEMENT);
    const syntax_node *expression = statement ? expression_of(statement) : NULL;
    for (word_array pattern = opening->redirections; pattern && *pattern; pattern++) {
        if (!pattern_fits(*pattern, expression, NULL)) continue;
        remove_statement(&habit->to_submit, source->tree, statement);
        return true;
    }
    if (habit != &source->habits[NOTE_INPUT_FILE]) return false;
    /* The outermost: `new FileReader(new File(...))` goes whole. */
    const syntax_node *opened = NULL;
    const char *instead = NULL;
    for (const syntax_node *node = arguments->parent; node && node != statement;
         node = node->parent)
        for (size_t i = 0; i < COUNT_OF(opening->standard_input) && *opening->standard_input[i];
             i++)
            if (pattern_fits(opening->standard_input[i][0], node, NULL)) {
                opened = node;
                instead = opening->standard_input[i][1];
            }
    if (opened) replace_node(&habit->to_submit, source->tree, opened, "%s", instead);
    return opened;
}

void habit_open_file(adaptation *source, const file_opening *opening,
                     const syntax_node *arguments) {
    const syntax_node *path = node_part(arguments, 0);
    if (!path || node_is(path, "0", "\"/dev/stdin\"", "'/dev/stdin'", "`/dev/stdin`")) return;
    const char *end = opening->takes_all_arguments ? arguments->end[-1].at : node_end(path);
    if (end < node_end(path)) return; /* its bracket is missing */
    bool writes = !opening->takes_all_arguments && is_write_mode(node_part(arguments, 1));
    const syntax_node *statement = ANCESTOR(arguments, STATEMENT);
    if (writes && !(statement && node_mention(statement, WORDS("stdout")))) return;
    /* A file outside the run's own folder may be one that the learner wants to keep. */
    bool is_outside = writes && (!IS(path, STRING) || memchr(path->at, '/', path->length));
    note_kind kind = !writes                              ? NOTE_INPUT_FILE
                     : is_outside && is_conditional(path) ? NOTE_NONE
                                                          : NOTE_OUTPUT_FILE;
    source_habit *habit = habit_note(source, kind, path);
    const char *stream = writes ? "\"/dev/stdout\"" : "\"/dev/stdin\"";
    habit->is_certain |= is_outside;
    habit_run_as(source, habit, path->at, end, stream);
    if (!mend_opening(source, habit, opening, arguments))
        edits_add(&habit->to_submit, (size_t)(path->at - source->tree->text),
                  (size_t)(end - path->at), "%s", stream);
}

void habit_find_files(adaptation *source, const file_opening *opening) {
    const syntax_node *opened = NULL;
    FOR_EACH_NODE(node, source->tree->root) {
        if (IS(node, STRING) && node_is(node, "\"\\r\\n\"", "'\\r\\n'", "`\\r\\n`"))
            habit_replace(source, habit_note(source, NOTE_CRLF_SPLIT, node), node, "\"\\n\"");
        const syntax_node *arguments = node_call_of(node, opening->functions);
        if (!arguments || (opened && node_contains(opened, node))) continue;
        habit_open_file(source, opening, arguments);
        opened = arguments;
    }
}

source_habit *habit_pause(adaptation *source, const syntax_node *call, const char *harmless) {
    source_habit *habit =
        habit_note(source, is_conditional(call) ? NOTE_NONE : NOTE_PAUSE, node_callee(call));
    habit_run_as(source, habit, call->at, node_end(call), harmless);
    if (IS(call->parent, STATEMENT) && expression_of(call->parent) == call)
        remove_statement(&habit->to_submit, source->tree, call->parent);
    else
        replace_node(&habit->to_submit, source->tree, call, "%s", harmless);
    return habit;
}

void habit_system_pause(adaptation *source, const syntax_node *node) {
    const syntax_node *command = node_part(node_call_of(node, WORDS("system")), 0);
    if (IS(command, STRING) && (span_contains(command->at, command->length, "pause") ||
                                span_contains(command->at, command->length, "PAUSE")))
        habit_pause(source, node, "0")->is_certain = true;
}

static bool binds_a_used_name(const syntax_node *binding) {
    const syntax_node *last = binding->end - 1 - node_is(binding->end - 1, ";");
    if (node_is(last, "*")) return true;
    bool declares = FIRST_WITHIN(binding, DECLARED);
    FOR_EACH_NODE(name, binding) {
        if (declares ? !IS(name, DECLARED) : name != last) continue;
        FOR_EACH_USE(use, name)
            if (!node_contains(binding, use)) return true;
    }
    return false;
}

/* One of several on a line goes with a comma. */
static void remove_binding(edit_list *edits, const syntax_tree *tree, const syntax_node *binding) {
    bool has_next = node_is(node_next(binding), ",") && node_next(node_next(binding));
    if (!has_next && !node_is(binding->previous, ",")) {
        remove_statement(edits, tree, IS(binding, IMPORT) ? binding : binding->parent);
        return;
    }
    const char *from = has_next ? binding->at : binding->previous->at;
    const char *to = has_next ? node_next(node_next(binding))->at : node_end(binding);
    edits_add(edits, (size_t)(from - tree->text), (size_t)(to - from), "%s", "");
}

void habit_import(adaptation *source, foreign_import import) {
    bool is_used = binds_a_used_name(import.binding);
    if (is_used && import.is_fragile) return;
    note_kind if_unused = import.is_fragile ? NOTE_FAILING_IMPORT : NOTE_UNUSED_IMPORT;
    source_habit *habit =
        habit_note(source, is_used ? NOTE_FOREIGN_IMPORT : if_unused, import.module);
    habit->is_certain = !import.is_fragile;
    if (is_used) return;
    habit_run_as(source, habit, import.binding->at, node_end(import.binding), import.harmless);
    remove_binding(&habit->to_submit, source->tree, import.binding);
}

/* A blog turns the spaces of strings into these as well, so all of them go. */
static void find_odd_spaces(adaptation *source) {
    for (const char *at = source->tree->text; *at; at++) {
        syntax_node space = {.at = at, .length = odd_space_length(at)};
        if (!space.length) continue;
        bool has_width = !text_starts_with(at, "\u200B") && !text_starts_with(at, "\uFEFF");
        habit_replace(source, habit_note(source, NOTE_ODD_SPACES, &space), &space,
                      has_width ? " " : "");
    }
}

void adaptation_find(adaptation *source, const syntax_tree *tree, const language_spec *language) {
    *source = (adaptation){.tree = tree};
    if (!language->adapt) return;
    language->adapt(source);
    find_odd_spaces(source);
}

void adaptation_release(adaptation *source) {
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++) {
        edits_release(&source->habits[kind].to_run);
        edits_release(&source->habits[kind].to_submit);
    }
}

habit_set adaptation_doubts(const adaptation *source) {
    habit_set doubts = 0;
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++)
        if (source->habits[kind].to_run.count && !source->habits[kind].is_certain)
            doubts |= HABIT(kind);
    return doubts;
}

char *adaptation_apply(const adaptation *source, habit_set also) {
    edit_list edits = {0};
    /* Backwards, so that a call that is replaced whole comes before the spaces within it. */
    for (note_kind kind = NOTE_COUNT; kind-- > 0;)
        if (source->habits[kind].is_certain || also & HABIT(kind))
            edits_add_all(&edits, &source->habits[kind].to_run);
    char *text = edits_apply(&edits, source->tree->text);
    edits_release(&edits);
    return text;
}
