/* Cuts the games into seconds. The pair that is right at the end of most of them is the head. */
#include "trace/watch.h"

#include "syntax/names.h"
#include "syntax/statements.h"
#include "trace/input.h"

static const trace_event *next_round(const watched_program *program, const watched_game *game,
                                     const trace_event *after) {
    const trace_event *event = after + 1, *last = game->recording.end - 1;
    while (event < last && !(event->kind == EVENT_STEP &&
                             program->starts_round[event->node - program->code->tree.root]))
        event++;
    return MIN(event, last);
}

static const trace_event *find_move(const watched_game *game, const cell_slots *pair,
                                    const watched_second *second) {
    baem_cell cell;
    for (const trace_event *event = second->first; event < second->last; event++)
        if (event->kind == EVENT_CHANGE &&
            (event->node == pair->row.variable || event->node == pair->column.variable) &&
            cell_in(game, pair, event, &cell) && cell_equals(cell, second->head))
            return event;
    return NULL;
}

/* Where the pair has the head at the end of a round. A list whose head has been taken off to be
 * moved, and never put back, shows the neck. */
static baem_cell head_after(const watched_game *game, const cell_slots *pair,
                            const trace_event *end) {
    const watched_second *last = LIST_END(&game->seconds) - 1;
    baem_cell cell;
    if (!cell_in(game, pair, end, &cell)) return last->head;
    bool is_neck = pair->row.depth > 1 && end == game->recording.end - 1 && game->moves &&
                   cell_equals(cell, last[-1].head);
    return is_neck ? last->head : cell;
}

/* Cuts a game into seconds, by a pair; with `is_trial`, only as far as that is right. Returns how
 * well it does. */
static long cut_into_seconds(const watched_program *program, watched_game *game,
                             const cell_slots *pair, bool is_trial) {
    const trace_event *last = game->recording.end - 1,
                      *at = next_round(program, game, game->recording.events);
    watched_second second = {.first = game->recording.events, .last = at, .head = {1, 1}};
    baem_cell cell;
    /* A late head that turns early would look the same as one that starts beside the corner. */
    bool has_start = cell_in(game, pair, at, &cell) && cell_equals(cell, second.head);
    if (is_trial && is_skewed(pair) && !has_start) return 0;
    long score = 0;
    game->seconds.count = 0;
    game->moves = game->trusted = 0;
    LIST_ADD(&game->seconds, second);
    for (second.first = at, second.last = NULL; at < last;) {
        second.last = at = next_round(program, game, at);
        second.rounds++;
        cell = head_after(game, pair, at);
        if (cell_equals(cell, second.head)) {
            score -= game->trusted == game->moves && at < last;
            if (is_trial && score < -3) return 0;
            continue;
        }
        bool is_right = game->trusted == game->moves++ &&
                        cell_equals(cell, right_frame(game, game->moves)->head);
        if (is_trial && !is_right) break;
        score += 4L * is_right;
        game->trusted += is_right && game->moves < game->right.last_second;
        second.head = cell;
        second.move = is_trial ? NULL : find_move(game, pair, &second);
        LIST_ADD(&game->seconds, second);
        second = (watched_second){.first = at, .head = cell};
    }
    if (second.last) LIST_ADD(&game->seconds, second);
    return score;
}

static bool is_assigned(const syntax_node *name) {
    FOR_EACH_USE(use, name)
        if (is_written(use) && is_simple(ANCESTOR(use, STATEMENT))) return true;
    return false;
}

/* What goes through the body ends on the head, too. */
static bool is_loop_variable(const syntax_node *variable) {
    return IS(ANCESTOR(variable, STATEMENT), COUNTED) && !is_assigned(variable);
}

/* The same two numbers, with the row as the column. */
static const cell_slots *mirror_of(const watched_program *program, const cell_slots *pair) {
    FOR_EACH_PAIR(other, program)
        if (!pair->coding.stride && slots_equal(&other->row, &pair->column) &&
            slots_equal(&other->column, &pair->row) &&
            cell_equals(other->coding.origin, pair->coding.origin))
            return other;
    return NULL;
}

