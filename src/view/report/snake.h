/* The learner's own snake, beside the true one. Each is for a report that has one. */
#ifndef BAEM_VIEW_REPORT_SNAKE_H
#define BAEM_VIEW_REPORT_SNAKE_H

#include "base/json.h"
#include "view/report/outline.h"

void outline_own_snake(report_outline *outline, const check_report *report);

void json_own_snake(json_writer *json, const char *key, const own_snake *snake);

#endif
