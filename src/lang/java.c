#include "lang/embedded.h"
#include "lang/harmless.h"
#include "lang/jvm.h"
#include "lang/probes.h"
#include "lang/style.h"
#include "syntax/names.h"

#include <stdio.h>

void jvm_add_to_entry(adaptation *source, const char *name, size_t length) {
    size_t used = strlen(source->entry);
    snprintf(source->entry + used, sizeof source->entry - used, "%.*s", (int)length, name);
}

void jvm_find_package(adaptation *source) {
    const syntax_node *line = CHILD(source->tree->root, IMPORT);
    if (!line || !node_is(line + 1, "package")) return;
    source_habit *habit = habit_note(source, NOTE_PACKAGE, line);
    habit->is_certain = true;
    remove_statement(&habit->to_submit, source->tree, line);
    FOR_EACH_NODE(part, line) {
        if (!IS(part, NAME)) continue;
        jvm_add_to_entry(source, part->at, part->length);
        jvm_add_to_entry(source, ".", 1);
    }
}

void jvm_find_files(adaptation *source) {
    const file_opening opening = {
        .functions = WORDS("File", "FileInputStream", "FileReader"),
        .takes_all_arguments = true,
        .redirections = WORDS("System.setIn($A)"),
        .standard_input = {{"new FileReader($A)", "new java.io.InputStreamReader(System.in)"},
                           {"new FileInputStream($A)", "System.in"},
                           {"new Scanner(new File($A))", "new Scanner(System.in)"}},
    };
    habit_find_files(source, &opening);
    FOR_EACH_NODE(node, source->tree->root) {
        const syntax_node *arguments = node_call_of(node, WORDS("get", "of"));
        if (arguments && node_is(arguments - 3, "Paths", "Path"))
            habit_open_file(source, &opening, arguments);
    }
}

static void find_import(adaptation *source, const syntax_node *line) {
    const syntax_node *module = CHILD(line, MODULE);
    if (module && !node_is(FIRST_WITHIN(module, NAME), "java", "javax"))
        habit_import(source, (foreign_import){.module = module, .binding = line, .harmless = ""});
}

static bool has_main(const syntax_node *class) {
    FOR_EACH_NODE(node, class)
        if (node_is(node, "main") && function_named(node) && ANCESTOR(node, CLASS) == class)
            return true;
    return false;
}

static void rename_to_main(adaptation *source, const syntax_node *name) {
    source_habit *habit = habit_note(source, NOTE_CLASS_NAME, name);
    habit->is_certain = true;
    FOR_EACH_USE(use, name)
        if (!ANCESTOR(use, IMPORT)) replace_node(&habit->to_submit, source->tree, use, "Main");
}

/* Without `public`, a class of any name may live in Main.java. */
static void adapt(adaptation *source) {
    jvm_find_package(source);
    jvm_find_files(source);
    const syntax_node *entry = NULL;
    FOR_EACH_CHILD(node, source->tree->root) {
        if (IS(node, IMPORT)) find_import(source, node);
        const syntax_node *name = IS(node, CLASS) ? CHILD(node, DECLARED) : NULL;
        for (const syntax_node *word = node; name && word < name; word++)
            if (node_is_leaf(word) && node_is(word, "public") && !node_is(name, "Main"))
                habit_run_as(source, habit_note(source, NOTE_NONE, word), word->at, node_end(word),
                             "      ");
        if (name && has_main(node) && (!entry || node_is(name, "Main"))) entry = name;
    }
    if (entry && !node_is(entry, "Main")) rename_to_main(source, entry);
    jvm_add_to_entry(source, entry ? entry->at : "Main", entry ? entry->length : strlen("Main"));
}

static const harmless_words harmless = {
    .names =
        "ArrayDeque ArrayList Arrays Boolean BufferedInputStream BufferedReader BufferedWriter "
        "Character Collections Comparable Comparator Deque Exception FileInputStream "
        "FileNotFoundException FileReader HashMap HashSet IOException InputStream "
        "InputStreamReader Integer Iterator LinkedHashMap LinkedList List Long Map Math "
        "NumberFormatException Object Objects OutputStreamWriter Override Point PriorityQueue "
        "Queue Scanner Set Stack StreamTokenizer String StringBuffer StringBuilder "
        "StringReader StringTokenizer SuppressWarnings System TreeMap TreeSet Vector Entry "
        "io java util var",
    .barred_fields = "load forName getMethod getDeclared getConstructor getRuntime",
    .printers = WORDS("PrintWriter"),
};

static const code_idiom idioms[] = {
    SLIP("$A == $B", "$A.equals($B)"),
    SLIP("$A != $B", "!$A.equals($B)"),
    SWAP_ON("poll", "pollLast", "Deque", "ArrayDeque", "LinkedList"),
    SWAP_ON("peek", "peekLast", "Deque", "ArrayDeque", "LinkedList"),
    SWAP("break;", "return;"),
    TWINS("pollFirst", "pollLast"),
    TWINS("peekFirst", "peekLast"),
    TWINS("getFirst", "getLast"),
    TWINS("addFirst", "addLast"),
    TWINS("offerFirst", "offerLast"),
    TWINS("removeFirst", "removeLast"),
    TWINS("$A.remove(0)", "$A.remove($A.size() - 1)"),
    TWINS("$A.get(0)", "$A.get($A.size() - 1)"),
    GUARD("$A[$B]", "$B < $A.length"),
    GUARD("$A.get($B)", "$B < $A.size()"),
    GUARD("$A.peek()", "!$A.isEmpty()"),
    GUARD("$A.peekFirst()", "!$A.isEmpty()"),
    GUARD("$A.get(0)", "!$A.isEmpty()"),
    EATING("$A.contains($B)", "$A.remove($B);"),
    {0},
};

