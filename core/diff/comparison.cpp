#include "core/diff/comparison.h"

#include "core/base/text.h"
#include "core/diff/duplicates.h"
#include "core/diff/row_finder.h"

namespace studio {
namespace {

constexpr qint64 rowsBetweenReports = 8192;

class Comparer {
public:
    Comparer(const Comparison& comparison, const Job& job)
        : m_in(comparison), m_job(job), m_marksDeletes(!m_in.file.markDeleted.isEmpty()), m_entries(m_in.baseline),
          m_counts{.blanked = std::vector<qint64>(m_in.file.columns.size())},
          m_writes(m_in.table, false,
                   [this](const Change& change, const StoredRow& stored) { stageWrite(change, stored); }),
          m_deletes(m_in.table, !m_marksDeletes,
                    [this](const Change& change, const StoredRow& stored) { stageDelete(change, stored); }) {}

    ComparisonCounts run(SortedCursor& rows, qint64 rowCount) {
        if (m_in.file.mode == Mode::Replace && m_in.deletes)
            m_in.table.scanWholeRows(
                [this](Values row) { m_in.staged.add(ChangeKind::Deleted, {.before = encoded(row)}); });
        for (qint64 done = 0; rows.next(); ++done) {
            if (done % rowsBetweenReports == 0)
                m_job.advance(Text::tr("Comparing"), done, rowCount);
            const std::string_view key = EvaluatedRow::decode(rows.payload()).key;
            if (!m_group.empty() && (key.empty() || key != m_group.front().key))
                settleGroup();
            m_group.push_back(EvaluatedRow::decode(m_groupBytes.copy(rows.payload())));
        }
        if (!m_group.empty())
            settleGroup();
        for (; m_entries.current() != nullptr; m_entries.advance())
            passEntry(*m_entries.current());
        m_writes.flush();
        m_deletes.flush();
        return m_counts;
    }

private:
    void settleGroup() {
        if (m_group.front().key.empty())
            settleKeyless(m_group.front());
        else
            settleKey(m_group.front().key);
        m_group.clear();
        m_groupBytes.clear();
    }

    void settleKeyless(EvaluatedRow& row) {
        row.hasLostKey = isKeyed(m_in.file.mode);
        report(row);
        if (row.verdict == Verdict::Good && m_in.isAlreadyAppended)
            ++m_counts.unchanged;
        else if (row.verdict == Verdict::Good)
            m_in.staged.add(ChangeKind::Added, changeOf(row));
    }

    void settleKey(std::string_view key) {
        for (; m_entries.current() != nullptr && m_entries.current()->key < key; m_entries.advance())
            passEntry(*m_entries.current());
        const bool isInTable = m_entries.current() != nullptr && m_entries.current()->key == key;
        if (m_group.size() > 1)
            settleDuplicates();

        const auto isClaim = [](const EvaluatedRow& row) {
            return row.verdict != Verdict::Malformed && row.verdict != Verdict::Filtered;
        };
        const auto winner = std::ranges::find_if(m_group, isClaim);
        bool isClaimed = winner != m_group.end() && winner->verdict != Verdict::Remove;
        for (EvaluatedRow& row : m_group) {
            if (row.verdict == Verdict::Malformed) {
                row.hasLostKey = !isInTable || isClaimed || winner != m_group.end();
                isClaimed = isClaimed || !row.hasLostKey;
            }
            report(row);
        }

        if (winner != m_group.end() && winner->verdict == Verdict::Good) {
            // A warned row or a shared key is evaluated in every load.
            const bool canBeSkipped = m_group.size() == 1 && winner->findings.empty();
            m_in.nextBaseline.add(key, canBeSkipped ? winner->record : Hash());
            if (isInTable || m_marksDeletes || !m_in.file.scope.isEmpty())
                m_writes.ask(changeOf(*winner));
            else
                m_in.staged.add(ChangeKind::Added, changeOf(*winner));
        } else if (isInTable && (isClaimed || m_in.file.mode == Mode::Upsert || !m_in.deletes)) {
            m_in.nextBaseline.add(key, {});
        } else if (isInTable) {
            m_deletes.ask({.key = key, .line = (winner != m_group.end() ? *winner : m_group.front()).line});
        }
        if (isInTable)
            m_entries.advance();
    }

