/* Goes before a C++ program that is built with sanitizers. libstdc++ refuses an index outside a
 * vector or a deque without saying what it was, so this says it in the sanitizer's own words. */
#if defined(__linux__) && __has_include(<debug/assertions.h>)
#include <debug/assertions.h>

extern "C" int baem_dprintf(int, const char *, ...) __asm__("dprintf");

inline void baem_bad_index(long index, unsigned long size) {
    baem_dprintf(2, "runtime error: index %ld out of bounds for type 'container [%lu]'\n", index,
                 size);
    __builtin_abort();
}

#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index)                                                        \
    ((index) < this->size() ? (void)0 : baem_bad_index((long)(index), this->size()))
#endif
