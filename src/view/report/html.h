/* One solution's report, as a part of a page. `out` escapes for XML. */
#ifndef BAEM_VIEW_REPORT_HTML_H
#define BAEM_VIEW_REPORT_HTML_H

#include "check/report.h"
#include "view/writer.h"

/* The verdict, the stages passed, the language and the time, to stand in one line. */
void put_report_facts(text_writer out, const check_report *report);

/* The failing game, the explanation and the replay, each block with its level as `data-reveal`.
 * Where the line is told, so is the change, folded away. In a group a long replay is cut.
 * Outside one, there is no replay where the view of the steps, which is to follow, has a board. */
void put_report_html(text_writer out, const check_report *report, bool in_group);

#endif
