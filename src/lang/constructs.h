/* Constructs that advice may speak of. It is given only where the source has them. */
#ifndef BAEM_LANG_CONSTRUCTS_H
#define BAEM_LANG_CONSTRUCTS_H

#include "syntax/tree.h"

typedef enum {
    HAS_GRID = 1 << 0,
    HAS_QUEUE = 1 << 1,
    HAS_TABLE = 1 << 2,
    HAS_SORT = 1 << 3,
    HAS_SWITCH = 1 << 4,
    HAS_REPEATED_ROW = 1 << 5,
    HAS_EQUALS_ON_STRING = 1 << 6,
    HAS_TIGHT_FORMAT = 1 << 7,
    HAS_ASSIGNING_TEST = 1 << 8,
    HAS_SPLIT_ON_SPACE = 1 << 9,
    HAS_MAP_TO_NUMBER = 1 << 10,
    HAS_MEMBERSHIP_TEST = 1 << 11,
    HAS_FLAT_DEQUE = 1 << 12,
    HAS_NEGATIVE_MODULO = 1 << 13,
    HAS_ABS = 1 << 14,
    HAS_BELOW_ONE = 1 << 15
} source_construct;

unsigned constructs_in(const syntax_tree *tree);

#endif
