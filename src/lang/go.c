#include "lang/embedded.h"
#include "lang/habits.h"

static void adapt(adaptation *source) {
    habit_find_files(source, &(file_opening){.functions = WORDS("Open", "ReadFile")});
}

const language_spec go_language = {
    .id = "go",
    .title = "Go",
    .extensions = WORDS(".go"),
    .tags = WORDS("golang"),
    .marks = WORDS("package main", "func main()", "fmt.", "bufio.", " := "),
    .grammar = {NOT_IN_PAGE(tree_sitter_go), {query_go}, false},
    .time_ms = 3000,
    .memory_mb = 640,
    .tools = {{.names = WORDS("go"), .locate = WORDS("env", "GOROOT"), .below = "/bin/go"}},
    .install_linux = APT "golang-go",
    .install_brew = "go",
    .is_optional = true,
    .source_name = "main.go",
    .build = WORDS("{tool}", "build", "-o", "main", "main.go"),
    .run = WORDS("{dir}/main"),
    .empty_program = "package main\nfunc main() {}\n",
    .read_words = WORDS("Scan", "Fscan", "Fscanln", "Scanf", "Fscanf"),
    .print_words = WORDS("Println", "Print", "Printf", "Fprintln", "Fprint", "Fprintf"),
    .adapt = adapt,
};
