#include "replay/observed.h"

size_t observed_drawable(const observed_game *seen, const baem_game *game) {
    for (size_t second = 0; second < seen->count; second++) {
        const observed_body *body = &seen->bodies[second];
        if (!body->length) return second;
        for (const baem_cell *cell = body->cells; cell < body->cells + body->length; cell++)
            if (MIN(cell->row, cell->column) < 0 || MAX(cell->row, cell->column) > game->size + 1)
                return second;
    }
    return seen->count;
}

/* The heading is that of the next move, and an apple is eaten where the snake grows on it. */
static void add_frame(game_replay *replay, const observed_game *seen, size_t second) {
    const observed_body *body = &seen->bodies[second];
    snake_frame frame = {.second = (int64_t)second,
                         .head = body->cells[0],
                         .heading = second ? replay->frames[second - 1].heading : BAEM_RIGHT,
                         .tail = (uint32_t)replay->trail_count,
                         .length = body->length};
    for (uint32_t i = body->length; i-- > 0;) replay->trail[replay->trail_count++] = body->cells[i];
    if (second + 1 < seen->count && body[1].length &&
        cell_distance(frame.head, body[1].cells[0]) == 1) {
        baem_heading next = heading_between(frame.head, body[1].cells[0]);
        if (next == heading_turned(frame.heading, BAEM_TURN_LEFT)) frame.turned = BAEM_TURN_LEFT;
        if (next == heading_turned(frame.heading, BAEM_TURN_RIGHT)) frame.turned = BAEM_TURN_RIGHT;
        frame.heading = next;
    }
    for (replay_apple *apple = replay->apples; apple < replay->apples + replay->apple_count;
         apple++) {
        if (!second || body->length <= body[-1].length || !cell_equals(apple->cell, frame.head))
            continue;
        apple->gone = MIN(apple->gone, frame.second);
        frame.ate = true;
    }
    replay->frames[replay->frame_count++] = frame;
}

void replay_record_observed(game_replay *replay, const baem_game *game, const observed_game *seen) {
    size_t count = observed_drawable(seen, game);
    replay_record(replay, game, 0, 0); /* for its apples */
    free(replay->frames);
    free(replay->trail);
    replay->frames = xcalloc(count + 1, sizeof *replay->frames);
    replay->trail = xcalloc(count * MAX_OBSERVED_CELLS, sizeof *replay->trail);
    replay->frame_count = replay->trail_count = 0;
    for (size_t second = 0; second < count; second++) add_frame(replay, seen, second);
    if (count && count == seen->count && seen->has_ended) {
        snake_frame last = replay->frames[count - 1];
        last.second++;
        last.ate = false;
        last.turned = BAEM_STRAIGHT;
        last.fate = seen->outcome.kind == OUTCOME_CRASH ? FATE_CRASHED : FATE_STOPPED;
        replay->frames[replay->frame_count++] = last;
    }
    replay->last_second = (int64_t)replay->frame_count - 1;
    replay->is_observed = true;
    replay->outcome = seen->outcome;
}
