// Shows the statements that a table needs, and runs them if the person agrees. It is accepted once they have run.
#pragma once

#include "core/triage/table_cures.h"
#include "ui/common/background.h"

#include <QDialog>

namespace studio {

class Banner;

class TableCureDialog : public QDialog {
    Q_OBJECT

public:
    TableCureDialog(QWidget* parent, const Workspace& workspace, const Definition& definition, size_t entry,
                    const TableCure& cure);

    // For the button that opens it.
    static QString labelOf(const TableCure& cure);

    // While the statements run, it stops them and stays open to say how that went.
    void reject() override;

private:
    Banner* m_outcome;
    Background m_running;
};

} // namespace studio
