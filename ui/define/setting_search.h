#pragma once

#include "ui/define/draft.h"

#include <QLineEdit>

class QCompleter;
class QStandardItemModel;

namespace studio {

// Finds any setting of the Define dialog by the words of its name or its description.

class SettingSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit SettingSearch(Draft& draft);

signals:
    // The place is that of the list, for a setting of a list's entries.
    void chosen(const QString& place, const QString& label);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offer();

    Draft& m_draft;
    QStandardItemModel* m_matches;
    QCompleter* m_completer;
};

} // namespace studio
