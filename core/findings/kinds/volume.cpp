// Far more adds, changes or deletes than usual; without a key, far more or fewer rows.
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

namespace studio {
namespace {

void measureVolume(const MeasuredFile& in, Measures& measures) {
    const LoadCounts& counts = in.file.counts;
    // To fill an empty table is no day's work.
    if (in.file.policy().isKeyed() ? in.file.tableRows == 0 : counts.unchanged > 0)
        return;
    measures.file["counted"] = 1;
    measures.file["added"] = double(counts.added);
    measures.file["changed"] = double(counts.changed);
    measures.file["deleted"] = double(counts.deleted);
}

void judgeLength(Inquiry& in) {
    const QList<qint64> usual = countsOf(in.pastOf("added", "counted"));
    const qint64 rows = in.file.counts.added;
    if (usual.size() < loadsToLearnFrom || in.explainedRows.contains(ChangeKind::Added))
        return;
    const auto [least, most] = std::ranges::minmax(usual);
    // The steadier the feed, the less room it needs. A day's events can always be a quiet day's.
    const double spread = double(most) / double(std::max<qint64>(1, least));
    const double room = std::clamp(spread * spread, in.plan.policy().replaces() ? 1.5 : 3, 5.0);
    if (double(rows) <= double(most) * room + 10 && double(rows + in.file.counts.bad) >= double(least) / room - 5)
        return;
    in.tell({.rows = rows,
             .message = Text::tr("The file has %1 rows. The last %2 had from %3 to %4.")
                            .arg(grouped(rows), grouped(usual.size()), grouped(least), grouped(most)),
             .rowsAre = ChangeKind::Added,
             .usual = usual});
}

void judgeVolume(Inquiry& in) {
    if (in.now.file.value("counted") == 0)
        return;
    if (!in.plan.policy().isKeyed())
        return judgeLength(in);
    // Keys that are spelled anew are both deleted and added, so only the first is told.
    for (const auto& [kind, what] :
         {std::pair(ChangeKind::Deleted, Text::tr("would be deleted")),
          std::pair(ChangeKind::Added, Text::tr("are new")), std::pair(ChangeKind::Changed, Text::tr("changed"))}) {
        const QList<Count> usual = in.pastOf(nameOf(kind), "counted");
        const auto count = qint64(in.now.file.value(nameOf(kind)));
        const qint64 rows = kind == ChangeKind::Deleted ? in.file.tableRows : in.file.counts.read;
        if (usual.size() >= loadsToLearnFrom && !in.explainedRows.contains(kind) &&
            count > 4 * std::ranges::max(countsOf(usual)) + 10 && 25 * count > std::min(rows, in.file.counts.read))
            return in.tell({.rowsAre = kind}, what, rows, usual);
    }
}

} // namespace

FindingKind volumeKind() {
    return {.id = "volume",
            .displayName = Text::tr("An unusual number of rows"),
            .measureFile = measureVolume,
            .judgeFile = judgeVolume};
}

} // namespace studio
