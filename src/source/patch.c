#include "source/patch.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"

typedef struct {
    char mark; /* -, + or a space */
    const char *text;
    size_t length; /* with its LF */
} diff_row;

typedef LIST(diff_row) row_list;

static row_list rows_of(const char *text, char mark) {
    row_list rows = {0};
    for (; *text; text = line_after(text))
        LIST_ADD(&rows, (diff_row){mark, text, (size_t)(line_after(text) - text)});
    return rows;
}

/* The ends of both texts agree too. */
static bool agree(const row_list *old, size_t a, const row_list *new, size_t b) {
    if (a >= old->count || b >= new->count) return a >= old->count && b >= new->count;
    return old->items[a].length ==
           new->items[b].length &&memcmp(old->items[a].text, new->items[b].text,
                                         old->items[a].length) == 0;
}

/* The nearest place at which the texts agree again, and not by one stray line. Edits are small: if
 * no place is near, all the lines looked at count as changed, which keeps the time linear. */
static void find_agreement(const row_list *old, size_t *a, const row_list *new, size_t *b) {
    enum { MAX_DISTANCE = 128 };
    for (size_t distance = 1; distance <= MAX_DISTANCE; distance++) {
        for (size_t gone = 0; gone <= distance; gone++) {
            size_t i = *a + gone, j = *b + distance - gone;
            if (agree(old, i, new, j) && (2 * gone == distance || agree(old, i + 1, new, j + 1))) {
                *a = i;
                *b = j;
                return;
            }
        }
    }
    *a += MAX_DISTANCE / 2;
    *b += MAX_DISTANCE / 2;
}

static row_list diff_lines(const char *old_text, const char *new_text) {
    row_list old = rows_of(old_text, '-'), new = rows_of(new_text, '+'), diff = {0};
    for (size_t a = 0, b = 0; a < old.count || b < new.count;) {
        if (a < old.count && agree(&old, a, &new, b)) {
            old.items[a].mark = ' ';
            LIST_ADD(&diff, old.items[a++]);
            b++;
            continue;
        }
        size_t old_end = a, new_end = b;
        find_agreement(&old, &old_end, &new, &new_end);
        while (a < MIN(old_end, old.count)) LIST_ADD(&diff, old.items[a++]);
        while (b < MIN(new_end, new.count)) LIST_ADD(&diff, new.items[b++]);
    }
    free(old.items);
    free(new.items);
    return diff;
}

static bool is_shown(const row_list *diff, size_t row, size_t context) {
    for (size_t i = row - MIN(row, context); i <= row + context && i < diff->count; i++)
        if (diff->items[i].mark != ' ') return true;
    return false;
}

/* Writes the saved file anew while it walks the program's text. A saved line is a margin, such as
 * the mark of a quotation, and then the text's line. Prose and fences are all margin. */
typedef struct {
    const learner_source *source;
    bool drops_fences;
    const char *line_end; /* for new lines */
    const char *at;       /* in the text */
    const char *saved;    /* the start of the same line */
    int number;
    size_t pieces_begun;
    text_buffer margin; /* for new lines */
    text_buffer out;
    bool is_mid_line; /* of `out` */
} file_writer;

static size_t margin_length(const char *saved, const char *line) {
    size_t length = strcspn(saved, "\r\n");
    return length - MIN(length, line_length(line));
}

/* A blank line may lack part of its block's margin, so new lines get the widest. */
static void begin_line(file_writer *file) {
    if (file->pieces_begun == file->source->piece_count) return;
    code_piece piece = file->source->pieces[file->pieces_begun];
    if (piece.first_line != file->number) return;
    file->pieces_begun++;
    buffer_release(&file->margin);
    const char *saved = file->saved, *line = file->at;
    for (int i = 0; i < piece.line_count && !file->drops_fences; i++) {
        size_t length = margin_length(saved, line);
        if (length > file->margin.length) {
            buffer_release(&file->margin);
            for (const char *at = saved; at < saved + length; at++)
                buffer_add(&file->margin, strchr(">\t", *at) ? at : " ", 1);
        }
        saved = line_after(saved);
        line = line_after(line);
    }
}

static bool is_in_program(const file_writer *file) {
    if (!file->pieces_begun) return !file->source->piece_count;
    code_piece piece = file->source->pieces[file->pieces_begun - 1];
    return file->number < piece.first_line + piece.line_count;
}

static void put_new(file_writer *file, char c) {
    if (!file->is_mid_line) buffer_puts(&file->out, buffer_text(&file->margin));
    file->is_mid_line = c != '\n';
    if (c == '\n')
        buffer_puts(&file->out, file->line_end);
    else
        buffer_putc(&file->out, c);
}

static void put_prose(file_writer *file) {
    if (file->is_mid_line) put_new(file, '\n');
    if (!file->drops_fences || strspn(file->saved, " \t\r") == line_length(file->saved))
        buffer_add(&file->out, file->saved, (size_t)(line_after(file->saved) - file->saved));
}

static void put_old(file_writer *file) {
    const char *at = file->at, *saved = file->saved;
    if (!file->is_mid_line && (at == file->source->text || at[-1] == '\n')) {
        if (!file->drops_fences) buffer_add(&file->out, saved, margin_length(saved, at));
        file->is_mid_line = true;
    }
    if (*at != '\n' || !file->is_mid_line) {
        put_new(file, *at);
        return;
    }
    const char *end = saved + strcspn(saved, "\r\n");
    buffer_add(&file->out, end, (size_t)(line_after(end) - end));
    file->is_mid_line = !*end;
}

