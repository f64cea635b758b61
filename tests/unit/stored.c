#include "stored.h"

#include <stdio.h>

/* Frees the path. */
static char *read_text(char *path) {
    text_buffer text = {0};
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    if (!file) abort();
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file));) buffer_add(&text, bytes, size);
    fclose(file);
    free(path);
    return buffer_take(&text);
}

void stored_open(stored_program *stored, const char *name) {
    stored->source = read_text(text_format(BAEM_SAMPLES "/unexplained/%s.py", name));
    stored->logs = read_text(text_format(BAEM_SAMPLES "/../tests/cases/recordings/%s.log", name));
    code_read(&stored->code, stored->source, &python_language);
}

void stored_close(stored_program *stored) {
    code_release(&stored->code);
    free(stored->logs);
    free(stored->source);
}

void stored_watch(stored_program *stored, const char *logs, size_t asked) {
    watched_program *program = &stored->program;
    *program =
        (watched_program){.code = &stored->code, .games = stored->games, .end = stored->games};
    for (const char *at = logs, *next; at; at = next ? next + 1 : NULL) {
        char *log;
        next = strstr(at, "\n#");
        *program->end = (watched_game){.got = {OUTCOME_ANSWER, strtol(at + 1, &log, 10)}};
        char *game = text_copy(log, line_length(log));
        program->end->recording = recording_read(
            &stored->code, text_copy(log, next ? (size_t)(next + 1 - log) : strlen(log)));
        replay_record(&program->end++->right, must_have(game_from_text(game)), 0, INT64_MAX);
        free(game);
    }
    watched_game last = program->end[-1];
    program->end[-1] = stored->games[asked];
    stored->games[asked] = last;
    watch_program(program);
    find_roles(program, &stored->roles);
}

void stored_forget(stored_program *stored) {
    watch_release(&stored->program);
    FOR_EACH_GAME(game, &stored->program) {
        baem_game_free((baem_game *)game->right.game);
        replay_release(&game->right);
        recording_release(&game->recording);
    }
}
