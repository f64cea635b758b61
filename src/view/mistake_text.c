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
#define CAUSE(name, language, needs)                                                               \
    { MISTAKE_##name, IN_##language, MSG_##name##_IN_##language, needs }
#define CAUSE_AS(name, language, message, needs)                                                   \
    { MISTAKE_##name, IN_##language, MSG_##message, needs }
static const struct {
    mistake_id id;
    cause_language language;
    message_id message;
    unsigned needs;
} causes[] = {
    CAUSE(NEVER_TURNS, PYTHON, 0),
    CAUSE(NEVER_TURNS, JAVA, HAS_EQUALS_ON_STRING),
    CAUSE(NEVER_TURNS, JAVASCRIPT, 0),
    CAUSE(NEVER_TURNS, C, HAS_TIGHT_FORMAT),
    CAUSE(TURNS_ONE_WAY, PYTHON, HAS_SPLIT_ON_SPACE),
    CAUSE_AS(TURNS_ONE_WAY, JAVA, NEVER_TURNS_IN_JAVA, HAS_EQUALS_ON_STRING),
    CAUSE(TURNS_ONE_WAY, JAVASCRIPT, HAS_MAP_TO_NUMBER),
    CAUSE_AS(TURNS_ONE_WAY, C, NEVER_TURNS_IN_C, HAS_TIGHT_FORMAT),
    CAUSE(TURNS_ONE_WAY, C, HAS_ASSIGNING_TEST),
    CAUSE(NO_SELF_COLLISION, PYTHON, HAS_MEMBERSHIP_TEST),
    CAUSE(NO_SELF_COLLISION, JAVA, HAS_MEMBERSHIP_TEST),
    CAUSE(NO_SELF_COLLISION, JAVASCRIPT, HAS_MEMBERSHIP_TEST),
    CAUSE(HEAD_REMOVED, PYTHON, HAS_QUEUE),
    CAUSE(HEAD_REMOVED, JAVA, HAS_QUEUE),
    CAUSE(HEAD_REMOVED, JAVASCRIPT, HAS_QUEUE),
    CAUSE(HEAD_REMOVED, CPP, HAS_QUEUE),
    CAUSE(SHARED_ROWS, PYTHON, HAS_REPEATED_ROW),
    CAUSE(SHARED_ROWS, JAVASCRIPT, HAS_REPEATED_ROW),
    CAUSE(DIES_AFTER_TURN, JAVA, HAS_EQUALS_ON_STRING),
    CAUSE_AS(DIES_AFTER_TURN, PYTHON, SHARED_ROWS_IN_PYTHON, HAS_REPEATED_ROW),
    CAUSE_AS(DIES_AFTER_TURN, JAVASCRIPT, SHARED_ROWS_IN_JAVASCRIPT, HAS_REPEATED_ROW),
    CAUSE_AS(DIES_AFTER_TURN, C, NEVER_TURNS_IN_C, HAS_TIGHT_FORMAT),
    CAUSE(TAIL_MOVE_CRASHES, PYTHON, HAS_FLAT_DEQUE),
    CAUSE(TIMES_SORTED_AS_TEXT, JAVASCRIPT, HAS_SORT),
    CAUSE(WALL_MISPLACED, PYTHON, HAS_GRID),
    CAUSE(WRONG_TURN, C, HAS_NEGATIVE_MODULO),
    CAUSE(WRONG_TURN, JAVA, HAS_ABS),
    CAUSE_AS(WRONG_TURN, C, CASE_RUNS_ON, HAS_SWITCH),
    CAUSE_AS(WRONG_TURN, JAVA, CASE_RUNS_ON, HAS_SWITCH),
    CAUSE_AS(FIRST_TURN_ONLY, ANY, DIGIT_FOR_LETTER, HAS_BELOW_ONE),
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

message_id advice_for(mistake_id id, unsigned constructs) {
    return look_for_needs[id] & ~constructs ? MSG_LOOK_FOR_EFFECT : mistake_texts[id].look_for;
}

static bool is_written_in(cause_language family, const language_spec *language) {
    const language_spec *const *members = families[family].members;
    return !language || family == IN_ANY || language == members[0] || language == members[1];
}

void put_language_causes(text_writer out, mistake_id id, const language_spec *language,
                         unsigned constructs) {
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        if (causes[i].id != id || !is_written_in(causes[i].language, language) ||
            causes[i].needs & ~constructs)
            continue;
        const char *title = families[causes[i].language].title;
        put_text(out, " ");
        if (title)
            say(out, MSG_IN_LANGUAGE, title, WORD(out, causes[i].message));
        else
            say(out, causes[i].message);
    }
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
    say(out, MSG_LOOK_FOR, WORD(out, mistake_texts[id].look_for));
    put_language_causes(out, id, NULL, ~0U);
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
    json_string(&json, "look_for", WORD(out, mistake_texts[id].look_for));
    json_string(&json, "input", game.input);
    json_int(&json, "expected", game.right);
    json_string(&json, "got", outcome_word(ENGLISH, game.wrong).text);
    json_end_object(&json);
    put_char(out, '\n');
    free(game.input);
}
