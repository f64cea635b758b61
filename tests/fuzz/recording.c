/* A recording comes from a learner's program, and may hold anything. Random bytes would show no
 * roles, so the input is put into a stored one: four bytes say where, and in place of what. */
#include "fuzz.h"

#include "../unit/stored.h"
#include "trace/timeline.h"

static char *spliced(const char *logs, size_t offset, size_t lines, const uint8_t *data,
                     size_t size) {
    const char *start = strchr(logs + offset % strlen(logs), '\036');
    if (!start) return NULL;
    start += line_length(start) + 1; /* an empty recording is never watched */
    const char *end = start;
    while (lines-- && *end == '\036') end += line_length(end) + 1;
    text_buffer text = {0};
    buffer_add(&text, logs, (size_t)(start - logs));
    /* A # would start another game. */
    for (size_t i = 0; i < size; i++)
        buffer_putc(&text, (char)(data[i] && data[i] != '#' ? data[i] : ' '));
    buffer_printf(&text, "\n%s", end);
    return buffer_take(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static stored_program programs[2];
    if (!programs->logs) {
        stored_open(&programs[0], "left-of-south-is-west");
        stored_open(&programs[1], "tail-turns-by-clock");
    }
    if (size < 4) return 0;
    stored_program *stored = &programs[data[0] % 2];
    char *logs = spliced(stored->logs, data[1] * 256U + data[2], data[3], data + 4, size - 4);
    if (!logs) return 0;
    stored_watch(stored, logs, data[0] / 2 % 5);
    game_departure found = find_departure(&stored->program, &stored->roles);
    assert(departure_line(&found) <= line_number(stored->source, strchr(stored->source, '\0')));
    timeline_free(timeline_new(&stored->program, &stored->roles, &found));
    stored_forget(stored);
    free(logs);
    return 0;
}
