// The button that writes a table's rows to a file, in any format that the engine writes.
#pragma once

#include "core/base/sql_session.h"
#include "ui/common/background.h"

#include <QPushButton>

namespace studio {

class ExportButton : public QPushButton {
    Q_OBJECT

public:
    // Runs on a worker, so it must capture by value.
    using Rows = std::function<std::unique_ptr<RowCursor>(const Job&)>;

    explicit ExportButton(const QString& text = tr("Export…"));
    // Without rows, it is disabled. Only a delta is written without protecting formulas.
    void setRows(const QString& baseName, Rows rows, bool protectsFormulas = true);

private:
    void choosePath();
    void write(const QString& path);

    QString m_text;
    QString m_baseName;
    Rows m_rows;
    bool m_protectsFormulas = true;
    Background m_writing;
};

} // namespace studio
