/* Linked into a learner's C or C++ program in the browser, and compiled as either. */
#ifdef __cplusplus
extern "C" {
#endif

// NOLINTBEGIN(bugprone-reserved-identifier): the compiler and the linker choose these names
#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("baem"), import_name(name)))
#else /* so that a linter for this machine can read it */
#define FROM_PAGE(name)
#endif

FROM_PAGE("look") void baem_look(void);
FROM_PAGE("throw") void baem_throw(void);
FROM_PAGE("request") void baem_take_request(char *request);

FROM_PAGE("log") void baem_write_log(const char *bytes, unsigned long size);

char baem_request[256];

void baem_log(const char *bytes, unsigned long size) {
    baem_write_log(bytes, size);
}

__attribute__((constructor(101))) static void baem_start(void) {
    baem_take_request(baem_request);
}

/* The compiler calls this in every block of the program. */
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (++blocks % 16384 == 0) baem_look();
}

/* The linker puts this between malloc and the memory, so that the limit holds at once. */
void *__real_sbrk(long bytes);

void *__wrap_sbrk(long bytes) {
    void *start = __real_sbrk(bytes);
    baem_look();
    return start;
}

/* What the library lacks, so that a program that names it still links. */
__attribute__((weak)) int system(const char *command) {
    return command ? -1 : 0;
}

__attribute__((weak)) long long clock(void) {
    return 0;
}

/* The library's stand-in for a main that is missing would link, and crash. This does not link. */
int baem_main(int count, char **words) __asm__("main");

__attribute__((weak)) int __main_argc_argv(int count, char **words) {
    return baem_main(count, words);
}

void *__cxa_allocate_exception(unsigned long size) {
    (void)size;
    baem_throw();
    return 0;
}

void __cxa_throw(void *object, void *type, void *destructor) {
    (void)object, (void)type, (void)destructor;
}
// NOLINTEND(bugprone-reserved-identifier)

#ifdef __cplusplus
}
#endif
