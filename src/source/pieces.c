#include "source/pieces.h"

#include "base/array.h"
#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    size_t length;
    int reads; /* lines that read input */
    bool is_code, is_solution;
} piece_traits;

static bool line_mentions(const char *line, word_array words) {
    while (*words && !span_contains(line, line_length(line), *words)) words++;
    return *words;
}

static piece_traits traits_of(const char *code) {
    piece_traits traits = {.length = strlen(code)};
    traits.is_code = text_mentions(code, WORDS("(", "=", "import ", "#include"));
    if (traits.length > MAX_CODE_BYTES) return traits;
    for (const char *line = code; *line; line = line_after(line))
        traits.reads += line_mentions(line, WORDS("input(", "stdin", "scanf", "cin", "System.in",
                                                  "readFile", "readl", "readL", "Scan", "open("));
    traits.is_solution =
        traits.reads && text_mentions(code, WORDS("'L'", "'D'", "\"L\"", "\"D\"")) &&
        text_mentions(code, WORDS("print", "Print", "cout", "console.log", "write"));
    return traits;
}

/* People put their final attempt last. A far shorter one is a snippet. SIZE_MAX for none. */
static size_t find_solution(const piece_list *list, const piece_traits *traits) {
    size_t longest = 0, found = SIZE_MAX;
    for (size_t i = 0; i < list->count; i++)
        if (traits[i].is_solution) longest = MAX(longest, traits[i].length);
    for (size_t i = 0; i < list->count; i++)
        if (traits[i].is_solution && 2 * traits[i].length >= longest) found = i;
    return found;
}

/* A block or a file stands alone. A cell also needs what the cells above it define. Where no piece
 * is a whole solution, the program is told in parts, and all of them are needed. */
static bool is_needed(const piece_list *list, const piece_traits *traits, size_t index,
                      size_t solution) {
    enum { READS_OF_A_WHOLE_GAME = 4 };
    bool is_part = traits[index].is_code && !list->items[index].is_file;
    if (solution == SIZE_MAX) return is_part;
    if (!list->items[solution].place.cell || list->items[solution].is_file)
        return index == solution;
    if (traits[solution].reads < READS_OF_A_WHOLE_GAME) return is_part;
    return index == solution || (index < solution && is_part && !traits[index].reads);
}

/* Blank lines put each piece on its own line number, unless that is taken, or lies behind so much
 * of a notebook's output that the blank lines would crowd out the code. */
static void keep_program(learner_source *source, const piece_list *all) {
    piece_traits *traits = xcalloc(all->count, sizeof *traits);
    for (size_t i = 0; i < all->count; i++) traits[i] = traits_of(all->items[i].code);
    size_t solution = find_solution(all, traits);
    text_buffer text = {0};
    source->pieces = xcalloc(all->count, sizeof *source->pieces);
    int line = 1;
    for (size_t i = 0; i < all->count; i++) {
        if (!is_needed(all, traits, i, solution)) continue;
        const char *code = all->items[i].code;
        code_piece piece = all->items[i].place;
        if (!piece.cell || piece.first_line < MAX_CODE_BYTES / 4)
            for (; line < piece.first_line; line++) buffer_putc(&text, '\n');
        buffer_puts(&text, code);
        piece.first_line = line;
        piece.line_count = line_number(code, code + traits[i].length) - 1;
        line += piece.line_count;
        source->pieces[source->piece_count++] = piece;
    }
    free(traits);
    free(source->text);
    source->text = buffer_take(&text);
}

/* Whether a line at the left edge is plainly a program's, and no prose. */
static bool is_bare_code(const char *line) {
    size_t length = line_length(line);
    if (!length || strchr(" \t>-*", *line) || memchr(line, '`', length)) return false;
    return strchr(";{}", line[length - 1]) ||
           line_mentions(line, WORDS("(input(", "= input(", "sys.stdin")) ||
           span_is_one_of(line, strcspn(line, " <\n"), WORDS("import", "#include", "def"));
}

/* A fence between the first line and the last of a source is part of a comment or a string. And a
 * program that was saved under a post's name has indented lines, which are no blocks. */
static bool read_markdown(learner_source *source, piece_list *list) {
    const char *text = source->text, *first = text + strspn(text, " \t\n"), *last = first;
    int fences = 0;
    bool has_bare_code = false;
    for (const char *line = text; *line; line = line_after(line)) {
        fences += fence_length(line) > 0;
        has_bare_code = has_bare_code || (source->form == FORM_POST && is_bare_code(line));
        if (strspn(line, " \t") < line_length(line)) last = line;
    }
    bool opens = fence_length(first), closes = fence_length(last) && !last[strspn(last, " \n`~")];
    if (source->form == FORM_PLAIN && (opens || closes)) source->form = FORM_FENCED;
    if (!fences && has_bare_code) source->form = FORM_PLAIN;
    if (source->form == FORM_PLAIN) return true;
    if (fences == 1 && closes && !opens && (source->form == FORM_FENCED || has_bare_code)) {
        /* The opening fence was not copied along. */
        LIST_ADD(list, (found_piece){.code = text_copy(text, (size_t)(last - text))});
        return true;
    }
    if (!post_read(text, source->form == FORM_FENCED, list)) return false;
    if (!fences && !list->count) source->form = FORM_PLAIN;
    return true;
}

void pieces_extract(learner_source *source) {
    const char *text = source->text, *first = text + strspn(text, " \t\n");
    piece_list all = {0};
    if (*first == '{' && first[1 + strspn(first + 1, " \t\n")] == '"' &&
        strstr(text, "\"cell_type\""))
        source->form = FORM_NOTEBOOK;
    bool is_read =
        source->form == FORM_NOTEBOOK ? notebook_read(text, &all) : read_markdown(source, &all);
    if (is_read && source->form != FORM_PLAIN) keep_program(source, &all);
    for (size_t i = 0; i < all.count; i++) free(all.items[i].code);
    free(all.items);
}
