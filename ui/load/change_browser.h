// The added, changed and deleted rows of a staged file, with old beside new and the changes per column.
#pragma once

#include "core/diff/staged_file.h"
#include "core/triage/changed_columns.h"
#include "ui/common/export_button.h"
#include "ui/common/row_table.h"

class QButtonGroup;
class QCheckBox;

namespace studio {

// Its functions run on workers, so they must capture by value.
struct ChangeSource {
    std::function<std::unique_ptr<Changes>()> open;
    std::function<std::unique_ptr<RowCursor>(ChangeKind)> exported; // optional
    QString exportName;
    QStringList keyColumns;
    QList<int> scales; // by column
    std::array<qint64, 3> counts{};
};

class ChangeBrowser : public QWidget {
    Q_OBJECT

public:
    ChangeBrowser();

    void showNothing(const QString& why);
    void showSource(ChangeSource source);
    void showKind(ChangeKind kind);
    RowTable& table() const { return *m_table; }

signals:
    void lineActivated(qint64 line);

private:
    struct Profile {
        StagedLayout layout;
        ChangedColumns rowsOf;
    };

    void listColumns();
    void showRows();
    std::vector<size_t> shownColumns() const;

    ChangeSource m_source;
    ChangeKind m_kind = ChangeKind::Changed;
    std::shared_ptr<const Profile> m_profile;
    int m_filterColumn = -1;

    QButtonGroup* m_kinds;
    QCheckBox* m_onlyChanged;
    ExportButton* m_export = new ExportButton;
    RowTable* m_columns = new RowTable(tr("Changes per column"));
    RowTable* m_table = new RowTable(tr("Changed rows"));
    Background m_profiling;
};

} // namespace studio
