#include "cli/input.h"
#include "cli/output.h"
#include "cli/terminal/player.h"
#include "cli/terminal/terminal.h"
#include "view/board/frames.h"
#include "view/image/gif.h"
#include "view/image/svg.h"
#include "view/page/page.h"

#include <string.h>

enum { GAME, MISTAKE, AT, FROM, TO, WINDOW, EVENTS, JSON, ASCII, OUTPUT, BODY, OPTION_COUNT };

static const option_spec options[OPTION_COUNT] = {
    [GAME] = {"game", 0, "I", MSG_OPTION_GAME},
    [MISTAKE] = {"mistake", 0, "ID[,ID]", MSG_OPTION_MISTAKE_BESIDE},
    [AT] = {"at", 0, "T", MSG_OPTION_AT},
    [FROM] = {"from", 0, "T", MSG_OPTION_FROM},
    [TO] = {"to", 0, "T", MSG_OPTION_TO},
    [WINDOW] = {"window", 0, "W", MSG_OPTION_WINDOW},
    [EVENTS] = {"events", 0, NULL, MSG_OPTION_EVENTS},
    [JSON] = {"json", 0, NULL, MSG_OPTION_JSON_SECONDS},
    [ASCII] = {"ascii", 0, NULL, MSG_OPTION_ASCII},
    [OUTPUT] = {"output", 'o', "FILE", MSG_OPTION_OUTPUT_SHOW},
    [BODY] = {"body", 0, NULL, MSG_OPTION_BODY},
};

typedef enum { AS_PLAYER, AS_FRAMES, AS_EVENTS, AS_JSON, AS_PAGE, AS_SVG, AS_GIF } show_form;

typedef struct {
    const invocation *call;
    const char *input, *output;
    show_form form;
    int64_t games_wanted, games_seen;
    int64_t from, to, window; /* the window is 0 unless one was asked for */
    mistake_set mistakes;
    game_replay replays[MAX_GAMES];
    game_events events;
    game_show show;
} show_job;

static void put_body(text_writer out, const void *context) {
    const show_job *job = context;
    put_page_mistakes(out, &job->mistakes);
    put_page_player(out, &job->show, NO_MARK);
}

static void fill_page(text_writer out, const void *context) {
    const show_job *job = context;
    const char *slash = strrchr(job->input, '/');
    const char *name = slash ? slash + 1 : job->input;
    put_page(out, strcmp(job->input, "-") ? name : WORD(out, MSG_PAGE_TITLE), put_body, job);
}

static void fill_svg(text_writer out, const void *job) {
    put_svg(out, &((const show_job *)job)->show);
}

static void fill_gif(text_writer out, const void *job) {
    put_gif(out, &((const show_job *)job)->show);
}

static const struct {
    int64_t max_seconds; /* 0 for a form that never records them all */
    bool draws_whole_window;
    const char *extension;
    output_filler *fill;
} forms[] = {
    [AS_PLAYER] = {0, false, NULL, NULL},          [AS_FRAMES] = {20000, true, NULL, NULL},
    [AS_EVENTS] = {0, false, NULL, NULL},          [AS_JSON] = {1000000, false, NULL, NULL},
    [AS_PAGE] = {20000, true, ".html", fill_page}, [AS_SVG] = {1000000, true, ".svg", fill_svg},
    [AS_GIF] = {20000, true, ".gif", fill_gif},
};

/* These two print a trace, which is of the mistaken game alone if there is one. */
static bool is_trace(show_form form) {
    return form == AS_EVENTS || form == AS_JSON;
}

static bool choose_file_form(show_job *job) {
    const invocation *call = job->call;
    for (job->form = AS_PAGE; job->form <= AS_GIF; job->form++) {
        if (!path_has_extension(job->output, forms[job->form].extension)) continue;
        if (job->form == AS_GIF && !gif_is_built_in) return complain(call, MSG_NO_CGIF);
        return output_differs_from(call, job->output, job->input);
    }
    return complain(call, MSG_UNKNOWN_SHOW_FORMAT, job->output);
}

static bool choose_form(show_job *job) {
    const invocation *call = job->call;
    if (option_value(call, EVENTS))
        job->form = AS_EVENTS;
    else if (option_value(call, JSON))
        job->form = AS_JSON;
    else
        job->form = !option_value(call, AT) && terminal_is_available() ? AS_PLAYER : AS_FRAMES;
    if (!job->output) return true;
    if (!is_trace(job->form)) return choose_file_form(job);
    return complain(call, MSG_OPTIONS_CONFLICT, job->form == AS_JSON ? "--json" : "--events", "-o");
}

static bool read_options(show_job *job) {
    const invocation *call = job->call;
    if (call->operand_count > 1) return complain(call, MSG_SURPLUS_OPERAND, call->operands[1]);
    if (option_value(call, BODY) && !option_value(call, JSON))
        return complain(call, MSG_BODY_NEEDS_JSON);
    if (option_value(call, AT) && (option_value(call, FROM) || option_value(call, TO)))
        return complain(call, MSG_OPTIONS_CONFLICT, "--at",
                        option_value(call, FROM) ? "--from" : "--to");
    return option_number(call, GAME, 1, BAEM_MAX_TEXT_BYTES, &job->games_wanted) &&
           option_number(call, FROM, 0, BAEM_MAX_SECOND, &job->from) &&
           option_number(call, TO, job->from, BAEM_MAX_SECOND, &job->to) &&
           option_number(call, AT, 0, BAEM_MAX_SECOND, &job->from) &&
           option_number(call, AT, 0, BAEM_MAX_SECOND, &job->to) &&
           option_number(call, WINDOW, 1, MAX_WINDOW, &job->window) &&
           option_mistakes(call, MISTAKE, &job->mistakes) && choose_form(job);
}

