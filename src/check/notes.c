#include "check/notes.h"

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

void note_add(check_note *notes, note_kind kind, int line, const char *first, const char *second) {
    if (notes[kind].given) return;
    notes[kind] = (check_note){.given = true,
                               .line = line,
                               .words = {first ? text_format("%s", first) : NULL,
                                         second ? text_format("%s", second) : NULL}};
}
