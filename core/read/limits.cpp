#include "core/read/limits.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

void failAsRecordTooLong(const QString& place) {
    fail(ErrorKind::Input, place, Text::tr("The record is longer than the limit of %1 MB.").arg(maxRecordBytes >> 20));
}

void failAsTooManyColumns(const QString& place) {
    fail(ErrorKind::Input, place, Text::tr("The file has more than the limit of %1 columns.").arg(grouped(maxColumns)));
}

void failAsTooManyPieces(const QString& place) {
    fail(ErrorKind::Input, place,
         Text::tr("There are more than the limit of %1 parts, members or sheets.").arg(grouped(maxPieces)));
}

void failAsNestedTooDeeply(const QString& place) {
    fail(ErrorKind::Input, place, Text::tr("The file is nested deeper than the limit of %1 levels.").arg(maxNesting));
}

void failAsWorkbookTooLarge(const QString& place) {
    fail(ErrorKind::Input, place,
         Text::tr("The workbook unpacks to more than the limit of %1 MB. Save the sheet as CSV.")
             .arg(grouped(maxWorkbookPartBytes >> 20)));
}

} // namespace studio