/* Cuts the range down to the game, and complains if the rest is more than the form can show. */
static bool settle_range(show_job *job, int32_t size, int64_t last_second) {
    const invocation *call = job->call;
    int64_t most = forms[job->form].max_seconds;
    if (job->from > last_second)
        return complain(call, MSG_ALREADY_OVER, NUMBER(job->from), NUMBER(last_second));
    job->to = MIN(job->to, last_second);
    /* A picture of one second has the path that led there, as far back as there is room for. */
    if (job->form == AS_SVG && option_value(call, AT)) job->from = MAX(job->to - most, 0);
    bool ok = true;
    if (forms[job->form].draws_whole_window && size > MAX_WINDOW && !job->window)
        ok = complain(call, MSG_BOARD_TOO_LARGE_TO_SHOW, NUMBER(size), NUMBER(MAX_WINDOW));
    if (most && job->to - job->from > most)
        ok = complain(call, MSG_TOO_LONG_TO_SHOW, NUMBER(job->to - job->from), NUMBER(most));
    return ok;
}

static bool record(show_job *job, const found_game *found) {
    const invocation *call = job->call;
    game_replay *right = &job->replays[RIGHT_GAME], *mistaken = NULL;
    int64_t last_second = found->result.seconds;
    if (job->mistakes.count) {
        if (!input_allows_mistakes(call, found)) return false;
        mistaken = &job->replays[MISTAKEN_GAME];
        replay_record_flawed(mistaken, found->game, &job->mistakes);
        last_second = MAX(is_trace(job->form) ? 0 : last_second, mistaken->last_second);
    }
    if (!settle_range(job, found->game->size, last_second)) return false;

    bool leaps = !forms[job->form].max_seconds;
    /* Two games may part anywhere, so they are recorded whole. */
    int64_t first = mistaken ? 0 : MAX(job->from - 1, 0);
    int64_t last = mistaken ? INT64_MAX : leaps ? job->from : job->to;
    replay_record(right, found->game, first, last);
    if (leaps) events_find(&job->events, found->game, found->result);
    job->show = show_of(right, mistaken);
    job->show.from = job->from;
    job->show.to = job->to;
    if (job->window) job->show.window = (int32_t)job->window;
    return true;
}

/* An event that was leapt to has no body until its second is recorded. */
static void put_event_with_body(text_writer out, const baem_game *game, int64_t second) {
    game_replay replay;
    replay_record(&replay, game, second - 1, second);
    put_frame_json(out, replay_frame(&replay, second), &replay);
    replay_release(&replay);
}

static void put_trace(const show_job *job) {
    text_writer out = job->call->out;
    const game_replay *replay = job->show.games[show_game_count(&job->show) - 1];
    bool leaps = job->form == AS_EVENTS && !job->mistakes.count;
    bool with_body = option_value(job->call, BODY);
    for (int64_t second = job->from - 1; !out.buffer->failed;) {
        second = leaps ? events_after(&job->events, second) : second + 1;
        if (second > job->to) break;
        snake_frame frame =
            leaps ? events_frame(&job->events, second) : *replay_frame(replay, second);
        if (!option_value(job->call, JSON))
            put_frame_events(out, &frame, replay);
        else if (leaps && with_body)
            put_event_with_body(out, replay->game, second);
        else if (job->form == AS_JSON || frame_is_event(&frame))
            put_frame_json(out, &frame, with_body ? replay : NULL);
    }
}

static bool present(show_job *job) {
    const invocation *call = job->call;
    if (job->form == AS_PLAYER)
        return player_run(call, &job->show, &job->replays[RIGHT_GAME], &job->events,
                          option_value(call, ASCII) ? GLYPHS_ASCII : GLYPHS_UNICODE);
    if (job->form == AS_FRAMES) put_frames(call->out, &job->show);
    if (is_trace(job->form)) put_trace(job);
    if (job->form == AS_GIF && gif_stride(&job->show) > 1)
        say_line(call->err, MSG_GIF_SKIPS, NUMBER(gif_stride(&job->show)));
    return !job->output || output_write(call, job->output, forms[job->form].fill, job);
}

static visit_result show_if_wanted(void *context, found_game *found) {
    show_job *job = context;
    if (++job->games_seen < job->games_wanted) return VISIT_NEXT;
    bool ok = record(job, found) && present(job);
    for (int i = 0; i < MAX_GAMES; i++) replay_release(&job->replays[i]);
    events_release(&job->events);
    if (!ok) return VISIT_FAILED;
    return option_value(job->call, GAME) ? VISIT_DONE : VISIT_DONE_BY_DEFAULT;
}

static exit_code run(const invocation *call) {
    show_job job = {.call = call,
                    .input = call->operand_count ? call->operands[0] : "-",
                    .output = option_value(call, OUTPUT),
                    .games_wanted = 1,
                    .to = BAEM_MAX_SECOND};
    bool ok =
        read_options(&job) && input_read_games(call, job.input, PROBLEM_3190, show_if_wanted, &job);
    if (ok && job.games_seen < job.games_wanted)
        ok = complain(call, MSG_NO_SUCH_GAME, NUMBER(job.games_wanted), NUMBER(job.games_seen));
    return ok ? EXIT_FINE : EXIT_TROUBLE;
}

const command_spec show_command = {
    .name = "show",
    .operands = "[FILE]",
    .examples = "baem show game.in\nbaem show game.in --mistake tail-first\n"
                "baem show game.in --events\nbaem show game.in -o game.html\n",
    .summary = MSG_SHOW_SUMMARY,
    .about = MSG_SHOW_ABOUT,
    .options = options,
    .option_count = OPTION_COUNT,
    .run = run,
};
