#include "generate/steer.h"

#include "base/memory.h"

enum { ENDING_PATIENCE = 300 }; /* seconds spent looking for a chance to end as planned */

typedef struct {
    const game_plan *plan;
    random_source *random;
    baem_game *game;
    baem_status status;
    baem_cell head;
    baem_heading heading;
    int now, length;
    int16_t entered[JUDGE_MAX_SIZE + 1][JUDGE_MAX_SIZE + 1]; /* the last second, plus one */
} driver;

static bool is_new(const driver *snake, baem_cell cell) {
    return !snake->entered[cell.row][cell.column];
}

static bool is_body(const driver *snake, baem_cell cell, int second, int length) {
    return cell_on_board(cell, snake->game->size) && !is_new(snake, cell) &&
           second - (snake->entered[cell.row][cell.column] - 1) <= length;
}

static bool is_safe(const driver *snake, baem_cell cell, int second, int length) {
    return cell_on_board(cell, snake->game->size) && !is_body(snake, cell, second, length);
}

static int appetite(const driver *snake) {
    return snake->plan->meals + 1 - snake->length;
}

static bool can_turn(const driver *snake, int times) {
    return (int)snake->game->turn_count + times <= JUDGE_MAX_TURNS;
}

static bool can_take(const driver *snake, baem_side side) {
    return side == BAEM_STRAIGHT || (snake->now > 0 && can_turn(snake, 1));
}

static void turn(driver *snake, baem_side side) {
    if (side == BAEM_STRAIGHT || snake->status != BAEM_OK) return;
    snake->status = baem_game_add_turn(snake->game, snake->now, side);
    snake->heading = heading_turned(snake->heading, side);
}

/* The cell ahead must be safe. */
static void move(driver *snake, bool feed) {
    snake->head = cell_ahead(snake->head, snake->heading, 1);
    if (feed && is_new(snake, snake->head) && snake->status == BAEM_OK) {
        snake->status = baem_game_add_apple(snake->game, snake->head.row, snake->head.column);
        snake->length++;
    }
    snake->entered[snake->head.row][snake->head.column] = (int16_t)(++snake->now + 1);
}

static baem_cell neighbour(const driver *snake, baem_side side) {
    return cell_ahead(snake->head, heading_turned(snake->heading, side), 1);
}

static baem_side random_side(const driver *snake) {
    return random_percent(snake->random, snake->plan->left_percent) ? BAEM_TURN_LEFT
                                                                    : BAEM_TURN_RIGHT;
}

/* Plays one safe second, or gives up. */
static void wander(driver *snake) {
    baem_side liked = random_side(snake);
    baem_side other = liked == BAEM_TURN_LEFT ? BAEM_TURN_RIGHT : BAEM_TURN_LEFT;
    bool restless = random_percent(snake->random, snake->plan->turn_percent);
    bool must_turn = snake->now > 0 && snake->now == snake->plan->turn_at;
    const baem_side choices[] = {restless ? liked : BAEM_STRAIGHT, BAEM_STRAIGHT, liked, other};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if ((must_turn && choices[i] == BAEM_STRAIGHT) || !can_take(snake, choices[i]) ||
            !is_safe(snake, neighbour(snake, choices[i]), snake->now + 1, snake->length))
            continue;
        turn(snake, choices[i]);
        move(snake, appetite(snake) > snake->plan->late_meals &&
                        snake->now + 1 >= snake->plan->first_meal &&
                        random_percent(snake->random, snake->plan->feed_percent));
        return;
    }
    snake->status = BAEM_NO_GAME;
}

/* Runs straight on to the last cell before the collision. */
static void run_on(driver *snake) {
    while (is_safe(snake, neighbour(snake, BAEM_STRAIGHT), snake->now + 1, snake->length))
        move(snake, false);
}

static bool wall_is_open(const driver *snake, baem_heading heading) {
    if (heading != snake->plan->wall) return false;
    for (int step = cells_to_wall(snake->head, heading, snake->game->size); step > 0; step--)
        if (is_body(snake, cell_ahead(snake->head, heading, step), snake->now + step,
                    snake->length))
            return false;
    return true;
}

typedef struct {
    baem_side first, corner; /* the turn into the rectangle, and the one at each of its corners */
    int sides[2];
} rectangle;

/* The turn that comes before a step of the loop. */
static baem_side turn_in(rectangle loop, int step) {
    int half = loop.sides[0] + loop.sides[1];
    if (step == 0) return loop.first;
    return step % half == 0 || step % half == loop.sides[0] ? loop.corner : BAEM_STRAIGHT;
}

/* How many new cells the loop has before it closes, or -1 if it is not clear. */
static int new_cells_in(const driver *snake, rectangle loop) {
    baem_cell cell = snake->head;
    baem_heading heading = snake->heading;
    int count = 0;
    for (int step = 0; step < snake->plan->loop - 1; step++) {
        heading = heading_turned(heading, turn_in(loop, step));
        cell = cell_ahead(cell, heading, 1);
        if (!is_safe(snake, cell, snake->now + step + 1, snake->plan->meals + 1)) return -1;
        count += is_new(snake, cell);
    }
    return count;
}

