// Holds a load that would change rows from another sheet than the last load's, where the definition names none.
#include "core/base/text.h"
#include "core/read/headers.h"
#include "core/read/workbook/sheet_choice.h"
#include "core/run/guards/guard.h"

namespace studio {
namespace {

// A web page's tables have no names to compare.
QStringList namedSheetsOf(const LoadFile& file) {
    QStringList names;
    for (const Piece& piece : file.pieces) {
        if (!piece.sheet.isEmpty() && !isMadeUpSheetName(piece.sheet))
            names << piece.sheet;
    }
    names.removeDuplicates();
    return names;
}

class OtherSheet : public Guard {
public:
    using Guard::Guard;

    QString reason() override {
        const LoadCounts& counts = m_in.file.counts;
        const QStringList sheets = namedSheetsOf(m_in.file);
        if (sheets.isEmpty() || m_in.plan.format.contains("sheet") || !m_in.file.kind.isWhole ||
            counts.added + counts.changed + counts.deleted == 0)
            return {};
        const QStringList before = sheetsOfLastLoad();
        const auto isKnown = [known = comparableHeaders(before)](const QString& sheet) {
            return known.contains(comparableHeader(sheet));
        };
        if (before.isEmpty() || std::ranges::all_of(sheets, isKnown))
            return {};
        return Text::tr(
                   "This load reads the sheet %1, but the last one read %2. Set \"sheet\" to the one that is meant.")
            .arg(quotedList(sheets), quotedList(before));
    }

private:
    // Exports of bad rows may have come between.
    QStringList sheetsOfLastLoad() const {
        constexpr int loadsLookedAt = 10;
        for (const Load& load :
             m_in.context.history.loadsWithStatus(LoadStatus::Applied, m_in.load.importName, loadsLookedAt)) {
            const auto file = std::ranges::find(load.files, m_in.file.table, &LoadFile::table);
            if (load.id != m_in.load.id && file != load.files.end() && file->kind.isWhole)
                return namedSheetsOf(*file);
        }
        return {};
    }
};

} // namespace

GuardKind otherSheetGuard() {
    return {.id = "otherSheet", .hasSetting = false, .hasLimit = false, .make = makeGuard<OtherSheet>};
}

} // namespace studio
