/* The likely cause of a verdict, where the source gives it away. */
#include "check/steps.h"

#include "syntax/names.h"

/* Its own name, or that in `const solve = () => ...`; or NULL. */
static const syntax_node *name_for(const syntax_node *function) {
    return IS(function, VALUE) ? CHILD(function->parent, DECLARED) : name_of_function(function);
}

/* The function that most likely plays the game: the longest one with a loop. */
static const syntax_node *find_solver(const syntax_tree *tree) {
    const syntax_node *best = NULL;
    FOR_EACH_NODE(node, tree->root)
        if (IS(node, FUNCTION) && name_for(node) && !node_is(name_for(node), "main") &&
            FIRST_WITHIN(node, LOOP) && (!best || node->length > best->length))
            best = node;
    return best;
}

void hint_at_silence(const learner_code *code, check_note *notes) {
    word_array print_words = code->language->print_words;
    if (!print_words) return;
    const syntax_node *function = find_solver(&code->tree),
                      *name = function ? name_for(function) : NULL;
    const syntax_node *bare_call = NULL;
    for (const syntax_node *use = name ? name->first_use : NULL; use && !bare_call;
         use = use->next_use)
        if (node_callee(use->parent) == use && IS(use->parent->parent, STATEMENT) &&
            expression_of(use->parent->parent) == use->parent)
            bare_call = use;
    char *word = name ? text_copy(name->at, name->length) : NULL;
    if (name && name->first_use && !name->first_use->next_use)
        note_add(notes, NOTE_NEVER_CALLED, line_number(code->tree.text, name->at), word, NULL);
    else if (bare_call && FIRST_WITHIN(function, RETURN) && !node_mention(function, print_words))
        note_add(notes, NOTE_RESULT_DROPPED, line_number(code->tree.text, bare_call->at), word,
                 NULL);
    else if (!node_mention(code->tree.root, print_words) && !FIRST_WITHIN(code->tree.root, MACRO))
        note_add(notes, NOTE_NEVER_PRINTS, 0, NULL, NULL);
    free(word);
}

const syntax_node *first_reading(const learner_code *code) {
    FOR_EACH_NODE(name, code->tree.root) {
        if (!name->first_use || !node_in(name, code->language->read_words)) continue;
        const syntax_node *function = ANCESTOR(name, FUNCTION), *call = ANCESTOR(name, CALL);
        if (function && !node_is(name_of_function(function), "main")) continue;
        if (node_callee(call) == name) return call;
        if (name + 1 < code->tree.root->end && node_is(name + 1, ">>"))
            return ANCESTOR(name, BINARY);
    }
    return NULL;
}

void hint_at_runaway(const judgement *judged, check_note *notes) {
    enum { SHORT_GAME_SECONDS = 100 };
    game_trial trial = judged->found.counterexample;
    if (judged->is_asleep)
        note_add(notes, NOTE_SLEEPS, 0, NULL, NULL);
    else if (trial.right < SHORT_GAME_SECONDS)
        note_add(notes, NOTE_ENDLESS_LOOP, 0, NULL, NULL);
    else if (trial.verbose)
        note_add(notes, NOTE_DEBUG_OUTPUT, 0, NULL, NULL);
}