/* Along the first row, any counter looks like a column. So the head must also turn rightly, or else
 * be written as a cell. If that is the wrong way round, the snake may be starting downwards. */
static const cell_slots *as_head(const watched_program *program, const cell_slots *pair,
                                 int right_turns) {
    enum { ENOUGH_TURNS = 4 };
    if (right_turns >= ENOUGH_TURNS) return pair;
    if (is_skewed(pair)) return right_turns ? pair : NULL;
    if (is_written_as_cell(pair)) return pair;
    const cell_slots *mirror = mirror_of(program, pair);
    if (!mirror || !is_written_as_cell(mirror)) return right_turns ? pair : NULL;
    return keeps_apples_by_row(program, pair->coding.origin) ? mirror : NULL;
}

static const cell_slots *find_head(watched_program *program) {
    const cell_slots *best = NULL;
    long most = 4L * MIN_SECONDS_FOLLOWED;
    FOR_EACH_PAIR(pair, program) {
        long total = -pair->row.depth - is_skewed(pair);
        int right_turns = 0;
        if (is_loop_variable(pair->row.variable)) continue;
        FOR_EACH_GAME(game, program) {
            if (game - program->games == 4 && total <= 0) break;
            total += cut_into_seconds(program, game, pair, true);
            right_turns += game->trusted && right_frame(game, game->trusted)->head.row > 1;
        }
        const cell_slots *head = total > most ? as_head(program, pair, right_turns) : NULL;
        if (head) best = head, most = total;
    }
    return best;
}

/* A program may test a cell a round after it gets there, or a round before. */
static int find_lag(const watched_program *program) {
    int all[3] = {0}, passing[3] = {0}, total = 0, lag = 0;
    FOR_EACH_GAME(game, program) {
        long late = last_second_of(game) - (long)game->right.last_second;
        if (game->recording.is_cut || game->trusted < MIN(game->moves, game->right.last_second - 1))
            continue;
        total++;
        if (labs(late) > 1 || game->moves > game->right.last_second) continue;
        all[late + 1]++;
        passing[late + 1] += outcome_is_answer(game->got, game->right.last_second);
    }
    for (int late = -1; late <= 1; late++) {
        if (total > 5 && 10 * all[late + 1] >= 9 * total) return late;
        if (passing[late + 1] > passing[lag + 1] && all[late + 1] > all[lag + 1]) lag = late;
    }
    return lag;
}

/* If it gets games right in which it is not seen to play as long, some moves are made under other
 * names. The first game shows by how much its answers are off in any case, and those after the last
 * turn may be worked out. */
static bool explains_right_answers(const watched_program *program) {
    const watched_game *plain = program->games;
    long error =
        plain->got.kind == OUTCOME_ANSWER ? (long)plain->got.answer - last_second_of(plain) : 0;
    int passing = 0, unexplained = 0;
    FOR_EACH_GAME(game, program) {
        long right = (long)game->right.last_second, unseen = right - last_second_of(game);
        if (!outcome_is_answer(game->got, right)) continue;
        passing++;
        unexplained += labs(unseen) > 1 && unseen != error && game->moves != last_turn_of(game);
    }
    return unexplained < 3 || 3 * unexplained < passing;
}

long second_of(const watched_game *game, const trace_event *event) {
    long second = 0;
    while (second < last_second_of(game) && event > game->seconds.items[second].last) second++;
    return second;
}

void watch_program(watched_program *program) {
    const syntax_node *root = program->code->tree.root;
    program->starts_round = xcalloc((size_t)(root->end - root), sizeof *program->starts_round);
    list_slots(program);
    program->head = find_rounds(program) ? find_head(program) : NULL;
    if (!program->head) return;
    FOR_EACH_GAME(game, program) cut_into_seconds(program, game, program->head, false);
    program->lag = find_lag(program);
    if (!explains_right_answers(program)) program->head = NULL;
}

void watch_release(watched_program *program) {
    FOR_EACH_GAME(game, program) free(game->seconds.items);
    free(program->starts_round);
    free(program->slots.items);
    free(program->pairs.items);
}
