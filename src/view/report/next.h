/* What a report advises: hints that the source bears out, and the one step to take now. */
#ifndef BAEM_VIEW_REPORT_NEXT_H
#define BAEM_VIEW_REPORT_NEXT_H

#include "view/report/outline.h"

void outline_source_hints(report_outline *outline, const check_report *report);

/* With the cure in words before it, if there is no change to show, and a tip after it. */
void outline_next_step(report_outline *outline, const check_report *report);

#endif
