/* What every view draws: one game, or a right and a mistaken one, at one moment. */
#ifndef BAEM_VIEW_BOARD_SCENE_H
#define BAEM_VIEW_BOARD_SCENE_H

#include "replay/replay.h"
#include "view/messages/message.h"

/* The most rows and columns that a view draws, not counting the margin around them. */
enum { MAX_WINDOW = 100, MAX_MARGIN = 2, MAX_SPAN = MAX_WINDOW + 2 * MAX_MARGIN };

enum { RIGHT_GAME, MISTAKEN_GAME, MAX_GAMES };

/* Each replay holds the seconds `from` to `to` that its game has, and the one before them. */
typedef struct {
    const game_replay *games[MAX_GAMES]; /* the mistaken one may be NULL */
    message_id titles[MAX_GAMES];        /* shown only when there are two */
    const char *mistake_ids;             /* if given, the title of the mistaken game */
    replay_divergence divergence;        /* used only when there are two */
    int64_t from, to;
    int32_t window; /* 1 to MAX_WINDOW cells each way around the head */
} game_show;

/* All that the replays hold. With a mistaken one, both start at second 0. */
game_show show_of(const game_replay *right, const game_replay *mistaken);
int show_game_count(const game_show *show);
const char *show_title(const game_show *show, int game, locale_id locale);

/* The steps of a second. After the last, the second is whole. */
typedef enum { PHASE_MOVE, PHASE_TEST, PHASE_TAIL, PHASE_TURN, PHASE_WHOLE } second_phase;

typedef struct {
    int64_t second;
    second_phase phase;
} show_moment;

typedef struct {
    const game_replay *replay;
    const snake_frame *now, *before; /* the same at second 0 */
    second_phase phase;
    const snake_frame *body; /* whichever of them holds the body and apples to draw */
    baem_heading heading;
    bool reaching, fatal; /* whether the head is out beyond that body, and has collided */
} snake_scene;

/* A game that is already over stays as it ended. */
snake_scene scene_at(const game_replay *replay, show_moment moment);

/* Link 0 is the head, and link count - 1 the tail. */
uint32_t scene_link_count(const snake_scene *scene);
baem_cell scene_link(const snake_scene *scene, uint32_t index);

/* Cells of the board, corners included. */
typedef struct {
    int32_t top, left, bottom, right;
} board_window;

board_window window_around(const snake_scene *scene, int32_t rows, int32_t columns);
board_window window_grown(board_window window, int32_t margin);

/* The moves that it takes to get into the window: 0 from inside. A walk along the body may skip
 * that many links. */
uint32_t window_distance(board_window window, baem_cell cell);

/* The cells to leave around a window: one for the wall, two if a snake dies beyond even that. */
int32_t show_margin(const game_show *show);

/* Every how many rows or columns a number fits, when each number takes `cells` of them. */
int32_t label_step(int cells);

#endif
