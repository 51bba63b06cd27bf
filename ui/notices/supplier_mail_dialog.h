// Mails the bad rows that a tab shows to their supplier, as a workbook that can be mended and sent back.
#pragma once

#include "core/definition/workspace.h"
#include "core/history/load.h"
#include "core/query/found_rows.h"
#include "ui/common/background.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace studio {

class Banner;

class SupplierMailDialog : public QDialog {
    Q_OBJECT

public:
    SupplierMailDialog(QWidget* parent, Workspace workspace, Load load, FoundRows rows);

private:
    void readDraft();
    void send();

    Workspace m_workspace;
    Load m_load;
    FoundRows m_rows;

    QLineEdit* m_to;
    QLineEdit* m_subject;
    QPlainTextEdit* m_text;
    Banner* m_banner;
    QPushButton* m_send;
    Background m_reading;
    Background m_sending;
};

} // namespace studio
