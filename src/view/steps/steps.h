/* A report's timeline, for people and for scripts. The departure is told as far as the report's
 * level allows. All but put_why_no_steps are for a report that has a timeline. */
#ifndef BAEM_VIEW_STEPS_STEPS_H
#define BAEM_VIEW_STEPS_STEPS_H

#include "check/report.h"
#include "view/writer.h"

/* In sentences.c. None ends its line. */
extern const message_id role_names[HOLDS_COUNT];
void put_why_no_steps(text_writer out, const check_report *report);
message_id steps_input_label(const check_report *report);
void put_steps_input(text_writer out, const program_timeline *timeline); /* on one line */
void put_steps_ending(text_writer out, const program_timeline *timeline);

/* Plain text, with a line end after each sentence. There may be none. */
void put_steps_caveats(text_writer out, const program_timeline *timeline);
void put_steps_departure(text_writer out, const check_report *report);

/* In values.c. A long array that was cut ends after the last item that differs from the rest. */
void put_value(text_writer out, const char *value);

/* Adds `name = value` to a list of them that is all of the buffer, unless it is as `before`, which
 * may be NULL. Of a long value it gives the parts that differ, or else the start. */
void put_change(text_writer out, const char *name, const char *before, const char *value);

void json_value(json_writer *json, const char *key, const char *value);
void json_snake(json_writer *json, const timeline_snake *snake); /* as `head` and `body` */

/* In table.c: a row for each second, or an object. */
void put_steps_table(text_writer out, const check_report *report);
void put_steps_json(text_writer out, const program_timeline *timeline);

/* In page.c: the `Steps` and the `Departure` of web/player/steps.js, and both in an element. */
void json_steps(json_writer *json, const char *key, locale_id locale, const check_report *report);
void json_steps_departure(json_writer *json, const char *key, locale_id locale,
                          const check_report *report);
void put_steps_view(text_writer out, const check_report *report);

#endif
