// Holds a load that empties one column in too many rows.
#include "core/base/text.h"
#include "core/run/guards/guard.h"

namespace studio {
namespace {

class BlankedValues : public Guard {
public:
    using Guard::Guard;

    bool visits(ChangeKind kind) const override {
        return kind == ChangeKind::Changed && m_in.file.counts.changed > m_most;
    }

    void visit(ChangeKind, std::span<const Change> changes) override {
        std::vector<Value> before;
        std::vector<Value> after;
        for (const Change& change : changes) {
            before.clear();
            after.clear();
            decodeRow(change.before, before);
            decodeRow(change.after, after);
            for (size_t column = 0; column < m_blanked.size(); ++column)
                m_blanked[column] += after.at(column).isNull() && !before.at(column).isNull() ? 1 : 0;
        }
    }

    QString reason() override {
        QStringList reasons;
        for (size_t column = 0; column < m_blanked.size(); ++column) {
            if (m_blanked[column] > m_most)
                reasons << Text::tr("It would empty the column %1 in %2; the limit is %3%.")
                               .arg(quoted(m_in.plan.columns[column].name),
                                    shareOf(m_blanked[column], m_in.file.guardedRows()), QString::number(m_in.limit));
        }
        return reasons.join(' ');
    }

private:
    qint64 m_most = mostRowsWithin(m_in.limit, m_in.file.guardedRows());
    std::vector<qint64> m_blanked = std::vector<qint64>(m_in.plan.columns.size());
};

} // namespace

GuardKind blankedValuesGuard() {
    return {.id = "maxBlankedPercent", .make = makeGuard<BlankedValues>};
}

} // namespace studio
