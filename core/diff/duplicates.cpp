#include "core/diff/duplicates.h"

#include "core/base/error.h"

namespace studio {
namespace {

Finding describeConflict(std::span<const EvaluatedRow> rows, const std::vector<size_t>& rivals, const FilePlan& file,
                         const Pieces& pieces) {
    constexpr size_t mostLinesListed = 6;
    QStringList lines;
    for (const size_t index : std::span(rivals).first(std::min(rivals.size(), mostLinesListed)))
        lines << describeLine(pieces, rows[index].line);
    if (rivals.size() > mostLinesListed)
        lines << QString(u'…');
    return {file.columns[size_t(file.key.front())].name,
            Text::tr("Lines %1 share this key but do not agree; mend them, or set \"duplicates\" to first or last")
                .arg(lines.join(", ")),
            Text::tr("duplicate key")};
}

} // namespace

SharedKey settleSharedKey(std::span<const EvaluatedRow> rows, const FilePlan& file, const Pieces& pieces) {
    SharedKey settled{std::vector(rows.size(), Fate::Stands)};
    std::vector<size_t> rivals;
    for (size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].verdict != Verdict::Malformed && rows[index].verdict != Verdict::Filtered)
            rivals.push_back(index);
    }
    if (rivals.size() < 2)
        return settled;

    const size_t winner = file.duplicates == Duplicates::Last ? rivals.back() : rivals.front();
    const bool isSettled = file.duplicates != Duplicates::Reject || std::ranges::all_of(rivals, [&](size_t index) {
                               return !rows[index].isBad() && rows[index].verdict == rows[winner].verdict &&
                                      rows[index].values == rows[winner].values;
                           });
    for (const size_t index : rivals) {
        if (isSettled ? index != winner : !rows[index].isBad())
            settled.fates[index] = isSettled ? Fate::Filtered : Fate::Conflicts;
    }
    if (!isSettled)
        settled.conflict = describeConflict(rows, rivals, file, pieces);
    return settled;
}

} // namespace studio
