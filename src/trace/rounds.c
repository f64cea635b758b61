/* Some pair of numbers follows the true head. The loops under which it moves once a round are those
 * that play the seconds. */
#include "trace/watch.h"

#include "syntax/names.h"
#include "trace/probes.h"

enum { MAX_POSITIONS = 120 };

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
bool find_rounds(watched_program *program) {
    const cell_slots *follower = find_follower(program);
    if (!follower) return false;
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
    return true;
}
