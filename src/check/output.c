/* A judge compares the whole output, so anything beside the answer is a wrong answer. */
#include "check/steps.h"

#include "hunt/shrink.h"

enum { SHRINK_BUDGET = 120, MAX_QUOTED = 100, MAX_EXTRA = 60 };

typedef struct {
    game_referee *referee;
    const learner_code *code;
    const program_form *form;
    run_options options;
} output_judge;

/* A trial_runner to which extra output is the failure. */
static bool fail_if_noisy(void *context, game_trial *trials, size_t count, bool full_limit) {
    (void)full_limit;
    const output_judge *judge = context;
    game_referee *referee = judge->referee;
    for (game_trial *trial = trials; trial < trials + count; trial++) {
        referee_play(referee, judge->form->plain.program, &trial->game, NULL, 1, judge->options);
        bool is_noisy = referee_outcome(referee, 0).kind == OUTCOME_ANSWER &&
                        referee_answer(referee, 0).among_other_text;
        trial->got = (play_outcome){OUTCOME_ANSWER, trial->right + is_noisy};
    }
    return !referee->stopped;
}

static baem_game *smallest_noisy_game(output_judge *judge, const judgement *judged) {
    trial_log log = {.run = fail_if_noisy, .context = judge};
    if (judged->has_quiet_game) trials_run(&log, &judged->noisy_game, 1);
    if (trials_first(&log, trial_failed)) shrink_failure(&log, SHRINK_BUDGET);
    const baem_game *smallest = judged->noisy_game;
    for (const game_trial *trial = log.trials; trial < log.trials + log.count; trial++)
        if (trial_failed(trial) && game_is_smaller(trial->game, smallest)) smallest = trial->game;
    baem_game *copy = must_have(game_copy(smallest));
    trials_release(&log);
    return copy;
}

/* Its lines are parted by " / ", and a long output keeps its end. */
static char *output_on_one_line(const output_capture *output) {
    const char *at = output->text, *end = at + output->length;
    while (end > at && strchr(" \t\r\n", end[-1])) end--;
    text_buffer line = {0};
    if (end - at > MAX_QUOTED) {
        for (at = end - MAX_QUOTED; (*at & 0xC0) == 0x80;) at++;
        buffer_puts(&line, "...");
    }
    for (; at < end; at++)
        if (*at != '\r') buffer_add(&line, *at == '\n' ? " / " : at, *at == '\n' ? 3 : 1);
    return buffer_take(&line);
}

static bool is_two_numbers(const output_capture *output) {
    return output->text[strspn(output->text, "0123456789 \r\n")] == '\0' &&
           answer_in(output, PLACE_SECOND).found && !answer_in(output, PLACE_THIRD).found;
}

static int count_words(const char *text) {
    int count = 0;
    for (; *text; text++) count += !strchr(" \t\r\n", *text) && strchr(" \t\r\n", text[1]);
    return count;
}

/* The first line of what stands before the answer, or else after it. */
static char *extra_text(const output_capture *output, printed_answer answer) {
    const char *from = output->text + strspn(output->text, " \t\r\n"), *to = answer.text;
    if (from == to) {
        from += answer.length + strspn(from + answer.length, " \t\r\n");
        to = output->text + output->length;
    }
    size_t whole = MIN((size_t)(to - from), strcspn(from, "\r\n")), length = MIN(whole, MAX_EXTRA);
    while (length && (from[length] & 0xC0) == 0x80) length--;
    text_buffer extra = {0};
    buffer_printf(&extra, "%.*s%s", (int)length, from, length < whole ? "..." : "");
    return buffer_take(&extra);
}

static bool prints(const learner_code *code, const syntax_node *node) {
    return is_simple(node) && node_mention(node, code->language->print_words);
}

static bool has_words_in(const syntax_node *statement, const char *output) {
    FOR_EACH_NODE(string, statement) {
        if (!IS(string, STRING)) continue;
        const char *start = string->at + strcspn(string->at, "\"'`") + 1;
        char words[32] = "";
        memcpy(words, start, MIN(strcspn(start, "%{$\\\"'`\n"), sizeof words - 1));
        if (words[strspn(words, " ")] && strstr(output, words)) return true;
    }
    return false;
}

