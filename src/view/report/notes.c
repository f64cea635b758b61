#include "view/report/notes.h"

static const char *or_empty(const char *text) {
    return text ? text : "";
}

void put_source_place(text_writer out, const check_report *report, int line, source_place place) {
    put_text(out, report->file);
    if (line) put_format(out, ":%d", line);
    put_raw(out, ": ");
    if (place.cell) say(out, MSG_IN_CELL, NUMBER(place.cell), NUMBER(place.line));
}

static void put_fault(text_writer out, const check_report *report, message_id frame,
                      const check_note *note) {
    static const message_id faults[FAULT_COUNT] = {
        MSG_FAULT_OTHER,
#define FAULT(name, ...) MSG_FAULT_##name,
#include "run/faults.def"
#undef FAULT
    };
    const undefined_fault *fault = &report->fault;
    text_buffer said = {0};
    text_writer words = {.buffer = &said, .locale = out.locale};
    bool is_sure = fault->array_count == 1;
    if (!fault->array_count)
        say(words, faults[fault->kind], or_empty(note->words[0]));
    else if (fault->kind == FAULT_ARRAY_INDEX)
        say(words, is_sure ? MSG_FAULT_INDEX_OF : MSG_FAULT_INDEX_OF_ONE, note->words[0],
            fault->arrays, NUMBER(fault->length));
    else
        say(words, is_sure ? MSG_FAULT_ELEMENT : MSG_FAULT_ONE_ELEMENT, fault->arrays);
    say(out, frame, buffer_text(&said));
    if (frame == MSG_NOTE_UNDEFINED)
        say(out, fault->is_on_large_game ? MSG_UNDEFINED_ON_LARGE_GAME : MSG_UNDEFINED_ON_GAME,
            or_empty(note->words[1]));
    buffer_release(&said);
}

void put_note(text_writer out, const check_report *report, note_kind kind) {
    static const message_id messages[NOTE_COUNT] = {
#define WARNING(name) [NOTE_##name] = MSG_NOTE_##name,
#define HINT WARNING
#define REMARK WARNING
#include "lang/notes.def"
#undef WARNING
#undef HINT
#undef REMARK
    };
    const check_note *note = &report->notes[kind];
    note_class class = note_class_of(kind);
    if (class == NOTE_IS_WARNING || note->line)
        put_source_place(out, report, note->line, note->place);
    if (class == NOTE_IS_HINT) say(out, note->line ? MSG_HINT_AT : MSG_HINT);
    if (class == NOTE_IS_WARNING) {
        put_style(out, STYLE_WARNING);
        say(out, MSG_WARNING);
        put_style(out, STYLE_PLAIN);
    }
    if (kind == NOTE_UNDEFINED || kind == NOTE_UNDEFINED_HERE)
        put_fault(out, report, messages[kind], note);
    else
        say(out, messages[kind], or_empty(note->words[0]), or_empty(note->words[1]));
    bool is_of_output =
        kind == NOTE_PROMPT || kind == NOTE_EXTRA_OUTPUT || kind == NOTE_TWO_ANSWERS;
    /* Where that is all that is wrong, the game is the report's failing input. */
    if (is_of_output && !report->extra)
        say(out, MSG_PRINTED_ON_GAME, note->words[0], note->words[1]);
}

void put_trouble(text_writer out, const check_report *report) {
    static const message_id messages[] = {[TROUBLE_INTERRUPTED] = MSG_INTERRUPTED,
                                          [TROUBLE_UNREADABLE] = MSG_TROUBLE_UNREADABLE,
                                          [TROUBLE_NO_WRITER] = MSG_TROUBLE_NO_WRITER,
                                          [TROUBLE_NO_CODE] = MSG_TROUBLE_NO_CODE,
                                          [TROUBLE_TOO_LONG] = MSG_TROUBLE_TOO_LONG,
                                          [TROUBLE_UNKNOWN_LANGUAGE] = MSG_TROUBLE_UNKNOWN_LANGUAGE,
                                          [TROUBLE_MISSING_TOOL] = MSG_TROUBLE_MISSING_TOOL,
                                          [TROUBLE_BROKEN_TOOL] = MSG_TROUBLE_BROKEN_TOOL,
                                          [TROUBLE_OLD_TOOL] = MSG_TROUBLE_OLD_TOOL,
                                          [TROUBLE_NO_SCRATCH] = MSG_TROUBLE_NO_SCRATCH,
                                          [TROUBLE_CANNOT_RUN] = MSG_TROUBLE_CANNOT_RUN,
                                          [TROUBLE_NO_COMMAND] = MSG_TROUBLE_NO_COMMAND,
                                          [TROUBLE_NO_SANDBOX] = MSG_TROUBLE_NO_SANDBOX};
    check_trouble trouble = report->trouble;
    const language_spec *language = report->language;
    const char *detail = or_empty(trouble.detail);
    message_id message = messages[trouble.kind];
    if (trouble.kind == TROUBLE_MISSING_TOOL || trouble.kind == TROUBLE_BROKEN_TOOL)
        say(out, message, language->title, detail, language->install_linux, language->install_brew);
    else if (trouble.kind == TROUBLE_TOO_LONG)
        say(out, message, detail, NUMBER(MAX_CODE_BYTES >> 10));
    else if (trouble.kind == TROUBLE_OLD_TOOL)
        say(out, message, language->title, detail, language->enough_tools);
    else
        say(out, message, trouble.error ? errno_text(out.locale, trouble.error) : detail, detail);
    if (trouble.kind == TROUBLE_NO_SANDBOX &&
        text_mentions(detail, WORDS("uid map: Permission denied", "RTM_NEWADDR")))
        say(out, MSG_TROUBLE_APPARMOR);
}
