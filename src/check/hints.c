/* The likely cause of a verdict, where a tool's message or the source gives it away. */
#include "check/session.h"

#include <stdio.h>

typedef struct {
    source_token name; /* the end if there is no function */
    const char *end;
} source_function;

static const char *end_of_indented_block(const char *text, const char *header) {
    size_t indent = strspn(line_start(text, header), " \t");
    const char *line = line_after(header);
    while (*line && (strspn(line, " \t") > indent || strchr("#\n", line[strspn(line, " \t")])))
        line = line_after(line);
    return line;
}

/* `before` is a type or a word such as `def`, and the name follows it. */
static source_function function_after(const char *text, source_token before) {
    source_token name = token_next(before), bracket = token_next(name);
    if (token_is(bracket, "=")) bracket = token_next(bracket);
    if (token_is(bracket, "function")) bracket = token_next(bracket);
    if (before.kind != TOKEN_WORD || name.kind != TOKEN_WORD || !token_is(bracket, "(") ||
        token_is(before, "else", "new", "return") || token_is(name, "main", "operator"))
        return (source_function){0};
    if (before.syntax->indents)
        return token_is(before, "def")
                   ? (source_function){name, end_of_indented_block(text, name.at)}
                   : (source_function){0};
    source_token body = token_next(token_closing(bracket));
    while (body.kind == TOKEN_WORD || token_is(body, "=>", "->", ":")) body = token_next(body);
    return token_is(body, "{") ? (source_function){name, token_closing(body).at}
                               : (source_function){0};
}

static bool has_token(source_token from, const char *end, word_array words) {
    for (; from.kind && from.at < end; from = token_next(from))
        if (token_in(from, words)) return true;
    return false;
}

/* The function that most likely plays the game: the longest one with a loop. */
static source_function find_solver(const char *text, const source_syntax *syntax) {
    source_function best = {0};
    FOR_EACH_TOKEN (token, text, syntax) {
        source_function function = function_after(text, token);
        if (function.name.kind &&
            has_token(function.name, function.end, WORDS("while", "for", "loop")) &&
            (!best.name.kind || function.end - function.name.at > best.end - best.name.at))
            best = function;
    }
    return best;
}

/* A call that starts its line, so that nothing takes its result. */
static source_token bare_call(const char *text, source_token name) {
    FOR_EACH_TOKEN (token, text, name.syntax) {
        const char *line = line_start(text, token.at);
        if (token_equals(token, name) && token.at == line + strspn(line, " \t")) return token;
    }
    return (source_token){0};
}

static void hint_at_silence(check_session *check) {
    const language_spec *language = check->report->language;
    const char *text = check->source.text;
    source_function solver = find_solver(text, &language->syntax);
    char name[64] = "";
    if (solver.name.kind)
        snprintf(name, sizeof name, "%.*s", (int)solver.name.length, solver.name.at);
    source_token call = solver.name.kind ? bare_call(text, solver.name) : solver.name;
    if (solver.name.kind && token_count(text, solver.name) == 1)
        session_note(check, NOTE_NEVER_CALLED, line_number(text, solver.name.at), name, NULL);
    else if (call.kind && has_token(solver.name, solver.end, WORDS("return")) &&
             !has_token(solver.name, solver.end, language->print_words))
        session_note(check, NOTE_RESULT_DROPPED, line_number(text, call.at), name, NULL);
    else if (!has_token(token_at(text, &language->syntax), text + strlen(text),
                        language->print_words))
        session_note(check, NOTE_NEVER_PRINTS, 0, NULL, NULL);
}

int first_reading_line(const check_session *check) {
    const language_spec *language = check->report->language;
    const char *text = check->source.text, *skipped_to = text;
    FOR_EACH_TOKEN (token, language->read_words ? text : "", &language->syntax) {
        if (token.at < skipped_to) continue;
        source_function function = function_after(text, token);
        if (function.name.kind) skipped_to = function.end;
        if (token_is(token, "lambda")) skipped_to = line_after(token.at);
        if (token_in(token, language->read_words) && token_is(token_next(token), "(", ">>"))
            return line_number(text, token.at);
    }
    return 0;
}

static void hint_at_runaway(check_session *check) {
    enum { SHORT_GAME_SECONDS = 100 };
    game_trial trial = check->report->found.counterexample;
    bool is_asleep = trial.got.kind == OUTCOME_TIMEOUT && !trial.verbose &&
                     check->witness.cpu_ms < check->report->limits.cpu_ms / 2;
    if (trial.right < SHORT_GAME_SECONDS && !is_asleep)
        session_note(check, NOTE_ENDLESS_LOOP, 0, NULL, NULL);
    else if (trial.verbose)
        session_note(check, NOTE_DEBUG_OUTPUT, 0, NULL, NULL);
}

void add_hint(check_session *check, const char *said) {
    const check_report *report = check->report;
    const char *text = check->source.text;
    bool is_empty = !text[strspn(text, " \t\n")] && !check->settings->has_own_command;
    if (!is_empty && follow_signs(check, said)) return;
    if (is_empty)
        session_note(check, NOTE_EMPTY_FILE, 0, NULL, NULL);
    else if (report->verdict == VERDICT_TLE || report->verdict == VERDICT_OLE)
        hint_at_runaway(check);
    else if (report->verdict == VERDICT_WA && report->found.constant.kind == OUTCOME_NO_ANSWER &&
             !check->witness.out.length && report->language->print_words)
        hint_at_silence(check);
}
