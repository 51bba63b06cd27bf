// Key history: each load that touched or rejected the key that a person types.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/row_grid.h"

class QLineEdit;

namespace studio {

class KeyBrowser : public QWidget {
    Q_OBJECT

public:
    KeyBrowser();
    void setImport(const Workspace& workspace, const QString& name);
    void search();
    void showKey(const QString& key);

signals:
    void loadOpened(qint64 load);

private:
    Workspace m_workspace;
    QString m_importName;
    QLineEdit* m_key;
    RowGrid* m_grid;
    Background m_searching;
};

} // namespace studio
