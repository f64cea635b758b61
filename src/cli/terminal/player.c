#include "cli/terminal/player.h"

#include "cli/terminal/terminal.h"
#include "view/board/screen.h"
#include "view/board/story.h"

#include <errno.h>
#include <string.h>

enum { RECORDED_EACH_WAY = 50000, FIRST_SPEED = 4, MAX_SPEED = 1024, MAX_DRAWS_A_SECOND = 32 };

typedef enum {
    FORWARD,
    BACK,
    PLAY,
    FASTER,
    SLOWER,
    NEXT_EVENT,
    PREVIOUS_EVENT,
    START,
    END,
    PHASES,
    DIVERGENCE,
    QUIT,
    NO_ACTION
} key_action;

/* The jamo are what the same keys send while a Korean input method is on. */
static const char *const keys[NO_ACTION][6] = {
    [FORWARD] = {"\033[C", "\033OC", "l", "ㅣ"},
    [BACK] = {"\033[D", "\033OD", "h", "ㅗ"},
    [PLAY] = {" "},
    [FASTER] = {"+", "=", "\033[A", "\033OA"},
    [SLOWER] = {"-", "\033[B", "\033OB"},
    [NEXT_EVENT] = {"n", "ㅜ", "\033[6~"},
    [PREVIOUS_EVENT] = {"p", "ㅔ", "\033[5~"},
    [START] = {"\033[H", "\033OH", "\033[1~", "\033[7~", "g"},
    [END] = {"\033[F", "\033OF", "\033[4~", "\033[8~", "G"},
    [PHASES] = {"s", "ㄴ"},
    [DIVERGENCE] = {"m", "ㅡ"},
    [QUIT] = {"q", "ㅂ", "\033", "\004"},
};

typedef struct {
    const game_show *show;
    game_replay *right;
    const game_events *events;
    player_state state;
} game_player;

static key_action action_of(const key_press *key) {
    for (key_action action = 0; action < NO_ACTION; action++)
        for (const char *const *bytes = keys[action]; *bytes; bytes++)
            if (strcmp(*bytes, key->bytes) == 0) return action;
    return NO_ACTION;
}

/* A second's story needs the second before it too. */
static void record_around(game_replay *right, int64_t second) {
    int64_t first = right->frames[0].second;
    second = MIN(second, right->last_second);
    if ((first < second || first == 0) && second - first < (int64_t)right->frame_count) return;
    const baem_game *game = right->game;
    replay_release(right);
    replay_record(right, game, MAX(second - RECORDED_EACH_WAY, 0), second + RECORDED_EACH_WAY);
}

/* Goes to the end of a second. */
static void seek(game_player *player, int64_t second) {
    second = MAX(player->show->from, MIN(second, player->show->to));
    record_around(player->right, second);
    int phases = player->state.by_phase ? story_phase_count(player->show, second) : 0;
    player->state.moment = (show_moment){second, phases ? (second_phase)(phases - 1) : PHASE_WHOLE};
}

/* Returns whether there was anywhere to go. */
static bool step_forward(game_player *player) {
    show_moment *moment = &player->state.moment;
    if ((int)moment->phase + 1 < story_phase_count(player->show, moment->second)) {
        moment->phase++;
        return true;
    }
    if (moment->second == player->show->to) return false;
    seek(player, moment->second + 1);
    if (moment->phase != PHASE_WHOLE) moment->phase = PHASE_MOVE;
    return true;
}

static void step_back(game_player *player) {
    show_moment *moment = &player->state.moment;
    if (moment->phase != PHASE_MOVE && moment->phase != PHASE_WHOLE)
        moment->phase--;
    else if (moment->second > player->show->from)
        seek(player, moment->second - 1);
}

static int64_t nearest_event(const game_player *player, int way) {
    int64_t now = player->state.moment.second;
    int64_t event = (way > 0 ? events_after : events_before)(player->events, now);
    const game_replay *mistaken = player->show->games[MISTAKEN_GAME];
    if (!mistaken) return event;
    for (now += way; now != event && now > 0 && now < player->show->to; now += way) {
        const snake_frame *frame = replay_frame(mistaken, now);
        if ((frame->second == now && frame_is_event(frame)) ||
            now == player->show->divergence.second)
            break;
    }
    return now;
}

static void toggle_play(game_player *player) {
    game_player ahead = *player;
    bool at_end = player->state.moment.second == player->show->to && !step_forward(&ahead);
    if (at_end && !player->state.playing) seek(player, player->show->from);
    player->state.playing = !player->state.playing;
}

static void toggle_phases(game_player *player) {
    player->state.by_phase = !player->state.by_phase;
    seek(player, player->state.moment.second);
    if (player->state.moment.phase != PHASE_WHOLE) player->state.moment.phase = PHASE_MOVE;
}

static void act(game_player *player, key_action action) {
    player_state *state = &player->state;
    switch (action) {
    case PLAY: toggle_play(player); return;
    case PHASES: toggle_phases(player); return;
    case FASTER: state->speed = MIN(state->speed * 2, MAX_SPEED); return;
    case SLOWER: state->speed = MAX(state->speed / 2, 1); return;
    case QUIT:
    case NO_ACTION: return;
    case FORWARD: step_forward(player); break;
    case BACK: step_back(player); break;
    case NEXT_EVENT: seek(player, nearest_event(player, 1)); break;
    case PREVIOUS_EVENT: seek(player, nearest_event(player, -1)); break;
    case START: seek(player, player->show->from); break;
    case END: seek(player, player->show->to); break;
    case DIVERGENCE:
        if (player->show->divergence.kind != DIVERGES_NEVER)
            seek(player, player->show->divergence.second);
        break;
    }
    state->playing = false; /* whoever moves by hand wants to look */
}

static void draw(const game_player *player, const terminal *tty, text_writer out,
                 glyph_set glyphs) {
    text_room room = {.indent = 1, .glyphs = glyphs};
    terminal_size(tty, &room.width, &room.height);
    room.width--; /* clearing the rest of a full line would take its last character */
    text_buffer lines = {0};
    out.buffer = &lines;
    put_screen(out, player->show, &player->state, room);
    terminal_draw(buffer_text(&lines), room.height);
    buffer_release(&lines);
}

bool player_run(const invocation *call, const game_show *show, game_replay *right,
                const game_events *events, glyph_set glyphs) {
    terminal tty;
    if (!terminal_open(&tty)) {
        const char *cause = error_text(call, errno);
        return complain(call, MSG_CANNOT_READ, "/dev/tty", cause);
    }
    game_player player = {
        .show = show, .right = right, .events = events, .state.speed = FIRST_SPEED};
    player_state *state = &player.state;
    seek(&player, show->from);
    for (;;) {
        draw(&player, &tty, call->out, glyphs);
        int draws = MIN(state->speed, MAX_DRAWS_A_SECOND);
        key_press key;
        wake_reason reason = terminal_wait(&tty, state->playing ? 1000 / draws : -1, &key);
        key_action action = reason == WOKEN_BY_KEY ? action_of(&key) : NO_ACTION;
        if (reason == WOKEN_TO_QUIT || action == QUIT) break;
        act(&player, action);
        for (int i = 0; reason == WOKEN_BY_TIME && i < state->speed / draws; i++)
            state->playing = step_forward(&player);
    }
    terminal_close(&tty);
    return true;
}
