/* Recorded values, and a departure from recordings that are stored. */
#include "stored.h"
#include "support.h"
#include "trace/departure.h"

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

static game_departure depart_in(const char *name, size_t game) {
    stored_program stored;
    stored_open(&stored, name);
    stored_watch(&stored, stored.logs, game);
    game_departure found = find_departure(&stored.program, &stored.roles);
    stored_forget(&stored);
    stored_close(&stored);
    return found;
}

TEST(the_roles_are_found) {
    stored_program stored;
    stored_open(&stored, "tail-turns-by-clock");
    stored_watch(&stored, stored.logs, 8);
    const program_roles *roles = &stored.roles;
    assert_true(node_is(stored.program.head->row.variable, "hr"));
    assert_true(node_is(roles->heading->variable, "hd") && node_is(roles->clock->variable, "t"));
    assert_true(node_is(roles->tail->column.variable, "tc"));
    assert_true(node_is(roles->body->slot.variable, "board"));
    assert_true(node_is(roles->apples, "board") && node_is(roles->turns, "turns"));
    stored_forget(&stored);
    stored_close(&stored);
}

TEST(a_wrong_tail_is_followed_to_its_own_heading) {
    game_departure found = depart_in("tail-turns-by-clock", 8);
    assert_int_equal(found.kind, DEPARTS_TAIL);
    assert_int_equal(found.second, 3);
    assert_int_equal(found.ending, DEPARTS_EARLY_DEATH);
    assert_int_equal(found.reason.line, 22);
    assert_int_equal(departure_line(&found), 25);
}

TEST(a_wrong_turn_is_followed_into_its_function) {
    game_departure found = depart_in("left-of-south-is-west", 4);
    assert_int_equal(found.kind, DEPARTS_WRONG_TURN);
    assert_int_equal(found.second, 4);
    assert_string_equal(found.variable, "way");
    assert_string_equal(found.was, "'S'");
    assert_string_equal(found.is, "'W'");
    assert_int_equal(departure_line(&found), 12);
}

TEST(the_games_that_it_plays_rightly_show_nothing) {
    for (size_t game = 1; game < 4; game++)
        assert_int_equal(depart_in("left-of-south-is-west", game).kind, DEPARTS_NOWHERE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_in_place),
        cmocka_unit_test(a_log_may_hold_anything),
        cmocka_unit_test(the_roles_are_found),
        cmocka_unit_test(a_wrong_tail_is_followed_to_its_own_heading),
        cmocka_unit_test(a_wrong_turn_is_followed_into_its_function),
        cmocka_unit_test(the_games_that_it_plays_rightly_show_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
