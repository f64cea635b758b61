/* One solution's report, for a terminal. */
#ifndef BAEM_VIEW_REPORT_TEXT_H
#define BAEM_VIEW_REPORT_TEXT_H

#include "view/report/outline.h"

/* For a report with a verdict. The diagnosis starts with that verdict. The search's part, which
 * may be empty, ends with the next step, and with the verdict again if that has left the window. */
void put_report_part(text_writer out, const check_report *report, report_part part);

#endif
