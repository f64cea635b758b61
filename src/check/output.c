/* A judge compares the whole output, so anything beside the answer is a wrong answer. */
#include "check/referee.h"
#include "hunt/shrink.h"

enum { SHRINK_BUDGET = 120, MAX_QUOTED = 100, MAX_EXTRA = 60 };

/* A trial_runner to which extra output is the failure. */
static bool fail_if_noisy(void *context, game_trial *trials, size_t count, bool full_limit) {
    check_session *check = context;
    for (size_t i = 0; i < count && !check->stopped; i++) {
        referee_run(check, &trials[i], 1, full_limit);
        if (trials[i].got.kind != OUTCOME_ANSWER) {
            trials[i].got = (play_outcome){OUTCOME_ANSWER, trials[i].right};
            continue;
        }
        bool is_noisy = answer_in(&check->jobs->result.out, check->form.place).among_other_text;
        trials[i].got.answer = trials[i].right + is_noisy;
    }
    return !check->stopped;
}

/* The referee keeps the smallest noisy game that it sees on the way. */
static void shrink_noisy_game(check_session *check) {
    trial_log log = {.run = fail_if_noisy, .context = check};
    trials_run(&log, &check->noisy_game, 1);
    if (log.count && trial_failed(log.trials)) shrink_failure(&log, SHRINK_BUDGET);
    if (log.stopped) session_no_memory(check);
    trials_release(&log);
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

/* The line of the only statement that prints, or of one whose own words are in the output. */
static int printing_line(const check_session *check, const output_capture *output) {
    const language_spec *language = check->report->language;
    const char *text = check->source.text;
    int line = 0, count = 0;
    FOR_EACH_TOKEN (token, text, &language->syntax) {
        if (token_in(token, language->print_words)) {
            line = line_number(text, token.at);
            count++;
        }
        if (token.kind != TOKEN_STRING || line != line_number(text, token.at)) continue;
        char words[32] = "";
        memcpy(words, token.at + 1, MIN(strcspn(token.at + 1, "%{$\\\"'`\n"), sizeof words - 1));
        if (words[strspn(words, " ")] && strstr(output->text, words)) return line;
    }
    return count == 1 ? line : 0;
}

static int count_words(const char *text) {
    int count = 0;
    for (; *text; text++) count += !strchr(" \t\r\n", *text) && strchr(" \t\r\n", text[1]);
    return count;
}

/* The end of the call or of the chain of `<<` that `word` starts, or NULL. */
static const char *end_of_printing(source_token word) {
    source_token token = token_next(word);
    if (token_is(token, "(")) return token_end(token_closing(token));
    if (!token_is(token, "<<")) return NULL;
    while (token.kind && !token_is(token, ";")) token = token_next(token);
    return token.at;
}

/* Whether the noisy game gets the same answer, in fewer words, without this statement. */
static bool is_noise(check_session *check, const char *start, const char *end, int64_t answer,
                     int words) {
    edit_list edits = {0};
    edits_add(&edits, (size_t)(start - check->text), (size_t)(end - start), "%s",
              check->report->language->syntax.indents ? "pass" : "");
    char *text = edits_apply(&edits, check->text);
    build_job job = session_changed_job(check, BUILD_PLAIN, text);
    run_options options = {short_limits(check->report->limits), check->mode, STOP_NEVER};
    const run_result *result = &check->jobs->result;
    bool ran = session_build(check, &job, 1) && job.program &&
               referee_play(check, job.program, &check->noisy_game, NULL, 1, options);
    session_release_program(check, job.program);
    free(job.complaint);
    free(text);
    edits_release(&edits);
    if (!ran) return false;
    int left = count_words(result->out.text);
    answer_place place = left == 1 ? PLACE_LAST : check->form.place;
    /* One word fewer may be the answer itself, after a clock that was printed for debugging. */
    return (left == 1 ? words > 1 : left < words - 1) &&
           outcome_is_answer(referee_outcome(result, place), answer);
}

/* Takes out one printing statement after another. Each costs a build, so only a few are tried. */
static int proven_line(check_session *check, int64_t answer, int words) {
    const language_spec *language = check->report->language;
    int tries = language->is_interpreted ? 12 : language->edits ? 3 : 0;
    source_token start = token_at("", &language->syntax), before = start;
    FOR_EACH_TOKEN (token, check->text, &language->syntax) {
        if (!token_is(token, ".", "::") && !token_is(before, ".", "::")) start = token;
        before = token;
        const char *end = token_in(token, language->print_words) ? end_of_printing(token) : NULL;
        if (end && start.kind && tries-- > 0 && is_noise(check, start.at, end, answer, words))
            return line_number(check->text, token.at);
    }
    return 0;
}

/* The last run was of the noisy game. */
static int noisy_line(check_session *check) {
    const output_capture *output = &check->jobs->result.out;
    if (check->settings->has_own_command) return 0;
    int line = printing_line(check, output);
    if (line || output->total > output->length) return line;
    return proven_line(check, answer_in(output, check->form.place).value,
                       count_words(output->text));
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

static void reject_noisy_game(check_session *check, const output_capture *output) {
    check_report *report = check->report;
    printed_answer answer = answer_in(output, check->form.place);
    report->verdict = VERDICT_WA;
    report->found.counterexample =
        (game_trial){.game = session_keep(check, game_copy(check->noisy_game)),
                     .right = answer.value,
                     .got = {OUTCOME_ANSWER, answer.value}};
    report->printed = session_keep(check, output_on_one_line(output));
    report->extra = session_keep(check, extra_text(output, answer));
}

void judge_output(check_session *check) {
    if (check->noisy_game && check->has_quiet_game) shrink_noisy_game(check);
    run_options options = {check->report->limits, MAX(check->mode, RUN_FRESH), STOP_NEVER};
    if (!check->noisy_game ||
        !referee_play(check, check->program, &check->noisy_game, NULL, 1, options))
        return;
    const output_capture *output = &check->jobs->result.out;
    printed_answer answer = answer_in(output, check->form.place);
    /* The warning about the count of cases speaks of its label too. */
    bool is_label = check->form.counts_cases && text_starts_with(output->text, "#1") &&
                    count_words(output->text) == 2;
    if (!answer.among_other_text || is_label) return;
    if (check->report->logic_right) reject_noisy_game(check, output);
    int prompt_line = check->adaptation.prompt_line;
    note_kind kind = check->has_quiet_game && is_two_numbers(output) ? NOTE_TWO_ANSWERS
                     : prompt_line                                   ? NOTE_PROMPT
                                                                     : NOTE_EXTRA_OUTPUT;
    char *game = session_game_line(check, check->noisy_game);
    char *printed = session_keep(check, output_on_one_line(output));
    session_note(check, kind, kind == NOTE_PROMPT ? prompt_line : noisy_line(check), game, printed);
    free(game);
    free(printed);
}
