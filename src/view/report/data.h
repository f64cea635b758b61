/* Reports for scripts and spreadsheets. */
#ifndef BAEM_VIEW_REPORT_DATA_H
#define BAEM_VIEW_REPORT_DATA_H

#include "view/report/group.h"

/* One object, on one line. A row without a report has every key too. */
void put_report_json(text_writer out, const group_row *row);

void put_group_csv(text_writer out, report_group group);

#endif
