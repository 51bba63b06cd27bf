// "Try on past files": what the edited definition would make of files that were loaded before.
#pragma once

#include "core/triage/trial.h"
#include "ui/common/banner.h"
#include "ui/common/row_table.h"

#include <QDialog>

namespace studio {

class Draft;

class TrialDialog : public QDialog {
    Q_OBJECT

public:
    TrialDialog(QWidget* parent, const Draft& draft);

private:
    void tryNext();
    void showDifferences();
    void dryRun();

    const Draft& m_draft;
    std::vector<PastFile> m_files;
    TableRowList m_rows;
    size_t m_tried = 0;
    RowTable* m_list = new RowTable(tr("Past files"));
    RowTable* m_differences = new RowTable(tr("Lines that differ"));
    Banner* m_outcome = new Banner;
    Background m_trying;
    Background m_dryRunning;
};

} // namespace studio
