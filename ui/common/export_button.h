// The button that writes a grid's rows to a file, in any format that the engine writes.
#pragma once

#include "core/query/found_rows.h"
#include "ui/common/background.h"

#include <QPushButton>

namespace studio {

class ExportButton : public QPushButton {
    Q_OBJECT

public:
    ExportButton();
    void setBaseName(const QString& name) { m_baseName = name; }
    // Without rows, it is disabled.
    void setRows(std::optional<FoundRows> rows);

private:
    void choosePath();
    void write(const QString& path, bool isAsSupplied);

    QString m_baseName;
    std::optional<FoundRows> m_rows;
    Background m_writing;
};

} // namespace studio
