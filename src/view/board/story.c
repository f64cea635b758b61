#include "view/board/story.h"

#include "base/array.h"
#include "game/cell.h"
#include "view/answer.h"

const story_text story_texts[STORY_COUNT] = {
    [STORY_STARTS] = {MSG_STARTS, 0, {0}},
    [STORY_MOVES] = {MSG_MOVES, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_TAIL_LEAVES}},
    [STORY_EATS] = {MSG_EATS, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_TAIL_STAYS}},
    [STORY_HITS_WALL] = {MSG_HITS_WALL, 2, {MSG_REACHES, MSG_HITS_WALL}},
    [STORY_HITS_BODY] = {MSG_HITS_BODY, 2, {MSG_REACHES, MSG_HITS_BODY}},
    [STORY_HITS_TAIL] = {MSG_HITS_TAIL, 2, {MSG_REACHES, MSG_HITS_TAIL}},
    [STORY_EATS_IN_VAIN] = {MSG_EATS_IN_VAIN, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_EATS_IN_VAIN}},
    [STORY_GROWS_UNFED] = {MSG_GROWS_UNFED, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_GROWS_UNFED}},
    [STORY_SLIDES] = {MSG_SLIDES, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_SLIDES}},
    [STORY_TAIL_STUCK] = {MSG_TAIL_STUCK, 4, {MSG_REACHES, MSG_IS_SAFE, MSG_TAIL_STUCK}},
    [STORY_HITS_NOTHING] = {MSG_HITS_NOTHING, 2, {MSG_REACHES, MSG_HITS_NOTHING}},
    [STORY_STOPS] = {MSG_STOPS, 0, {0}},
    [STORY_CRASHES] = {MSG_CRASHES, 0, {0}},
    [STORY_SEEN] = {MSG_SEEN, 0, {0}},
    [STORY_SEEN_TO_END] = {MSG_SEEN_TO_END, 0, {0}},
};

const message_id turn_sentences[] = {MSG_TURNS_NOT, MSG_TURNS_LEFT, MSG_TURNS_RIGHT,
                                     MSG_HAS_TURNED};
const message_id heading_words[] = {MSG_HEADS_RIGHT, MSG_HEADS_DOWN, MSG_HEADS_LEFT, MSG_HEADS_UP};
const char *const heading_arrows[] = {"→", "↓", "←", "↑"};
const message_id phase_names[] = {MSG_PHASE_MOVE, MSG_PHASE_TEST, MSG_PHASE_TAIL, MSG_PHASE_TURN};

static story_id story_of_bite(const game_replay *replay, const snake_frame *now) {
    for (uint32_t i = 0; i < now->length; i++)
        if (cell_equals(now->head, replay_segment(replay, now, i)))
            return i == now->length - 1 ? STORY_HITS_TAIL : STORY_HITS_BODY;
    return STORY_HITS_NOTHING;
}

static baem_cell tail_of(const game_replay *replay, const snake_frame *frame) {
    return replay_segment(replay, frame, frame->length - 1);
}

story_id story_of(const snake_scene *scene) {
    const snake_frame *now = scene->now, *before = scene->before;
    if (scene->replay->is_observed) return now->fate == FATE_ALIVE ? STORY_SEEN : STORY_SEEN_TO_END;
    switch (now->fate) {
    case FATE_HIT_WALL: return STORY_HITS_WALL;
    case FATE_HIT_BODY: return story_of_bite(scene->replay, now);
    case FATE_STOPPED: return STORY_STOPS;
    case FATE_CRASHED: return STORY_CRASHES;
    case FATE_ALIVE: break;
    }
    if (now->second == 0) return STORY_STARTS;
    if (now->length > before->length) return now->ate ? STORY_EATS : STORY_GROWS_UNFED;
    if (now->ate) return STORY_EATS_IN_VAIN;
    if (cell_equals(tail_of(scene->replay, now), tail_of(scene->replay, before)))
        return STORY_TAIL_STUCK;
    return now->length > 1 && !cell_equals(now->shift, before->shift) ? STORY_SLIDES : STORY_MOVES;
}

int story_phase_count(const game_show *show, int64_t second) {
    int most = 0;
    for (int i = 0; i < show_game_count(show); i++) {
        snake_scene scene = scene_at(show->games[i], (show_moment){second, PHASE_WHOLE});
        int count = scene.now->second == second ? story_texts[story_of(&scene)].phase_count : 0;
        most = MAX(most, count);
    }
    return most;
}

static void tell(text_writer out, const snake_scene *scene, message_id sentence) {
    const snake_frame *now = scene->now, *before = scene->before;
    say(out, sentence, CELL(now->head), NUMBER(now->length), WORD(out, heading_words[now->heading]),
        CELL(tail_of(scene->replay, before)));
}

void put_verdict(text_writer out, const game_show *show, int game) {
    const game_replay *replay = show->games[game];
    say(out, game == RIGHT_GAME ? MSG_VERDICT_RIGHT : MSG_VERDICT_MISTAKEN,
        OUTCOME(out, replay->outcome), NUMBER(replay->last_second));
}

void put_story(text_writer out, const game_show *show, int game, show_moment moment) {
    snake_scene scene = scene_at(show->games[game], moment);
    const story_text *story = &story_texts[story_of(&scene)];
    bool whole = (int)scene.phase >= story->phase_count;
    message_id turn = turn_sentences[scene.now->turned];
    if (scene.now->second == moment.second) {
        bool turned_first = scene.now->turned_first;
        if (turned_first && (whole || scene.phase == PHASE_MOVE)) {
            tell(out, &scene, turn);
            put_text(out, " ");
        }
        tell(out, &scene,
             whole                       ? story->whole
             : scene.phase != PHASE_TURN ? story->phases[scene.phase]
             : turned_first              ? MSG_HAS_TURNED
                                         : turn);
        if (whole && scene.now->turned != BAEM_STRAIGHT && !turned_first) {
            put_text(out, " ");
            tell(out, &scene, turn);
        }
        if (scene.now->fate == FATE_ALIVE || !(whole || scene.fatal)) return;
        put_text(out, " ");
    }
    put_verdict(out, show, game);
}
