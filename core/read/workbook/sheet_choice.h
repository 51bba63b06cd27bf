// Which sheets of a workbook the setting "sheet" means.
#pragma once

#include "core/read/source_file.h"
#include "core/read/workbook/workbook.h"

namespace studio {

// In the order of their tabs, hidden ones last.
QStringList sheetNamesOf(const Workbook& workbook);
// For a table without a name, by its place from 0. Definitions hold it, so it is not translated.
QString madeUpSheetName(qsizetype index);
bool isMadeUpSheetName(const QString& name);

struct SheetChoice {
    QList<qsizetype> sheets; // places among the tabs; never empty
    bool isOpen = false;     // they are only candidates, of which the headers decide for one
    QStringList notes;
};

// Fails if a name or a pattern fits no sheet.
SheetChoice chooseSheets(const Workbook& workbook, const OpenRequest& request);

} // namespace studio
