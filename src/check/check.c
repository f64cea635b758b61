#include "check/session.h"

#include <stdio.h>

static void note_pieces(check_session *check) {
    const learner_source *source = &check->source;
    if (!source->piece_count) return;
    code_piece first = source->pieces[0], last = source->pieces[source->piece_count - 1];
    text_buffer where = {0};
    if (source->form == FORM_NOTEBOOK) {
        for (size_t i = 0; i < source->piece_count; i++)
            buffer_printf(&where, "%s%d", i ? ", " : "", source->pieces[i].cell);
        session_note(check, NOTE_NOTEBOOK, 0, buffer_text(&where), NULL);
    } else if (source->form == FORM_POST) {
        buffer_printf(&where, "%d-%d", first.first_line, last.first_line + last.line_count - 1);
        session_note(check, NOTE_POST, 0, buffer_text(&where), NULL);
    } else {
        bool opens = first.first_line > 1;
        session_note(check, NOTE_FENCE, first.first_line + (opens ? -1 : first.line_count), NULL,
                     NULL);
    }
    if (where.failed) session_no_memory(check);
    buffer_release(&where);
}

static const language_spec *choose_language(check_session *check) {
    const check_settings *settings = check->settings;
    const language_spec *named = check->bytes ? language_of(check->report->file) : NULL;
    const language_spec *chosen = settings->language ? settings->language : named;
    if (settings->has_own_command) return chosen ? chosen : &other_language;
    /* A script and a module share their id, and only the name tells them apart. */
    if (named && text_equals(chosen->id, named->id)) return named;
    if (!chosen) chosen = language_of_code(&check->source, check->report->file);
    if (chosen)
        session_note(check, settings->language ? NOTE_LANGUAGE_AS_TOLD : NOTE_LANGUAGE_FROM_CODE, 0,
                     chosen->title, NULL);
    return chosen;
}

static run_limits limits_of(const check_settings *settings, const language_spec *language) {
    int64_t time_ms = settings->time_limit_ms ? settings->time_limit_ms : language->time_ms;
    int64_t memory_mb = settings->memory_limit_mb ? settings->memory_limit_mb : language->memory_mb;
    return (run_limits){time_ms, 2 * time_ms + 1000, memory_mb * 1024};
}

static bool read_source(check_session *check) {
    check_report *report = check->report;
    bool is_foreign = check->settings->has_own_command;
    source_form form = source_form_of(report->file);
    if (!source_read(&check->source, check->bytes ? check->bytes : "", check->size, form))
        return session_no_memory(check);
    const char *text = check->source.text;
    report->language = choose_language(check);
    if (!is_foreign && !text[strspn(text, " \n")] && (!report->language || check->source.form))
        return session_stop(check, TROUBLE_NO_CODE, NULL);
    if (!report->language) return session_stop(check, TROUBLE_UNKNOWN_LANGUAGE, NULL);
    report->limits = limits_of(check->settings, report->language);
    adaptation_find(&check->adaptation, text, is_foreign ? &other_language : report->language);
    if (!is_foreign) note_pieces(check);
    return !check->stopped;
}

static void diagnose_solution(check_session *check) {
    if (!read_source(check) || !settle_form(check)) return;
    judge(check);
    if (check->stopped) return;
    add_hint(check, check->report->verdict == VERDICT_RE ? check->witness.err.text : "");
    judge_output(check);
    find_undefined_behaviour(check);
    const check_settings *settings = check->settings;
    if (check->stopped || check->report->logic_right || settings->reveal < REVEAL_LINE) return;
    if (settings->diagnosed) settings->diagnosed(settings->context, check->report);
    follow_own_snake(check);
    locate_fault(check);
}

static void release_session(check_session *check) {
    session_release_program(check, check->program);
    session_release_program(check, check->checked);
    adaptation_release(&check->adaptation);
    source_release(&check->source);
    baem_game_free(check->witness_game);
    baem_game_free(check->noisy_game);
    free(check->text);
    free(check);
}

void check_solution(check_host *host, const check_settings *settings, const char *bytes,
                    size_t size, check_report *report) {
    check_session *check = calloc(1, sizeof *check); /* too large for a stack, or an initialiser */
    report->reveal = settings->reveal;
    report->trouble.kind = TROUBLE_NO_MEMORY;
    if (!check) return;
    check->host = host;
    check->settings = settings;
    check->report = report;
    check->bytes = bytes;
    check->size = size;
    check->mode = settings->is_cold ? RUN_FRESH : RUN_WARM;
    diagnose_solution(check);
    if (check->stopped) {
        check_trouble trouble = report->trouble;
        report->trouble.detail = NULL;
        report_release(report);
        report->trouble = trouble;
    }
    release_session(check);
}
