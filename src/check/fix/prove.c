#include "check/fix/search.h"

#include "check/referee.h"
#include "generate/generate.h"

static bool passes(check_session *check, host_program *program, baem_game *const *games,
                   size_t count, run_mode mode, game_trial *failed) {
    run_options options = {check->report->limits, mode, STOP_AT_RUNAWAY};
    for (size_t done = 0; done < count; done += MAX_BATCH) {
        size_t made =
            referee_play(check, program, games + done, NULL, MIN(count - done, MAX_BATCH), options);
        for (size_t i = 0; i < made; i++) {
            baem_result truth;
            if (baem_solve(games[done + i], &truth) != BAEM_OK) return session_no_memory(check);
            play_outcome got = referee_outcome(&check->jobs[i].result, check->form.place);
            if (outcome_is_answer(got, truth.seconds)) continue;
            *failed = (game_trial){.game = session_keep(check, game_copy(games[done + i])),
                                   .right = truth.seconds,
                                   .got = got,
                                   .stage = STAGE_BOUNDS};
            return false;
        }
    }
    return !check->stopped;
}

/* The seed is one that the hunt does not use, so that no edit was chosen for these games. */
static bool passes_fresh_games(check_session *check, host_program *program, game_trial *failed) {
    random_source random = {check->settings->plan.seed ^ UINT64_C(0xF1CEDF1CED)};
    bool ok = true;
    for (size_t done = 0; done < FRESH_PROOF_GAMES && ok; done += MAX_BATCH) {
        game_list batch = {0};
        while (batch.count < MIN(FRESH_PROOF_GAMES - done, MAX_BATCH) && !batch.out_of_memory)
            game_list_add(&batch, generate_game(KIND_MIXED, &random));
        ok = batch.out_of_memory
                 ? session_no_memory(check)
                 : passes(check, program, batch.games, batch.count, RUN_WARM, failed);
        game_list_release(&batch);
    }
    return ok;
}

size_t prove_fix(check_session *check, const char *text, game_trial *failed) {
    const hunt_plan *plan = &check->settings->plan;
    const game_list *suite = &plan->suite->list, *own = plan->own_games;
    build_job job = session_changed_job(check, BUILD_PLAIN, text);
    *failed = (game_trial){0};
    bool is_proven = session_build(check, &job, 1) && job.program &&
                     passes(check, job.program, &check->report->found.counterexample.game, 1,
                            RUN_FRESH, failed) &&
                     passes(check, job.program, suite->games, suite->count, RUN_WARM, failed) &&
                     passes(check, job.program, own->games, own->count, RUN_WARM, failed) &&
                     passes_fresh_games(check, job.program, failed);
    session_release_program(check, job.program);
    free(job.complaint);
    return is_proven ? suite->count + own->count + FRESH_PROOF_GAMES : 0;
}
