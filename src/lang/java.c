#include "lang/jvm.h"
#include "lang/runners.h"
#include "lang/style.h"

#include <stdio.h>

void jvm_add_to_entry(adaptation *source, const char *name, size_t length) {
    size_t used = strlen(source->entry);
    snprintf(source->entry + used, sizeof source->entry - used, "%.*s", (int)length, name);
}

void jvm_find_package(adaptation *source) {
    source_token token = token_at(source->text, &source->language->syntax);
    if (!token_is(token, "package")) return;
    habit_note(source, NOTE_PACKAGE, token)->is_certain = true;
    do {
        source_token name = token_next(token);
        jvm_add_to_entry(source, name.at, name.length);
        jvm_add_to_entry(source, ".", 1);
        token = token_next(name);
    } while (token_is(token, "."));
}

/* Paths come in parts here, and a charset is of no matter to digits, so all arguments go. */
void jvm_find_files(adaptation *source) {
    FOR_EACH_TOKEN (token, source->text, &source->language->syntax) {
        habit_split_on_crlf(source, token);
        bool is_path =
            tokens_are(token, "Paths", ".", "get") || tokens_are(token, "Path", ".", "of");
        source_token bracket = token_next(is_path ? token_next(token_next(token)) : token);
        if ((is_path || token_is(token, "File", "FileInputStream", "FileReader")) &&
            token_is(bracket, "("))
            token = habit_open_file(source, bracket, true);
    }
}

static void find_import(adaptation *source, source_token keyword) {
    source_token module = token_next(keyword);
    if (token_is(module, "static")) module = token_next(module);
    source_token last = module;
    while (token_is(token_next(last), ".")) last = token_next(token_next(last));
    if (token_is(module, "java", "javax") || !token_is(token_next(last), ";")) return;
    module.length = (size_t)(token_end(last) - module.at);
    habit_import(source, (foreign_import){.module = module,
                                          .names = last,
                                          .statement = keyword.at,
                                          .end = token_end(token_next(last)),
                                          .harmless = ""});
}

/* Without `public`, a class of any name may live in Main.java. */
static void adapt(adaptation *source) {
    jvm_find_package(source);
    jvm_find_files(source);
    source_token class_name = {0}, entry = {0};
    int depth = 0;
    FOR_EACH_TOKEN (token, source->text, &source->language->syntax) {
        depth += token_is(token, "{") - token_is(token, "}");
        if (depth == 0 && token_is(token, "import"))
            find_import(source, token);
        else if (depth == 0 && token_is(token, "class", "interface", "enum", "record"))
            class_name = token_next(token);
        else if (depth == 0 && token_is(token, "public"))
            habit_replace(source, habit_note(source, NOTE_NONE, token), token.at, token_end(token),
                          "      ");
        else if (depth == 1 && tokens_are(token, "void", "main") && class_name.kind &&
                 (!entry.kind || token_is(class_name, "Main")))
            entry = class_name;
    }
    if (entry.kind != TOKEN_WORD) entry = token_at("Main", &source->language->syntax);
    if (!token_is(entry, "Main")) habit_note(source, NOTE_CLASS_NAME, entry)->is_certain = true;
    jvm_add_to_entry(source, entry.at, entry.length);
}

