/* The words and the environment that a child is started with. */
#include "posix/platform.h"
#include "posix/program.h"
#include "posix/sandbox.h"

#include <stdio.h>

/* The environment may hold secrets, so a program gets only what finds and starts a toolchain. */
static const word_array toolchain_variables =
    WORDS("HOME", "LD_LIBRARY_PATH", "JAVA_HOME", "PYTHONHOME", "GOROOT", "GOCACHE", "RUSTUP_HOME",
          "RUSTUP_TOOLCHAIN", "DEVELOPER_DIR", "SDKROOT", "CONDA_BUILD_SYSROOT", "PYENV_ROOT",
          "PYENV_VERSION", "ASDF_DATA_DIR", "MISE_DATA_DIR");

static void inherit(string_list *environment, word_array names) {
    for (; *names; names++)
        if (getenv(*names)) strings_add(environment, "%s=%s", *names, getenv(*names));
}

void make_environment(host_program *program) {
    string_list *environment = &program->environment;
    const char *scratch = program->scratch.path;
    strings_add_all(environment,
                    WORDS("BAEM_SERVE=1", platform_locale, "PYTHONUTF8=1", "PYTHONHASHSEED=0",
                          "PYTHON_COLORS=0", "FORCE_COLOR=0", "NO_COLOR=1", "RUST_BACKTRACE=0",
                          "UBSAN_OPTIONS=print_stacktrace=1",
                          "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0"));
    strings_add(environment, "TMPDIR=%s", scratch);
    strings_add(environment, "BAEM_FILE=%s/%s", scratch, program->source_name);
    inherit(environment, WORDS("PATH"));
    if (program->bwrap)
        strings_add(environment, "HOME=%s", scratch);
    else
        inherit(environment, toolchain_variables);
}

static void add_filled(string_list *command, const host_program *program, const char *word) {
    enum { JUDGE_STACK_KB = 65536 };
    const build_job *job = &program->job;
    if (text_equals(word, "{dialect}") && is_older(job->tool_version, job->language->dialect_since))
        return;
    char heap[24], stack[24];
    snprintf(heap, sizeof heap, "%lld", (long long)job->limits.memory_kb);
    /* A runtime that is promised more stack than there is dies where it should have thrown. */
    snprintf(stack, sizeof stack, "%lld",
             (long long)MIN(JUDGE_STACK_KB, process_stack_kb() * 15 / 16));
    const char *blanks[][2] = {{"{tool}", program->tools->tools[0].path},
                               {"{tool2}", program->tools->tools[1].path},
                               {"{dir}", program->scratch.path},
                               {"{entry}", job->entry},
                               {"{dialect}", job->is_newer_dialect ? job->language->newer_dialect
                                                                   : job->language->dialect},
                               {"{heap}", heap},
                               {"{stack}", stack}};
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        const char *at = strstr(word, blanks[i][0]);
        if (!at) continue;
        strings_add(command, "%.*s%s%s", (int)(at - word), word, blanks[i][1],
                    at + strlen(blanks[i][0]));
        return;
    }
    strings_add(command, "%s", word);
}

/* Whether a word of the script is the file. A bare first word is a command from PATH. */
static bool names_file(const char *script, const char *file) {
    static const char separators[] = " \t\n;&|<>()'\"=/";
    const char *slash = strrchr(file, '/'), *name = slash ? slash + 1 : file;
    for (const char *at = strstr(script, name); at; at = strstr(at + 1, name))
        if (at > script && strchr(separators, at[-1]) && strchr(separators, at[strlen(name)]))
            return true;
    return false;
}

/* A plain path means the same within any quotes. Any other reaches the shell as a variable, and
 * never as part of its script. */
static void add_path(text_buffer *script, const host_program *program, char quote) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
    const char *folder = program->scratch.path;
    if (!folder[strspn(folder, plain)])
        buffer_printf(script, "%s/%s", folder, program->source_name);
    else
        buffer_puts(script, quote == '"'    ? "${BAEM_FILE}"
                            : quote == '\'' ? "'\"$BAEM_FILE\"'"
                                            : "\"$BAEM_FILE\"");
}

/* A --run command that neither has {} nor names the file gets it as a last argument, unless it is
 * to run what --build has made. */
static void add_script(string_list *command, const host_program *program, const char *given) {
    const char *file = program->job.file;
    text_buffer script = {0};
    char quote = '\0';
    for (const char *at = given; *at; at++) {
        if (*at == quote || (!quote && (*at == '"' || *at == '\'')))
            quote = (char)(quote ? 0 : *at);
        if (file && text_starts_with(at, "{}")) {
            add_path(&script, program, quote);
            at++;
        } else {
            buffer_putc(&script, *at);
        }
    }
    if (file && !program->host->build_command && !strstr(given, "{}") && !names_file(given, file)) {
        buffer_putc(&script, ' ');
        add_path(&script, program, '\0');
    }
    strings_add_all(command, WORDS("/bin/sh", "-c", buffer_text(&script), "sh"));
    strings_add(command, "%s/%s", program->scratch.path, program->source_name);
    buffer_release(&script);
}

string_list make_command(const host_program *program, word_array words, const char *folder) {
    string_list command = {0};
    if (program->bwrap)
        sandbox_wrap(&command, program->bwrap, program->tools, program->scratch.path, folder);
    if (!program->tools) add_script(&command, program, *words);
    for (; program->tools && *words; words++) add_filled(&command, program, *words);
    return command;
}
