// Matches the headers of the draft's current file to the columns of its existing table.
#pragma once

#include "core/infer/adoption.h"
#include "ui/common/background.h"

#include <QDialog>

class QCheckBox;
class QTableWidget;

namespace studio {

class Banner;
class Draft;

class MatchDialog : public QDialog {
    Q_OBJECT

public:
    MatchDialog(QWidget* parent, Draft& draft);

private:
    struct Facts {
        TargetSample target;
        QList<OfferedColumn> offered;
        QList<ColumnMatch> suggested;
    };

    void listColumns();
    QWidget* sourceBox(int row);
    void labelColumns(const QStringList& key);
    void describeRow(int row);
    QString reasonFor(int row) const;
    Adoption adoption() const;
    void summarise();

    Draft& m_draft;
    Facts m_facts;
    QList<ColumnMatch> m_matches;
    QTableWidget* m_table;
    QCheckBox* m_addsOthers;
    QCheckBox* m_keepsRows;
    Banner* m_summary;
    QPushButton* m_use;
    Background m_reading;
};

} // namespace studio
