#include "core/findings/findings.h"

namespace studio {

std::vector<FindingKindName> findingKindNames() {
    return {{"past", Text::tr("A file from the past")},
            {"cutShort", Text::tr("A file cut short")},
            {"convention", Text::tr("A number with two meanings")},
            {"garbled", Text::tr("Garbled text")},
            {"misplaced", Text::tr("Values in the wrong place")},
            {"collapse", Text::tr("Values that collapse")},
            {"loss", Text::tr("Values that lose something")},
            {"scale", Text::tr("A change of scale or sign")},
            {"widespread", Text::tr("A quiet column that changes widely")},
            {"volume", Text::tr("An unusual number of rows")}};
}

std::function<bool(const ChangedRow&)> rowsOfFinding(const LoadFinding& finding, const QStringList& columns) {
    return [column = columns.indexOf(finding.column)](const ChangedRow& row) {
        return column < 0 || row.before.empty() || row.after.empty() ||
               row.before[size_t(column)] != row.after[size_t(column)];
    };
}

} // namespace studio
