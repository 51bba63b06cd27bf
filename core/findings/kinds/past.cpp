// A file from the past: the bytes of an earlier one, or changes that mostly go back to earlier values.
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/findings/finding_kind.h"

#include <QDataStream>

#include <cmath>
#include <set>

namespace studio {
namespace {

constexpr size_t rememberedRows = 32;
constexpr size_t rememberedCellsOfARow = 3;

// Hashes of a cell's key and column, and of its value.
using CellPrint = std::pair<quint32, quint16>;

CellPrint printOf(const Sample& sample, const Sample::Row& row, size_t column, const Value& value) {
    const uint64_t name = hashOf(sample.columns()[qsizetype(column)].toLower().toStdString()).low;
    return {row.rank ^ quint32(name), quint16(hashOfValue(value))};
}

// A flag has nowhere to go but back.
std::vector<size_t> variedColumns(const Sample& sample) {
    constexpr size_t leastValues = 5;
    std::vector<size_t> columns;
    for (size_t column = 0; column < size_t(sample.columns().size()); ++column) {
        std::set<uint64_t> values;
        for (const Move& move : sample.moves(column)) {
            values.insert(hashOfValue(move.before));
            if (values.size() == leastValues) {
                columns.push_back(column);
                break;
            }
        }
    }
    return columns;
}

QByteArray overwrittenCells(const Sample& sample, const std::vector<size_t>& columns) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const Sample::Row& row : std::span(sample.rows()).first(std::min(rememberedRows, sample.rows().size()))) {
        size_t cells = 0;
        for (const size_t column : columns) {
            if (row.before[column] != row.after[column] && cells++ < rememberedCellsOfARow)
                out << printOf(sample, row, column, row.before[column]);
        }
    }
    return bytes;
}

// An estimate, since each load remembers only some rows: one that is found stands for those that were not kept.
double rowsThatGoBack(const MeasuredFile& in, const std::vector<size_t>& columns) {
    std::map<quint32, std::map<quint16, double>> remembered;
    for (const Measures& earlier : in.past) {
        const double weight = std::max(in.changed.scaled(1), earlier.file.value("changed") / rememberedRows);
        CellPrint print;
        for (QDataStream cells(earlier.overwritten); !cells.atEnd();) {
            cells >> print;
            remembered[print.first][print.second] = weight;
        }
    }
    std::vector<quint32> names;
    names.reserve(columns.size());
    for (const size_t column : columns)
        names.push_back(printOf(in.changed, {}, column, {}).first);
    double estimate = 0;
    size_t seen = 0;
    for (const Sample::Row& row : in.changed.rows()) {
        int known = 0;
        int back = 0;
        double weight = 0;
        for (size_t index = 0; index < columns.size(); ++index) {
            const Value& after = row.after[columns[index]];
            const auto cell =
                row.before[columns[index]] == after ? remembered.end() : remembered.find(row.rank ^ names[index]);
            if (cell == remembered.end())
                continue;
            ++known;
            if (const auto value = cell->second.find(quint16(hashOfValue(after))); value != cell->second.end()) {
                ++back;
                weight = value->second;
            }
        }
        if (back > 0 && 2 * back >= known) {
            estimate += weight;
            ++seen;
        }
    }
    constexpr size_t leastSeen = 8;
    return seen < leastSeen ? 0 : std::min(std::round(estimate), double(in.file.counts.changed));
}

void measureReturns(const MeasuredFile& in, Measures& measures) {
    const std::vector<size_t> columns = variedColumns(in.changed);
    measures.overwritten = overwrittenCells(in.changed, columns);
    measures.file["back"] = rowsThatGoBack(in, columns);
}

bool tellOfEarlierBytes(Inquiry& in) {
    const LoadCounts& counts = in.file.counts;
    const QString hash = in.load.sourceOf(in.plan).hash;
    if (counts.added + counts.changed + counts.deleted == 0 || hash.isEmpty() || in.file.tableRows == 0)
        return false;
    const auto hasIt = [&](const Load& load) {
        return load.findSource(in.plan) != nullptr &&
               std::ranges::equal(load.partsOf(in.plan), in.load.partsOf(in.plan), {}, &LoadSource::hash,
                                  &LoadSource::hash);
    };
    const std::vector<Load> same = in.history.select(
        {.importName = in.load.importName, .statuses = {LoadStatus::Applied}, .sourceHash = hash, .limit = 1});
    if (same.empty() || !hasIt(same.front()))
        return false;
    const std::vector<Load> applied = in.history.loadsWithStatus(LoadStatus::Applied, in.load.importName, 20);
    const auto latest = std::ranges::find_if(applied, [](const Load& load) {
        return std::ranges::all_of(load.files, [](const LoadFile& file) { return file.kind.isWhole; });
    });
    if (latest == applied.end() || hasIt(*latest))
        return false;
    const auto [rows, kind] =
        std::max({std::pair(counts.added, ChangeKind::Added), std::pair(counts.changed, ChangeKind::Changed),
                  std::pair(counts.deleted, ChangeKind::Deleted)});
    in.tell({.rows = rows,
             .message = Text::tr("%1 has the same bytes as the file of load %2, and load %3 has applied another since. "
                                 "It would add %4, change %5 and delete %6 rows.")
                            .arg(in.load.sourceOf(in.plan).name(), QString::number(same.front().id),
                                 QString::number(latest->id), grouped(counts.added), grouped(counts.changed),
                                 grouped(counts.deleted)),
             .rowsAre = kind});
    return true;
}

void judgeAge(Inquiry& in) {
    in.isAllExplained = tellOfEarlierBytes(in);
    const Count back{in.now.file.value("back"), in.file.counts.changed};
    const QList<Count> usual = in.pastOf("back", "changed");
    if (in.isAllExplained || !isUnusual(back, usual, {.least = 0.6, .glaring = 0.75, .leastRows = 11}))
        return;
    // Values that always flap to and fro are most of a quiet day's changes.
    if (!usual.isEmpty() && back.count < 2 * double(std::ranges::max(countsOf(usual))))
        return;
    LoadFinding finding{.rowsAre = ChangeKind::Changed};
    in.tell(finding, Text::tr("changed, and most go back to values that recent loads replaced"), in.now.changed.rows,
            usual);
    in.isAllExplained = true;
}

} // namespace

FindingKind pastKind() {
    return {.id = "past",
            .displayName = Text::tr("A file from the past"),
            .measureFile = measureReturns,
            .judgeFile = judgeAge};
}

} // namespace studio
