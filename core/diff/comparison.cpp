#include "core/diff/comparison.h"

#include "core/base/text.h"
#include "core/diff/duplicates.h"
#include "core/diff/key_group.h"
#include "core/diff/keyed_changes.h"

namespace studio {
namespace {

constexpr qint64 rowsBetweenReports = 8192;

class Comparer {
public:
    Comparer(const Comparison& comparison, const Job& job)
        : m_in(comparison), m_job(job), m_policy(m_in.file.policy()), m_entries(m_in.baseline),
          m_keyed(m_in.table, {m_policy, m_in.loadTime}, m_in.spillFolder,
                  [this](const ClassifiedChange& row) { stageKeyed(row); }),
          m_awaitingForecast([this](std::span<const Change> changes) { checkScope(changes); }) {}

    ComparisonCounts run(SortedCursor& rows, qint64 rowCount) {
        if (m_policy.replaces() && m_in.deletes)
            stageEveryRowAsDeleted(m_in.table, m_in.staged);
        for (qint64 done = 0; rows.next(); ++done) {
            if (done % rowsBetweenReports == 0)
                m_job.advance(Text::tr("Comparing"), done, rowCount);
            const std::string_view key = EvaluatedRow::decode(rows.payload()).key;
            if (!m_group.rows().empty() && (key.empty() || key != m_group.rows().front().key))
                settleGroup();
            m_group.add(rows.payload());
        }
        if (!m_group.rows().empty())
            settleGroup();
        for (; m_entries.current() != nullptr; m_entries.advance())
            passEntry(*m_entries.current());
        m_keyed.flush();
        m_awaitingForecast.flush();
        return std::move(m_counts);
    }

private:
    void settleGroup() {
        if (m_group.rows().front().key.empty())
            settleKeyless(m_group.rows().front());
        else
            settleKey(m_group.rows());
        m_group.clear();
    }

    void settleKeyless(EvaluatedRow& row) {
        row.hasLostKey = m_policy.isKeyed();
        const bool isNew = row.verdict == Verdict::Good && row.line > m_in.appendedLines;
        if (isNew && m_in.scopeForecast) {
            m_awaitingWarnings.emplace_back(row.findings);
            return m_awaitingForecast.add(changeOf(row));
        }
        report(row);
        if (isNew)
            m_in.staged.add(ChangeKind::Added, changeOf(row));
        else if (row.verdict == Verdict::Good)
            ++m_counts.unchanged;
    }

    void settleKey(std::span<EvaluatedRow> group) {
        const std::string_view key = group.front().key;
        for (; m_entries.current() != nullptr && m_entries.current()->key < key; m_entries.advance())
            passEntry(*m_entries.current());
        const bool isInTable = m_entries.current() != nullptr && m_entries.current()->key == key;
        if (group.size() > 1)
            settleDuplicates(group);

        const auto isClaim = [](const EvaluatedRow& row) {
            return row.verdict != Verdict::Malformed && row.verdict != Verdict::Filtered;
        };
        const auto winner = std::ranges::find_if(group, isClaim);
        bool isClaimed = winner != group.end() && winner->verdict != Verdict::Remove;
        for (EvaluatedRow& row : group) {
            if (row.verdict == Verdict::Malformed) {
                row.hasLostKey = !isInTable || isClaimed || winner != group.end();
                isClaimed = isClaimed || !row.hasLostKey;
            }
            if (row.findings.empty())
                continue;
            if (m_in.changeTests && row.verdict == Verdict::Good && &row == std::to_address(winner))
                m_untestedWarnings.emplace(row.rowNumber, row.findings);
            else
                report(m_group.whole(row));
        }

        if (winner != group.end() && winner->verdict == Verdict::Good) {
            // A warned row or a shared key is evaluated in every load.
            const bool canBeSkipped = group.size() == 1 && winner->findings.empty();
            m_in.nextBaseline.add(key, canBeSkipped ? winner->record : Hash());
            // The baseline lacks the keys of marked rows, and of those outside the scope.
            if (isInTable || m_policy.marksDeletes() || !m_in.file.scope.isEmpty())
                m_keyed.write(changeOf(m_group.whole(*winner)));
            else
                m_keyed.writeNew(changeOf(m_group.whole(*winner)));
        } else if (isInTable && (isClaimed || !m_policy.deletesKeys() || !m_in.deletes)) {
            m_in.nextBaseline.add(key, {});
        } else if (isInTable) {
            m_keyed.remove({.key = key, .line = (winner != group.end() ? *winner : group.front()).line});
        }
        if (isInTable)
            m_entries.advance();
    }

