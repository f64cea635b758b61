#include "posix/toolbox.h"

#include "base/array.h"
#include "base/string_list.h"
#include "posix/process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS has it in no header

static bool is_program(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && access(path, X_OK) == 0;
}

/* Relative folders are left out: the current one may hold other people's files. */
bool find_on_path(word_array names, char path[PATH_MAX]) {
    for (; *names; names++) {
        const char *folder = getenv("PATH");
        for (folder = folder ? folder : "/usr/bin:/bin"; *folder;) {
            size_t length = strcspn(folder, ":");
            snprintf(path, PATH_MAX, "%.*s/%s", (int)length, folder, *names);
            if (*folder == '/' && is_program(path)) return true;
            folder += length + (folder[length] == ':');
        }
    }
    return false;
}

bool has_tools(const language_spec *language) {
    char path[PATH_MAX];
    for (const tool_spec *tool = language->tools; tool < language->tools + MAX_TOOLS; tool++)
        if (tool->names && !find_on_path(tool->names, path)) return false;
    return true;
}

/* Returns whether the tool ended well. */
static bool ask(const char *path, word_array arguments, run_result *answer) {
    string_list command = {0};
    strings_add(&command, "%s", path);
    strings_add_all(&command, arguments);
    process_spec spec = {.arguments = command.items,
                         .environment = environ,
                         .input_fd = open("/dev/null", O_RDONLY | O_CLOEXEC),
                         .cpu_ms_alone = 30000};
    child_process child;
    bool started = process_start(&spec, &child) == 0;
    if (started) process_watch(&child, (run_limits){20000, 20000, 1 << 20}, answer);
    if (spec.input_fd >= 0) close(spec.input_fd);
    strings_release(&command);
    return started && run_succeeded(answer);
}

static bool is_script(const char *path) {
    char start[2] = "";
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool is = read(fd, start, sizeof start) == sizeof start && memcmp(start, "#!", 2) == 0;
    if (fd >= 0) close(fd);
    return is;
}

/* A version manager's shim can take ten times as long to start as the interpreter behind it. */
static bool look_behind_shim(const tool_spec *spec, found_tool *tool) {
    run_result answer = {0};
    char path[PATH_MAX];
    if (!ask(tool->path, spec->locate, &answer)) return false;
    size_t length = line_length(answer.out.text);
    snprintf(path, sizeof path, "%.*s%s", (int)length, answer.out.text,
             spec->below ? spec->below : "");
    if (*path != '/' || !is_program(path)) return true;
    memcpy(tool->path, path, sizeof path);
    tool->home_length = spec->below ? length : 0;
    return true;
}

/* Homebrew keeps openjdk off PATH, where macOS has stubs that only ask for a JDK. */
static bool find_in_keg(const char *name, char path[PATH_MAX]) {
    const char *prefixes[] = {getenv("HOMEBREW_PREFIX"), "/opt/homebrew", "/usr/local"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (!prefixes[i]) continue;
        snprintf(path, PATH_MAX, "%s/opt/openjdk/bin/%s", prefixes[i], name);
        if (is_program(path)) return true;
    }
    return false;
}

static bool find_tool(const tool_spec *spec, bool for_sandbox, found_tool *tool) {
    char in_keg[PATH_MAX];
    run_result answer = {0};
    bool found = find_on_path(spec->names, tool->path);
    if (find_in_keg(*spec->names, in_keg) &&
        !(found && ask(tool->path, WORDS("-version"), &answer))) {
        memcpy(tool->path, in_keg, sizeof in_keg);
        return true;
    }
    bool may_hide = found && spec->locate && (for_sandbox || spec->below || is_script(tool->path));
    return may_hide ? look_behind_shim(spec, tool) : found;
}

static int version_of(const char *path, word_array arguments) {
    run_result answer = {0};
    if (!ask(path, arguments, &answer)) return 0;
    const char *text = answer.out.length ? answer.out.text : answer.err.text;
    char *end;
    long major = strtol(text + strcspn(text, "0123456789"), &end, 10);
    long minor = *end == '.' ? strtol(end + 1, NULL, 10) : 0;
    return major < 1000 && minor < 100 ? (int)VERSION(major, minor) : 0;
}

const language_tools *toolbox_find(tool_box *box, const language_spec *language, bool for_sandbox) {
    size_t index = 0;
    while (languages[index] != language) index++;
    language_tools *found = &box->by_language[index];
    pthread_mutex_lock(&box->lock);
    for (int i = 0; !found->searched && !found->missing && i < MAX_TOOLS; i++) {
        const tool_spec *spec = &language->tools[i];
        if (spec->names && !find_tool(spec, for_sandbox, &found->tools[i]))
            found->missing = *spec->names;
        else if (spec->version)
            found->version = version_of(found->tools[i].path, spec->version);
    }
    found->searched = true;
    pthread_mutex_unlock(&box->lock);
    return found;
}
