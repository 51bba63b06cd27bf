// Rows that were worked out once, and lie in a temporary staged file.
#pragma once

#include "core/query/change_rows.h"
#include "core/target/table_shape.h"

#include <QTemporaryDir>

namespace studio {

// Copies share the file, which goes with the last of them.
class RebuiltFile {
public:
    explicit RebuiltFile(const Workspace& workspace);

    QString folder() const { return m_folder->path(); }
    QString path() const { return m_folder->filePath("rows.staged"); }

    TableChanges asChanges(const TableShape& shape) const;
    // Its added rows.
    SharedRowSet asRows(const TableShape& shape) const;

private:
    std::shared_ptr<QTemporaryDir> m_folder;
};

} // namespace studio
