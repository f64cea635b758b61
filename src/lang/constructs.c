#include "lang/constructs.h"

#include "base/array.h"
#include "syntax/pattern.h"

static const struct {
    source_construct construct;
    word_array patterns;
} signs[] = {
    {HAS_GRID, WORDS("$A[$B][$C] = $D", "$A[$B][$C] == $D")},
    {HAS_QUEUE, WORDS("pop", "popleft", "shift", "pop_front", "pop_back", "poll", "pollFirst",
                      "pollLast", "removeFirst", "removeLast", "$A.remove(0)", "del $A[$B]")},
    {HAS_SORT, WORDS("sort", "sorted")},
    {HAS_REPEATED_ROW,
     WORDS("[[$A] * $B] * $C", "$A.fill(Array($B).fill($C))", "$A.fill(new Array($B).fill($C))")},
    {HAS_EQUALS_ON_STRING, WORDS("$A == $B", "$A != $B")},
    {HAS_TIGHT_FORMAT, WORDS("'%d%c'", "'%c'")},
    {HAS_SPLIT_ON_SPACE, WORDS("$A.split(' ')")},
    {HAS_MAP_TO_NUMBER, WORDS("$A.map(Number)")},
    {HAS_MEMBERSHIP_TEST, WORDS("$A in $B", "$A not in $B", "contains", "includes", "has")},
    {HAS_FLAT_DEQUE, WORDS("deque(($A, $B))", "deque([$A, $B])")},
    {HAS_NEGATIVE_MODULO, WORDS("($A - 1) % 4")},
    {HAS_ABS, WORDS("abs")},
    {HAS_BELOW_ONE, WORDS("$A < 1")},
};

static bool compares_a_string(const syntax_node *comparison) {
    const syntax_node *literal = CHILD(comparison, STRING);
    return literal && *literal->at == '"';
}

static unsigned constructs_at(const syntax_node *node) {
    unsigned found = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        for (word_array pattern = signs[i].patterns; *pattern; pattern++)
            if (pattern_fits(*pattern, node, NULL)) found |= signs[i].construct;
    if (!compares_a_string(node)) found &= ~(unsigned)HAS_EQUALS_ON_STRING;
    if (IS(node, LIST) && node_part(node, 3)) found |= HAS_TABLE;
    if (IS(node, CASE)) found |= HAS_SWITCH;
    if (IS(node, CONDITION) && IS(node, ASSIGNMENT)) found |= HAS_ASSIGNING_TEST;
    return found;
}

unsigned constructs_in(const syntax_tree *tree) {
    unsigned found = 0;
    FOR_EACH_NODE(node, tree->root)
        if (node->is_named) found |= constructs_at(node);
    return found;
}
