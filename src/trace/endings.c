/* The tests by which a program ends a game. One that does so has an outcome that it never has while
 * the snake lives and plays on. */
#include "trace/inquiry.h"

#include "syntax/conditions.h"
#include "trace/probes.h"

static bool occurs_in_mid_game(const watched_program *program, const trace_event *test) {
    FOR_EACH_GAME(game, program) {
        long last = MIN(game->trusted, last_second_of(game) - 1);
        if (last < 1) continue;
        for (const trace_event *event = game->seconds.items[1].first;
             event < game->seconds.items[last].last; event++)
            if (event->node == test->node && event->kind == EVENT_TEST &&
                test_held(event) == test_held(test))
                return true;
    }
    return false;
}

static bool is_in_a_round(const watched_program *program, const syntax_node *node) {
    const syntax_node *root = program->code->tree.root, *loop = outer_loop(node);
    const syntax_node *function = ANCESTOR(node, FUNCTION),
                      *first = function ? first_probed(program->code, function) : NULL;
    for (const syntax_node *inner = loop; inner && inner < loop->end; inner++)
        if (program->starts_round[inner - root]) return true;
    return first && program->starts_round[first - root];
}

/* Whether the test is of the game's loop, or of what that calls. */
static bool is_in_play(const watched_program *program, const trace_event *test) {
    for (const trace_event *step = test->step ? test->step->step : NULL; step; step = step->step)
        if (is_in_a_round(program, step->node)) return true;
    return is_in_a_round(program, test->node);
}

/* To return nothing from a function that the game calls ends only that. */
static bool can_end_game(const watched_program *program, const syntax_node *statement) {
    const syntax_node *exit = node_first_within(statement, SHAPES(JUMP, RETURN));
    bool tells_caller =
        !IS(exit, RETURN) || node_part(exit, 0) || is_in_a_round(program, statement);
    return IS(statement, LOOP) || (exit && tells_caller) ||
           node_mention(statement, program->code->language->print_words);
}

static bool is_rare(const watched_program *program, const trace_event *event) {
    return event->kind == EVENT_TEST && is_in_play(program, event) &&
           !occurs_in_mid_game(program, event);
}

/* The first that can end a game; or if that only reads a flag, the one that raised the flag. */
static const trace_event *rare_test(const watched_program *program, const watched_game *game,
                                    long second) {
    FOR_EACH_EVENT(ending, game, second) {
        if (ending->kind != EVENT_TEST ||
            !can_end_game(program, ANCESTOR(ending->node, STATEMENT)) || !is_rare(program, ending))
            continue;
        const syntax_node *flag = FIRST_WITHIN(ending->node, NAME);
        FOR_EACH_EVENT(event, game, second)
            if (flag && event < ending && event->kind == EVENT_TEST &&
                code_writes(ANCESTOR(event->node, STATEMENT), flag) && is_rare(program, event))
                return event;
        return ending;
    }
    return NULL;
}

const trace_event *ending_test(const inquiry *on) {
    return rare_test(on->program, on->game, last_second_of(on->game));
}

/* 2 if it ends some game as this one should end, and 1 if at another wall. */
static int ends_alike(const inquiry *on, const trace_event *test) {
    const snake_frame *own = right_frame(on->game, (long)on->game->right.last_second);
    int likeness = 0;
    FOR_EACH_GAME(game, on->program) {
        const snake_frame *last = right_frame(game, (long)game->right.last_second);
        if (last->fate != own->fate || game->trusted < last->second - 1 ||
            last_second_of(game) != last->second + on->program->lag)
            continue;
        const trace_event *ending = rare_test(on->program, game, last_second_of(game));
        if (ending && ending->node == test->node)
            likeness =
                MAX(likeness, own->fate == FATE_HIT_BODY || own->heading == last->heading ? 2 : 1);
    }
    return likeness;
}

static bool reads_list(const inquiry *on, const trace_event *test) {
    FOR_EACH_NODE(name, test->node)
        for (size_t i = 0; i < on->roles->store_count; i++)
            if (same_name(name, slot_name(on->program, &on->roles->stores[i].slot))) return true;
    return false;
}

