/* Any bytes, read and adapted as a learner's source in some language. No line may move. */
#include "fuzz.h"

#include "base/utf8.h"
#include "fix/bundle.h"
#include "fix/rank.h"
#include "lang/code.h"
#include "lang/constructs.h"
#include "lang/harmless.h"
#include "source/patch.h"
#include "trace/probes.h"

#include <stdlib.h>

static int line_count(const char *text) {
    return line_number(text, text + strlen(text));
}

/* Counts without decoding: CR and LF are never part of another character, except in UTF-16. */
static int raw_line_count(const uint8_t *data, size_t size, bool is_utf16) {
    bool is_big = is_utf16 && (data[0] == 0 || data[0] == 0xFE) && data[1];
    size_t width = is_utf16 ? 2 : 1;
    int count = 1;
    for (size_t i = 0, previous = 0; i + width <= size; i += width) {
        size_t unit = is_utf16 ? data[i + is_big] + 256U * data[i + !is_big] : data[i];
        count += unit == '\r' || (unit == '\n' && previous != '\r');
        previous = unit;
    }
    return count;
}

static void expect_clean_utf8(const char *text) {
    uint32_t character;
    for (size_t length; *text; text += length) {
        length = utf8_decode(text, &character);
        assert(length && character != '\r');
    }
}

static void expect_lines_kept(const learner_code *code) {
    const adaptation *source = &code->adaptation;
    const char *text = code->tree.text;
    char *copy = adaptation_apply(source, adaptation_doubts(source));
    bool has_habit = false;
    for (note_kind kind = 0; kind < NOTE_COUNT; kind++) {
        assert(source->habits[kind].line <= line_count(text));
        has_habit |= source->habits[kind].line > 0;
        free(edits_apply(&source->habits[kind].to_submit, text));
    }
    assert(line_count(copy) == line_count(text) && (has_habit || text_equals(copy, text)));
    expect_clean_utf8(copy);
    free(copy);
    is_harmless(&code->tree, code->language);
    constructs_in(&code->tree);
}

/* Every edit that the search could try must lie within the text. */
static void expect_sound_candidates(const learner_source *source, const learner_code *code) {
    candidate_list list;
    candidates_find(&list, &code->tree, code->language);
    rank_candidates(&list, 1);
    for (size_t i = 0; i < list.edits.count; i++) {
        edit_list edits = {0};
        edit_write(&list.edits.items[i], &code->tree, &edits);
        for (size_t j = 0; j < edits.count; j++)
            assert(edits.items[j].offset + edits.items[j].length <= strlen(source->text));
        if (i == list.edits.count / 2 && patch_is_possible(source))
            free(patch_to_apply(source, &edits, "a", true));
        edits_release(&edits);
    }
    edit_bundle bundle;
    bundle_init(&bundle, &list);
    if (list.edits.count) free(bundle_write(&bundle));
    bundle_release(&bundle);
    candidates_release(&list);
}

static void read_as_code(const learner_source *source, const language_spec *language) {
    learner_code code;
    code_read(&code, source->text, language);
    expect_lines_kept(&code);
    if (language->edits) expect_sound_candidates(source, &code);
    if (language->probes) free(write_with_probes(&code));
    code_release(&code);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (source_form form = FORM_PLAIN; form <= FORM_NOTEBOOK; form++) {
        learner_source source;
        source_read(&source, (const char *)data, size, form);
        if (source.form == FORM_PLAIN)
            assert(line_count(source.text) == raw_line_count(data, size, source.is_utf16));
        language_of_code(&source, "");
        if (form == FORM_PLAIN) read_as_code(&source, languages[size % LANGUAGE_COUNT]);
        source_release(&source);
    }
    return 0;
}
