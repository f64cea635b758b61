#include "lang/code.h"

void code_read(learner_code *code, const char *text, const language_spec *language) {
    code->language = language;
    code->reader = syntax_reader_new(&language->grammar);
    code->tree = syntax_parse(code->reader, text);
    adaptation_find(&code->adaptation, &code->tree, language);
}

void code_release(learner_code *code) {
    adaptation_release(&code->adaptation);
    syntax_release(&code->tree);
    syntax_reader_free(code->reader);
}

char *code_adapt_changed(const learner_code *code, const char *changed, habit_set also) {
    bool needs_edits = also;
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++)
        needs_edits |= code->adaptation.habits[kind].is_certain;
    if (!needs_edits) return text_copy(changed, strlen(changed));
    syntax_tree tree = syntax_parse(code->reader, changed);
    adaptation habits;
    adaptation_find(&habits, &tree, code->language);
    char *text = adaptation_apply(&habits, also);
    adaptation_release(&habits);
    syntax_release(&tree);
    return text;
}
