/* Records a C or C++ program, at whose start it is put. README.md gives the format. It includes
 * nothing, since a header's names would clash with the program's. */
#ifdef __cplusplus
extern "C" void baem_log(const char *bytes, unsigned long size);
#else
void baem_log(const char *bytes, unsigned long size);
#endif

typedef void baem_putter(const void *value);

static struct {
    char text[1 << 16];
    unsigned long length, start, bytes; /* `start` is that of the variable being written */
    unsigned hashes[1 << 16];           /* of each variable's last text */
    int events, lists;
} baem;

static void baem_char(char c) {
    if (baem.length < sizeof baem.text) baem.text[baem.length++] = c;
}

static void baem_text(const char *text) {
    while (*text) baem_char(*text++);
}

static void baem_number(long long number) {
    char digits[24], *at = digits + sizeof digits - 1;
    if (number < 0) baem_char('-');
    for (*at = '\0'; !*at || number; number /= 10)
        *--at = (char)('0' + (number < 0 ? -(number % 10) : number % 10));
    baem_text(at);
}

static void baem_letter(int c) {
    char quoted[] = {'\'', (char)c, '\'', '\0'};
    if (c >= ' ' && c <= '~' && c != '\'' && c != '\\')
        baem_text(quoted);
    else
        baem_number(c);
}

static void baem_begin(char kind, int node) {
    baem.start = baem.length;
    baem_char('\036');
    baem_char(kind);
    baem_number(node);
    baem_char(' ');
}

/* Takes the variable's line back if it is as it was. */
static void baem_seen(int number) {
    unsigned hash = 2166136261U;
    baem_char('\n');
    for (unsigned long i = baem.start; i < baem.length; i++)
        hash = (hash ^ (unsigned char)baem.text[i]) * 16777619U;
    if (baem.hashes[number & 0xFFFF] == hash) baem.length = baem.start;
    baem.hashes[number & 0xFFFF] = hash;
}

static void baem_end(void) {
    baem_char('\n');
    baem.bytes += baem.length;
    if (++baem.events > 12000 || baem.bytes > 600000 || baem.length == sizeof baem.text) {
        baem_log("\036!\n", 3);
        __builtin_trap();
    }
    baem_log(baem.text, baem.length);
    baem.length = 0;
}

static int baem_event(char kind, int node, int outcome) {
    baem_begin(kind, node);
    baem_number(outcome);
    baem_end();
    return outcome;
}

/* Starts a list's next item, or says that the rest is left out. */
static int baem_has_room(unsigned long count, unsigned long start) {
    int has_room = count < (baem.lists > 1 ? 14 : 64) && baem.length - start < 1400;
    baem_text(!has_room ? ", ..." : count ? ", " : "");
    return has_room;
}

/* `sizes` are those of the array, of a row and of an element, as far as it has them; then 0. */
static void baem_array(const void *at, baem_putter *put, const unsigned long *sizes) {
    if (!sizes[1]) {
        put(at);
        return;
    }
    unsigned long start = baem.length;
    baem_char('[');
    baem.lists++;
    for (unsigned long i = 0; i < sizes[0] / sizes[1] && baem_has_room(i, start); i++)
        baem_array((const char *)at + i * sizes[1], put, sizes + 1);
    baem.lists--;
    baem_char(']');
}

static void baem_any(const void *at, baem_putter *put, unsigned long whole, unsigned long row,
                     unsigned long element) {
    unsigned long sizes[] = {whole, row, element, 0};
    baem_array(at, put, sizes);
}

/* By the number of a variable's dimensions. */
#define BAEM_0(x) BAEM_PUTTER(x)(&(x))
#define BAEM_1(x) baem_any(x, BAEM_PUTTER(x[0]), sizeof x, sizeof x[0], 0)
#define BAEM_2(x) baem_any(x, BAEM_PUTTER(x[0][0]), sizeof x, sizeof x[0], sizeof x[0][0])

#ifndef __cplusplus
#define BAEM_SCALAR(name, type, how)                                                               \
    static void name(const void *value) {                                                          \
        how(*(const type *)value);                                                                 \
    }
