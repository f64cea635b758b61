/* The page's other views, pasted games and the catalogue, and what its players need. */
#include "base/array.h"
#include "read/reader.h"
#include "view/answer.h"
#include "view/input_text.h"
#include "view/mistake_text.h"
#include "view/page/page.h"
#include "wasm/bridge.h"

#include <string.h>

enum { MAX_REPLAYED_GAMES = 10, MAX_REPLAYED_SECONDS = 20000, CELLS_IN_VIEW = 30 };

EXPORT(player_parts) char *player_parts(const char *template, locale_id locale) {
    text_buffer html = {0};
    put_page_template(html_writer(&html, locale), template);
    return buffer_take(&html);
}

EXPORT(player_words) char *player_words(locale_id locale) {
    text_buffer json = {0};
    put_player_words(html_writer(&json, locale));
    return buffer_take(&json);
}

/* Of a very long game, the last seconds. */
static void put_replay(text_writer out, const baem_game *game, int64_t seconds) {
    int64_t from = MAX(seconds - MAX_REPLAYED_SECONDS, 0);
    if (from) {
        put_raw(out, "<p class=\"aside\">");
        say(out, MSG_APP_REPLAY_IS_CUT, NUMBER(MAX_REPLAYED_SECONDS), NUMBER(from));
        put_raw(out, "</p>\n");
    }
    game_replay replay;
    replay_record(&replay, game, MAX(from - 1, 0), seconds);
    game_show show = show_of(&replay, NULL);
    show.from = from;
    show.window = CELLS_IN_VIEW;
    put_page_player(out, &show, NO_MARK);
    replay_release(&replay);
}

static void put_game(text_writer out, const baem_game *game, baem_result result, bool replays) {
    put_raw(out, "<section><p class=\"answer\"><b>");
    say(out, MSG_APP_ANSWER, NUMBER(result.seconds));
    put_raw(out, "</b> ");
    put_ending(out, ending_of_result(game, &result));
    put_raw(out, "</p>\n");
    if (replays) put_replay(out, game, result.seconds);
    put_raw(out, "</section>\n");
}

/* What `baem solve` would say on the side. */
static void put_remarks(text_writer out, answer_audit *audit, const read_remarks *remarks,
                        int64_t answer) {
    answer_doubt doubts[MAX_DOUBTS];
    size_t count = audit_answers(audit, remarks, answer, doubts);
    for (size_t i = 0; i < count; i++) put_answer_doubt(out, WORD(out, MSG_INPUT), doubts[i]);
    put_read_warnings(out, WORD(out, MSG_INPUT), remarks);
}

/* `plain` gets the games alone, as the judge would give them. */
static void put_games(text_writer out, text_writer remarks, text_buffer *plain,
                      baem_reader *reader) {
    answer_audit audit = {0};
    for (size_t count = 0;; count++) {
        baem_game *game = NULL;
        baem_result result = {0};
        baem_status status = baem_reader_next(reader, &game);
        if (status != BAEM_OK && status != BAEM_END_OF_TEXT) {
            put_read_error(remarks, WORD(out, MSG_INPUT), PROBLEM_3190, reader->error);
            return;
        }
        if (game) {
            result = right_ending(game);
            if (count == MAX_REPLAYED_GAMES) {
                put_raw(out, "<p class=\"warning\">");
                say(out, MSG_APP_NO_MORE_REPLAYS, NUMBER(MAX_REPLAYED_GAMES));
                put_raw(out, "</p>\n");
            }
            put_game(out, game, result, count < MAX_REPLAYED_GAMES);
            char *text = must_have(game_to_text(game));
            buffer_printf(plain, "%s\n", text);
            free(text);
            baem_game_free(game);
        }
        put_remarks(remarks, &audit, &reader->remarks, result.seconds);
        if (status == BAEM_END_OF_TEXT) return;
    }
}

/* The `Games` of web/app/views/game.js. */
EXPORT(games) char *games(const char *pasted, locale_id locale) {
    text_buffer text = {0}, html = {0}, remarks = {0}, plain = {0};
    baem_reader *reader;
    must(baem_reader_new(pasted, strlen(pasted), &reader) == BAEM_OK);
    put_games(html_writer(&html, locale), html_writer(&remarks, locale), &plain, reader);
    baem_reader_free(reader);
    json_writer json = {.buffer = &text};
    json_begin_object(&json, NULL);
    json_take(&json, "html", &html);
    json_take(&json, "remarks", &remarks);
    json_take(&json, "plain", &plain);
    json_end_object(&json);
    return buffer_take(&text);
}

static void put_mistake_row(text_writer out, mistake_id id, const game_show *show) {
    const char *name = mistake_catalogue[id].id;
    put_format(out, "<details data-mistake=\"%s\"><summary><span>", name);
    say(out, mistake_texts[id].title);
    put_format(out, "</span> <code>%s</code></summary>\n<p>", name);
    say(out, mistake_texts[id].effect);
    put_raw(out, "</p>\n<p class=\"advice\">");
    put_advice(out, id);
    put_raw(out, "</p>\n");
    put_page_player(out, show, NO_MARK);
    put_raw(out, "</details>\n");
}

static void put_replayed_mistake(text_writer out, mistake_id id) {
    mistake_set alone = {0};
    mistakes_parse(&alone, mistake_catalogue[id].id);
    baem_game *game = must_have(game_from_text(mistake_catalogue[id].small_game));
    game_replay right, mistaken;
    replay_record(&right, game, 0, INT64_MAX);
    replay_record_flawed(&mistaken, game, &alone);
    game_show show = show_of(&right, &mistaken);
    show.window = CELLS_IN_VIEW;
    put_mistake_row(out, id, &show);
    replay_release(&right);
    replay_release(&mistaken);
    baem_game_free(game);
}

EXPORT(mistakes) char *mistakes(locale_id locale) {
    text_buffer html = {0};
    for (mistake_id id = 0; id < MISTAKE_COUNT; id++)
        put_replayed_mistake(html_writer(&html, locale), id);
    return buffer_take(&html);
}
