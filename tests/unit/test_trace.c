/* Recorded values, and a departure from recordings that are stored. */
#include "support.h"
#include "trace/departure.h"

#include <stdio.h>

static bool is_value(const char *value, const char *text) {
    return value && value_length(value) == strlen(text) && text_starts_with(value, text);
}

TEST(values_are_read_in_place) {
    const char *snake = "{cells: [(0, 1), (2, -3)], way: 'a, \\']', far: [1, 2, ...]}";
    long number;
    assert_int_equal(value_count(snake), 3);
    assert_true(value_number(value_item(value_item(value_item(snake, 0), -1), 1), &number));
    assert_int_equal(number, -3);
    assert_true(is_value(value_item(snake, 1), "'a, \\']'"));
    assert_int_equal(value_count(value_item(snake, 2)), -1);
    assert_null(value_item(value_item(snake, 2), -1));
    assert_false(value_number("1.5", &number) || value_number("?", &number) ||
                 value_number(NULL, &number));
    assert_false(values_equal("1", "12") || values_equal(NULL, NULL));
}

TEST(a_log_may_hold_anything) {
    learner_code code;
    code_read(&code, "x = 1\nprint(x)\n", &python_language);
    run_recording recording = recording_read(
        &code,
        text_format("debug\n\036s1\n\036s999\n\036=1 3\n\036\nown \036=3 [1\n\036!\n\036s1\n"));
    assert_int_equal(recording.end - recording.events, 2);
    assert_true(recording.is_cut);
    assert_int_equal(value_count(recording.events[1].value), 1);
    recording_release(&recording);
    code_release(&code);
}

static char *read_text(const char *path) {
    text_buffer text = {0};
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file));) buffer_add(&text, bytes, size);
    fclose(file);
    return buffer_take(&text);
}

/* The file has a line "# ANSWER GAME" before each game's log. The game of that index is asked of.
 */
static game_departure depart_in(size_t asked) {
    enum { MAX_GAMES = 16 };
    char *source = read_text(BAEM_SAMPLES "/unexplained/left-of-south-is-west.py");
    char *logs = read_text("../cases/recordings/left-of-south-is-west.log");
    learner_code code;
    watched_game games[MAX_GAMES];
    watched_program program = {.code = &code, .games = games, .end = games};
    code_read(&code, source, &python_language);
    for (char *at = logs, *next; at; at = next ? next + 1 : NULL) {
        next = strstr(at, "\n#");
        *program.end = (watched_game){.got = {OUTCOME_ANSWER, strtol(at + 1, &at, 10)}};
        char *game = text_copy(at, line_length(at));
        program.end->recording =
            recording_read(&code, text_copy(at, next ? (size_t)(next + 1 - at) : strlen(at)));
        replay_record(&program.end++->right, game_of(game), 0, INT64_MAX);
        free(game);
    }
    watched_game last = program.end[-1];
    program.end[-1] = games[asked];
    games[asked] = last;
    watch_program(&program);
    program_roles roles;
    find_roles(&program, &roles);
    game_departure found = find_departure(&program, &roles);
    watch_release(&program);
    FOR_EACH_GAME(game, &program) {
        baem_game_free((baem_game *)game->right.game);
        replay_release(&game->right);
        recording_release(&game->recording);
    }
    code_release(&code);
    free(logs);
    free(source);
    return found;
}

TEST(a_wrong_turn_is_followed_into_its_function) {
    game_departure found = depart_in(4);
    assert_int_equal(found.kind, DEPARTS_WRONG_TURN);
    assert_int_equal(found.second, 4);
    assert_string_equal(found.variable, "way");
    assert_string_equal(found.was, "'S'");
    assert_string_equal(found.is, "'W'");
    assert_int_equal(departure_line(&found), 12);
}

TEST(the_games_that_it_plays_rightly_show_nothing) {
    for (size_t game = 1; game < 4; game++) assert_int_equal(depart_in(game).kind, DEPARTS_NOWHERE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_in_place),
        cmocka_unit_test(a_log_may_hold_anything),
        cmocka_unit_test(a_wrong_turn_is_followed_into_its_function),
        cmocka_unit_test(the_games_that_it_plays_rightly_show_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
