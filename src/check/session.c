#include "check/session.h"

bool session_stop(check_session *check, trouble_kind trouble, const char *detail) {
    if (check->stopped) return false;
    check->stopped = true;
    check->report->trouble = (check_trouble){
        .kind = trouble, .detail = detail ? text_copy(detail, strlen(detail)) : NULL};
    return false;
}

void *session_keep(check_session *check, void *allocation) {
    if (!allocation) session_no_memory(check);
    return allocation;
}

build_job session_job(const check_session *check, build_kind kind, const char *text) {
    return (build_job){.language = check->report->language,
                       .kind = kind,
                       .is_newer_dialect = check->form.is_newer_dialect,
                       .file = check->bytes ? check->report->file : NULL,
                       .text = text,
                       .size = text ? strlen(text) : 0,
                       .entry = check->adaptation.entry,
                       .limits = check->report->limits};
}

build_job session_changed_job(const check_session *check, build_kind kind, const char *text) {
    build_job job = session_job(check, kind, text);
    job.isolation = ISOLATE_OR_DECLINE;
    return job;
}

bool session_build(check_session *check, build_job *jobs, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (!jobs[i].text) session_no_memory(check);
    if (!check->stopped)
        check->stopped = !check->host->build(check->host, jobs, count, &check->report->trouble);
    return !check->stopped;
}

void session_release_program(check_session *check, host_program *program) {
    if (program) check->host->release(check->host, program);
}

void session_note(check_session *check, note_kind kind, int line, const char *first,
                  const char *second) {
    check_note *note = &check->report->notes[kind];
    if (note->given) return;
    *note =
        (check_note){.given = true, .line = line, .place = source_place_of(&check->source, line)};
    if (first) note->words[0] = session_keep(check, text_copy(first, strlen(first)));
    if (second) note->words[1] = session_keep(check, text_copy(second, strlen(second)));
}

char *session_game_line(check_session *check, const baem_game *game) {
    char *text = session_keep(check, game_to_text(game));
    for (char *at = text; at && *at; at++)
        if (*at == '\n') *at = at[1] ? ' ' : '\0';
    return text;
}
