#include "core/base/text.h"
#include "core/diff/comparer.h"

// Without a key, every good row is added.

namespace studio {
namespace {

class KeylessComparer : public Comparer {
public:
    using Comparer::Comparer;

    void take(std::string_view encodedRow) override {
        const EvaluatedRow row = EvaluatedRow::decode(encodedRow);
        const bool isNew =
            row.verdict == Verdict::Good && row.line > m_in.appendedLines.value(pieceOfLine(row.line), -1);
        if (!isNew) {
            m_counts.unchanged += row.verdict == Verdict::Good ? 1 : 0;
            report(row);
        } else if (m_in.scopeForecast) {
            m_awaitingWarnings.emplace_back(row.findings);
            m_awaitingForecast.add(changeOf(row));
        } else {
            report(row);
            add(changeOf(row));
        }
    }

    ComparisonCounts finish() override {
        m_awaitingForecast.flush();
        return std::move(m_counts);
    }

private:
    void add(Change change) {
        change.after = m_classifier.afterWrite({}, change.after);
        m_in.staged.add(ChangeKind::Added, change);
        if (m_in.coverage == nullptr)
            return;
        const std::string_view place = m_in.coverage->placeOf(change.after);
        m_in.coverage->add(place);
        if (place.empty())
            report(change, Verdict::Good,
                   Finding{m_in.file.columns[size_t(m_in.file.restated->columns.front())].name,
                           Text::tr("The row has no value for \"scopeFromFile\", so no later load will replace it"),
                           Text::tr("in no restated part")});
    }

    void checkScope(std::span<const Change> changes) {
        const std::vector<bool> isOutside = m_in.scopeForecast(changes);
        for (size_t index = 0; index < changes.size(); ++index) {
            if (isOutside[index] && m_policy.replaces()) {
                report(changes[index], Verdict::Bad, m_outsideScope);
                continue;
            }
            report(changes[index], Verdict::Good, m_awaitingWarnings[index]);
            add(changes[index]);
            if (isOutside[index]) {
                --m_counts.scopeDrift;
                report(changes[index], Verdict::Good, m_outsideScope);
            }
        }
        m_awaitingWarnings.erase(m_awaitingWarnings.begin(), m_awaitingWarnings.begin() + std::ssize(changes));
    }

    Classifier m_classifier = m_in.classifier();
    ChangeBatch m_awaitingForecast{[this](std::span<const Change> changes) { checkScope(changes); }};
    std::vector<std::string> m_awaitingWarnings; // since a row that proves bad has none
};

} // namespace

std::unique_ptr<Comparer> keylessComparer(const Comparison& comparison, const Job& job) {
    return std::make_unique<KeylessComparer>(comparison, job);
}

} // namespace studio
