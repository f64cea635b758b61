/* Where the program was seen to leave the game. Each is for a report that has a departure. */
#ifndef BAEM_VIEW_REPORT_DEPARTURE_H
#define BAEM_VIEW_REPORT_DEPARTURE_H

#include "base/json.h"
#include "view/report/outline.h"

void outline_departure(report_outline *outline, const check_report *report);

/* The program's own snake beside the right one. False, and adds nothing, if there is none to draw.
 */
bool outline_own_snake(report_outline *outline, const check_report *report);

/* The keys `departure` and `own_snake`, for any report. */
void json_departure(json_writer *json, const check_report *report, const report_outline *outline,
                    locale_id locale);

#endif
