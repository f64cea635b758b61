/* A game, true or mistaken, recorded second by second so that a view can seek in it. */
#ifndef BAEM_REPLAY_REPLAY_H
#define BAEM_REPLAY_REPLAY_H

#include "mistakes/flawed.h"

#define NEVER_GONE INT64_MAX

typedef struct {
    baem_cell cell;
    int64_t gone; /* the first recorded second without it, or NEVER_GONE */
} replay_apple;

typedef struct {
    const baem_game *game; /* borrowed */
    snake_frame *frames;   /* consecutive seconds; at least one */
    size_t frame_count;
    baem_cell *trail; /* see snake_frame */
    size_t trail_count;
    replay_apple *apples; /* those on the board in the first frame, by row and column */
    size_t apple_count;
    int64_t last_second;  /* of the whole game, recorded or not */
    play_outcome outcome; /* what a program that played like this would print */
    bool is_observed;     /* only its bodies are known, and not why they moved or ended so */
} game_replay;

/* Records the seconds `from` to `to`, both cut down to the game's last. Leaps to `from`, so the
 * cost is in the seconds recorded. */
void replay_record(game_replay *replay, const baem_game *game, int64_t from, int64_t to);

/* Records the whole of a game that flawed_can_play. */
void replay_record_flawed(game_replay *replay, const baem_game *game, const mistake_set *mistakes);

void replay_release(game_replay *replay);

/* The nearest recorded frame. */
const snake_frame *replay_frame(const game_replay *replay, int64_t second);

/* Segment 0 is the front of the body, and segment length - 1 its tail. */
baem_cell replay_segment(const game_replay *replay, const snake_frame *frame, uint32_t index);

/* The first second without an apple on this cell: 0 if the replay never has one there. */
int64_t replay_apple_gone(const game_replay *replay, baem_cell cell);
bool replay_has_apple(const game_replay *replay, int64_t second, baem_cell cell);

/* The way from a cell to its neighbour. */
baem_heading heading_between(baem_cell from, baem_cell to);

/* What first tells a mistaken game from the right one. */
typedef enum {
    DIVERGES_NEVER,
    DIVERGES_IN_ANSWER,  /* only in what is printed */
    DIVERGES_IN_FATE,    /* one snake lives on, or they end in different ways */
    DIVERGES_IN_HEAD,    /* its cell */
    DIVERGES_IN_HEADING, /* after the turn */
    DIVERGES_IN_LENGTH,
    DIVERGES_IN_BODY
} divergence_kind;

typedef struct {
    divergence_kind kind;
    int64_t second;
} replay_divergence;

/* Both replays start at second 0. */
replay_divergence replay_find_divergence(const game_replay *right, const game_replay *mistaken);

#endif
