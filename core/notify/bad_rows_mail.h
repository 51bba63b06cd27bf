// Bad rows in a mail, as workbooks that can be mended and sent back.
#pragma once

#include "core/history/load.h"
#include "core/notify/notice_rules.h"
#include "core/query/found_rows.h"

namespace studio {

// Adds a workbook for each of the load's files that has bad rows. The text says so, and says what had to be left out.
void attachBadRows(Mail& mail, const Workspace& workspace, const Load& load, const Job& job);

// A mail for a person to finish, addressed to those who hear of the import's bad rows with a workbook.
Mail draftToSupplier(const NoticeRules& rules, const Load& load);
// Sends it at once, with all these rows of the load, or fails. Returns their number.
qint64 sendToSupplier(const Workspace& workspace, const Load& load, const FoundRows& rows, Mail mail, const Job& job);

} // namespace studio
