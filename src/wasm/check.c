/* The page's first view. An instance of the module makes one check, and then tells of it as often
 * as it is asked: also while the search goes on, or after it was stopped. */
#include "check/check.h"
#include "base/array.h"
#include "view/report/diagnosis.h"
#include "view/report/html.h"
#include "view/report/notes.h"
#include "view/steps/steps.h"
#include "wasm/bridge.h"

#include <locale.h>

IMPORT(diagnosed) void page_diagnosed(void);

static check_report report;

/* The text to edit: a notebook's code, or else the whole file. */
EXPORT(decode) char *decode(const char *file, const char *bytes, size_t size) {
    setlocale(LC_CTYPE, "C.UTF-8"); /* wasi-libc's iconv writes UTF-8 in no other */
    learner_source source;
    source_read(&source, bytes, size, source_form_of(file));
    char *text = text_format("%s", source.form == FORM_NOTEBOOK ? source.text : source.saved);
    source_release(&source);
    return text;
}

/* As JSON, and null if neither the name nor the code tells it. */
EXPORT(language) char *language(const char *file, const char *text, const char *chosen_id) {
    const language_spec *named = language_of(file), *chosen = language_named(chosen_id);
    learner_source source;
    source_read(&source, text, strlen(text), source_form_of(file));
    text_buffer about = {0};
    const language_spec *told = named ? named : language_of_code(&source, file);
    /* A script and a module share their id. */
    if (!chosen || (told && text_equals(told->id, chosen->id))) chosen = told;
    source_release(&source);
    json_writer json = {.buffer = &about};
    if (chosen) {
        json_begin_object(&json, NULL);
        json_string(&json, "id", chosen->id);
        json_string(&json, "title", chosen->title);
        json_string(&json, "file", *file ? file : chosen->source_name);
        json_end_object(&json);
    } else {
        json_null(&json, NULL);
    }
    return buffer_take(&about);
}

static void on_diagnosed(void *context, const check_report *so_far) {
    (void)context;
    (void)so_far;
    page_diagnosed();
}

/* With the command's defaults, so that both find the same. `file` must stay. Unless `game` is
 * empty, that is the only one played. */
EXPORT(check)
void check(const char *file, const char *text, const char *chosen_id, const char *game) {
    static game_suite suite;
    static const game_list no_games;
    report = (check_report){.file = file};
    if (!*game) suite_build(&suite);
    check_settings settings = {.plan = {.suite = &suite, .own_games = &no_games, .seed = 1},
                               .language = language_named(chosen_id),
                               .reveal = REVEAL_FIX,
                               .steps = STEPS_OF_FAILURE,
                               .only_game = *game ? must_have(game_from_text(game)) : NULL,
                               .diagnosed = on_diagnosed};
    check_solution(&page_host, &settings, text, strlen(text), &report);
    baem_game_free(settings.only_game);
}

static void put_stage_list(json_writer *json, locale_id locale) {
    json_begin_array(json, "stages");
    for (stage_id stage = 0; report.found.runs && stage < STAGE_COUNT; stage++) {
        json_begin_object(json, NULL);
        json_string(json, "title", message_text(locale, stage_title(stage)));
        json_bool(json, "passed", report.found.stages_passed[stage]);
        json_end_object(json);
    }
    json_end_array(json);
}

/* The `Report` of web/app/views/result.js. */
EXPORT(report) char *tell_report(locale_id locale) {
    check_report told = report;
    /* The page has its own ways to show these. */
    static const note_kind unsaid[] = {NOTE_NO_SANITIZER_BUILD, NOTE_NO_SEARCH,
                                       NOTE_LANGUAGE_FROM_CODE, NOTE_LANGUAGE_AS_TOLD};
    for (size_t i = 0; i < COUNT_OF(unsaid); i++) told.notes[unsaid[i]].given = false;
    /* The jar, unlike a worker, is no sandbox. */
    if (report.language == &java_language)
        told.notes[NOTE_NO_SEARCH] = report.notes[NOTE_NO_SEARCH];
    text_buffer text = {0}, html = {0};
    json_writer json = {.buffer = &text};
    json_begin_object(&json, NULL);
    json_string(&json, "verdict", verdict_code(report.verdict));
    json_int(&json, "seconds", report.found.counterexample.right);
    put_report_facts(html_writer(&html, locale), &told);
    json_take(&json, "facts", &html);
    put_stage_list(&json, locale);
    json_begin_array(&json, "levels"); /* the last holds the fix as well, folded away */
    for (reveal_level reveal = REVEAL_INPUT; reveal <= REVEAL_LINE; reveal++) {
        check_report level = report_revealed(&told, reveal);
        put_report_html(html_writer(&html, locale), &level, false);
        json_take(&json, NULL, &html);
    }
    json_end_array(&json);
    json_begin_array(&json, "lines");
    for (size_t i = 0; i < report.faulty.count; i++)
        json_int(&json, NULL, report.faulty.lines[i].line);
    json_end_array(&json);
    json_end_object(&json);
    return buffer_take(&text);
}

/* The `Followed` of web/app/views/follow.js. */
EXPORT(steps) char *tell_steps(locale_id locale) {
    text_buffer text = {0};
    json_writer json = {.buffer = &text};
    json_begin_object(&json, NULL);
    if (report.timeline) {
        char *game = must_have(game_to_text(report.timeline->game));
        json_string(&json, "game", game);
        free(game);
        json_steps(&json, "steps", locale, &report);
        json_begin_array(&json, "departures");
        for (reveal_level reveal = REVEAL_INPUT; reveal <= REVEAL_LINE; reveal++) {
            check_report level = report_revealed(&report, reveal);
            json_steps_departure(&json, NULL, locale, &level);
        }
        json_end_array(&json);
    } else if (!report.logic_right || !report.found.runs) {
        (report.verdict ? put_why_no_steps : put_trouble)(json_begin_text(&json, "whyNot", locale),
                                                          &report);
        json_end_string(&json);
    }
    json_end_object(&json);
    return buffer_take(&text);
}
