/* Points at a line: by a fix that is proven, or else by evidence, and otherwise not at all. */
#include "check/steps.h"

#include "source/patch.h"

static bool is_lone_brace(const char *line) {
    size_t length = strspn(line, " \t\r{}();");
    return strcspn(line, "{}") < length &&
           (length == line_length(line) || text_starts_with(line + length, "//"));
}

/* A brace says nothing, so the line of what it belongs to stands in for it. */
static int telling_line(const syntax_tree *tree, int number) {
    const char *line = line_at(tree->text, number);
    if (!is_lone_brace(line)) return number;
    const syntax_node *owner = NULL;
    FOR_EACH_NODE(node, tree->root)
        if (node->at == line + strcspn(line, "{}")) owner = node;
    while (owner && is_lone_brace(line_start(tree->text, owner->at))) owner = owner->parent;
    return owner ? line_number(tree->text, owner->at) : number;
}

static void quote_line(faulty_lines *faulty, const learner_file *file, int at_fault) {
    int number = file->code.tree.root ? telling_line(&file->code.tree, at_fault) : at_fault;
    for (size_t i = 0; i < faulty->count; i++)
        if (faulty->lines[i].line == number) return;
    const char *line = line_at(file->source.text, number);
    size_t at = faulty->count++;
    for (; at && faulty->lines[at - 1].line > number; at--)
        faulty->lines[at] = faulty->lines[at - 1];
    faulty->lines[at] =
        (quoted_line){number, source_place_of(&file->source, number),
                      text_copy(line, line_length(line)), .opens_block = number != at_fault};
}

/* The first line at fault after `after`, or 0. */
static int next_line(const proven_fix *fix, int after) {
    int next = 0;
    for (const int *line = fix->lines.items; line < LIST_END(&fix->lines); line++)
        if (*line > after && (!next || *line < next)) next = *line;
    return next;
}

faulty_lines tell_fix(const learner_file *file, const proven_fix *fix, line_evidence evidence,
                      bool with_patch) {
    const learner_source *source = &file->source;
    bool drops_fences = evidence == EVIDENCE_READY;
    faulty_lines faulty = {.evidence = evidence,
                           .proof_runs = fix->proof_runs,
                           .adds_a_line = fix->adds_a_line,
                           .change = patch_to_read(source, &fix->edits, drops_fences)};
    for (int line = next_line(fix, 0); line && faulty.count < MAX_QUOTED_LINES;
         line = next_line(fix, line))
        quote_line(&faulty, file, line);
    if (with_patch && patch_is_possible(source))
        faulty.patch = patch_to_apply(source, &fix->edits, file->name, drops_fences);
    return faulty;
}

faulty_lines tell_line(const learner_file *file, int line, line_evidence evidence) {
    faulty_lines faulty = {0};
    if (!line || !*line_at(file->source.text, line)) return faulty;
    faulty.evidence = evidence;
    quote_line(&faulty, file, line);
    return faulty;
}
