/* From a file's bytes to its code, in a language. */
#include "check/steps.h"

static void note_pieces(const learner_source *source, check_note *notes) {
    if (!source->piece_count) return;
    code_piece first = source->pieces[0], last = source->pieces[source->piece_count - 1];
    text_buffer where = {0};
    if (source->form == FORM_NOTEBOOK) {
        for (size_t i = 0; i < source->piece_count; i++)
            buffer_printf(&where, "%s%d", i ? ", " : "", source->pieces[i].cell);
        note_add(notes, NOTE_NOTEBOOK, 0, buffer_text(&where), NULL);
    } else if (source->form == FORM_POST) {
        buffer_printf(&where, "%d-%d", first.first_line, last.first_line + last.line_count - 1);
        note_add(notes, NOTE_POST, 0, buffer_text(&where), NULL);
    } else {
        bool opens = first.first_line > 1;
        note_add(notes, NOTE_FENCE, first.first_line + (opens ? -1 : first.line_count), NULL, NULL);
    }
    buffer_release(&where);
}

static const language_spec *choose_language(const learner_file *file, const language_spec *told,
                                            check_note *notes) {
    const language_spec *named = file->bytes ? language_of(file->name) : NULL;
    const language_spec *chosen = told ? told : named;
    if (file->is_foreign) return chosen ? chosen : &other_language;
    /* A script and a module share their id, and only the name tells them apart. */
    if (named && text_equals(chosen->id, named->id)) return named;
    if (!chosen) chosen = language_of_code(&file->source, file->name);
    if (chosen)
        note_add(notes, told ? NOTE_LANGUAGE_AS_TOLD : NOTE_LANGUAGE_FROM_CODE, 0, chosen->title,
                 NULL);
    return chosen;
}

const language_spec *read_file(game_referee *referee, learner_file *file, const language_spec *told,
                               check_note *notes) {
    source_read(&file->source, file->bytes ? file->bytes : "", file->size,
                source_form_of(file->name));
    const char *text = file->source.text;
    const language_spec *language = choose_language(file, told, notes);
    if (!file->is_foreign && strlen(text) > MAX_CODE_BYTES) {
        char *size = text_format("%zu", (strlen(text) + 1023) >> 10);
        referee_stop(referee, TROUBLE_TOO_LONG, size);
        free(size);
    }
    if (!file->is_foreign && !text[strspn(text, " \n")] && (!language || file->source.form))
        referee_stop(referee, TROUBLE_NO_CODE, NULL);
    if (!language) referee_stop(referee, TROUBLE_UNKNOWN_LANGUAGE, NULL);
    code_read(&file->code, text, file->is_foreign || referee->stopped ? &other_language : language);
    if (!file->is_foreign) note_pieces(&file->source, notes);
    return language;
}
