// The target table as it is now. It is read only while it is in view.
#pragma once

#include "core/definition/workspace.h"
#include "ui/common/export_button.h"
#include "ui/common/row_table.h"

namespace studio {

class ElidedLabel;

class TableBrowser : public QWidget {
    Q_OBJECT

public:
    TableBrowser();
    ~TableBrowser() override;
    void showTable(const Workspace& workspace, const QString& importName, size_t fileIndex);

protected:
    void showEvent(QShowEvent*) override { read(); }

private:
    class Pages;

    void read();
    void forget();

    Workspace m_workspace;
    QString m_importName;
    size_t m_fileIndex = 0;
    std::shared_ptr<Pages> m_pages;
    ElidedLabel* m_facts;
    ExportButton* m_export = new ExportButton;
    RowTable* m_table = new RowTable(tr("Rows of the table"));
    Background m_opening;
};

} // namespace studio
