#include "core/diff/comparison.h"

#include "core/base/text.h"
#include "core/diff/comparer.h"

namespace studio {
namespace {

constexpr qint64 rowsBetweenReports = 8192;

} // namespace

ComparisonCounts compare(const Comparison& comparison, SortedCursor& rows, qint64 rowCount, const Job& job) {
    const auto comparer = (comparison.file.policy().isKeyed() ? keyedComparer : keylessComparer)(comparison, job);
    for (qint64 done = 0; rows.next(); ++done) {
        if (done % rowsBetweenReports == 0)
            job.advance(Text::tr("Comparing"), done, rowCount);
        comparer->take(rows.payload());
    }
    return comparer->finish();
}

void stageReplacedRows(TableRows& table, Coverage* coverage, const std::function<void(const Change&)>& stage) {
    ByteWriter bytes;
    table.scanWholeRows([&](Values row) {
        if (coverage != nullptr && !coverage->contains(coverage->placeOf(row)))
            return;
        bytes.clear();
        encodeRow(row, bytes);
        stage({.before = bytes.view()});
    });
}

Baseline baselineOfTable(TableRows& table, const FilePlan& file, const QString& spillFolder, const Job& job) {
    SpillSorter sorter(spillFolder);
    ByteWriter key;
    // The values of a row's place are read after those of its key.
    std::vector<int> columns = file.key;
    RestatedPart placed = file.restated.value_or(RestatedPart());
    for (int& column : placed.columns)
        columns.push_back(std::exchange(column, int(columns.size())));
    Coverage places(placed);
    table.scanColumns(columns, [&](Values parts) {
        key.clear();
        for (size_t part = 0; part < file.key.size(); ++part) {
            if (parts[part].isNull())
                fail(ErrorKind::Environment, file.table,
                     Text::tr("The table has a row whose key column %1 is NULL. Give it a value, or leave such rows "
                              "out with \"scope\".")
                         .arg(quoted(file.columns[size_t(file.key[part])].name)),
                     "scope");
            encodeKeyPart(parts[part], key);
        }
        sorter.add(key.view(), places.placeOf(parts));
    });
    sorter.finish();
    Baseline baseline;
    for (SortedCursor keys({&sorter}); keys.next();) {
        if (baseline.size() % rowsBetweenReports == 0)
            job.stopIfCancelled();
        baseline.appendKey(keys.key(), keys.payload());
    }
    return baseline;
}

bool forgetContestedRecords(Baseline& baseline, SortedCursor& rows) {
    bool isContested = false;
    Baseline::Cursor entries(baseline);
    while (rows.next()) {
        const std::string_view key = EvaluatedRow::decode(rows.payload()).key;
        while (entries.current() != nullptr && entries.current()->key < key)
            entries.advance();
        if (const Baseline::Entry* entry = entries.current();
            entry != nullptr && entry->isClaimed && entry->key == key) {
            baseline.forgetRecord(*entry);
            isContested = true;
        }
    }
    return isContested;
}

} // namespace studio
