/* The folder with a page for each member. Each returns false once an error has been reported. */
#ifndef BAEM_CLI_FEEDBACK_H
#define BAEM_CLI_FEEDBACK_H

#include "cli/command.h"
#include "view/report/group.h"

/* Whether the pages can be written without replacing a file that is not one of them. */
bool feedback_is_possible(const invocation *call, report_group group, const char *folder);

/* Also renames the pages that an earlier run left for others. After Ctrl-C it only adds pages. */
bool feedback_write(const invocation *call, report_group group, const char *folder);

#endif
