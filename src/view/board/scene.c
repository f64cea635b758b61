#include "view/board/scene.h"

#include "base/array.h"
#include "game/cell.h"

static const snake_frame *last_frame(const game_replay *replay) {
    return &replay->frames[replay->frame_count - 1];
}

game_show show_of(const game_replay *right, const game_replay *mistaken) {
    game_show show = {{right, mistaken},
                      {MSG_RIGHT_GAME, MSG_MISTAKEN_GAME},
                      .from = right->frames[0].second,
                      .to = last_frame(right)->second,
                      .window = MAX_WINDOW};
    if (mistaken) {
        show.divergence = replay_find_divergence(right, mistaken);
        show.to = MAX(show.to, mistaken->last_second);
    }
    return show;
}

int show_game_count(const game_show *show) {
    return show->games[MISTAKEN_GAME] ? 2 : 1;
}

const char *show_title(const game_show *show, int game, locale_id locale) {
    if (game == MISTAKEN_GAME && show->mistake_ids) return show->mistake_ids;
    return message_text(locale, show->titles[game]);
}

snake_scene scene_at(const game_replay *replay, show_moment moment) {
    const snake_frame *now = replay_frame(replay, moment.second);
    const snake_frame *before = replay_frame(replay, now->second - 1);
    bool moved = now->second == moment.second && !cell_equals(now->head, before->head);
    bool collided = now->fate == FATE_HIT_WALL || now->fate == FATE_HIT_BODY;
    second_phase phase = moved ? moment.phase : PHASE_WHOLE;
    baem_heading travelled = heading_between(before->head, now->head);
    return (snake_scene){replay,
                         now,
                         before,
                         .phase = now->second == moment.second ? moment.phase : PHASE_WHOLE,
                         .body = phase < PHASE_TAIL ? before : now,
                         .heading = phase < PHASE_TURN ? travelled : now->heading,
                         .reaching = phase < PHASE_TAIL || collided,
                         .fatal = phase > PHASE_MOVE && collided};
}

uint32_t scene_link_count(const snake_scene *scene) {
    return scene->body->length + scene->reaching;
}

baem_cell scene_link(const snake_scene *scene, uint32_t index) {
    if (index == 0) return scene->now->head;
    return replay_segment(scene->replay, scene->body, index - scene->reaching);
}

static int32_t first_of_span(int32_t centre, int32_t span, int32_t size) {
    return MAX(1, MIN(centre - span / 2, size - span + 1));
}

board_window window_around(const snake_scene *scene, int32_t rows, int32_t columns) {
    int32_t size = scene->replay->game->size;
    int32_t top = first_of_span(scene->now->head.row, rows, size);
    int32_t left = first_of_span(scene->now->head.column, columns, size);
    return (board_window){top, left, MIN(top + rows - 1, size), MIN(left + columns - 1, size)};
}

board_window window_grown(board_window window, int32_t margin) {
    return (board_window){window.top - margin, window.left - margin, window.bottom + margin,
                          window.right + margin};
}

uint32_t window_distance(board_window window, baem_cell cell) {
    baem_cell nearest = {MAX(window.top, MIN(cell.row, window.bottom)),
                         MAX(window.left, MIN(cell.column, window.right))};
    return (uint32_t)cell_distance(cell, nearest);
}

int32_t show_margin(const game_show *show) {
    const game_replay *replay = show->games[show_game_count(show) - 1];
    board_window walls = {0, 0, replay->game->size + 1, replay->game->size + 1};
    return window_distance(walls, last_frame(replay)->head) ? MAX_MARGIN : 1;
}

int32_t label_step(int cells) {
    return cells <= 2 ? cells : (cells + 4) / 5 * 5;
}
