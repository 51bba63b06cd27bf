#include "core/base/text.h"
#include "core/diff/comparer.h"
#include "core/diff/duplicates.h"
#include "core/diff/key_group.h"
#include "core/diff/keyed_changes.h"
#include "core/diff/look_alikes.h"

#include <deque>

// Merges a file's evaluated rows with the table's keys.

namespace studio {
namespace {

class KeyedComparer : public Comparer {
public:
    using Comparer::Comparer;

    void take(std::string_view encodedRow) override {
        EvaluatedRow row = EvaluatedRow::decode(encodedRow);
        if (row.key.empty()) {
            row.hasLostKey = true;
            return report(row);
        }
        if (!m_group.rows().empty() && row.key != m_group.rows().front().key)
            settleGroup();
        m_group.add(encodedRow);
    }

    ComparisonCounts finish() override {
        if (!m_group.rows().empty())
            settleGroup();
        for (; m_entries.current() != nullptr; m_entries.advance())
            passEntry(*m_entries.current());
        m_keyed.flush();
        if (m_in.coverage != nullptr)
            removeCoveredKeys();
        m_awaitingForecast.flush();
        return std::move(m_counts);
    }

private:
    void settleGroup() {
        const std::span<EvaluatedRow> group = m_group.rows();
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
            if (m_mayProveBad && row.verdict == Verdict::Good && &row == std::to_address(winner))
                m_untoldWarnings.emplace(row.rowNumber, row.findings);
            else
                report(m_group.whole(row));
        }

        if (winner != group.end() && winner->verdict == Verdict::Good) {
            // A warned row or a shared key is evaluated in every load.
            write(m_group.whole(*winner), group.size() == 1 && winner->findings.empty(), isInTable);
        } else if (isInTable && (isClaimed || !m_policy.deletesKeys() || !m_in.deletes)) {
            m_in.nextBaseline.add(key, {}, m_entries.current()->place);
        } else if (isInTable) {
            m_keyed.remove({.key = key, .line = (winner != group.end() ? *winner : group.front()).line});
        }
        if (isInTable && m_in.coverage != nullptr)
            m_isAbsent.push_back(false);
        if (isInTable)
            m_entries.advance();
        m_group.clear();
    }

    void write(const EvaluatedRow& row, bool canBeSkipped, bool isInTable) {
        const std::string_view place =
            m_in.coverage != nullptr ? m_in.coverage->placeOf(row.values) : std::string_view();
        if (isInTable || m_policy.addsRows())
            m_in.nextBaseline.add(row.key, canBeSkipped ? row.record : Hash(), place);
        if (!m_policy.addsRows())
            m_wereExpected.push_back(isInTable);
        // The baseline lacks the keys of marked rows, and of those outside the scope.
        if (isInTable || !m_policy.addsRows() || m_policy.marksDeletes() || !m_in.file.scope.isEmpty())
            m_keyed.write(changeOf(row));
        else
            writeNew(row);
    }

    // The staged change may lack the source that a warning shows.
    void writeNew(const EvaluatedRow& row) {
        m_newSource = row.source;
        m_keyed.writeNew(changeOf(row));
        m_newSource = {};
    }