    void settleDuplicates() {
        const SharedKey settled = settleSharedKey(m_group, m_in.file);
        m_scratch.clear();
        encodeFindings({&settled.conflict, 1}, m_scratch);
        const std::string_view conflict = m_groupBytes.copy(m_scratch.view());
        for (size_t index = 0; index < m_group.size(); ++index) {
            EvaluatedRow& row = m_group[index];
            if (settled.fates[index] == Fate::Filtered) {
                ++m_counts.filtered;
                row.verdict = Verdict::Filtered;
                row.findings = {};
            } else if (settled.fates[index] == Fate::Conflicts) {
                row.verdict = Verdict::Bad;
                row.findings = conflict;
            }
        }
    }

    // A key of the table that no evaluated row has.
    void passEntry(const Baseline::Entry& entry) {
        if (entry.isClaimed || m_in.file.mode != Mode::Sync || !m_in.deletes)
            m_in.nextBaseline.add(entry.key, entry.record);
        else
            m_deletes.ask({.key = entry.key});
    }

    void report(EvaluatedRow row) {
        row.values = {};
        if (!row.findings.empty())
            m_in.problems.add(row);
    }

    Change changeOf(const EvaluatedRow& row) const {
        return {.key = row.key,
                .line = row.line,
                .rowNumber = row.rowNumber,
                .after = row.values,
                .source = m_in.keepsSource ? row.source : std::string_view()};
    }

    void stageWrite(Change change, const StoredRow& stored) {
        change.before = stored.values;
        if (change.before == change.after) {
            ++m_counts.unchanged;
            return;
        }
        m_before.clear();
        decodeRow(change.before, m_before);
        if (change.before.empty() || (m_marksDeletes && !m_before.back().isNull()))
            return m_in.staged.add(ChangeKind::Added, change);

        m_in.staged.add(ChangeKind::Changed, change);
        m_after.clear();
        decodeRow(change.after, m_after);
        for (size_t column = 0; column < m_counts.blanked.size(); ++column)
            m_counts.blanked[column] += m_after[column].isNull() && !m_before[column].isNull() ? 1 : 0;
        if (!stored.isInScope)
            warnOfScope(change);
    }

    // The row may be another import's, so overwriting it must not pass unseen.
    void warnOfScope(const Change& change) {
        const Finding finding{{},
                              Text::tr("This key's row in the table was outside the \"scope\", and was overwritten"),
                              Text::tr("outside the scope")};
        m_scratch.clear();
        encodeFindings({&finding, 1}, m_scratch);
        m_in.problems.add({.key = change.key,
                           .rowNumber = change.rowNumber,
                           .line = change.line,
                           .source = change.source,
                           .findings = m_scratch.view()});
    }

    void stageDelete(Change change, const StoredRow& stored) {
        m_job.stopIfCancelled();
        if (stored.values.empty())
            return;
        change.before = stored.values;
        if (m_marksDeletes) {
            m_before.clear();
            decodeRow(change.before, m_before);
            m_before.back() = Value::ofText(m_in.deletionTime);
            change.after = encoded(m_before);
        }
        m_in.staged.add(ChangeKind::Deleted, change);
    }

    std::string_view encoded(Values row) {
        m_scratch.clear();
        encodeRow(row, m_scratch);
        return m_scratch.view();
    }

    const Comparison& m_in;
    const Job& m_job;
    bool m_marksDeletes;
    Baseline::Cursor m_entries;
    ComparisonCounts m_counts;
    RowFinder m_writes;
    RowFinder m_deletes;
    std::vector<EvaluatedRow> m_group; // the rows of one key
    Arena m_groupBytes;
    ByteWriter m_scratch;
    std::vector<Value> m_before;
    std::vector<Value> m_after;
};

} // namespace

ComparisonCounts compare(const Comparison& comparison, SortedCursor& rows, qint64 rowCount, const Job& job) {
    return Comparer(comparison, job).run(rows, rowCount);
}

Baseline baselineOfTable(TableRows& table, const FilePlan& file, const QString& spillFolder, const Job& job) {
    SpillSorter sorter(spillFolder);
    ByteWriter key;
    table.scanKeys([&](Values parts) {
        key.clear();
        for (size_t part = 0; part < parts.size(); ++part) {
            if (parts[part].isNull())
                fail(ErrorKind::Environment, file.table,
                     Text::tr("The table has a row whose key column %1 is NULL. Give it a value, or leave such rows "
                              "out with \"scope\".")
                         .arg(quoted(file.columns[size_t(file.key[part])].name)),
                     "scope");
            encodeKeyPart(parts[part], key);
        }
        sorter.add(key.view(), {});
    });
    sorter.finish();
    Baseline baseline;
    for (SortedCursor keys({&sorter}); keys.next();) {
        if (baseline.size() % rowsBetweenReports == 0)
            job.stopIfCancelled();
        baseline.appendKey(keys.key());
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
