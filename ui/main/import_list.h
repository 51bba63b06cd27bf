// The list at the window's left: the Overview, then each import with its state.
#pragma once

#include "core/schedule/overview.h"

#include <QTreeWidget>

namespace studio {

class ImportList : public QTreeWidget {
    Q_OBJECT

public:
    ImportList();

    void setImports(const std::vector<ImportOverview>& imports);
    // Empty for the Overview.
    QString currentImport() const;
    // False if it is not listed.
    bool choose(const QString& name);
};

} // namespace studio
