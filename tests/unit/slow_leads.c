/* Each sample's lead is held against games that the search never saw: all outside it must pass. */
#include "generate/generate.h"
#include "posix/host.h"
#include "posix/process.h"
#include "support.h"

#include <glob.h>

enum { UNSEEN_GAMES = 2000 };

typedef struct {
    posix_host host;
    check_settings settings;
    const char *path;
    check_report report;
} one_check;

static bool check_task(void *context, __attribute__((unused)) size_t index) {
    one_check *check = context;
    host_check_file(&check->host, &check->settings, check->path, &check->report);
    return true;
}

static void ignore_tick(__attribute__((unused)) void *context) {}

/* The report is valid until the next call. */
static const check_report *run_check(one_check *check, const game_suite *suite,
                                     const game_list *own_games) {
    report_release(&check->report);
    check->report = (check_report){.file = check->path};
    check->settings =
        (check_settings){.plan = {.suite = suite, .own_games = own_games}, .reveal = REVEAL_CAUSE};
    task_loop loop = {.task = check_task, .context = check, .count = 1};
    assert_int_equal(pool_run(&check->host.pool, 2, loop, ignore_tick), 0);
    assert_int_not_equal(check->report.verdict, VERDICT_NONE);
    return &check->report;
}

static game_list games_outside(const failure_lead *lead, size_t count, random_source *random) {
    game_list outside = {0};
    while (outside.count < count) {
        baem_game *game = generate_game(KIND_MIXED, random);
        game_traits traits = traits_measure(game);
        if (lead_covers(lead, &traits))
            baem_game_free(game);
        else
            game_list_add(&outside, game);
    }
    return outside;
}

/* Three more games outside the lead stand in for the suite. */
static bool lead_holds(one_check *check, failure_lead lead) {
    random_source random = {2000};
    game_suite stand_in = {.list = games_outside(&lead, SAMPLE_COUNT, &random)};
    game_list unseen = games_outside(&lead, UNSEEN_GAMES, &random);
    bool holds = run_check(check, &stand_in, &unseen)->verdict == VERDICT_AC;
    print_message("%s: its lead %s\n", check->path, holds ? "holds" : "is refuted");
    game_list_release(&stand_in.list);
    game_list_release(&unseen);
    return holds;
}

TEST(no_unseen_game_fails_outside_a_lead) {
    game_suite suite;
    one_check check = {0};
    glob_t paths;
    suite_build(&suite);
    assert_int_equal(glob(BAEM_SAMPLES "/unlisted/*", 0, NULL, &paths), 0);
    assert_int_equal(glob(BAEM_SAMPLES "/subtle/*", GLOB_APPEND, NULL, &paths), 0);
    assert_int_equal(glob(BAEM_SAMPLES "/drafts/tail-by-*", GLOB_APPEND, NULL, &paths), 0);
    host_init(&check.host);
    process_prepare();
    int leads = 0, refuted = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        check.path = paths.gl_pathv[i];
        failure_lead lead = run_check(&check, &suite, &(game_list){0})->found.cause.lead;
        leads += lead.term_count > 0;
        refuted += lead.term_count && !lead_holds(&check, lead);
    }
    report_release(&check.report);
    globfree(&paths);
    game_list_release(&suite.list);
    assert_int_equal(refuted, 0);
    assert_true(leads >= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_unseen_game_fails_outside_a_lead)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
