/* The sentences that say how far a program gets, and why it fails. None ends its line. */
#ifndef BAEM_VIEW_REPORT_DIAGNOSIS_H
#define BAEM_VIEW_REPORT_DIAGNOSIS_H

#include "view/report/verdict.h"

/* A word or two. */
message_id stage_title(stage_id stage);

/* For a report with a counterexample: what is right and what comes next; which samples fail. */
void put_stages(text_writer out, const check_report *report);
void put_samples(text_writer out, const check_report *report);

/* A word or two for the stage that the program has yet to pass, as in "4/10 own path". Nothing
 * for a report without a counterexample. */
void put_stage_reached(text_writer out, const check_report *report);

/* For a report whose named_mistakes are not empty: their names, and the grounds for them. */
void put_diagnosis(text_writer out, const check_report *report);
void put_evidence(text_writer out, const check_report *report);

/* What to look for in the code, for one of the named_mistakes. */
void put_look_for(text_writer out, const check_report *report, mistake_id id);

void put_instability(text_writer out, const check_report *report);

/* What the failing games have in common, or that the output never changes. */
bool has_lead(const check_report *report);
void put_lead(text_writer out, const check_report *report);

/* Whether the program ends too early or too late, or crashes. For a report with a lead's counts. */
void put_tendency(text_writer out, const check_report *report);

/* The ids of the mistakes, with `separator` between them. */
void put_mistake_ids(text_writer out, const mistake_set *mistakes, const char *separator);

#endif
