#include "posix/sandbox.h"

#include <glob.h>
#include <stdlib.h>

/* Not all of /usr, since people keep their work in /usr/src, and of /etc only what tools need. */
static const word_array system_folders =
    WORDS("/bin", "/sbin", "/lib", "/lib32", "/lib64", "/usr/bin", "/usr/sbin", "/usr/lib",
          "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share",
          "/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
          "/usr/local/include", "/etc/alternatives", "/etc/ld.so.cache", "/etc/crypto-policies");

static void expose(string_list *command, const char *path, size_t length, const char *below) {
    strings_add(command, "--ro-bind-try");
    for (int i = 0; i < 2; i++) strings_add(command, "%.*s%s", (int)length, path, below);
}

static bool is_system_tool(const char *path) {
    for (word_array folder = system_folders; *folder; folder++)
        if (text_starts_with(path, *folder) && path[strlen(*folder)] == '/') return true;
    return false;
}

/* A tool such as ~/.pyenv/versions/3.12/bin/python3 needs the folders beside its own. The folder
 * above them stays hidden: for ~/bin/node that is the home folder. */
static void expose_tool(string_list *command, const char *path) {
    word_array parts =
        WORDS("/bin", "/lib", "/lib64", "/libexec", "/include", "/conf", "/jre", "/pyvenv.cfg",
              "/build.txt", "/x86_64-conda-linux-gnu", "/aarch64-conda-linux-gnu");
    if (is_system_tool(path)) return;
    size_t length = (size_t)(strrchr(path, '/') - path);
    if (length < strlen("/bin") || !text_starts_with(path + length - strlen("/bin"), "/bin")) {
        expose(command, path, strlen(path), "");
        return;
    }
    for (word_array part = parts; *part; part++)
        expose(command, path, length - strlen("/bin"), *part);
}

static void expose_tools(string_list *command, const found_tool tools[MAX_TOOLS]) {
    for (const found_tool *tool = tools; tool < tools + MAX_TOOLS && *tool->path; tool++) {
        char target[PATH_MAX];
        if (tool->home_length && !is_system_tool(tool->path))
            expose(command, tool->path, tool->home_length, "");
        else
            expose_tool(command, tool->path);
        if (realpath(tool->path, target) && !text_equals(target, tool->path))
            expose_tool(command, target);
    }
}

void sandbox_wrap(string_list *command, const char *bwrap, const language_tools *tools,
                  const char *scratch, const char *folder) {
    strings_add_all(command, WORDS(bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL",
                                   "--proc", "/proc", "--dev", "/dev"));
    for (word_array system = system_folders; *system; system++)
        expose(command, *system, strlen(*system), "");
    glob_t java_settings = {0};
    if (glob("/etc/java*", 0, NULL, &java_settings) == 0)
        for (char **path = java_settings.gl_pathv; *path; path++)
            expose(command, *path, strlen(*path), "");
    globfree(&java_settings);
    if (tools) expose_tools(command, tools->tools);
    strings_add_all(command, WORDS("--bind", scratch, scratch, "--chdir", folder, "--remount-ro",
                                   "/dev", "--remount-ro", "/", "--"));
}