/* The only statement that prints, or one whose own words are in the output; or NULL. */
static const syntax_node *obvious_printer(const learner_code *code, const char *output) {
    const syntax_node *last = NULL;
    int count = 0;
    FOR_EACH_NODE(node, code->tree.root) {
        if (!prints(code, node)) continue;
        if (has_words_in(node, output)) return node;
        last = node;
        count++;
    }
    return count == 1 ? last : NULL;
}

/* Whether the game gets the same answer, in fewer words, without this statement. */
static bool is_noise(const output_judge *judge, const syntax_node *statement,
                     const extra_output *found, int words) {
    game_referee *referee = judge->referee;
    edit_list edits = {0};
    remove_statement(&edits, &judge->code->tree, statement);
    char *changed = edits_apply(&edits, judge->code->tree.text);
    char *text = code_adapt_changed(judge->code, changed, judge->form->habits);
    build_job job = referee_copy_job(referee, BUILD_PLAIN, text);
    referee_build(referee, &job, 1);
    bool ran =
        job.program && referee_play(referee, job.program, &found->game, NULL, 1, judge->options);
    referee_release(referee, &job);
    free(text);
    free(changed);
    edits_release(&edits);
    if (!ran) return false;
    const run_result *result = referee_result(referee, 0);
    int left = count_words(result->out.text);
    answer_place place = left == 1 ? PLACE_LAST : referee->format.place;
    /* One word fewer may be the answer itself, after a clock that was printed for debugging. */
    return (left == 1 ? words > 1 : left < words - 1) &&
           outcome_is_answer(outcome_of_run(result, place), found->answer);
}

/* Takes out one printing statement after another. Each costs a build, so only a few are tried. */
static const syntax_node *proven_printer(const output_judge *judge, const extra_output *found,
                                         int words) {
    const language_spec *language = judge->code->language;
    int tries = language->is_interpreted ? 12 : language->edits ? 3 : 0;
    FOR_EACH_NODE(node, judge->code->tree.root)
        if (prints(judge->code, node) && tries-- > 0 && is_noise(judge, node, found, words))
            return node;
    return NULL;
}

extra_output find_extra_output(game_referee *referee, const learner_file *file,
                               const program_form *form, const judgement *judged,
                               check_note *notes) {
    if (!judged->noisy_game) return (extra_output){0};
    const learner_code *code = &file->code;
    run_limits limits = referee->usual.limits;
    output_judge judge = {referee, code, form, {short_limits(limits), judged->mode, STOP_NEVER}};
    extra_output found = {.game = smallest_noisy_game(&judge, judged)};
    run_options fresh = {limits, MAX(judged->mode, RUN_FRESH), STOP_NEVER};
    referee_play(referee, form->plain.program, &found.game, NULL, 1, fresh);
    const output_capture *output = &referee_result(referee, 0)->out;
    printed_answer answer = referee_answer(referee, 0);
    int words = count_words(output->text), line = code->adaptation.habits[NOTE_PROMPT].line;
    /* The warning about the count of cases speaks of its label too. */
    bool is_label = form->format.counts_cases && text_starts_with(output->text, "#1") && words == 2;
    if (!answer.among_other_text || is_label) {
        baem_game_free(found.game);
        return (extra_output){0};
    }
    found.answer = answer.value;
    found.printed = output_on_one_line(output);
    found.extra = extra_text(output, answer);
    note_kind kind = judged->has_quiet_game && is_two_numbers(output) ? NOTE_TWO_ANSWERS
                     : line                                           ? NOTE_PROMPT
                                                                      : NOTE_EXTRA_OUTPUT;
    if (kind != NOTE_PROMPT) {
        found.statement = obvious_printer(code, output->text);
        if (!found.statement && output->total == output->length)
            found.statement = proven_printer(&judge, &found, words);
        line = found.statement ? line_number(code->tree.text, found.statement->at) : 0;
    }
    char *game = game_on_one_line(found.game);
    note_add(notes, kind, line, game, found.printed);
    free(game);
    return found;
}
