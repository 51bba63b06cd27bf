// A table as it was after a load, or its net changes between two loads.
#pragma once

#include "core/past/past_table.h"
#include "ui/common/background.h"

#include <QDialog>

class QComboBox;

namespace studio {

class Banner;
class ChangeBrowser;
class ElidedLabel;
class RowGrid;

class PastDialog : public QDialog {
    Q_OBJECT

public:
    enum class Question { Table, NetChanges };

    // The loads are an import's, newest first. It opens on the one given, or on the last applied before it.
    PastDialog(QWidget* parent, Workspace workspace, const std::vector<Load>& loads, qint64 load, const QString& table,
               Question question);

private:
    void offerLoads(const std::vector<Load>& loads, qint64 load);
    void ask();
    void showTable(const PastTable& past, qint64 load);
    void showChanges(const NetChanges& net);
    void showNothing(const QString& why);
    void showNotes(const QStringList& notes);

    Workspace m_workspace;
    QString m_table;
    QHash<qint64, size_t> m_fileOfLoad;
    QComboBox* m_earlier;
    QComboBox* m_later;
    ElidedLabel* m_facts;
    Banner* m_notes;
    RowGrid* m_rows = nullptr; // one of these two, by the question
    ChangeBrowser* m_changes = nullptr;
    Background m_rebuilding;
};

} // namespace studio