static bool try_loop(driver *snake, baem_side first) {
    rectangle loop = {first, random_side(snake), {0}};
    loop.sides[0] = random_between(snake->random, 1, snake->plan->loop / 2 - 1);
    loop.sides[1] = snake->plan->loop / 2 - loop.sides[0];
    int new_cells = can_turn(snake, 3 + (first != BAEM_STRAIGHT)) ? new_cells_in(snake, loop) : -1;
    if (new_cells < appetite(snake)) return false;
    for (int step = 0; step < snake->plan->loop - 1; step++) {
        turn(snake, turn_in(loop, step));
        bool feed = new_cells <= appetite(snake);
        new_cells -= is_new(snake, neighbour(snake, BAEM_STRAIGHT));
        move(snake, feed);
    }
    turn(snake, turn_in(loop, snake->plan->loop - 1));
    return true;
}

static bool try_ending(driver *snake, baem_side side) {
    if (!can_take(snake, side)) return false;
    if (snake->plan->ending == END_LOOP) return try_loop(snake, side);
    bool ends = snake->plan->ending == END_WALL
                    ? wall_is_open(snake, heading_turned(snake->heading, side))
                : snake->plan->ending == END_BITE
                    ? is_body(snake, neighbour(snake, side), snake->now + 1, snake->length)
                    : true;
    if (ends) turn(snake, side);
    return ends;
}

static void drive(driver *snake) {
    const game_plan *plan = snake->plan;
    while (snake->status == BAEM_OK &&
           (appetite(snake) > plan->late_meals || snake->now < plan->seconds ||
            (int)snake->game->turn_count < plan->turns))
        wander(snake);
    for (int wait = 0; snake->status == BAEM_OK; wait++) {
        if (try_ending(snake, BAEM_STRAIGHT) || try_ending(snake, BAEM_TURN_LEFT) ||
            try_ending(snake, BAEM_TURN_RIGHT))
            break;
        wander(snake);
        if (wait == ENDING_PATIENCE) snake->status = BAEM_NO_GAME;
    }
    run_on(snake);
}

/* Edges are where bounds go wrong, so they get more than their share. */
static int32_t random_coordinate(const driver *snake) {
    int size = snake->game->size,
        coordinate = random_between(snake->random, 1 - size / 8, size + size / 8);
    return MIN(MAX(coordinate, 1), size);
}

static void add_spare_apples(driver *snake) {
    size_t wanted = (size_t)MIN(snake->plan->meals + snake->plan->spare_apples, JUDGE_MAX_APPLES);
    for (int tries = 8 * snake->plan->spare_apples;
         tries-- && snake->game->apple_count < wanted && snake->status == BAEM_OK;) {
        baem_cell cell = {random_coordinate(snake), 0};
        cell.column = random_coordinate(snake);
        if (!is_new(snake, cell)) continue;
        snake->entered[cell.row][cell.column] = 1;
        snake->status = baem_game_add_apple(snake->game, cell.row, cell.column);
    }
}

static void shuffle_apples(driver *snake) {
    baem_cell *apples = snake->game->apples;
    for (int i = (int)snake->game->apple_count - 1; i > 0; i--) {
        int other = random_between(snake->random, 0, i);
        baem_cell apple = apples[i];
        apples[i] = apples[other];
        apples[other] = apple;
    }
}

static void add_spare_turns(driver *snake) {
    int second = MAX(snake->now, snake->plan->turn_at);
    if (second > snake->now && snake->status == BAEM_OK)
        snake->status = can_turn(snake, 1)
                            ? baem_game_add_turn(snake->game, second, random_side(snake))
                            : BAEM_NO_GAME;
    for (int left = MAX(snake->plan->spare_turns, !snake->game->turn_count);
         left-- && can_turn(snake, 1) && snake->status == BAEM_OK;) {
        int latest = JUDGE_MAX_SECOND - left;
        if (second >= latest) return;
        if (random_percent(snake->random, 70))
            second += random_percent(snake->random, 60) ? 1 : MIN(3, latest - second);
        else if (left == 0 && random_percent(snake->random, 50))
            second = latest;
        else
            second += random_between(snake->random, 1, (latest - second) / (left + 1));
        snake->status = baem_game_add_turn(snake->game, second, random_side(snake));
    }
}

baem_game *steer_game(const game_plan *plan, random_source *random) {
    driver snake = {
        .plan = plan, .random = random, .head = {1, 1}, .heading = BAEM_RIGHT, .length = 1};
    snake.entered[1][1] = 1;
    must(baem_game_new(plan->size, &snake.game) == BAEM_OK);
    drive(&snake);
    add_spare_apples(&snake);
    shuffle_apples(&snake);
    add_spare_turns(&snake);
    must(snake.status != BAEM_NO_MEMORY);
    if (snake.status == BAEM_OK) return snake.game;
    baem_game_free(snake.game);
    return NULL;
}
