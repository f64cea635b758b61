#include "check/report.h"

note_kind report_next_note(const check_report *report, note_class class, note_kind kind) {
    while (++kind < NOTE_COUNT)
        if (report->notes[kind].given && note_class_of(kind) == class) return kind;
    return NOTE_NONE;
}

check_report report_revealed(const check_report *report, reveal_level reveal) {
    check_report told = *report;
    told.reveal = reveal;
    if (reveal < REVEAL_FIX) told.faulty.patch = NULL;
    if (reveal < REVEAL_LINE) told.faulty = (faulty_lines){0};
    if (reveal < REVEAL_CAUSE) {
        told.found.cause = (failure_cause){0};
        told.departure = NULL;
    }
    return told;
}

void report_release(check_report *report) {
    char *strings[] = {report->trouble.detail, report->message, report->printed,
                       report->output,         report->extra,   report->faulty.change,
                       report->faulty.patch};
    for (size_t i = 0; i < COUNT_OF(strings); i++) free(strings[i]);
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++)
        for (size_t i = 0; i < MAX_NOTE_WORDS; i++) free(report->notes[kind].words[i]);
    for (size_t i = 0; i < report->faulty.count; i++) free(report->faulty.lines[i].text);
    free(report->departure);
    timeline_free(report->timeline);
    baem_game_free(report->found.counterexample.game);
    *report = (check_report){.file = report->file, .language = report->language};
}
