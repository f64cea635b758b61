#include "lang/embedded.h"
#include "lang/jvm.h"

static void adapt(adaptation *source) {
    jvm_find_package(source);
    jvm_add_to_entry(source, "MainKt", strlen("MainKt"));
    jvm_find_files(source);
}

const language_spec kotlin_language = {
    .id = "kotlin",
    .title = "Kotlin",
    .extensions = WORDS(".kt"),
    .tags = WORDS("kt"),
    .marks = WORDS("fun main(", "import java.", "val ", "readLine()!!", "readln()", ".toInt()",
                   "System.`in`", "intArrayOf("),
    .grammar = {NOT_IN_PAGE(tree_sitter_kotlin), {query_kotlin}, false},
    .time_ms = 3000,
    .memory_mb = 272,
    .tools = {{.names = WORDS("kotlinc-jvm", "kotlinc")}, {.names = WORDS("java")}},
    .install_linux = "sudo snap install --classic kotlin",
    .install_brew = "kotlin",
    .is_optional = true,
    .source_name = "Main.kt",
    .support = {{"Serve.java", runner_serve_java}},
    .build = WORDS("{tool}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-nowarn",
                   "-include-runtime", "-d", "main.jar", "Main.kt"),
    .run = WORDS("{tool2}", JVM_OPTIONS, "-cp", "{dir}/main.jar", "{entry}"),
    .serve = WORDS("{tool2}", JVM_OPTIONS, "{dir}/Serve.java", "{dir}/main.jar", "{entry}"),
    /* Debian's Kotlin is older than the judge's, and must not pass for a sound one. */
    .empty_program = "fun main() { readlnOrNull() }\n",
    .read_words = WORDS("readLine", "readln", "nextInt"),
    .print_words = WORDS("println", "print", "write"),
    .adapt = adapt,
};
