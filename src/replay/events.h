/* The seconds in which something happens: an apple, a turn or the end. They are found on the
 * head's route, so the seconds between them cost nothing. */
#ifndef BAEM_REPLAY_EVENTS_H
#define BAEM_REPLAY_EVENTS_H

#include "engine/route.h"
#include "replay/replay.h"

#define NO_EVENT INT64_MAX

typedef struct {
    head_route route;
    baem_result end;
} game_events;

void events_find(game_events *events, const baem_game *game, baem_result end);
void events_release(game_events *events);

/* The nearest event strictly after or before a second. Failing that, NO_EVENT and 0. */
int64_t events_after(const game_events *events, int64_t second);
int64_t events_before(const game_events *events, int64_t second);

/* The snake in the second of an event. The frame has no trail to draw a body from. */
snake_frame events_frame(const game_events *events, int64_t second);

static inline bool frame_is_event(const snake_frame *frame) {
    return frame->ate || frame->turned != BAEM_STRAIGHT || frame->fate != FATE_ALIVE;
}

/* How many of the game's turns are listed for seconds before this one. */
size_t turns_before(const baem_game *game, int64_t second);

#endif
