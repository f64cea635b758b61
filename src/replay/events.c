#include "replay/events.h"

void events_find(game_events *events, const baem_game *game, baem_result end) {
    events->end = end;
    must(route_trace(game, &events->route) == BAEM_OK);
}

void events_release(game_events *events) {
    route_release(&events->route);
}

size_t turns_before(const baem_game *game, int64_t second) {
    size_t count = 0;
    for (size_t leap = (SIZE_MAX >> 1) + 1; leap; leap /= 2)
        if (count + leap <= game->turn_count && game->turns[count + leap - 1].second < second)
            count += leap;
    return count;
}

int64_t events_after(const game_events *events, int64_t second) {
    const head_route *route = &events->route;
    size_t meal = route_meals_before(route, second + 1);
    size_t turn = turns_before(route->game, second + 1);
    int64_t next = events->end.seconds;
    if (meal < route->meal_count) next = MIN(next, route->meals[meal]);
    if (turn < route->game->turn_count) next = MIN(next, route->game->turns[turn].second);
    return next > second ? next : NO_EVENT;
}

int64_t events_before(const game_events *events, int64_t second) {
    if (second > events->end.seconds) return events->end.seconds;
    const head_route *route = &events->route;
    size_t meals = route_meals_before(route, second), turns = turns_before(route->game, second);
    return MAX(meals ? route->meals[meals - 1] : 0,
               turns ? route->game->turns[turns - 1].second : 0);
}

snake_frame events_frame(const game_events *events, int64_t second) {
    const head_route *route = &events->route;
    snake_frame frame = {second, events->end.head, .fate = (snake_fate)events->end.cause,
                         .length = (uint32_t)events->end.length};
    if (second < events->end.seconds) {
        size_t meals = route_meals_before(route, second + 1);
        size_t turns = turns_before(route->game, second + 1);
        frame = (snake_frame){second, route_head_at(route, second), .length = 1 + (uint32_t)meals,
                              .ate = meals && route->meals[meals - 1] == second};
        if (turns && route->game->turns[turns - 1].second == second)
            frame.turned = route->game->turns[turns - 1].side;
    }
    baem_heading travelled = heading_between(route_head_at(route, second - 1), frame.head);
    frame.heading = heading_turned(travelled, frame.turned);
    return frame;
}
