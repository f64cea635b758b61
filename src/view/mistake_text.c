#include "view/mistake_text.h"

#include "base/array.h"
#include "lang/constructs.h"
#include "view/answer.h"

const mistake_messages mistake_texts[MISTAKE_COUNT] = {
#define MISTAKE(name, ...) {MSG_##name##_TITLE, MSG_##name##_EFFECT, MSG_##name##_LOOK_FOR},
#include "mistakes/catalogue.def"
#undef MISTAKE
};

typedef enum { IN_PYTHON, IN_JAVA, IN_JAVASCRIPT, IN_C, IN_CPP, IN_ANY } cause_language;

/* Each with the languages that share its causes. */
static const struct {
    const char *title;
    const language_spec *members[2];
} families[] = {
    [IN_PYTHON] = {"Python", {&python_language, &pypy_language}},
    [IN_JAVA] = {"Java", {&java_language}},
    [IN_JAVASCRIPT] = {"JavaScript", {&javascript_language, &javascript_module_language}},
    [IN_C] = {"C/C++", {&c_language, &cpp_language}},
    [IN_CPP] = {"C++", {&cpp_language}},
    [IN_ANY] = {NULL, {NULL}}};

/* Each is told only of a source that has all the constructs that it `needs`. */
#define CAUSE(name, language, text, needs)                                                         \
    { MISTAKE_##name, IN_##language, MSG_##text, 0, needs }
#define CURED(name, language, text, needs)                                                         \
    { MISTAKE_##name, IN_##language, MSG_##text, MSG_##text##_CURE, needs }
static const struct {
    mistake_id id;
    cause_language language;
    message_id message, cure;
    unsigned needs;
} causes[] = {
    CURED(NEVER_TURNS, PYTHON, NEVER_TURNS_IN_PYTHON, 0),
    CURED(NEVER_TURNS, JAVA, NEVER_TURNS_IN_JAVA, HAS_EQUALS_ON_STRING),
    CURED(NEVER_TURNS, JAVASCRIPT, NEVER_TURNS_IN_JAVASCRIPT, 0),
    CURED(NEVER_TURNS, C, NEVER_TURNS_IN_C, HAS_TIGHT_FORMAT),
    CURED(TURNS_ONE_WAY, PYTHON, TURNS_ONE_WAY_IN_PYTHON, HAS_SPLIT_ON_SPACE),
    CURED(TURNS_ONE_WAY, JAVA, NEVER_TURNS_IN_JAVA, HAS_EQUALS_ON_STRING),
    CAUSE(TURNS_ONE_WAY, JAVASCRIPT, TURNS_ONE_WAY_IN_JAVASCRIPT, HAS_MAP_TO_NUMBER),
    CURED(TURNS_ONE_WAY, C, NEVER_TURNS_IN_C, HAS_TIGHT_FORMAT),
    CAUSE(TURNS_ONE_WAY, C, TURNS_ONE_WAY_IN_C, HAS_ASSIGNING_TEST),
    CAUSE(NO_SELF_COLLISION, PYTHON, NO_SELF_COLLISION_IN_PYTHON, HAS_MEMBERSHIP_TEST),
    CURED(NO_SELF_COLLISION, JAVA, NO_SELF_COLLISION_IN_JAVA, HAS_MEMBERSHIP_TEST),
    CAUSE(NO_SELF_COLLISION, JAVASCRIPT, NO_SELF_COLLISION_IN_JAVASCRIPT, HAS_MEMBERSHIP_TEST),
    CURED(HEAD_REMOVED, PYTHON, HEAD_REMOVED_IN_PYTHON, HAS_QUEUE),
    CURED(HEAD_REMOVED, JAVA, HEAD_REMOVED_IN_JAVA, HAS_QUEUE),
    CURED(HEAD_REMOVED, JAVASCRIPT, HEAD_REMOVED_IN_JAVASCRIPT, HAS_QUEUE),
    CURED(HEAD_REMOVED, CPP, HEAD_REMOVED_IN_CPP, HAS_QUEUE),
    CURED(SHARED_ROWS, PYTHON, SHARED_ROWS_IN_PYTHON, HAS_REPEATED_ROW),
    CURED(SHARED_ROWS, JAVASCRIPT, SHARED_ROWS_IN_JAVASCRIPT, HAS_REPEATED_ROW),
    CURED(DIES_AFTER_TURN, JAVA, NEVER_TURNS_IN_JAVA, HAS_EQUALS_ON_STRING),
    CURED(DIES_AFTER_TURN, PYTHON, SHARED_ROWS_IN_PYTHON, HAS_REPEATED_ROW),
    CURED(DIES_AFTER_TURN, JAVASCRIPT, SHARED_ROWS_IN_JAVASCRIPT, HAS_REPEATED_ROW),
    CURED(DIES_AFTER_TURN, C, NEVER_TURNS_IN_C, HAS_TIGHT_FORMAT),
    CURED(TAIL_MOVE_CRASHES, PYTHON, TAIL_MOVE_CRASHES_IN_PYTHON, HAS_FLAT_DEQUE),
    CAUSE(TIMES_SORTED_AS_TEXT, JAVASCRIPT, TIMES_SORTED_AS_TEXT_IN_JAVASCRIPT, HAS_SORT),
    CAUSE(WALL_MISPLACED, PYTHON, WALL_MISPLACED_IN_PYTHON, HAS_GRID),
    CAUSE(WRONG_TURN, C, WRONG_TURN_IN_C, HAS_NEGATIVE_MODULO),
    CAUSE(WRONG_TURN, JAVA, WRONG_TURN_IN_JAVA, HAS_ABS),
    CAUSE(WRONG_TURN, C, CASE_RUNS_ON, HAS_SWITCH),
    CAUSE(WRONG_TURN, JAVA, CASE_RUNS_ON, HAS_SWITCH),
    CAUSE(FIRST_TURN_ONLY, ANY, DIGIT_FOR_LETTER, HAS_BELOW_ONE),
};

#define CURE(name) [MISTAKE_##name] = MSG_##name##_CURE
const message_id mistake_cures[MISTAKE_COUNT] = {
    CURE(START_AHEAD),          CURE(TAIL_FIRST),        CURE(RIGID_BODY),
    CURE(APPLES_OFF_BY_ONE),    CURE(TURN_EARLY),        CURE(TURNS_SWAPPED),
    CURE(TIMES_AS_DELAYS),      CURE(LEFT_TURN_NO_WRAP), CURE(TIME_CAP),
    CURE(WALL_TIGHT),           CURE(WALL_LOOSE),        CURE(WALL_LOOSE_TOP_LEFT),
    CURE(TURN_ARRAY_TOO_SMALL), CURE(START_HEADING),     CURE(LETTER_IGNORED),
    CURE(RIGHT_TURN_NO_WRAP),   CURE(TIME_FIRST_DIGIT),  CURE(TIMES_SORTED_AS_TEXT),
    CURE(TAIL_MOVE_CRASHES),    CURE(HEAD_REMOVED),      CURE(WRONG_CELL_FREED),
    CURE(HEAD_FROM_TAIL),       CURE(TAIL_LEAVES_APPLE), CURE(SHARED_ROWS),
    CURE(APPLES_SHIFTED),       CURE(WRONG_TURN),        CURE(WRONG_STEP),
};

/* The constructs that each "Look for" speaks of. */
static const unsigned look_for_needs[MISTAKE_COUNT] = {
    [MISTAKE_START_UNMARKED] = HAS_GRID,       [MISTAKE_TAIL_NEVER_FREED] = HAS_GRID,
    [MISTAKE_EATEN_CELL_DEADLY] = HAS_GRID,    [MISTAKE_APPLE_CELL_UNMARKED] = HAS_GRID,
    [MISTAKE_PLAIN_CELL_UNMARKED] = HAS_GRID,  [MISTAKE_TAIL_LEAVES_APPLE] = HAS_GRID,
    [MISTAKE_APPLE_KILLS] = HAS_GRID,          [MISTAKE_CELL_READ_BEFORE_WALL] = HAS_GRID,
    [MISTAKE_SHARED_ROWS] = HAS_GRID,          [MISTAKE_WRONG_CELL_FREED] = HAS_GRID | HAS_QUEUE,
    [MISTAKE_HEAD_REMOVED] = HAS_QUEUE,        [MISTAKE_HEAD_FROM_TAIL] = HAS_QUEUE,
    [MISTAKE_TAIL_MOVE_CRASHES] = HAS_QUEUE,   [MISTAKE_TURNS_SWAPPED] = HAS_TABLE,
    [MISTAKE_START_HEADING] = HAS_TABLE,       [MISTAKE_WRONG_STEP] = HAS_TABLE,
    [MISTAKE_TIMES_SORTED_AS_TEXT] = HAS_SORT,
};

bool look_for_fits(mistake_id id, unsigned constructs) {
    return !(look_for_needs[id] & ~constructs);
}

static bool is_written_in(cause_language family, const language_spec *language) {
    const language_spec *const *members = families[family].members;
    return !language || family == IN_ANY || language == members[0] || language == members[1];
}

cause_list language_causes(const mistake_set *mistakes, const language_spec *language,
                           unsigned constructs) {
    cause_list list = {0};
    for (size_t i = 0; i < COUNT_OF(causes) && list.count < COUNT_OF(list.items); i++) {
        bool applies = mistakes_include(mistakes, causes[i].id) &&
                       is_written_in(causes[i].language, language) &&
                       !(causes[i].needs & ~constructs);
        for (size_t j = 0; language && j < list.count; j++)
            applies &= list.items[j].message != causes[i].message;
        if (applies)
            list.items[list.count++] =
                (language_cause){families[causes[i].language].title, causes[i].message,
                                 causes[i].cure, .is_in_source = causes[i].needs};
    }
    return list;
}

void put_language_cause(text_writer out, const language_cause *cause) {
    if (cause->language)
        say(out, MSG_IN_LANGUAGE, cause->language, WORD(out, cause->message));
    else
        say(out, cause->message);
}

static void put_cure(text_writer out, message_id cure) {
    if (!cure) return;
    put_text(out, " ");
    say(out, cure);
}

void put_advice(text_writer out, mistake_id id) {
    say(out, MSG_LOOK_FOR, WORD(out, mistake_texts[id].look_for));
    put_cure(out, mistake_cures[id]);
}

void put_mistake_list(text_writer out) {
    int width = 0;
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        width = MAX(width, text_width(mistake_catalogue[id].id));
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++) {
        put_padded(out, mistake_catalogue[id].id, width + 2);
        say_line(out, mistake_texts[id].title);
    }
}

typedef struct {
    char *input;
    int64_t right;
    play_outcome wrong;
} small_game;

static small_game play_small_game(mistake_id id) {
    mistake_set alone = {0};
    mistakes_parse(&alone, mistake_catalogue[id].id);
    baem_game *game = must_have(game_from_text(mistake_catalogue[id].small_game));
    small_game played = {must_have(game_to_text(game)), right_answer(game),
                         flawed_play(game, &alone, NULL)};
    baem_game_free(game);
    return played;
}

static void put_variations(text_writer out, mistake_id id) {
    static const message_id values[MISTAKE_COUNT] = {
        [MISTAKE_TIME_CAP] = MSG_CAP_VARIATIONS,
        [MISTAKE_SAME_ANSWER] = MSG_VALUE_SAME_ANSWER,
        [MISTAKE_TURNS_DROPPED] = MSG_VALUE_TURNS_DROPPED,
        [MISTAKE_WRONG_TURN] = MSG_VALUE_WRONG_TURN,
        [MISTAKE_WRONG_STEP] = MSG_VALUE_WRONG_STEP,
        [MISTAKE_WALL_MISPLACED] = MSG_VALUE_WALL_MISPLACED};
    const char *const *variations = mistake_catalogue[id].variations;
    if (*variations || values[id]) put_char(out, '\n');
    if (*variations) say(out, MSG_VARIATIONS);
    for (; *variations; variations++)
        put_format(out, " %s%s", *variations, variations[1] ? "," : "\n");
    if (values[id]) say_line(out, values[id]);
}

/* What the terminal and the page say alike. `fence` surrounds the game. */
static void put_explanation(text_writer out, mistake_id id, const char *fence) {
    small_game game = play_small_game(id);
    say_line(out, mistake_texts[id].effect);
    put_char(out, '\n');
    put_advice(out, id);
    mistake_set alone = {0};
    mistakes_add(&alone, id, 0);
    cause_list list = language_causes(&alone, NULL, ~0U);
    for (size_t i = 0; i < list.count; i++) {
        put_text(out, " ");
        put_language_cause(out, &list.items[i]);
        put_cure(out, list.items[i].cure);
    }
    put_raw(out, "\n\n");
    say_line(out, MSG_SMALL_GAME, NUMBER(game.right), OUTCOME(out, game.wrong));
    put_format(out, "%s%s%s", fence, game.input, fence);
    free(game.input);
    put_variations(out, id);
}

void put_mistake(text_writer out, mistake_id id) {
    const mistake_entry *entry = &mistake_catalogue[id];
    put_style(out, STYLE_BOLD);
    put_format(out, "%s: %s", entry->id, WORD(out, mistake_texts[id].title));
    put_style(out, STYLE_PLAIN);
    put_raw(out, "\n\n");
    put_explanation(out, id, "");
    put_format(out, "\n%s echo %s | baem show --mistake %s\n", WORD(out, MSG_WATCH_IT),
               entry->small_game, entry->id);
}

void put_mistake_markdown(text_writer out, mistake_id id) {
    put_format(out, "\n## %s\n\n**%s**\n\n", mistake_catalogue[id].id,
               WORD(out, mistake_texts[id].title));
    put_explanation(out, id, "```\n");
}

void put_mistake_json(text_writer out, mistake_id id) {
    small_game game = play_small_game(id);
    json_writer json = {.buffer = out.buffer};
    json_begin_object(&json, NULL);
    json_string(&json, "id", mistake_catalogue[id].id);
    json_string(&json, "title", WORD(out, mistake_texts[id].title));
    json_string(&json, "effect", WORD(out, mistake_texts[id].effect));
    text_writer look_for = json_begin_text(&json, "look_for", out.locale);
    say(look_for, mistake_texts[id].look_for);
    put_cure(look_for, mistake_cures[id]);
    json_end_string(&json);
    json_string(&json, "input", game.input);
    json_int(&json, "expected", game.right);
    json_string(&json, "got", outcome_word(ENGLISH, game.wrong).text);
    json_end_object(&json);
    put_char(out, '\n');
    free(game.input);
}
