#include "cli/feedback.h"

#include "cli/folder.h"
#include "cli/output.h"
#include "cli/path_part.h"
#include "posix/file.h"
#include "posix/interrupt.h"
#include "view/report/page.h"

#include <errno.h>
#include <stdio.h>

static const char extension[] = ".html";

typedef struct {
    char text[PATH_MAX];
} page_path;

static page_path path_of(const char *folder, const char *member) {
    page_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", folder, member, extension);
    return path;
}

/* A page under another name than its member's is a copy that somebody has made, and theirs. */
static bool is_feedback_file(const char *path) {
    enum { MAX_BYTES = 256 << 20 };
    if (!path_has_extension(path, extension) || entry_kind_of(path) != ENTRY_FILE) return false;
    char member[NAME_MAX + 4];
    hangul_compose(member, sizeof member, strrchr(path, '/') + 1);
    member[strlen(member) - strlen(extension)] = '\0';
    size_t size;
    char *page = file_read(path, MAX_BYTES, &size);
    if (page) hangul_compose(page, size + 4, page);
    bool is_feedback = page && is_feedback_page(page, member);
    free(page);
    return is_feedback;
}

static bool can_replace(const invocation *call, const char *path) {
    return !path_exists(path) || is_feedback_file(path) || complain(call, MSG_NOT_FEEDBACK, path);
}

bool feedback_is_possible(const invocation *call, report_group group, const char *folder) {
    bool ok = true;
    for (size_t i = 0; i < group.count; i += group_member_at(group, i).count)
        ok &= can_replace(call, path_of(folder, group.rows[i].member).text);
    return ok && output_make_folder(call, folder);
}

static bool is_current(report_group group, const char *folder, const char *path) {
    for (size_t i = 0; i < group.count; i += group_member_at(group, i).count)
        if (is_same_file(path, path_of(folder, group.rows[i].member).text)) return true;
    return false;
}

/* It is not removed, since the solution that it tells of may be gone. */
static bool set_aside(const invocation *call, const char *path) {
    char aside[PATH_MAX + 16];
    snprintf(aside, sizeof aside, "%s.old", path);
    for (int n = 2; path_exists(aside); n++) snprintf(aside, sizeof aside, "%s.old%d", path, n);
    if (rename(path, aside) != 0) {
        const char *cause = error_text(call, errno);
        return complain(call, MSG_CANNOT_WRITE, aside, cause);
    }
    say_line(call->err, MSG_FEEDBACK_SET_ASIDE, aside);
    return true;
}

static bool set_aside_others(const invocation *call, report_group group, const char *folder) {
    string_list entries = {0};
    bool ok = folder_list(folder, &entries);
    if (!ok) {
        const char *cause = error_text(call, errno);
        (void)complain(call, MSG_CANNOT_READ, folder, cause);
    }
    for (size_t i = 0; i < entries.count; i++)
        if (!is_current(group, folder, entries.items[i]) && is_feedback_file(entries.items[i]))
            ok &= set_aside(call, entries.items[i]);
    strings_release(&entries);
    return ok;
}

static void fill_page(text_writer out, const void *member) {
    put_feedback_page(out, *(const report_group *)member);
}

bool feedback_write(const invocation *call, report_group group, const char *folder) {
    size_t written = 0, kept = 0;
    bool ok = true;
    for (size_t i = 0; i < group.count; i += group_member_at(group, i).count) {
        report_group member = group_member_at(group, i);
        page_path path = path_of(folder, member.rows->member);
        if (interrupt_pending() && path_exists(path.text)) {
            kept++;
        } else if (!group_add_up(member).unfinished) {
            bool is_written =
                can_replace(call, path.text) && output_write(call, path.text, fill_page, &member);
            written += is_written;
            ok &= is_written;
        }
    }
    if (written) say_line(call->err, MSG_SAVED_FEEDBACK, folder, NUMBER(written));
    if (kept) say_line(call->err, MSG_KEPT_FEEDBACK, folder, NUMBER(kept));
    return (interrupt_pending() || set_aside_others(call, group, folder)) && ok;
}
