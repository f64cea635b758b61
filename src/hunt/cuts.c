#include "hunt/cuts.h"

#include "replay/replay.h"

#include <string.h>

typedef struct {
    int begin, end;
} index_range;

/* What to leave out of a game. */
typedef struct {
    game_replay replay;
    int last; /* the fatal second */
    int32_t size;
    int hurry;           /* the turns that are not made come this many seconds sooner */
    index_range divided; /* lines, apples first, whose numbers are made smaller */
    bool *lost_second;   /* by second, from 1 */
    bool lost_apple[JUDGE_MAX_APPLES], lost_turn[JUDGE_MAX_TURNS];
} game_cut;

static index_range part_of(int count, int part, int parts) {
    return (index_range){count * part / parts, count * (part + 1) / parts};
}

static baem_cell head_in(const game_cut *cut, int second) {
    return cut->replay.frames[second].head;
}

static baem_heading move_in(const game_cut *cut, int second) {
    return cut->replay.frames[second - 1].heading;
}

static size_t apple_index(const baem_game *game, baem_cell cell) {
    size_t index = 0;
    while (!cell_equals(game->apples[index], cell)) index++;
    return index;
}

/* Walks the seconds that remain, each in its old direction, and adds the turns that this takes.
 * Apples move with the path, and those of lost seconds onto the next new cells, so that the snake
 * keeps its length. */
static baem_status retrace(const game_cut *cut, baem_game *result, baem_cell *apples) {
    const baem_game *game = cut->replay.game;
    bool visited[JUDGE_MAX_SIZE + 1][JUDGE_MAX_SIZE + 1] = {[1][1] = true};
    size_t owed[JUDGE_MAX_APPLES], owed_count = 0;
    baem_cell head = game->start;
    baem_heading heading = BAEM_RIGHT;
    for (int second = 1, now = 0; second <= cut->last; second++) {
        if (cut->replay.frames[second].ate)
            owed[owed_count++] = apple_index(game, head_in(cut, second));
        if (cut->lost_second[second]) continue;
        if (move_in(cut, second) != heading) {
            bool left = move_in(cut, second) == heading_turned(heading, BAEM_TURN_LEFT);
            baem_side side = left ? BAEM_TURN_LEFT : BAEM_TURN_RIGHT;
            heading = heading_turned(heading, side);
            if (heading != move_in(cut, second)) return BAEM_NO_GAME;
            baem_status status = baem_game_add_turn(result, now, side);
            if (status != BAEM_OK) return status;
        }
        head = cell_ahead(head, heading, 1);
        now++;
        if (!cell_on_board(head, result->size) || visited[head.row][head.column]) continue;
        visited[head.row][head.column] = true;
        if (owed_count) apples[owed[--owed_count]] = head;
    }
    return BAEM_OK;
}

static bool is_divided(const game_cut *cut, size_t line) {
    return (int)line >= cut->divided.begin && (int)line < cut->divided.end;
}

static baem_status apply(const game_cut *cut, baem_game *result) {
    const baem_game *game = cut->replay.game;
    baem_cell apples[JUDGE_MAX_APPLES], repeated;
    for (size_t i = 0; i < game->apple_count; i++) apples[i] = game->apples[i];
    for (size_t i = 0; i < game->apple_count; i++)
        if (is_divided(cut, i))
            apples[i] = (baem_cell){(apples[i].row + 1) / 2, (apples[i].column + 1) / 2};
    bool retraced = memchr(cut->lost_second, true, (size_t)cut->last + 1);
    baem_status status = retraced ? retrace(cut, result, apples) : BAEM_OK;
    for (size_t i = 0; i < game->turn_count && status == BAEM_OK; i++) {
        baem_turn turn = game->turns[i];
        bool is_made = turn.second < cut->last;
        if (!is_made && is_divided(cut, game->apple_count + i)) turn.second /= 10;
        if (!cut->lost_turn[i] && !(retraced && is_made))
            status =
                baem_game_add_turn(result, turn.second - (is_made ? 0 : cut->hurry), turn.side);
    }
    /* The judge wants one turn at least, so there is one that comes too late to matter. */
    if (status == BAEM_OK && !result->turn_count)
        status = baem_game_add_turn(result, result->size, BAEM_TURN_RIGHT);
    for (size_t i = 0; i < game->apple_count && status == BAEM_OK; i++)
        if (!cut->lost_apple[i] && cell_on_board(apples[i], result->size))
            status = baem_game_add_apple(result, apples[i].row, apples[i].column);
    size_t first_repeat;
    return status == BAEM_OK ? game_drop_repeated_apples(result, &first_repeat, &repeated) : status;
}

/* Adds the game that the cut leaves, if it is one, and clears the cut for the next. */
static void add_result(game_cut *cut, game_list *results) {
    baem_game *result;
    baem_status status = baem_game_new(cut->size, &result);
    if (status == BAEM_OK) status = apply(cut, result);
    must(status != BAEM_NO_MEMORY);
    if (status == BAEM_OK && game_within_judge_limits(result) &&
        !game_equals(result, cut->replay.game) && !game_list_has(results, result))
        game_list_add(results, result);
    else
        baem_game_free(result);
    cut->size = cut->replay.game->size;
    cut->hurry = 0;
    cut->divided = (index_range){0, 0};
    memset(cut->lost_second, false, (size_t)cut->last + 1);
    memset(cut->lost_apple, false, sizeof cut->lost_apple);
    memset(cut->lost_turn, false, sizeof cut->lost_turn);
}