static void walk_to(file_writer *file, const char *end, bool keeps) {
    while (file->at < end) {
        if (!is_in_program(file))
            put_prose(file);
        else if (keeps)
            put_old(file);
        if (*file->at++ != '\n') continue;
        file->saved = line_after(file->saved);
        file->number++;
        begin_line(file);
    }
}

static char *change_saved(const learner_source *source, const char *saved, const edit_list *edits,
                          bool drops_fences) {
    const char *text = source->text;
    size_t bom = text_starts_with(saved, "\uFEFF") ? strlen("\uFEFF") : 0;
    file_writer file = {.source = source,
                        .drops_fences = drops_fences && source->form == FORM_FENCED,
                        .line_end = strchr(saved, '\r') ? "\r\n" : "\n",
                        .at = text,
                        .saved = saved + bom,
                        .number = 1};
    buffer_add(&file.out, saved, bom);
    begin_line(&file);
    for (size_t i = 0; i < edits->count; i++) {
        text_edit edit = edits->items[i];
        if (text + edit.offset < file.at) continue;
        walk_to(&file, text + edit.offset, true);
        for (const char *at = edit.text; *at; at++) put_new(&file, *at);
        walk_to(&file, text + edit.offset + edit.length, false);
    }
    walk_to(&file, strchr(text, '\0'), true);
    for (; source->piece_count && *file.saved; file.saved = line_after(file.saved))
        put_prose(&file);
    buffer_release(&file.margin);
    return buffer_take(&file.out);
}

char *patch_to_read(const learner_source *source, const edit_list *edits, bool drops_fences) {
    char *whole =
        drops_fences && source->form == FORM_FENCED ? with_plain_line_ends(source->saved) : NULL;
    char *changed =
        whole ? change_saved(source, whole, edits, true) : edits_apply(edits, source->text);
    row_list diff = diff_lines(whole ? whole : source->text, changed);
    text_buffer out = {0};
    for (size_t i = 0; i < diff.count; i++) {
        if (!is_shown(&diff, i, 1)) continue;
        if (out.length && !is_shown(&diff, i - 1, 1)) buffer_puts(&out, "  ...\n");
        diff_row row = diff.items[i];
        buffer_printf(&out, "%c %.*s\n", row.mark, (int)line_length(row.text), row.text);
    }
    free(diff.items);
    free(changed);
    free(whole);
    return buffer_take(&out);
}

bool patch_is_possible(const learner_source *source) {
    for (const char *at = strchr(source->saved, '\r'); at; at = strchr(at + 1, '\r'))
        if (at[1] != '\n') return false;
    return !source->is_utf16 && source->form != FORM_NOTEBOOK;
}

/* The diff is UTF-8, so of a file in another encoding it can quote only ASCII. */
static bool quotes_exactly(const learner_source *source, const row_list *diff, size_t context) {
    for (size_t i = 0; i < diff->count; i++) {
        diff_row row = diff->items[i];
        size_t length = is_shown(diff, i, context) ? row.length : 0;
        for (const char *at = row.text; at < row.text + length; at++)
            if ((*at & 0x80 && !source->is_utf8) || (*at == source->stand_in && row.mark != '+'))
                return false;
    }
    return true;
}

/* git takes no `.` in a path, and none that leaves the folder: such a file goes by its name. */
static void put_path(text_buffer *out, const char *start, const char *path) {
    if (*path == '/' || text_starts_with(path, "../") || strstr(path, "/../"))
        path = strrchr(path, '/') + 1;
    const char *quote = strpbrk(path, "\"\\\t\r\n") ? "\"" : "";
    buffer_printf(out, "%.4s%s%s", start, quote, start + 4);
    for (const char *at = path; *at; at++) {
        bool starts_name = at == path || at[-1] == '/';
        if (starts_name && (*at == '/' || text_starts_with(at, "./")))
            at += *at == '.';
        else
            buffer_printf(out, strchr("\"\\\t\r\n", *at) ? "\\%03o" : "%c", *at);
    }
    buffer_printf(out, "%s%s\n", quote, strchr(path, ' ') ? "\t" : "");
}

static void put_hunks(text_buffer *out, const row_list *diff, size_t context) {
    size_t old = 0, new = 0; /* lines before the hunk */
    for (size_t row = 0; row < diff->count; row++, old++, new ++) {
        size_t end = row, gone = 0, come = 0;
        for (; end < diff->count && is_shown(diff, end, context); end++) {
            gone += diff->items[end].mark != '+';
            come += diff->items[end].mark != '-';
        }
        if (end == row) continue;
        buffer_printf(out, "@@ -%zu,%zu +%zu,%zu @@\n", old + (gone > 0), gone, new + (come > 0),
                      come);
        for (; row < end; row++) {
            diff_row line = diff->items[row];
            buffer_putc(out, line.mark);
            buffer_add(out, line.text, line.length);
            if (line.text[line.length - 1] != '\n')
                buffer_puts(out, "\n\\ No newline at end of file\n");
        }
        old += gone;
        new += come;
    }
}

char *patch_to_apply(const learner_source *source, const edit_list *edits, const char *name,
                     bool drops_fences) {
    if (!patch_is_possible(source)) return NULL;
    char *changed = change_saved(source, source->saved, edits, drops_fences);
    row_list diff = diff_lines(source->saved, changed);
    size_t context = 3;
    while (context && !quotes_exactly(source, &diff, context)) context--;
    text_buffer out = {0};
    if (!text_equals(changed, source->saved) && quotes_exactly(source, &diff, context)) {
        put_path(&out, "--- a/", name);
        put_path(&out, "+++ b/", name);
        put_hunks(&out, &diff, context);
    }
    free(diff.items);
    free(changed);
    return out.text;
}
