#include "ui/define/dialogs/reference_picker.h"

#include "core/edit/reference_edits.h"
#include "core/infer/matching.h"
#include "ui/common/widgets.h"
#include "ui/define/draft.h"

#include <QComboBox>

namespace studio {

ReferencePicker::ReferencePicker(Draft& draft) : m_draft(draft) {
    connect(&draft.document, &Document::changed, this, &ReferencePicker::readLinks);
    readLinks();
}

// A database that cannot be reached offers no keys. The Target page says why.
void ReferencePicker::readLinks() {
    const std::pair target(m_draft.connection(), m_draft.file().table().text());
    if (std::exchange(m_target, target) == target || target.second.isEmpty())
        return;
    m_reading.start(
        [workspace = m_draft.workspace, target](const Job& job) {
            return parentLinksOf(Connection(workspace, target.first), target.second, job);
        },
        [this](const Result<QList<ParentLink>>& links) {
            m_links = links.value_or(QList<ParentLink>());
            emit linksChanged();
            emit m_draft.document.suggestionsChanged();
        });
}

qsizetype ReferencePicker::linkOf(ColumnAt at) const {
    const QJsonObject column = m_draft.written().file(at.entry).column(at.index).json();
    qsizetype found = -1;
    for (qsizetype index = 0; index < m_links.size(); ++index) {
        if (column["reference"]["table"].toString().compare(m_links[index].parent.name, Qt::CaseInsensitive) == 0 &&
            (found < 0 || column["name"] == m_links[index].column))
            found = index;
    }
    return found;
}

QWidget* ReferencePicker::boxFor(ColumnAt at) {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Refers to"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto present = [this, box, at] {
        QStringList entries{tr("Nothing")};
        for (const ParentLink& link : std::as_const(m_links))
            entries << tr("%1, through %2").arg(link.parent.name, link.column);
        entries << (m_links.isEmpty() ? tr("A table that I name") : tr("Another table"));
        box->clear();
        box->addItems(entries);
        const qsizetype link = linkOf(at);
        const bool refers = m_draft.written().file(at.entry).column(at.index).json().contains("reference");
        box->setCurrentIndex(link >= 0 ? int(link) + 1 : refers ? box->count() - 1 : 0);
    };
    connect(&m_draft.document, &Document::changed, box, present);
    connect(this, &ReferencePicker::linksChanged, box, present);
    connect(box, &QComboBox::activated, this, [this, at](int index) { choose(at, index - 1); });
    present();
    return box;
}

void ReferencePicker::choose(ColumnAt at, qsizetype link) {
    m_matching.abandon();
    const WrittenFile file = m_draft.written().file(at.entry);
    const bool refers = file.column(at.index).json().contains("reference");
    if (link < 0)
        return m_draft.document.apply(removeReference(at));
    if (refers && linkOf(at) == (link == m_links.size() ? -1 : link))
        return;
    if (link == m_links.size())
        return m_draft.document.apply(startReference(at));
    m_matching.start(
        [entry = file.json(), path = m_draft.sample(), at, chosen = m_links[link]](const Job& job) {
            // Without the sample's values, names still tell something.
            const auto offered = attempt([&] { return offeredColumns(entry, path, job); });
            return likeliestMatch((offered ? *offered : offeredColumns(entry, {}, job)).value(at.index), chosen);
        },
        [this, at, chosen = m_links[link], name = file.column(at.index).name().value](const Result<QString>& match) {
            if (match && m_draft.written().file(at.entry).column(at.index).name().value == name)
                m_draft.document.apply(referThrough(at, chosen, *match));
        });
}

QList<Suggestion> ReferencePicker::suggest(ColumnAt at, const Setting& setting) const {
    if (setting.key != "match" && setting.key != "take")
        return m_draft.context().suggest(setting);
    QList<Suggestion> names;
    if (const qsizetype link = linkOf(at); link >= 0) {
        for (const DescribedColumn& column : m_links[link].parent.description.columns)
            names << Suggestion{column.name};
    }
    return names;
}

} // namespace studio
