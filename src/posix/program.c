#include "posix/program.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>

static bool fail(check_trouble *trouble, trouble_kind kind, int error, const char *detail) {
    *trouble = (check_trouble){kind, error, detail ? text_copy(detail, line_length(detail)) : NULL};
    return false;
}

/* The copy keeps nothing of the learner's name but a harmless extension. */
static void name_source(host_program *program) {
    const char *extension = program->job.file ? path_extension(program->job.file) : "";
    for (const char *at = extension; *at && *++at;)
        if (!isalnum((unsigned char)*at)) extension = "";
    if (program->tools)
        snprintf(program->source_name, sizeof program->source_name, "%s",
                 program->job.language->source_name);
    else
        snprintf(program->source_name, sizeof program->source_name, "main%s", extension);
}

static bool lay_out(host_program *program) {
    const build_job *job = &program->job;
    name_source(program);
    bool ok = scratch_make(&program->scratch) &&
              scratch_write(&program->scratch, program->source_name, job->text, job->size);
    const support_file *files = job->language->support;
    for (size_t i = 0; ok && program->tools && i < MAX_SUPPORT_FILES && files[i].name; i++)
        ok = scratch_write(&program->scratch, files[i].name, files[i].text, strlen(files[i].text));
    return ok;
}

/* Some failures of a build are the machine's, whatever the source. */
static bool is_verdict(const host_program *program, const run_result *result, const char *said,
                       check_trouble *trouble) {
    if (result->end == RUN_NOT_MADE) return fail(trouble, TROUBLE_INTERRUPTED, 0, NULL);
    /* A linker that has mapped its output just dies of a full disk, and says nothing of it. */
    if (text_mentions(said, WORDS("o space left on device", "isk quota exceeded")) ||
        (!strstr(said, program->source_name) && scratch_is_nearly_full(&program->scratch)))
        return fail(trouble, TROUBLE_NO_SCRATCH, ENOSPC, scratch_parent());
    if (program->bwrap && text_starts_with(said, "bwrap: "))
        return fail(trouble, TROUBLE_NO_SANDBOX, 0, said);
    if (!program->tools && is_shell_failure(result->code))
        return fail(trouble, TROUBLE_NO_COMMAND, 0, said);
    return true;
}

static bool compile(host_program *program, build_job *job, check_trouble *trouble) {
    const language_spec *language = job->language;
    word_array own = WORDS(program->host->build_command);
    word_array command = program->tools ? build_command(job) : *own ? own : NULL;
    if (!command || (program->tools && language->is_interpreted && slots_warm_up(program)))
        return true;
    run_result result = {0};
    text_buffer said = {0};
    int error = slots_build(program, command, &result, &said);
    bool ok = !error || fail(trouble, error == ENOSPC ? TROUBLE_NO_SCRATCH : TROUBLE_CANNOT_RUN,
                             error, scratch_parent());
    if (ok && !run_succeeded(&result)) {
        ok = is_verdict(program, &result, buffer_text(&said), trouble);
        if (ok) job->complaint = buffer_take(&said);
        if (ok) scratch_hide(&program->scratch, job->complaint);
    }
    buffer_release(&said);
    return ok;
}

bool program_build(posix_host *host, const char *bwrap, build_job *job, check_trouble *trouble) {
    tool_box *box = bwrap ? &host->sandboxed_tools : &host->tools;
    const language_tools *tools =
        host->run_command ? NULL : toolbox_find(box, job->language, bwrap);
    if (tools && tools->missing) return fail(trouble, TROUBLE_MISSING_TOOL, 0, tools->missing);
    job->tool_version = tools ? tools->version : 0;
    host_program *program = xcalloc(1, sizeof *program);
    *program = (host_program){.host = host,
                              .bwrap = bwrap,
                              .job = *job,
                              .tools = tools,
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .runs_cold = !tools || !job->language->serve};
    bool ok = lay_out(program) || fail(trouble, TROUBLE_NO_SCRATCH, errno, scratch_parent());
    if (ok) make_environment(program);
    ok = ok && compile(program, job, trouble);
    if (ok && !job->complaint)
        job->program = program;
    else
        program_release(program);
    return ok;
}

void program_release(host_program *program) {
    if (!program) return;
    slots_release(program);
    scratch_remove(&program->scratch);
    strings_release(&program->environment);
    free(program);
}
