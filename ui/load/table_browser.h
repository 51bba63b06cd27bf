// The target table as it is now. It is read only while it is in view.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/row_grid.h"

namespace studio {

class ElidedLabel;

class TableBrowser : public QWidget {
    Q_OBJECT

public:
    TableBrowser();
    void showTable(const Workspace& workspace, const QString& importName, size_t fileIndex);

signals:
    void keyHistoryWanted(const QString& key);

protected:
    void showEvent(QShowEvent*) override { read(); }

private:
    void read();
    void forget();

    Workspace m_workspace;
    QString m_importName;
    size_t m_fileIndex = 0;
    ElidedLabel* m_facts;
    RowGrid* m_grid;
    Background m_opening;
};

} // namespace studio
