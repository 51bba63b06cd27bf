// Key history: each load that touched or rejected the key that a person types.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/row_table.h"

class QLineEdit;

namespace studio {

class KeyBrowser : public QWidget {
    Q_OBJECT

public:
    KeyBrowser();
    void setImport(const Workspace& workspace, const QString& name);
    void search();

signals:
    void loadOpened(qint64 load);

private:
    Workspace m_workspace;
    QString m_importName;
    QLineEdit* m_key;
    RowTable* m_table = new RowTable(tr("Key history"));
    Background m_searching;
};

} // namespace studio