static const char *default_value(const syntax_node *unset) {
    const syntax_node *type = unset;
    while (IS(type, UNSET) || !type->is_named || CHILD(type, DECLARED)) type = type->previous;
    if (node_part_count(unset) > 1) return "null";
    if (node_is(type, "boolean")) return "false";
    return node_is(type, "byte", "short", "int", "long", "char", "float", "double") ? "0" : "null";
}

static const edit_style style = {
    .idioms = {brace_idioms, idioms},
    .adders = WORDS("add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push"),
    .quit = "System.exit(0);",
    .always = "true",
    .bundle = {.prelude =
                   "class Baem { static int[] at = new int[%zu], left = new int[2];\n"
                   "static void step(int kind) { if (--left[kind] < 0) throw new Error(); }\n"
                   "static {\n"
                   "java.lang.String[] n = System.getProperty(\"baem.request\").split(\" \");\n"
                   "for (int i = 0; i < 2; i++) left[i] = Integer.parseInt(n[i]);\n"
                   "for (int i = 2; i < n.length; i += 2)\n"
                   "at[Integer.parseInt(n[i])] = Integer.parseInt(n[i + 1]); } }\n",
               .switches = "Baem.at",
               .count_step = "Baem.step(%d);",
               .no_return = "throw new Error();",
               .default_value = default_value,
               .max_edits = 1100}, /* a method holds 64 KB */
    .max_runs = 4500,
    .max_builds = 6,
};

static const probe_style probes = {
    .recorder = {runner_record_java},
    .open = "",
    .variable = "Baem.see(#, @); ",
    .close = "Baem.step(#);",
    .test = "Baem.test(#, (",
    .operand = "Baem.operand(#, (",
    .is_typed = true,
};

#define BEYOND_15 .hint = NOTE_NEWER_JAVA, .is_at_line = true

/* What came after Java 15 is first, since no JDK would make the judge take it. javac quotes the
 * line of an error, which is all that an old one can say of newer syntax. */
static const error_sign signs[] = {
    {.hint = NOTE_JAVA_MAIN, .said = WORDS("Main method not found")},
    {BEYOND_15,
     .said =
         WORDS("method getFirst()", "method getLast()", "method removeFirst()",
               "method removeLast()", "method addFirst(", "method addLast(", "method reversed()"),
     .also = WORDS(" List<", " ArrayList<", " Vector<", " Stack<", " LinkedHashSet<", " TreeSet<")},
    {BEYOND_15, .said = WORDS("method reversed()"), .also = WORDS("Deque<", "LinkedList<")},
    {BEYOND_15, .said = WORDS("method toList()"), .also = WORDS(" Stream<")},
    {BEYOND_15, .said = WORDS("method clamp(", "method ceilDiv("), .also = WORDS("class Math")},
    {BEYOND_15, .said = WORDS("-source 16 or", "-source 17 or", "use -source 2", "class record\n",
                              "expected\nrecord ", "expected\nvoid main(", "variable IO\n",
                              "static declaration in inner class")},
    {.since = VERSION(9, 0),
     .said = WORDS("method of(", "method entry(", "method ofEntries(", "method readAllBytes(",
                   "method takeWhile(", "method dropWhile(", "'<>' with anonymous")},
    {.since = VERSION(10, 0),
     .said = WORDS("class var\n", "method copyOf(", "method orElseThrow in")},
    {.since = VERSION(11, 0),
     .said = WORDS("method strip", "method repeat(", "method isBlank(", "method lines(",
                   "method readString(")},
    {.since = VERSION(15, 0),
     .said = WORDS("case ", "default "),
     .also = WORDS("->", ": expected")},
    {.since = VERSION(15, 0),
     .said = WORDS("= switch", "return switch", "\"\"\"", "method formatted(")},
    {BEYOND_15, .said = WORDS("preview feature")},
    {0},
};

/* Inline concatenation spares each run the making of method handles. */
#define JAVAC                                                                                      \
    "{tool2}", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData",            \
        "{dialect}", "-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline",      \
        "-cp", ".", "-d", ".", "Main.java", "baem/Serve.java"

const language_spec java_language = {
    .id = "java",
    .title = "Java",
    .extensions = WORDS(".java"),
    .marks = WORDS("import java.", "static void main(", "System.out", "System.in", "new Scanner",
                   "new BufferedReader"),
    .grammar = {tree_sitter_java, {query_java}, false},
    .time_ms = 3000,
    .memory_mb = 272,
    .tools = {{.names = WORDS("java")},
              {.names = WORDS("javac"), .version = WORDS("-J-fullversion")}},
    .install_linux = APT "default-jdk-headless",
    .install_brew = "openjdk",
    .enough_tools = "JDK 15",
    .source_name = "Main.java",
    .support = {{"baem/Serve.java", runner_serve_java}},
    .dialect = "--release=11",
    .dialect_since = VERSION(11, 0),
    .newer_dialect = "--release=15",
    .newer_dialect_since = VERSION(15, 0),
    .newer_title = "Java 15",
    .build = WORDS(JAVAC),
    .quick_build = WORDS(JAVAC, "-g:none", "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"),
    .run = WORDS("{tool}", JVM_OPTIONS, "-cp", "{dir}", "baem.Serve$Once", "{entry}"),
    .serve = WORDS("{tool}", JVM_OPTIONS, "-cp", "{dir}", "baem.Serve", "{dir}", "{entry}"),
    .empty_program = "class Main {}\n",
    .read_words = WORDS("nextInt", "readLine", "nextLine"),
    .print_words = WORDS("println", "print", "printf", "write"),
    .print_pattern = "System.out.println($A);",
    .harmless = &harmless,
    .adapt = adapt,
    .signs = signs,
    .edits = &style,
    .probes = &probes,
};