BAEM_SCALAR(baem_put_char, char, baem_letter)
BAEM_SCALAR(baem_put_byte, unsigned char, baem_number)
BAEM_SCALAR(baem_put_short, short, baem_number)
BAEM_SCALAR(baem_put_int, int, baem_number)
BAEM_SCALAR(baem_put_unsigned, unsigned, baem_number)
BAEM_SCALAR(baem_put_long, long, baem_number)
BAEM_SCALAR(baem_put_long_long, long long, baem_number)

static void baem_put_unknown(const void *value) {
    (void)value;
    baem_char('?');
}

/* Only a pointer to what malloc gave is safe to follow, and has a known size. */
static struct {
    const void *at;
    unsigned long size;
} baem_blocks[1024];

static unsigned long baem_block_index(const void *at) {
    unsigned long i = 0;
    while (i < sizeof baem_blocks / sizeof *baem_blocks - 1 && baem_blocks[i].at != at) i++;
    return i;
}

static unsigned long baem_size_of(const void *at) {
    unsigned long i = baem_block_index(at);
    return at && baem_blocks[i].at == at ? baem_blocks[i].size : 0;
}

static void *baem_resize(void *old, __SIZE_TYPE__ size) {
    unsigned long i = baem_block_index(old);
    void *at = size ? __builtin_realloc(old, size) : (__builtin_free(old), (void *)0);
    baem_blocks[i].at = at;
    baem_blocks[i].size = size;
    return at;
}

static void *baem_malloc(__SIZE_TYPE__ size) {
    return baem_resize(0, size ? size : 1);
}

static void *baem_calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size) {
    void *at = baem_malloc(count * size);
    return at ? __builtin_memset(at, 0, count * size) : at;
}

static void baem_free(void *at) {
    baem_resize(at, 0);
}

#define malloc(size) baem_malloc(size)
#define calloc(count, size) baem_calloc(count, size)
#define realloc(at, size) baem_resize(at, size)
#define free(at) baem_free(at)

/* An array, or with `may_be_one` a lone struct. */
static void baem_block(const void *at, baem_putter *put, unsigned long element, int may_be_one) {
    unsigned long size = baem_size_of(at);
    if (size < element)
        baem_text(at ? "?" : "NULL");
    else
        baem_any(at, put, size, may_be_one && size == element ? 0 : element, 0);
}

/* The nodes of a linked list, each of which has the next one's address at `link`. */
static void baem_chain(const void *at, baem_putter *put, unsigned long node, unsigned long link) {
    unsigned long start = baem.length, count = 0;
    if (baem_size_of(at) != node) {
        baem_block(at, put, node, 0);
        return;
    }
    baem_char('[');
    baem.lists++;
    for (const void *first = at;
         baem_size_of(at) == node && (at != first || !count) && baem_has_room(count++, start);
         at = *(const void *const *)((const char *)at + link))
        put(at);
    baem.lists--;
    baem_char(']');
}

#define BAEM_POINTER(name, type, put)                                                              \
    static void name(const void *value) {                                                          \
        baem_block(*(type *const *)value, put, sizeof(type), 0);                                   \
    }
BAEM_POINTER(baem_put_chars, char, baem_put_char)
BAEM_POINTER(baem_put_ints, int, baem_put_int)
BAEM_POINTER(baem_put_char_rows, char *, baem_put_chars)
BAEM_POINTER(baem_put_int_rows, int *, baem_put_ints)

/* Each of the program's structs is added to this as it is defined. */
#define BAEM_STRUCTS
// clang-format off
#define BAEM_PUTTER(x)                                                                             \
    _Generic(x, char: baem_put_char, _Bool: baem_put_byte, unsigned char: baem_put_byte,           \
             short: baem_put_short, int: baem_put_int, unsigned: baem_put_unsigned,                \
             long: baem_put_long, long long: baem_put_long_long,                                   \
             char *: baem_put_chars, int *: baem_put_ints,                                         \
             char **: baem_put_char_rows, int **: baem_put_int_rows,                               \
             BAEM_STRUCTS default: baem_put_unknown)
// clang-format on

#define BAEM_OPERAND(node, x)                                                                      \
    ({                                                                                             \
        __auto_type baem_value = x;                                                                \
        baem_begin('o', node), BAEM_0(baem_value), baem_end(), baem_value;                         \
    })
#endif
