// Chooses a column's reference from the foreign keys of its table.
#pragma once

#include "core/edit/column_edits.h"
#include "core/infer/file_sample.h"
#include "ui/common/background.h"
#include "ui/forms/control.h"

#include <QObject>

namespace studio {

class Draft;

class ReferencePicker : public QObject {
    Q_OBJECT

public:
    explicit ReferencePicker(Draft& draft);

    // It follows the document, and must not outlive the picker.
    QWidget* boxFor(ColumnAt at);
    // For the settings of a reference, it offers the parent's columns.
    QList<Suggestion> suggest(ColumnAt at, const Setting& setting) const;

signals:
    void linksChanged();

private:
    void readLinks();
    // -1 unless the column's reference follows a foreign key.
    qsizetype linkOf(ColumnAt at) const;
    void choose(ColumnAt at, qsizetype link);

    Draft& m_draft;
    std::optional<std::pair<QString, QString>> m_target; // the connection and the table
    QList<ParentLink> m_links;
    Background m_reading;
    Background m_matching;
};

} // namespace studio
