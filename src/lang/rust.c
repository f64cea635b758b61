#include "lang/embedded.h"
#include "lang/habits.h"

static void adapt(adaptation *source) {
    habit_find_files(source, &(file_opening){0});
    FOR_EACH_NODE(node, source->tree->root) {
        const syntax_node *arguments = node_call_of(node, WORDS("open", "read_to_string"));
        if (arguments && node_is(arguments - 2, "::"))
            habit_open_file(source, &(file_opening){0}, arguments);
    }
}

const language_spec rust_language = {
    .id = "rust",
    .title = "Rust",
    .extensions = WORDS(".rs"),
    .tags = WORDS("rs"),
    .marks = WORDS("fn main()", "use std::", "let mut ", "println!", ".unwrap()"),
    .grammar = {NOT_IN_PAGE(tree_sitter_rust), {query_rust}, false},
    .time_ms = 1000,
    .memory_mb = 144,
    .tools = {{.names = WORDS("rustc"),
               .locate = WORDS("--print", "sysroot"),
               .below = "/bin/rustc"}},
    .install_linux = APT "rustc",
    .install_brew = "rust",
    .is_optional = true,
    .source_name = "main.rs",
    .dialect = "2018",
    .newer_dialect = "2021",
    .newer_title = "Rust 2021",
    .build = WORDS("{tool}", "--edition", "{dialect}", "-O", "-Awarnings", "-o", "main", "main.rs"),
    .run = WORDS("{dir}/main"),
    .empty_program = "fn main() {}\n",
    .read_words = WORDS("read_line"),
    .print_words = WORDS("println", "print", "writeln", "write"),
    .adapt = adapt,
};
