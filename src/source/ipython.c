/* IPython's additions to Python. They are no Python, so no grammar of Python finds them. As in
 * IPython, they count only where a statement starts, or straight after its first `=`. */
#include "base/buffer.h"
#include "base/text.h"
#include "source/pieces.h"

static bool starts_with_any(const char *text, word_array words) {
    while (*words && !text_starts_with(text, *words)) words++;
    return *words;
}

static bool first_word_is(const char *text, word_array words) {
    return span_is_one_of(text, strcspn(text, " \t\n"), words);
}

/* The length of `In [1]: `, `   ...: `, `>>> ` or `... `, or 0. */
static size_t prompt_length(const char *line) {
    const char *at = line + strspn(line, " ");
    if (text_starts_with(at, "In [")) {
        at += strlen("In [") + strspn(at + strlen("In ["), "0123456789");
        if (!text_starts_with(at, "]:")) return 0;
        at += strlen("]:");
    } else if (text_starts_with(at, "...:")) {
        at += strlen("...:");
    } else if (first_word_is(line, WORDS(">>>", "..."))) {
        at += strlen(">>>");
    } else {
        return 0;
    }
    return (size_t)(at - line) + (*at == ' ');
}

/* A cell loses the indent of its first line, and its prompts if that line has one. */
static char *without_margin(const char *cell) {
    const char *first = line_start(cell, cell + strspn(cell, " \t\n"));
    size_t indent = strspn(first, " \t");
    bool has_prompts = prompt_length(first + indent) && first[indent] != '.';
    text_buffer text = {0};
    for (const char *line = cell; *line; line = line_after(line)) {
        if (strncmp(line, first, indent) == 0) line += indent;
        if (has_prompts) line += prompt_length(line);
        buffer_add(&text, line, line_length(line));
        buffer_putc(&text, '\n');
    }
    return buffer_take(&text);
}

/* The LF that ends a command, which a backslash continues. */
static const char *command_end(const char *at) {
    at += line_length(at);
    while (at[-1] == '\\' && at[1]) at += 1 + line_length(at + 1);
    return at;
}

/* The last byte of the string that opens at `at`. */
static const char *string_end(const char *at) {
    const char *quote = at;
    size_t marks = at[1] == *at && at[2] == *at ? 3 : 1;
    for (at += marks; at[1] && (marks == 3 || *at != '\n'); at++) {
        if (strncmp(at, quote, marks) == 0) return at + marks - 1;
        at += *at == '\\' && at[2];
    }
    return at - 1;
}

typedef struct {
    const char *command; /* where a magic or a shell command starts, if there is one */
    const char *end;     /* the LF after it all */
    bool asks_help;
} logical_line;

static logical_line read_logical_line(const char *start) {
    if (strchr("!%?,;/", *start)) return (logical_line){start, command_end(start), false};
    logical_line line = {0};
    bool has_assigned = false;
    const char *at = start;
    for (int depth = 0; at[1] && (*at != '\n' || depth > 0); at++) {
        if (!strchr(" \t#", *at)) line.asks_help = *at == '?';
        if (*at == '=' && !depth && !has_assigned) {
            const char *value = at + 1 + strspn(at + 1, " \t");
            if (strchr("!%", *value)) return (logical_line){value, command_end(value), false};
            has_assigned = true;
        }
        depth += (strchr("([{", *at) != NULL) - (depth && strchr(")]}", *at));
        if (*at == '#')
            at += line_length(at) - 1;
        else if (*at == '"' || *at == '\'')
            at = string_end(at);
        else
            at += *at == '\\' && at[1] == '\n' && at[2];
    }
    line.end = at;
    return line;
}

/* Colab's own modules, a call of IPython, or a magic without its `%`. */
static bool needs_notebook(const char *start) {
    const char *after = start + strcspn(start, " \n"), *value = start + strcspn(start, "=(\n");
    after += strspn(after, " ");
    value += strspn(value, "= ");
    return starts_with_any(start, WORDS("from google.colab", "import google.colab", "google.colab.",
                                        "drive.mount(", "drive.flush_and_unmount(", "files.upload(",
                                        "files.download(", "get_ipython().", "os.chdir('/content",
                                        "os.chdir(\"/content")) ||
           text_starts_with(value, "files.upload(") ||
           (first_word_is(start, WORDS("pip", "conda", "cd", "ls", "pwd", "cat", "mkdir")) &&
            !strchr("=,([:", *after) && !span_contains(after, line_length(after), "= "));
}

/* Returns where the next one starts. */
static const char *add_logical_line(text_buffer *code, const char *at) {
    const char *start = at + strspn(at, " \t");
    logical_line line = read_logical_line(start);
    const char *python = line.end; /* what is kept after the command */
    if (line.command && first_word_is(line.command, WORDS("%time"))) {
        buffer_add(code, at, (size_t)(line.command - at));
        python = line.command + strlen("%time");
        python += strspn(python, " \t");
    } else if (line.command && line.command > start &&
               !memchr(start, ',', (size_t)(line.command - start))) {
        buffer_printf(code, "%.*s[]", (int)(line.command - at), at);
        at = line.command;
    } else if (line.command || line.asks_help || needs_notebook(start)) {
        if (start > at) buffer_printf(code, "%.*spass", (int)(start - at), at);
    } else {
        python = at;
    }
    for (; at < python; at++) buffer_add(code, "\n", *at == '\n');
    buffer_add(code, python, (size_t)(line.end + 1 - python));
    return line.end + 1;
}

found_piece ipython_read(const char *cell) {
    char *text = without_margin(cell);
    const char *at = text, *first = text + strspn(text, " \t\n");
    bool is_file = first_word_is(first, WORDS("%%writefile", "%%file"));
    bool is_python = !text_starts_with(first, "%%") ||
                     first_word_is(first, WORDS("%%time", "%%timeit", "%%capture", "%%prun",
                                                "%%python", "%%python3", "%%pypy"));
    text_buffer code = {0};
    if (is_file) {
        for (; at < first; at++) buffer_add(&code, "\n", *at == '\n');
        buffer_puts(&code, first + line_length(first));
    }
    while (is_python && *at) at = add_logical_line(&code, at);
    free(text);
    return (found_piece){.code = buffer_take(&code), .is_file = is_file};
}
