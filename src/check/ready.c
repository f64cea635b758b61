/* The changes that a program whose answers are right needs before it is submitted. */
#include "check/steps.h"

#include "syntax/names.h"
#include "syntax/pattern.h"

/* `T = int(input())` and `scanf("%d", &T)` both become `T = 1`. */
static void fix_the_count(edit_list *edits, const syntax_tree *tree, const syntax_node *reading) {
    const syntax_node *last_name = NULL;
    FOR_EACH_NODE(name, IS(reading, CALL) ? CHILD(reading, ARGUMENTS) : reading)
        if (is_variable(name)) last_name = name;
    if (last_name) {
        replace_node(edits, tree, reading, "%.*s = 1", SPELLING(last_name));
        return;
    }
    for (const syntax_node *node = reading; node && !IS(node, STATEMENT); node = node->parent)
        if (IS(node, CALL) && !node_call_of(node, WORDS("range"))) reading = node;
    replace_node(edits, tree, reading, "1");
}

/* The last value in a statement that prints `#1 9`, or NULL if it is no such statement. */
static const syntax_node *labelled_answer(const syntax_node *statement) {
    const syntax_node *answer = NULL, *label = FIRST_WITHIN(statement, STRING);
    if (!is_simple(statement) || !label || !memchr(label->at, '#', label->length)) return NULL;
    for (const syntax_node *node = label; node < statement->end; node++) {
        const syntax_node *last = node->end - 1;
        bool is_value =
            is_variable(node) || node_has(node, SHAPES(CALL, INDEX) | SHAPES(MEMBER, PARENTHESES));
        if (!is_value || FIRST_WITHIN(node, STRING) || node_is(last, "endl")) continue;
        answer = node;
        node = last;
    }
    return answer;
}

static void drop_count_of_cases(edit_list *edits, const learner_code *code) {
    if (!first_reading(code) || !code->language->print_pattern) return;
    fix_the_count(edits, &code->tree, first_reading(code));
    FOR_EACH_NODE(statement, code->tree.root) {
        pattern_match match = {
            .holes = {IS(statement, STATEMENT) ? labelled_answer(statement) : NULL}};
        if (!HOLE(match, 'A')) continue;
        char *printing = pattern_fill(&code->tree, code->language->print_pattern, &match);
        replace_node(edits, &code->tree, statement, "%s", printing);
        free(printing);
    }
}

/* The changed text must pass with no help from baem. */
static size_t prove_ready(game_referee *referee, const learner_code *code, const edit_list *edits,
                          const proof_games *games) {
    char *text = edits_apply(edits, code->tree.text);
    io_format format = referee->format;
    const char *entry = referee->usual.entry;
    syntax_tree tree = syntax_parse(code->reader, text);
    adaptation left;
    adaptation_find(&left, &tree, code->language);
    char *runnable = adaptation_apply(&left, 0);
    referee->format = (io_format){0};
    referee->usual.entry = left.entry;
    proof_result proof = prove(referee, games, runnable, PROVE_READY);
    referee->format = format;
    referee->usual.entry = entry;
    baem_game_free(proof.failed);
    free(runnable);
    adaptation_release(&left);
    syntax_release(&tree);
    free(text);
    return proof.runs;
}

proven_fix make_ready(game_referee *referee, const learner_file *file, const check_note *notes,
                      const syntax_node *noise, const proof_games *games) {
    const learner_code *code = &file->code;
    proven_fix ready = {0};
    if (noise) remove_statement(&ready.edits, &code->tree, noise);
    if (notes[NOTE_CASE_COUNT].given) drop_count_of_cases(&ready.edits, code);
    /* Backwards, so that a statement that goes whole comes before the spaces within it. */
    for (note_kind kind = NOTE_COUNT; kind-- > 0;)
        if (notes[kind].given)
            edits_add_all(&ready.edits, &code->adaptation.habits[kind].to_submit);
    if (ready.edits.count || notes[NOTE_FENCE].given)
        ready.proof_runs = prove_ready(referee, code, &ready.edits, games);
    return ready;
}
