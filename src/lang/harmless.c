#include "lang/harmless.h"

#include "syntax/names.h"

typedef enum { WHOLE, AS_START } word_fit;

static bool is_listed(const char *word, size_t length, const char *list, word_fit fit) {
    for (size_t size; list && *list; list += size + (list[size] == ' ')) {
        size = strcspn(list, " ");
        if ((fit == AS_START ? size <= length : size == length) && memcmp(list, word, size) == 0)
            return true;
    }
    return false;
}

static bool is_harmless_module(const syntax_node *module, const harmless_words *words) {
    if (!module) return false;
    size_t quotes = IS(module, STRING);
    return !words->modules ||
           is_listed(module->at + quotes, module->length - 2 * quotes, words->modules, WHOLE);
}

static bool only_reads(const syntax_node *arguments) {
    FOR_EACH_CHILD(argument, arguments) {
        if (!argument->is_named || argument == node_part(arguments, 0)) continue;
        const syntax_node *keyword = CHILD(argument, FIELD);
        if (!node_is(argument, "'r'", "\"r\"", "'rt'", "\"rt\"", "'rb'", "\"rb\"", "stdin") &&
            !node_is(keyword, "encoding"))
            return false;
    }
    return true;
}

static bool is_harmless_name(const syntax_node *name, const harmless_words *words) {
    const syntax_node *arguments = node_callee(ANCESTOR(name, CALL)) == name ? name + 1 : NULL;
    if (node_in(name, words->importers))
        return IS(node_part(arguments, 0), STRING) &&
               is_harmless_module(node_part(arguments, 0), words);
    if (node_in(name, words->openers)) return arguments && only_reads(arguments);
    if (node_in(name, words->printers)) return !arguments || node_mention(arguments, WORDS("out"));
    return is_listed(name->at, name->length, words->names, WHOLE) || declaration_of(name, name);
}

static bool is_declared_anywhere(const syntax_tree *tree, const char *word, size_t length) {
    FOR_EACH_NODE(node, tree->root)
        if (IS(node, DECLARED) && node->length == length && memcmp(node->at, word, length) == 0)
            return true;
    return false;
}

/* Its text is no tree, so every word in it must be known, but for fields. */
static bool is_harmless_macro(const syntax_tree *tree, const syntax_node *macro,
                              const harmless_words *words) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (const char *at = macro->at; at < node_end(macro) && !text_starts_with(at, "//");) {
        size_t length = strspn(at, letters);
        bool is_name = length && *at > '9' && !strchr(".\\'%", at[-1]);
        if (text_starts_with(at, "##") || (is_name && !is_listed(at, length, words->names, WHOLE) &&
                                           !is_declared_anywhere(tree, at, length)))
            return false;
        at += length ? length : 1;
    }
    return true;
}

/* As in `from sys import modules`, or `const { rmSync } = fs`. */
static bool is_taken_from_module(const syntax_node *name, const harmless_words *words) {
    return ANCESTOR(name, IMPORT) ||
           (words->importers && IS(name, DECLARED) && *name->parent->at == '{');
}

static bool is_harmless_node(const syntax_tree *tree, const syntax_node *node,
                             const harmless_words *words) {
    if (IS(node, MODULE)) return is_harmless_module(node, words);
    if (IS(node, MACRO)) return is_harmless_macro(tree, node, words);
    if (!node->first_use) return !node_is(node, "asm", "__asm__", "native");
    if (IS(node, FIELD) || is_taken_from_module(node, words))
        return !is_listed(node->at, node->length, words->barred_fields, AS_START);
    return is_harmless_name(node, words);
}

bool is_harmless(const syntax_tree *tree, const language_spec *language) {
    if (!language->harmless || tree->root->has_error) return false;
    FOR_EACH_NODE(node, tree->root)
        if (!is_harmless_node(tree, node, language->harmless)) return false;
    return true;
}
