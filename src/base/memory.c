#include "base/memory.h"

#include "base/array.h"

#include <stdio.h>

__attribute__((weak)) void before_out_of_memory(void) {}

_Noreturn void out_of_memory(void) {
    enum { COULD_NOT_DO_ITS_JOB = 2 };
    before_out_of_memory();
    fputs("baem: out of memory (메모리가 부족합니다)\n", stderr);
    _Exit(COULD_NOT_DO_ITS_JOB);
}

void *xcalloc(size_t count, size_t item_size) {
    return must_have(calloc(MAX(count, 1), item_size));
}

void *xgrow(void *items, size_t count, size_t *capacity, size_t item_size) {
    return must_have(array_with_room(items, count, capacity, item_size));
}