    void settleDuplicates(std::span<EvaluatedRow> group) {
        const SharedKey settled = settleSharedKey(group, m_in.file);
        m_conflict.clear();
        encodeFindings({&settled.conflict, 1}, m_conflict);
        const std::string_view conflict = m_conflict.view();
        for (size_t index = 0; index < group.size(); ++index) {
            EvaluatedRow& row = group[index];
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
        if (entry.isClaimed || !m_policy.absenceDeletes() || !m_in.deletes)
            m_in.nextBaseline.add(entry.key, entry.record);
        else
            m_keyed.remove({.key = entry.key});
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

    // Tells a row's warnings only now, since one that proves bad has none.
    bool passesChangeTests(const ClassifiedChange& row) {
        const TestedChange tested = row.kind == ChangeKind::Changed ? m_in.changeTests(row.change) : TestedChange();
        if (const auto warnings = m_untestedWarnings.extract(row.change.rowNumber); warnings && !tested.isBad)
            report(row.change, Verdict::Good, warnings.mapped());
        for (const Finding& failure : tested.failures)
            report(row.change, tested.isBad ? Verdict::Bad : Verdict::Good, failure);
        if (tested.isBad)
            m_counts.doubts.emplace(row.change.key, row.wasInScope);
        return !tested.isBad;
    }

    void stageKeyed(const ClassifiedChange& row) {
        if (m_in.changeTests && row.kind != ChangeKind::Deleted && !passesChangeTests(row))
            return;
        if (!row.kind) {
            ++m_counts.unchanged;
            if (!row.wasInScope)
                reportOutsideScope(row.change);
            return;
        }
        m_in.staged.add(*row.kind, row.change);
        if (row.kind == ChangeKind::Deleted)
            return m_job.stopIfCancelled();
        // The row may be another import's, so overwriting it must not pass unseen.
        if (row.kind == ChangeKind::Changed && !row.wasInScope) {
            ++m_counts.scopeDrift;
            report(row.change, Verdict::Good,
                   Finding{{},
                           Text::tr("This key's row in the table was outside the \"scope\", and was overwritten"),
                           Text::tr("outside the scope")});
        }
        if (m_in.scopeForecast)
            m_awaitingForecast.add(row.change);
    }

    // Rows with a key are staged by now, and the others are not.
    void checkScope(std::span<const Change> changes) {
        const std::vector<bool> isOutside = m_in.scopeForecast(changes);
        for (size_t index = 0; index < changes.size(); ++index) {
            if (isOutside[index] && m_policy.replaces()) {
                report(changes[index], Verdict::Bad, m_outsideScope);
                continue;
            }
            if (!m_policy.isKeyed()) {
                m_in.staged.add(ChangeKind::Added, changes[index]);
                report(changes[index], Verdict::Good, m_awaitingWarnings[index]);
            }
            if (isOutside[index]) {
                --m_counts.scopeDrift;
                reportOutsideScope(changes[index]);
            }
        }
        if (!m_policy.isKeyed())
            m_awaitingWarnings.erase(m_awaitingWarnings.begin(), m_awaitingWarnings.begin() + std::ssize(changes));
    }

    void reportOutsideScope(const Change& change) {
        report(change, Verdict::Good, m_outsideScope);
        if (m_policy.isKeyed())
            m_counts.doubts.emplace(change.key, false);
    }

    void report(const Change& change, Verdict verdict, const Finding& finding) {
        m_scratch.clear();
        encodeFindings({&finding, 1}, m_scratch);
        report(change, verdict, m_scratch.view());
    }

    void report(const Change& change, Verdict verdict, std::string_view findings) {
        report({.key = change.key,
                .rowNumber = change.rowNumber,
                .line = change.line,
                .verdict = verdict,
                .source = change.source,
                .findings = findings});
    }

    const Comparison& m_in;
    const Job& m_job;
    WritePolicy m_policy;
    Finding m_outsideScope = outsideScopeFinding(m_policy);
    Baseline::Cursor m_entries;
    ComparisonCounts m_counts;
    KeyedChanges m_keyed;
    ChangeBatch m_awaitingForecast;
    std::vector<std::string> m_awaitingWarnings;      // of those without a key, since a row that proves bad has none
    std::map<qint64, std::string> m_untestedWarnings; // by row number
    KeyGroup m_group{m_in.spillFolder};
    ByteWriter m_conflict;
    ByteWriter m_scratch;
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