/* Whether it compares the coordinate that has left the board, with a bound on that side. */
static bool bounds_the_head(const inquiry *on, const trace_event *test, const snake_frame *last) {
    const cell_slots *head = on->program->head;
    bool is_row = last->heading == BAEM_UP || last->heading == BAEM_DOWN,
         is_near = MIN(last->head.row, last->head.column) < 1;
    const syntax_node *name = slot_name(on->program, is_row ? &head->row : &head->column);
    if (!is_comparison(test->node) || FIRST_WITHIN(test->node, INDEX)) return false;
    /* In a function it has another name, and is known by its value. */
    long own = is_row ? last->head.row - 1 + head->coding.origin.row
                      : last->head.column - 1 + head->coding.origin.column,
         operand;
    bool is_of_head = code_reads(test->node, name);
    for (const trace_event *event = test - 1;
         event->kind == EVENT_OPERAND && event->node->parent == test->node; event--)
        is_of_head |=
            value_number(event->value, &operand) && operand == own && event->node == test->node + 1;
    if (!is_of_head) return false;
    return node_part_count(test->node) > 2 || is_near == (CHILD(test->node, NUMBER) != NULL);
}

static int rate_missed_test(const inquiry *on, const trace_event *test, const snake_frame *last) {
    const syntax_node *statement = ANCESTOR(test->node, STATEMENT);
    bool is_wall = last->fate == FATE_HIT_WALL;
    int likeness = ends_alike(on, test);
    bool is_apt = is_wall ? bounds_the_head(on, test, last) : reads_list(on, test);
    bool can_end =
        can_end_game(on->program, statement) && !(IS(statement, LOOP) && IS(statement, COUNTED));
    return (likeness == 2 ? 8 : likeness) + (can_end ? 1 + 4 * is_apt : is_wall * 2 * is_apt);
}

const trace_event *missed_test(const inquiry *on, bool *has_held) {
    const watched_game *game = on->game;
    const snake_frame *last = right_frame(game, (long)game->right.last_second);
    long second = MIN((long)last->second + MAX(on->program->lag, 0), last_second_of(game));
    const trace_event *best = rare_test(on->program, game, second);
    *has_held =
        best &&
        ends_alike(on, best) + (last->fate == FATE_HIT_WALL && bounds_the_head(on, best, last)) &&
        can_end_game(on->program, ANCESTOR(best->node, STATEMENT));
    if (*has_held) return best;
    int most = 0;
    best = NULL;
    FOR_EACH_EVENT(event, game, second) {
        enum { MAX_EVENTS = 500 }; /* the second may be an endless one */
        if (event - game->seconds.items[second].first > MAX_EVENTS) break;
        int rating = event->kind == EVENT_TEST ? rate_missed_test(on, event, last) : 0;
        if (rating > most) best = event, most = rating;
    }
    /* A test that has nothing to do with this death is no reason for it. */
    return most > 1 ? best : NULL;
}

/* The statement of the game's loop that an event is part of, or is called by. */
static const syntax_node *statement_in_round(const watched_program *program,
                                             const trace_event *event) {
    const syntax_node *statement = ANCESTOR(event->node, STATEMENT);
    for (const trace_event *step = event->step; step && !is_in_a_round(program, statement);
         step = step->step)
        statement = step->node;
    return statement;
}

const trace_event *passed_exit(const inquiry *on, long second) {
    const trace_event *last = NULL;
    FOR_EACH_GAME(game, on->program) {
        const trace_event *ending = rare_test(on->program, game, last_second_of(game));
        const syntax_node *exit = ending ? statement_in_round(on->program, ending) : NULL;
        FOR_EACH_EVENT(event, on->game, second)
            if (event->kind == EVENT_TEST && IS(exit, BRANCH) &&
                ANCESTOR(event->node, STATEMENT) == exit)
                last = event;
        if (last) break;
    }
    return last;
}
