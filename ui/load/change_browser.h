// The added, changed and deleted rows of a staged file, with old beside new and the changes per column.
#pragma once

#include "core/query/change_rows.h"
#include "ui/common/row_grid.h"
#include "ui/load/shown_load.h"

class QButtonGroup;
class QCheckBox;

namespace studio {

class ChangeBrowser : public QWidget {
    Q_OBJECT

public:
    using Counts = std::array<qint64, allChangeKinds.size()>;

    ChangeBrowser();

    void showNothing(const QString& why);
    void showLoad(const ShownLoad& shown);
    // Without a name for the file, there is no export.
    void showChanges(const TableChanges& changes, Counts counts, const QString& exportName = {});
    void showKind(ChangeKind kind);
    void offerKeyHistory() { m_grid->offerKeyHistory(); }

signals:
    void lineActivated(qint64 line);
    void keyHistoryWanted(const QString& key);

private:
    struct Opened {
        std::vector<std::shared_ptr<const ChangeRows>> sets; // by kind
        std::vector<qint64> changesPerColumn;
        QList<int> measurable;
    };

    void listColumns();
    void showRows();

    Counts m_counts{};
    QString m_exportName;
    ChangeKind m_kind = ChangeKind::Changed;
    std::optional<Opened> m_opened;
    int m_filterColumn = -1;

    QButtonGroup* m_kinds;
    QCheckBox* m_onlyChanged;
    RowTable* m_columns = new RowTable(tr("Changes per column"));
    RowGrid* m_grid;
    Background m_opening;
};

} // namespace studio
