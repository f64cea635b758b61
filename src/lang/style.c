#include "lang/style.h"

const code_idiom common_idioms[] = {
    SLIP("$A + $B % 4", "($A + $B) % 4"),
    SLIP("$A = $A + $B", "$A = ($A + $B) % 4"),
    SLIP("$A += 1", "$A = ($A + 1) % 4"),
    BOUND("$A >= $B", "$A < 0 || $A >= $B"),
    BOUND("$A > $B", "$A < 1 || $A > $B"),
    BOUND("$A < $B", "$A >= 0 && $A < $B"),
    BOUND("$A <= $B", "$A >= 1 && $A <= $B"),
    SWAP("!$A", "$A"),
    TWINS("true", "false"),
    {0},
};

const code_idiom brace_idioms[] = {
    SLIP("($A - 1) % 4", "($A + 3) % 4"),
    SLIP("abs($A - 1) % 4", "($A + 3) % 4"),
    SLIP("Math.abs($A - 1) % 4", "($A + 3) % 4"),
    SLIP("$A - 1 % 4", "($A + 3) % 4"),
    SLIP("($A + $B) % 4", "($A + $B + 4) % 4"),
    SLIP("$A = $A - 1", "$A = ($A + 3) % 4"),
    SLIP("$A -= 1", "$A = ($A + 3) % 4"),
    SLIP("$A--;", "$A = ($A + 3) % 4;"),
    SLIP("$A++;", "$A = ($A + 1) % 4;"),
    SLIP("return $A - 1;", "return ($A + 3) % 4;"),
    SLIP("return $A + 1;", "return ($A + 1) % 4;"),
    SLIP("$A == $B;", "$A = $B;"),
    TWINS("break;", "continue;"),
    {0},
};