static const code_idiom idioms[] = {
    {EDIT_QUEUE_END, "poll", "pollLast"},
    {EDIT_QUEUE_END, "pollFirst", "pollLast"},
    {EDIT_QUEUE_END, "pollLast", "pollFirst"},
    {EDIT_QUEUE_END, "peek", "peekLast"},
    {EDIT_QUEUE_END, "peekFirst", "peekLast"},
    {EDIT_QUEUE_END, "peekLast", "peekFirst"},
    {EDIT_QUEUE_END, "getFirst", "getLast"},
    {EDIT_QUEUE_END, "getLast", "getFirst"},
    {EDIT_QUEUE_END, "addFirst", "addLast"},
    {EDIT_QUEUE_END, "addLast", "addFirst"},
    {EDIT_QUEUE_END, "removeFirst", "removeLast"},
    {EDIT_QUEUE_END, "removeLast", "removeFirst"},
    {EDIT_CONVERSION, "$1 == \"D\"", "$1.equals(\"D\")"},
    {EDIT_CONVERSION, "$1 == \"L\"", "$1.equals(\"L\")"},
    {EDIT_CONVERSION, "$1.get($5) == $2", "$1.get($5).equals($2)"},
    {EDIT_CONVERSION, "$1.peek() == $2", "$1.peek().equals($2)"},
    {EDIT_GUARD, "$1[$2]", "?$2 < $1.length"},
    {EDIT_GUARD, "$1.get($2)", "?$2 < $1.size()"},
    {EDIT_GUARD, "$1.peek()", "?!$1.isEmpty()"},
    {EDIT_GUARD, "$1.get(0)", "?!$1.isEmpty()"},
    {EDIT_EAT, "$1.contains($5)", ">$1.remove($5)"},
    {0},
};

static bool is_preamble(source_token token) {
    return token_is(token, "package", "import");
}

static source_token skip_preamble(const char *text) {
    source_token token = token_at(text, &java_language.syntax);
    while (is_preamble(token)) {
        while (token.kind && !token_is(token, ";")) token = token_next(token);
        token = token_next(token);
    }
    return token;
}

static void open_bundle(text_buffer *bundle, const char *text, long steps) {
    buffer_add(bundle, text, (size_t)(skip_preamble(text).at - text));
    buffer_printf(bundle, "class BaemSteps { static long left = %ld; }\n", steps);
}

static void add_variant(text_buffer *bundle, const char *text, size_t number, long steps) {
    (void)steps;
    edit_list edits = {0};
    text = skip_preamble(text).at;
    style_count_steps(&edits, text, &java_language.syntax,
                      "if (--BaemSteps.left < 0) throw new Error();");
    for (source_token token = token_at(text, &java_language.syntax); token.kind;
         token = token_next(token_closing(token)))
        if (token_is(token, "class", "interface", "enum", "record"))
            style_rename(&edits, text, token_next(token), number);
    style_add_edited(bundle, &edits, text);
}

static void close_bundle(text_buffer *bundle, size_t count, const char *entry) {
    (void)count;
    const char *dot = strrchr(entry, '.');
    buffer_printf(bundle,
                  "class %s { public static void main(String[] none) throws Exception {\n"
                  "Class.forName(\"%s_v\" + System.getProperty(\"baem.variant\"))\n"
                  ".getMethod(\"main\", String[].class).invoke(null, (Object) none); } }\n",
                  dot ? dot + 1 : entry, entry);
}

static const edit_style style = {
    .and_word = "&&",
    .or_word = "||",
    .true_word = "true",
    .false_word = "false",
    .terminator = ";",
    .idioms = idioms,
    .adders = WORDS("add", "addFirst", "addLast", "offer", "offerFirst", "offerLast", "push"),
    .variants_per_build = 200,
    .max_variants = 900,
    .max_runs = 6000,
    .open_bundle = open_bundle,
    .add_variant = add_variant,
    .close_bundle = close_bundle,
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
    .syntax = {.triple_quotes = true},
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
    .bundle_build = WORDS(JAVAC, "-g:none", "-Xmaxerrs", "5000"),
    .run = WORDS("{tool}", JVM_OPTIONS, "-cp", "{dir}", "baem.Serve$Once", "{entry}"),
    .serve = WORDS("{tool}", JVM_OPTIONS, "-cp", "{dir}", "baem.Serve", "{dir}", "{entry}"),
    .empty_program = "class Main {}\n",
    .read_words = WORDS("nextInt", "readLine", "nextLine"),
    .print_words = WORDS("println", "print", "printf", "write"),
    .adapt = adapt,
    .signs = signs,
    .edits = &style,
};
