#include "ui/define/pages/inherited_line.h"

#include "core/definition/schema.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/define/draft.h"
#include "ui/define/shared_files.h"
#include "ui/forms/glossary.h"

#include <QPushButton>

namespace studio {

InheritedLine::InheritedLine(Draft& draft) : m_draft(draft), m_text(new ElidedLabel(mutedRole)) {
    fill(this, row({m_text, pushButton(tr("Sub-plan…"), "document-edit", [this] { editSubPlan(this, m_draft); })}), 0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&draft.document, &Document::changed, this, &InheritedLine::refresh);
    hide();
}

void InheritedLine::setTopic(Topic topic) {
    m_topic = topic;
    refresh();
}

void InheritedLine::refresh() {
    if (m_draft.inheritance().isEmpty())
        return hide();
    const WrittenFile shared({}, m_draft.inheritance().sharedFile());
    const WrittenFile own = WrittenImport(m_draft.stored()).file(m_draft.entry());
    QStringList inherited;
    QStringList overridden;
    for (const Setting& setting : fileSettings()) {
        if (!shared.json().contains(setting.key) || topicOf(setting.key) != m_topic)
            continue;
        if (setting.key == shared.columnList().setting->key) {
            inherited << tr("%1 (%2)").arg(setting.label, shared.columnNames().join(", "));
            for (const QString& name : own.columnNames()) {
                if (shared.columnNames().contains(name, Qt::CaseInsensitive))
                    overridden << name;
            }
        } else if (setting.type == SettingType::ObjectList || setting.type == SettingType::Steps) {
            inherited << tr("%1 (the first %2)").arg(setting.label).arg(shared.json()[setting.key].toArray().size());
        } else {
            inherited << setting.label;
            if (own.json().contains(setting.key))
                overridden << setting.label;
        }
    }
    QString text = tr("From the sub-plan %1: %2.").arg(m_draft.written().subPlan().text(), inherited.join(", "));
    if (!overridden.isEmpty())
        text += ' ' + tr("Changed for this import: %1.").arg(overridden.join(", "));
    m_text->setPlain(text + ' ' + subPlanExplanation());
    setVisible(!inherited.isEmpty());
}

} // namespace studio
