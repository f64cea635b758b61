#include "fix/prove.h"

#include "base/memory.h"
#include "generate/generate.h"

typedef struct {
    game_referee *referee;
    host_program *program;
    proof_goal goal;
    proof_result result;
} proof_attempt;

static bool passes(proof_attempt *proof, baem_game *const *games, size_t count, run_mode mode) {
    game_referee *referee = proof->referee;
    run_options options = {referee->usual.limits, mode, STOP_AT_RUNAWAY};
    for (size_t done = 0; done < count; done += MAX_BATCH) {
        size_t made = referee_play(referee, proof->program, games + done, NULL,
                                   MIN(count - done, MAX_BATCH), options);
        for (size_t i = 0; i < made; i++) {
            bool is_noisy =
                proof->goal == PROVE_READY && referee_answer(referee, i).among_other_text;
            if (outcome_is_answer(referee_outcome(referee, i), right_answer(games[done + i])) &&
                !is_noisy)
                continue;
            proof->result.failed = must_have(game_copy(games[done + i]));
            return false;
        }
    }
    return !referee->stopped;
}

/* The seed is one that the hunt does not use, so that no edit was chosen for these games. */
static bool passes_fresh_games(proof_attempt *proof, uint64_t seed) {
    random_source random = {seed ^ UINT64_C(0xF1CEDF1CED)};
    bool ok = true;
    for (size_t done = 0; done < FRESH_PROOF_GAMES && ok; done += MAX_BATCH) {
        game_list batch = {0};
        while (batch.count < MIN(FRESH_PROOF_GAMES - done, MAX_BATCH))
            game_list_add(&batch, generate_game(KIND_MIXED, &random));
        ok = passes(proof, batch.games, batch.count, RUN_WARM);
        game_list_release(&batch);
    }
    return ok;
}

/* Where there is no sanitizer, the games are all the proof there is. */
static bool is_defined(proof_attempt *proof, host_program *checked, const proof_games *games) {
    if (!checked) return true;
    undefined_behaviour found =
        find_undefined_behaviour(proof->referee, checked, RUN_WARM, games->failing, games->suite);
    proof->result.undefined_line = found.line;
    return !found.game;
}

proof_result prove(game_referee *referee, const proof_games *games, const char *text,
                   proof_goal goal) {
    const game_list *suite = &games->suite->list, *own = games->own_games;
    build_job jobs[] = {referee_copy_job(referee, BUILD_PLAIN, text),
                        referee_copy_job(referee, BUILD_CHECKED, text)};
    referee_build(referee, jobs,
                  goal == PROVE_FIX && referee->usual.language->checked_build ? 2 : 1);
    proof_attempt proof = {.referee = referee, .program = jobs->program, .goal = goal};
    bool holds = proof.program && is_defined(&proof, jobs[1].program, games) &&
                 passes(&proof, &games->failing, 1, RUN_FRESH) &&
                 passes(&proof, suite->games, suite->count, RUN_WARM) &&
                 passes(&proof, own->games, own->count, RUN_WARM) &&
                 passes_fresh_games(&proof, games->seed);
    for (size_t i = 0; i < COUNT_OF(jobs); i++) referee_release(referee, &jobs[i]);
    proof.result.runs = holds ? suite->count + own->count + FRESH_PROOF_GAMES : 0;
    return proof.result;
}