    void settleDuplicates(std::span<EvaluatedRow> group) {
        const SharedKey settled = settleSharedKey(group, m_in.file, m_in.pieces);
        m_conflict.clear();
        encodeFindings({&settled.conflict, 1}, m_conflict);
        const std::string_view conflict = m_conflict.view();
        for (size_t index = 0; index < group.size(); ++index) {
            EvaluatedRow& row = group[index];
            if (settled.fates[index] == Fate::Filtered) {
                ++m_counts.filtered;
                if (m_in.coverage != nullptr && row.verdict == Verdict::Good)
                    m_in.coverage->add(m_in.coverage->placeOf(m_group.whole(row).values));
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
        if (entry.isClaimed || !m_policy.isWholeTruth() || !m_in.deletes)
            m_in.nextBaseline.add(entry.key, entry.record, entry.place);
        else
            m_keyed.remove({.key = entry.key});
        if (entry.isClaimed && m_in.onCovered)
            m_in.onCovered(entry.key);
        if (m_in.coverage == nullptr)
            return;
        m_isAbsent.push_back(!entry.isClaimed);
        if (entry.isClaimed)
            m_in.coverage->add(entry.place);
    }

    // What the file covers is known only once all its rows are.
    void removeCoveredKeys() {
        auto isAbsent = m_isAbsent.begin();
        for (Baseline::Cursor entries(m_in.baseline); const auto* entry = entries.current();
             entries.advance(), ++isAbsent) {
            if (!m_in.coverage->contains(entry->place))
                continue;
            ++m_counts.coveredRows;
            if (*isAbsent && m_in.deletes) {
                m_keyed.remove({.key = entry->key});
                m_counts.doubts.emplace(entry->key, false);
            }
        }
        m_keyed.flush();
    }

    // Tells a row's warnings only now, since one that proves bad has none.
    bool provesGood(const ClassifiedChange& row) {
        const auto warnings = m_untoldWarnings.extract(row.change.rowNumber);
        if (!m_policy.addsRows() && !isKnownKey(row))
            return false;
        const bool isTested = m_in.changeTests && row.kind == ChangeKind::Changed;
        const TestedChange tested = isTested ? m_in.changeTests(m_in.labeller.labelled(row.change)) : TestedChange();
        if (warnings && !tested.isBad)
            report(row.change, Verdict::Good, warnings.mapped());
        for (const Finding& failure : tested.failures)
            report(row.change, tested.isBad ? Verdict::Bad : Verdict::Good, failure);
        if (tested.isBad)
            m_counts.doubts.emplace(row.change.key, row.wasInScope);
        return !tested.isBad;
    }

    bool isKnownKey(const ClassifiedChange& row) {
        const bool isKnown = row.wasInScope;
        if (isKnown != m_wereExpected.front())
            m_counts.doubts.emplace(row.change.key, isKnown);
        m_wereExpected.pop_front();
        if (!isKnown && m_in.file.filtersUnknownKeys)
            ++m_counts.filtered;
        else if (!isKnown)
            report(row.change, Verdict::Bad, m_unknownKey);
        return isKnown;
    }

    void stage(const ClassifiedChange& row) {
        if (row.kind == ChangeKind::Deleted) {
            m_in.staged.add(*row.kind, m_in.labeller.labelled(row.change));
            if (m_in.onCovered && row.change.after.empty())
                m_in.onCovered(row.change.key);
            return m_job.stopIfCancelled();
        }
        if (m_mayProveBad && !provesGood(row))
            return;
        if (m_in.coverage != nullptr)
            m_in.coverage->add(m_in.coverage->placeOf(row.change.after));
        if (m_in.onCovered)
            m_in.onCovered(row.change.key);
        if (!row.kind) {
            ++m_counts.unchanged;
            if (!row.wasInScope)
                reportOutsideScope(row.change);
            return;
        }
        m_in.staged.add(*row.kind, m_in.labeller.labelled(row.change));
        if (const auto warning = row.kind == ChangeKind::Added ? m_lookAlikes.warningFor(row.change.key) : std::nullopt)
            report({.key = row.change.key,
                    .line = row.change.line,
                    .rowNumber = row.change.rowNumber,
                    .source = m_newSource.empty() ? row.change.source : m_newSource},
                   Verdict::Good, *warning);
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

    void checkScope(std::span<const Change> changes) {
        const std::vector<bool> isOutside = m_in.scopeForecast(changes);
        for (size_t index = 0; index < changes.size(); ++index) {
            if (isOutside[index]) {
                --m_counts.scopeDrift;
                reportOutsideScope(changes[index]);
            }
        }
    }

    void reportOutsideScope(const Change& change) {
        report(change, Verdict::Good, m_outsideScope);
        m_counts.doubts.insert_or_assign(std::string(change.key), false);
    }

    const bool m_mayProveBad = m_in.changeTests || !m_policy.addsRows();
    const Finding m_unknownKey = unknownKeyFinding(m_in.file);
    Baseline::Cursor m_entries{m_in.baseline};
    LookAlikes m_lookAlikes{m_in.file, m_in.baseline};
    std::vector<bool> m_isAbsent;    // from the file, for each entry of the baseline; only if it restates a part
    std::deque<bool> m_wereExpected; // by the baseline, for each write that awaits its answer; only if none adds a row
    KeyedChanges m_keyed{m_in.table, m_in.classifier(), m_in.spillFolder,
                         [this](const ClassifiedChange& row) { stage(row); }};
    ChangeBatch m_awaitingForecast{[this](std::span<const Change> changes) { checkScope(changes); }};
    std::map<qint64, std::string> m_untoldWarnings; // by row number
    KeyGroup m_group{m_in.spillFolder};
    ByteWriter m_conflict;
    std::string_view m_newSource;
};

} // namespace

std::unique_ptr<Comparer> keyedComparer(const Comparison& comparison, const Job& job) {
    return std::make_unique<KeyedComparer>(comparison, job);
}

} // namespace studio
