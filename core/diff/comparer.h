#pragma once

#include "core/diff/change_batch.h"
#include "core/diff/comparison.h"

namespace studio {

// What the comparisons with and without a key have in common. Only compare() uses it.
class Comparer {
public:
    Comparer(const Comparison& comparison, const Job& job) : m_in(comparison), m_job(job) {}
    virtual ~Comparer() = default;
    Q_DISABLE_COPY_MOVE(Comparer)

    // Takes the evaluated rows in the order of their keys.
    virtual void take(std::string_view encodedRow) = 0;
    virtual ComparisonCounts finish() = 0;

protected:
    Change changeOf(const EvaluatedRow& row) const {
        return {.key = row.key,
                .line = row.line,
                .rowNumber = row.rowNumber,
                .after = row.values,
                .source = m_in.keepsSource ? row.source : std::string_view(),
                .labels = row.labels};
    }

    void report(EvaluatedRow row) {
        row.values = row.labels = {};
        if (!row.findings.empty())
            m_in.problems.add(row);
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
    const WritePolicy m_policy = m_in.file.policy();
    const Finding m_outsideScope = outsideScopeFinding(m_policy);
    ComparisonCounts m_counts;

private:
    ByteWriter m_scratch;
};

std::unique_ptr<Comparer> keyedComparer(const Comparison& comparison, const Job& job);
std::unique_ptr<Comparer> keylessComparer(const Comparison& comparison, const Job& job);

} // namespace studio
