/* The sentences that say how far a program gets, and why it fails. None ends its line. */
#ifndef BAEM_VIEW_REPORT_DIAGNOSIS_H
#define BAEM_VIEW_REPORT_DIAGNOSIS_H

#include "view/report/verdict.h"

/* A word or two. */
message_id stage_title(stage_id stage);

/* For a report with a counterexample: the stage that it is stuck at; which samples fail. */
void put_stages(text_writer out, const check_report *report);
void put_samples(text_writer out, const check_report *report);

/* A word or two for the stage that the program has yet to pass, as in "4/10 own path". Nothing
 * for a report without a counterexample. */
void put_stage_reached(text_writer out, const check_report *report);

/* For a report that names mistakes: their names, and, where they do not explain every run, that
 * more is wrong. */
void put_diagnosis(text_writer out, const check_report *report);
void put_what_is_left(text_writer out, const failure_cause *cause);

void put_instability(text_writer out, const check_report *report);

/* What the failing games have in common, or that the output never changes. */
bool has_lead(const check_report *report);
void put_lead(text_writer out, const check_report *report);

/* The ids of the mistakes, with `separator` between them. */
void put_mistake_ids(text_writer out, const mistake_set *mistakes, const char *separator);

#endif
