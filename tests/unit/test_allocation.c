/* Fails each of the library's allocations in turn: an error must come back, with nothing leaked.
 * The build gives this test its own copy of the library, with malloc and its kin renamed. */
#include "circuit.h"
#include "engine/engine.h"
#include "support.h"

#include <string.h>

static long until_failure = -1, live_blocks;
static bool has_failed;

static bool fails_now(void) {
    bool fails = until_failure >= 0 && until_failure-- == 0;
    has_failed |= fails;
    return fails;
}

void *counted_realloc(void *block, size_t size) {
    if (fails_now()) return NULL;
    live_blocks += !block;
    return realloc(block, size);
}

void *counted_malloc(size_t size) {
    return counted_realloc(NULL, size);
}

void *counted_calloc(size_t count, size_t size) {
    void *block = counted_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void counted_free(void *block) {
    live_blocks -= block != NULL;
    free(block);
}

/* `work` returns whether it succeeded, which it may do by trying a failed allocation again. */
static void fail_each_allocation(bool (*work)(const void *), const void *context) {
    long tried = 0, errors = 0;
    do {
        long before = live_blocks;
        has_failed = false;
        until_failure = tried++;
        bool succeeded = work(context);
        until_failure = -1;
        assert_true(succeeded || has_failed);
        errors += !succeeded;
        assert_int_equal(live_blocks, before);
    } while (has_failed);
    assert_true(errors > tried / 2);
}

static bool succeeded(baem_status status) {
    assert_true(status == BAEM_OK || status == BAEM_NO_MEMORY);
    return status == BAEM_OK;
}

typedef struct {
    const char *text;
    baem_game *game;
} known_text;

static bool read_solve_and_step(const void *context) {
    const known_text *known = context;
    baem_reader *reader;
    baem_game *game = NULL;
    baem_stepper *stepper = NULL;
    baem_result result;
    bool ok = succeeded(baem_reader_new(known->text, strlen(known->text), &reader)) &&
              succeeded(baem_reader_next(reader, &game)) && succeeded(baem_solve(game, &result)) &&
              succeeded(solve_by_leaping(game, &result)) &&
              succeeded(baem_stepper_new(game, &stepper));
    while (ok && baem_stepper_step(stepper)) {
    }
    if (ok) assert_true(game_equals(game, known->game));
    if (ok) assert_int_equal(baem_stepper_state(stepper).second, result.seconds);
    baem_stepper_free(stepper);
    baem_game_free(game);
    baem_reader_free(reader);
    return ok;
}

static void fail_while_solving(const char *text) {
    known_text known = {text, game_of(text)};
    fail_each_allocation(read_solve_and_step, &known);
    baem_game_free(known.game);
}

TEST(the_library_survives) {
    random_source random = {1};
    fail_while_solving("5\n3\n3 4\n\n1 3\n3 4\n2\n3 D\n6 L\n");
    for (int stride = 1; stride <= 10; stride += 9) { /* painted, and swept */
        baem_game *game = circuit_game((circuit_plan){30 * stride, stride, 2, 0, false}, &random);
        char *text = game_to_text(game);
        fail_while_solving(text);
        counted_free(text);
        baem_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_library_survives)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
