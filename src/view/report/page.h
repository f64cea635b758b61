/* Reports as a page that works from disk. */
#ifndef BAEM_VIEW_REPORT_PAGE_H
#define BAEM_VIEW_REPORT_PAGE_H

#include "view/report/group.h"

void put_report_page(text_writer out, const check_report *report);

/* For the member whose rows these are: each solution in full. */
void put_feedback_page(text_writer out, report_group member);

/* Whether put_feedback_page wrote this text for that member, in this release or an earlier one. */
bool is_feedback_page(const char *page, const char *member);

/* For a leader: a summary, and the solutions under their members, or else under their mistakes.
 * #file-PATH opens the solution of that path, and #member-NAME leads to a member. */
void put_group_page(text_writer out, report_group group);

#endif
