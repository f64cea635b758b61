/* The host of the page. To the check, `page_build` and `page_run` are ordinary calls; Asyncify
 * lets the worker put the whole stack aside while another worker does the job. */
#include "wasm/bridge.h"

#include <stdlib.h>

/* `about` is the JSON of a `Build` in web/app/protocol.js. Gives NULL if nothing was built. */
IMPORT(build)
host_program *page_build(const char *about, const char *source, size_t size, char **complaint,
                         int *tool_version);

/* `batch` is the JSON of the jobs and their options. Each result comes through set_result. */
IMPORT(run) void page_run(host_program *program, const char *batch, run_job *jobs);

IMPORT(release) void page_release(host_program *program);

static void put_words(json_writer *json, const char *key, word_array words) {
    json_begin_array(json, key);
    for (; words && *words; words++) json_string(json, NULL, *words);
    json_end_array(json);
}

static char *describe_build(const build_job *job) {
    const language_spec *language = job->language;
    text_buffer text = {0};
    json_writer json = {.buffer = &text};
    json_begin_object(&json, NULL);
    json_string(&json, "language", language->id);
    json_string(&json, "name", language->source_name);
    json_bool(&json, "isQuick", job->kind == BUILD_QUICK);
    json_string(&json, "dialect",
                job->is_newer_dialect ? language->newer_dialect : language->dialect);
    json_int(&json, "dialectSince", language->dialect_since);
    json_bool(&json, "needsIsolation", job->isolation == ISOLATE_OR_DECLINE);
    json_string(&json, "entry", job->entry);
    json_int(&json, "memoryKb", job->limits.memory_kb);
    put_words(&json, "command", build_command(job));
    put_words(&json, "run", language->run);
    put_words(&json, "serve", language->serve);
    json_begin_object(&json, "support");
    for (size_t i = 0; i < MAX_SUPPORT_FILES && language->support[i].name; i++)
        json_string(&json, language->support[i].name, language->support[i].text);
    json_end_object(&json);
    json_end_object(&json);
    return buffer_take(&text);
}

static bool build(check_host *host, build_job *jobs, size_t count, check_trouble *trouble) {
    (void)host;
    (void)trouble;
    for (build_job *job = jobs; job < jobs + count; job++) {
        if (job->kind == BUILD_CHECKED) continue;
        char *about = describe_build(job);
        job->program = page_build(about, job->text, job->size, &job->complaint, &job->tool_version);
        free(about);
    }
    return true;
}

static char *describe_batch(const run_job *jobs, size_t count, run_options options) {
    text_buffer text = {0};
    json_writer json = {.buffer = &text};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "jobs");
    for (size_t i = 0; i < count; i++) {
        json_begin_object(&json, NULL);
        json_string(&json, "input", jobs[i].input);
        json_string(&json, "request", jobs[i].request);
        json_end_object(&json);
    }
    json_end_array(&json);
    json_int(&json, "cpuMs", options.limits.cpu_ms);
    json_int(&json, "wallMs", options.limits.wall_ms);
    json_int(&json, "memoryKb", options.limits.memory_kb);
    json_bool(&json, "isFresh", options.mode != RUN_WARM);
    json_bool(&json, "isAlone", options.mode == RUN_ALONE);
    json_bool(&json, "keepsErrors", jobs->result.err.whole);
    json_int(&json, "stop", options.stop);
    json_end_object(&json);
    return buffer_take(&text);
}

static bool run(check_host *host, host_program *program, run_job *jobs, size_t count,
                run_options options, check_trouble *trouble) {
    (void)host;
    (void)trouble;
    char *batch = describe_batch(jobs, count, options);
    page_run(program, batch, jobs);
    free(batch);
    return true;
}

static void release(check_host *host, host_program *program) {
    (void)host;
    page_release(program);
}

check_host page_host = {build, run, release};

EXPORT(set_result) void set_result(run_job *jobs, size_t index, run_end end, int code, int ms) {
    run_result *result = &jobs[index].result;
    result->end = end;
    result->code = code;
    result->cpu_ms = ms;
}

/* `bytes` are the start and the end of `total`. */
EXPORT(set_output)
void set_output(run_job *jobs, size_t index, bool is_stderr, const char *bytes, size_t size,
                size_t total) {
    output_capture *capture = is_stderr ? &jobs[index].result.err : &jobs[index].result.out;
    capture_add(capture, bytes, size);
    capture->total = total;
}
