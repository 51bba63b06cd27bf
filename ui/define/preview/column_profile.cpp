#include "ui/define/preview/column_profile.h"

#include "core/preview/profile.h"
#include "ui/common/wording.h"
#include "ui/define/preview/preview_pane.h"

namespace studio {

ColumnProfileLine::ColumnProfileLine(PreviewPane& pane) : m_pane(pane) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setForegroundRole(mutedRole);
    setAccessibleName(tr("Profile of the column"));
    connect(&pane, &PreviewPane::stateChanged, this, &ColumnProfileLine::profile);
}

void ColumnProfileLine::showColumn(const QString& name) {
    if (std::exchange(m_column, name) != name)
        profile();
}

void ColumnProfileLine::profile() {
    const qsizetype column = m_pane.state().columns.indexOf(m_column);
    m_profiling.abandon();
    setText(column < 0 ? QString() : tr("Profiling the sample…"));
    if (column < 0 || !m_pane.state().isComplete)
        return;
    m_profiling.start(
        [preview = m_pane.preview(), column](const Job& job) { return profileColumn(*preview, size_t(column), job); },
        [this](const Result<ColumnProfile>& profile) {
            if (!profile)
                return setText(profile.error().message());
            const auto cut = [](const QString& text) { return text.size() > 24 ? text.left(23) + u'…' : text; };
            QStringList facts{tr("In the sample's good rows: %1 empty").arg(localNumber(profile->empty)),
                              tr("%1 distinct").arg(localNumber(profile->distinct))};
            if (profile->distinct > 0)
                facts << tr("smallest %1").arg(cut(profile->smallest)) << tr("largest %1").arg(cut(profile->largest));
            if (profile->mostCommonCount > 1)
                facts << tr("most common %1 (%2 times)")
                             .arg(cut(profile->mostCommon), localNumber(profile->mostCommonCount));
            setText(facts.join(" · ").simplified());
        });
}

} // namespace studio
