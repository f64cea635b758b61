#include "check/report.h"

note_class note_class_of(note_kind kind) {
    static const note_class classes[NOTE_COUNT] = {
#define WARNING(name) [NOTE_##name] = NOTE_IS_WARNING,
#define HINT(name) [NOTE_##name] = NOTE_IS_HINT,
#define REMARK(name) [NOTE_##name] = NOTE_IS_REMARK,
#include "lang/notes.def"
#undef WARNING
#undef HINT
#undef REMARK
    };
    return classes[kind];
}

note_kind report_next_note(const check_report *report, note_class class, note_kind kind) {
    while (++kind < NOTE_COUNT)
        if (report->notes[kind].given && note_class_of(kind) == class) return kind;
    return NOTE_NONE;
}

void report_release(check_report *report) {
    char *strings[] = {report->trouble.detail, report->message, report->printed,
                       report->output,         report->extra,   report->faulty.change,
                       report->faulty.patch};
    for (size_t i = 0; i < COUNT_OF(strings); i++) free(strings[i]);
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++)
        for (size_t i = 0; i < MAX_NOTE_WORDS; i++) free(report->notes[kind].words[i]);
    for (size_t i = 0; i < report->faulty.count; i++) free(report->faulty.lines[i].text);
    if (report->snake) baem_game_free(report->snake->game);
    free(report->snake);
    baem_game_free(report->found.counterexample.game);
    *report = (check_report){.file = report->file, .language = report->language};
}