static void lose(bool *lost, index_range range) {
    for (int i = range.begin; i < range.end; i++) lost[i] = true;
}

/* Undivided, it loses all three kinds of unused thing. Otherwise the first parts lose one each. */
static void cut_unused(game_cut *cut, int part, int parts) {
    const baem_game *game = cut->replay.game;
    bool all = parts == 1;
    for (size_t i = 0; (all || part == 0) && i < game->apple_count; i++)
        cut->lost_apple[i] = replay_has_apple(&cut->replay, cut->last, game->apples[i]);
    for (size_t i = 0; (all || part == 1) && i < game->turn_count; i++)
        cut->lost_turn[i] = game->turns[i].second >= cut->last;
    if (!all && part != 2) return;
    cut->size = JUDGE_MIN_SIZE;
    for (int second = 0; second < cut->last; second++) {
        baem_cell head = head_in(cut, second);
        cut->size = MAX(cut->size, MAX(head.row, head.column));
    }
}

/* The longest stretch within a part of the game that ends on the cell where it began. */
static void cut_loop(game_cut *cut, int part, int parts) {
    int16_t first_visit[JUDGE_MAX_SIZE + 1][JUDGE_MAX_SIZE + 1] = {{0}};
    index_range range = part_of(cut->last, part, parts), loop = {0, 0};
    for (int second = MAX(range.begin, 1); second < range.end; second++) {
        int16_t *first = &first_visit[head_in(cut, second).row][head_in(cut, second).column];
        if (!*first) *first = (int16_t)second;
        bool reverses = (move_in(cut, *first) + 2) % 4 == move_in(cut, second + 1);
        if (!reverses && second - *first > loop.end - loop.begin)
            loop = (index_range){*first + 1, second + 1};
    }
    lose(cut->lost_second, loop);
}

static void cut_apples(game_cut *cut, int part, int parts) {
    lose(cut->lost_apple, part_of((int)cut->replay.game->apple_count, part, parts));
}

static void cut_turns(game_cut *cut, int part, int parts) {
    lose(cut->lost_turn, part_of((int)cut->replay.game->turn_count, part, parts));
}

/* Loses every move across a band of columns and the like band of rows, which shortens the legs
 * but keeps each loop closed and each wall in its place. */
static void cut_bands(game_cut *cut, int part, int parts) {
    index_range band = part_of(cut->size - JUDGE_MIN_SIZE, part, parts);
    for (int second = 1; second <= cut->last; second++) {
        baem_cell from = head_in(cut, second - 1), to = head_in(cut, second);
        int line = from.row == to.row ? MIN(from.column, to.column) : MIN(from.row, to.row);
        cut->lost_second[second] = second > 1 && line > band.begin && line <= band.end;
    }
    cut->size -= band.end - band.begin;
}

static void cut_seconds(game_cut *cut, int part, int parts) {
    lose(cut->lost_second + 1, part_of(cut->last - 1, part, parts));
}

static void cut_board(game_cut *cut, int part, int parts) {
    if (part == 0) cut->size -= (cut->size - JUDGE_MIN_SIZE + parts - 1) / parts;
}

static void cut_late_times(game_cut *cut, int part, int parts) {
    const baem_game *game = cut->replay.game;
    for (size_t i = game->turn_count; part == 0 && i-- && game->turns[i].second >= cut->last;)
        cut->hurry = ((int)game->turns[i].second - cut->last + parts - 1) / parts;
}

/* An apple comes half way to the start, and a turn that is not made loses its last digit. */
static void cut_numbers(game_cut *cut, int part, int parts) {
    cut->divided = part_of((int)game_line_count(cut->replay.game) - 3, part, parts);
}

static void cut_parts(const baem_game *game, cut_kind kind, index_range which, int parts,
                      game_list *results) {
    static void (*const mark[CUT_COUNT])(game_cut *, int, int) = {
        cut_unused,  cut_loop,  cut_apples,     cut_turns,  cut_bands,
        cut_seconds, cut_board, cut_late_times, cut_numbers};
    game_cut cut = {.size = game->size};
    replay_record(&cut.replay, game, 0, INT64_MAX);
    cut.last = (int)cut.replay.last_second;
    cut.lost_second = xcalloc((size_t)cut.last + 1, sizeof *cut.lost_second);
    for (int part = which.begin; part < which.end; part++) {
        mark[kind](&cut, part, parts);
        add_result(&cut, results);
    }
    free(cut.lost_second);
    replay_release(&cut.replay);
}

void cut_game(const baem_game *game, cut_kind kind, int parts, game_list *results) {
    cut_parts(game, kind, (index_range){0, parts}, parts, results);
}

void cut_game_at_random(const baem_game *game, random_source *random, game_list *results) {
    cut_kind kind = (cut_kind)random_between(random, 0, CUT_COUNT - 1);
    int parts = 1 << random_between(random, 1, 6), part = random_between(random, 0, parts - 1);
    cut_parts(game, kind, (index_range){part, part + 1}, parts, results);
}
