/* A program, watched through several games: its seconds, and the variables that are its head. Like
 * every role, that is found from what they do, and never from their names. */
#ifndef BAEM_TRACE_WATCH_H
#define BAEM_TRACE_WATCH_H

#include "base/memory.h"
#include "replay/replay.h"
#include "trace/recording.h"

/* How two numbers, or one, stand for a cell. */
typedef struct {
    baem_cell origin; /* what (1,1) is called */
    bool is_transposed;
    int stride; /* for one number: row * stride + column. Below 0 it is N - 1 - stride. */
} cell_coding;

extern const int cell_strides[]; /* ends in 0 */

baem_cell decode_cell(cell_coding coding, const baem_game *game, long first, long second);
long stride_in(cell_coding coding, const baem_game *game);

typedef struct {
    value_slot row, column; /* the same, for one number */
    cell_coding coding;
} cell_slots;

/* A second lasts from the start of a round of the game's loop to the end of the first round in
 * which the head moves. The last may have no move. */
typedef struct {
    const trace_event *first, *last; /* the last is the next one's first */
    const trace_event *move;         /* the change of the head, or NULL */
    baem_cell head;
    int rounds;
} watched_second;

typedef struct {
    game_replay right;
    play_outcome got;
    run_recording recording;
    LIST(watched_second) seconds; /* from second 0, which is all before the loop */
    long moves;
    long trusted; /* the seconds up to which the snake lives, and the head is right */
} watched_game;

typedef struct {
    const learner_code *code;
    watched_game *games, *end;
    LIST(value_slot) slots; /* that hold a number or a word */
    LIST(cell_slots) pairs; /* that may hold a cell */
    bool *starts_round;     /* for each node */
    const cell_slots *head; /* NULL if it is in doubt, and then there are no seconds */
    int lag; /* the seconds that the program takes beyond the true ones, when it is right */
} watched_program;

#define FOR_EACH_GAME(each, program)                                                               \
    for (watched_game *each = (program)->games; each < (program)->end; each++)

#define FOR_EACH_SLOT(each, program)                                                               \
    for (const value_slot *each = (program)->slots.items; each < LIST_END(&(program)->slots);      \
         each++)

#define FOR_EACH_PAIR(each, program)                                                               \
    for (const cell_slots *each = (program)->pairs.items; each < LIST_END(&(program)->pairs);      \
         each++)

/* The events of a second. */
#define FOR_EACH_EVENT(each, game, second)                                                         \
    for (const trace_event *each = (game)->seconds.items[second].first;                            \
         each <= (game)->seconds.items[second].last; each++)

/* Fills in all but the code and the games. Release it afterwards; the games stay the caller's. */
void watch_program(watched_program *program);
void watch_release(watched_program *program);

enum { MIN_SECONDS_FOLLOWED = 24 }; /* by a head, in all games together */

/* In rounds.c: fills in `starts_round`. False if nothing follows the head. */
bool find_rounds(watched_program *program);

/* In slots.c. */
void list_slots(watched_program *program);
bool cell_in(const watched_game *game, const cell_slots *pair, const trace_event *at,
             baem_cell *cell);

/* The variable's name, or the last field's on the way to the slot; NULL if it is never spelt. */
const syntax_node *slot_name(const watched_program *program, const value_slot *slot);

/* Whether the source has them side by side as in `grid[row][column]` or `(row, column)`. */
bool is_written_as_cell(const cell_slots *pair);

/* Whether its row and its column are counted from different numbers. */
static inline bool is_skewed(const cell_slots *pair) {
    return pair->coding.origin.row != pair->coding.origin.column;
}

/* In either order. */
static inline bool is_a_cell(const cell_slots *pair) {
    return is_written_as_cell(pair) ||
           is_written_as_cell(&(cell_slots){pair->column, pair->row, pair->coding});
}

static inline const snake_frame *right_frame(const watched_game *game, long second) {
    return replay_frame(&game->right, second);
}

static inline baem_cell right_tail(const watched_game *game, long second) {
    const snake_frame *frame = right_frame(game, second);
    return replay_segment(&game->right, frame, frame->length - 1);
}

static inline long last_turn_of(const watched_game *game) {
    const baem_game *given = game->right.game;
    return given->turn_count ? (long)given->turns[given->turn_count - 1].second : 0;
}

/* The one that an event is in. */
long second_of(const watched_game *game, const trace_event *event);

static inline long last_second_of(const watched_game *game) {
    return (long)game->seconds.count - 1;
}

static inline bool is_in_list(const watched_program *program, const value_slot *slot) {
    return slot->depth > (slot_name(program, slot) != slot->variable);
}

static inline const char *value_after(const watched_game *game, const value_slot *slot,
                                      long second) {
    return slot_value(&game->recording, slot, game->seconds.items[second].last);
}

#endif
