#include "ui/common/query_line.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace studio {

QueryLine::QueryLine()
    : m_filters(row({})), m_state(plainLabel({}, mutedRole)),
      m_cancel(pushButton(tr("Cancel"), "process-stop", [this] { emit cancelled(); })) {
    constexpr int patienceMilliseconds = 150;
    fill(this, row({m_filters, m_state, m_cancel, nullptr}), 0);
    // Many filters must not widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_state->setText(tr("Going through the rows…"));
        m_cancel->show();
        show();
    });
    showCount(std::nullopt);
}

void QueryLine::setFilters(const QStringList& sentences) {
    constexpr int widestFilter = 280;
    clearLayout(m_filters);
    for (int index = 0; index < sentences.size(); ++index) {
        const QString text = fontMetrics().elidedText(sentences[index], Qt::ElideMiddle, widestFilter);
        QPushButton* button =
            pushButton(withoutMnemonic(text), "edit-delete-remove", [this, index] { emit filterRemoved(index); });
        button->setToolTip(plainTip(tr("Remove the filter: %1").arg(sentences[index])));
        m_filters->addWidget(button);
    }
    if (!sentences.isEmpty())
        show();
}

void QueryLine::showBusy() {
    if (!m_patience.isActive())
        m_patience.start();
}

void QueryLine::showCount(std::optional<qint64> count) {
    m_patience.stop();
    m_cancel->hide();
    m_state->setText(count ? tr("Rows that match: %1").arg(localNumber(*count)) : QString());
    setVisible(count || m_filters->count() > 0);
}

} // namespace studio
