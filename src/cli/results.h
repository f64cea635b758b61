/* Where the reports of `check` go: the terminal, report files and saved games. */
#ifndef BAEM_CLI_RESULTS_H
#define BAEM_CLI_RESULTS_H

#include "cli/command.h"
#include "view/report/group.h"

typedef struct {
    report_group group;
    bool is_group; /* several solutions were asked for, however many there were */
    bool as_json;
} check_results;

/* What can be said of one row as soon as it is done. The diagnosis of a lone solution may have
 * been printed already. */
void results_print_row(const invocation *call, const check_results *results, const group_row *row,
                       bool diagnosis_is_told);

/* These two return false once an error has been reported. After Ctrl-C no file is replaced, since
 * the report may be only a part of one. */
bool results_write(const invocation *call, const check_results *results, const char *path);
bool results_save_games(const invocation *call, const check_results *results, const char *folder);

void results_print_table(const invocation *call, const check_results *results);
bool results_can_write(const char *path);

#endif
