#include "ui/common/rights.h"

#include "ui/common/widgets.h"

#include <QEvent>
#include <QPointer>

namespace studio {
namespace {

class Restriction : public QObject {
public:
    Restriction(QWidget* widget, Role needed) : QObject(widget), m_widget(widget), m_needed(needed) {
        widget->installEventFilter(this);
        findRights();
    }

private:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::ParentChange)
            findRights();
        else if (event->type() == QEvent::EnabledChange || event->type() == QEvent::ToolTipChange)
            enforce();
        return false;
    }

    void findRights() {
        for (const QObject* above = m_widget; above != nullptr && !m_rights; above = above->parent()) {
            m_rights = above->findChild<Rights*>({}, Qt::FindDirectChildrenOnly);
            if (m_rights) {
                connect(m_rights, &Rights::changed, this, &Restriction::follow);
                follow();
            }
        }
    }

    void follow() {
        const QString before = std::exchange(m_reason, plainTip(m_rights->whyNot(m_needed)));
        if (!before.isEmpty()) {
            m_widget->setToolTip(m_ownTip);
            if (!m_widget->testAttribute(Qt::WA_ForceDisabled))
                m_widget->setEnabled(true);
        }
        enforce();
    }

    void enforce() {
        if (m_reason.isEmpty())
            return;
        if (m_widget->toolTip() != m_reason) {
            m_ownTip = m_widget->toolTip();
            m_widget->setToolTip(m_reason);
        }
        if (m_widget->isEnabled()) {
            m_widget->setEnabled(false);
            // So that the attribute goes on telling whether its owner wants it disabled.
            m_widget->setAttribute(Qt::WA_ForceDisabled, false);
        }
    }

    QWidget* m_widget;
    Role m_needed;
    QPointer<Rights> m_rights;
    QString m_reason;
    QString m_ownTip;
};

} // namespace

Rights::Rights(QWidget* window) : QObject(window) {}

void Rights::setRole(std::optional<Role> role) {
    if (std::exchange(m_role, role) != role)
        emit changed();
}

QString Rights::whyNot(Role needed) const {
    if (!m_role)
        return tr("This must wait until the team's store answers.");
    return *m_role < needed ? whyRoleIsNeeded(needed) : QString();
}

void restrictWidget(QWidget* widget, Role needed) {
    if (needed != Role::Viewer)
        new Restriction(widget, needed);
}

} // namespace studio
