/* Tools speak of baem's copy of the source. The learner knows only their own file. */
#include "check/steps.h"

typedef struct {
    const char *at;
    size_t length;
} trimmed_line;

static trimmed_line trimmed(const char *line) {
    line += strspn(line, " \t");
    return (trimmed_line){line, line_length(line)};
}

/* Copies the learner's line if `said` starts with baem's version of it, and returns the length of
 * that version; or 0. */
static size_t restore_line(const char *own, const char *built, const char *said,
                           text_buffer *quote) {
    for (; *built && *own; built = line_after(built), own = line_after(own)) {
        size_t length = line_length(built), indent = strspn(built, " \t");
        bool is_same = length == line_length(own) && memcmp(built, own, length) == 0;
        if (is_same || indent == length) continue;
        bool keeps_indent = indent && strncmp(said, built, length) == 0;
        trimmed_line from = keeps_indent ? (trimmed_line){built, length} : trimmed(built);
        trimmed_line to = keeps_indent ? (trimmed_line){own, line_length(own)} : trimmed(own);
        if (line_length(said) != from.length || strncmp(said, from.at, from.length) != 0) continue;
        buffer_add(quote, to.at, to.length);
        return from.length;
    }
    return 0;
}

/* `rest` follows the copy's name. Returns what is left of it. */
static const char *put_place(const learner_file *file, const char *rest, text_buffer *quote) {
    buffer_puts(quote, file->name);
    const char *number = number_after_name(rest);
    if (!number || file->source.form != FORM_NOTEBOOK) return rest;
    char *end;
    source_place place = source_place_of(&file->source, (int)strtol(number, &end, 10));
    buffer_printf(quote, "%s, cell %d, line %d", *rest == '"' ? "\"" : "", place.cell, place.line);
    return end;
}

char *quote_tool(const game_referee *referee, const learner_file *file, const char *built,
                 const output_capture *said, int head, int tail) {
    char *excerpt = capture_excerpt(said, head, tail);
    text_buffer quote = {0};
    for (const char *at = excerpt; *at;) {
        bool may_start_code = at == excerpt || at[-1] == ' ' || at[-1] == '\n';
        size_t restored = may_start_code ? restore_line(file->source.text, built, at, &quote) : 0;
        size_t name_length = restored ? 0 : copy_name_at(referee, at);
        if (name_length)
            at = put_place(file, at + name_length, &quote);
        else if (restored)
            at += restored;
        else
            buffer_putc(&quote, *at++);
    }
    free(excerpt);
    return buffer_take(&quote);
}

char *game_on_one_line(const baem_game *game) {
    char *text = must_have(game_to_text(game));
    for (char *at = text; *at; at++)
        if (*at == '\n') *at = at[1] ? ' ' : '\0';
    return text;
}
