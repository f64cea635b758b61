/* Some pair of numbers follows the true head. The loop under which it moves once a round gives the
 * seconds, and the pair that is right at the end of most of them is the head. */
#include "trace/watch.h"

#include "syntax/names.h"
#include "syntax/statements.h"
#include "trace/input.h"
#include "trace/probes.h"

enum { MAX_POSITIONS = 120, MIN_SECONDS_FOLLOWED = 24 /* in all games together */ };

typedef struct {
    const trace_event *event;
    baem_cell cell;
} position;

static bool reads_pair(const trace_event *event, const cell_slots *pair) {
    if (event->kind != EVENT_STEP) return false;
    const syntax_node *use = own_mention(event->node, pair->row.variable);
    if (!use) use = own_mention(event->node, pair->column.variable);
    return use && !is_written(use) && !IS(use, DECLARED);
}

/* The cells that a pair holds, one after another. One that is replaced unread was only a draft. */
static size_t list_positions(const watched_game *game, const cell_slots *pair,
                             position *positions) {
    const char *parts[2] = {NULL, NULL};
    size_t count = 0;
    bool is_draft = false;
    for (const trace_event *event = game->recording.events;
         event < game->recording.end && count < MAX_POSITIONS; event++) {
        is_draft = is_draft && !reads_pair(event, pair);
        bool is_row = event->node == pair->row.variable,
             is_column = event->node == pair->column.variable;
        if (event->kind != EVENT_CHANGE || !(is_row || is_column)) continue;
        if (is_row) parts[0] = slot_part(&pair->row, event->value);
        if (is_column) parts[1] = slot_part(&pair->column, event->value);
        long row, column;
        if (!value_number(parts[0], &row) || !value_number(parts[1], &column)) continue;
        baem_cell cell = decode_cell(pair->coding, game->right.game, row, column);
        count -= is_draft;
        is_draft = !count || !cell_equals(cell, positions[count - 1].cell);
        if (is_draft) positions[count++] = (position){event, cell};
    }
    return count;
}

/* For how many seconds from the first the positions are the true head's, and from which of them. */
static size_t follow(const watched_game *game, const position *positions, size_t count,
                     size_t *start) {
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        size_t run = 0;
        while (i + run < count && (int64_t)run < game->right.last_second &&
               cell_equals(positions[i + run].cell, right_frame(game, (long)run + 1)->head))
            run++;
        if (run > longest) longest = run, *start = i;
    }
    return longest;
}

static const cell_slots *find_follower(const watched_program *program) {
    const cell_slots *best = NULL;
    size_t most = MIN_SECONDS_FOLLOWED - 1, start;
    position positions[MAX_POSITIONS];
    FOR_EACH_PAIR(pair, program) {
        size_t total = 0, misses = 0;
        FOR_EACH_GAME(game, program) {
            size_t run = follow(game, positions, list_positions(game, pair, positions), &start);
            total += run;
            if (run < 2 && ++misses > 3 && total < 2 * misses) break;
        }
        if (total > MIN_SECONDS_FOLLOWED && is_a_cell(pair)) total += total / 2;
        if (total > most) best = pair, most = total;
    }
    return best;
}

/* How often a loop or a function starts between one move and the next that is within it. */
typedef struct {
    int moves, once, never;
    int late; /* games whose first move comes before it has started */
} round_count;

static bool starts_once_a_move(round_count count) {
    return count.moves && 2 * count.once >= count.moves && 4 * count.never <= count.moves &&
           count.late < 3;
}

static void count_starts(round_count *count, const syntax_node *first, const trace_event *since,
                         const trace_event *move) {
    int starts = 0;
    for (const trace_event *event = since; event < move; event++)
        starts += event->kind == EVENT_STEP && event->node == first;
    count->moves++;
    count->once += starts == 1;
    count->never += !starts;
    count->late += !starts && !since->step;
}

/* Of the loops and functions that a move is within, the first statement of the outermost that
 * starts once a move. If `since` is given, this move is first counted for each. */
static const syntax_node *round_of(const watched_program *program, round_count *counts,
                                   const trace_event *since, const trace_event *move) {
    const syntax_node *outermost = NULL;
    for (const trace_event *step = move->step; step; step = step->step) {
        for (const syntax_node *owner = step->node; owner;
             owner = IS(owner, FUNCTION) ? NULL : owner->parent) {
            const syntax_node *first =
                node_has(owner, SHAPES(LOOP, FUNCTION)) ? first_probed(program->code, owner) : NULL;
            if (!first) continue;
            round_count *count = &counts[first - program->code->tree.root];
            if (since) count_starts(count, first, since, move);
            if (starts_once_a_move(*count)) outermost = first;
        }
    }
    return outermost;
}

/* Wrong moves count too, since other code may play the seconds after the last turn. Games
 * with apples do not, since those are often read into the variables that are later the head. */
static void find_rounds(watched_program *program, const cell_slots *follower) {
    const syntax_node *root = program->code->tree.root;
    round_count *counts = xcalloc((size_t)(root->end - root), sizeof *counts);
    position at[MAX_POSITIONS];
    for (int is_counting = 1; is_counting >= 0; is_counting--) {
        FOR_EACH_GAME(game, program) {
            size_t count = list_positions(game, follower, at), start;
            if (game->right.game->apple_count || !follow(game, at, count, &start)) continue;
            for (size_t i = start;
                 i < count && (i == start || cell_distance(at[i - 1].cell, at[i].cell) == 1); i++) {

                const trace_event *since = i == start ? game->recording.events : at[i - 1].event;
                const syntax_node *first =
                    round_of(program, counts, is_counting ? since : NULL, at[i].event);
                if (first && !is_counting) program->starts_round[first - root] = true;
            }
        }
    }
    free(counts);
}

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
    const cell_slots *follower = find_follower(program);
    if (follower) find_rounds(program, follower);
    program->head = follower ? find_head(program) : NULL;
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
