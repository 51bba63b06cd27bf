// Reads a load's added, changed and deleted rows from its staged files.
#pragma once

#include "core/base/value.h"
#include "core/definition/workspace.h"
#include "core/diff/staged_file.h"
#include "core/history/load.h"

namespace studio {

// Its views last for one visit.
struct ChangedRow {
    qint64 line = 0; // 0 for a row that the file lacks
    std::string_view key;
    Values before; // empty for a row that was not there; a deleted row also has the table's other columns
    Values after;  // empty for a row that is gone
};

class Changes {
public:
    Changes(const Workspace& workspace, const Load& load, size_t fileIndex,
            StagedReader::View view = StagedReader::View::Shown);
    // Those of a comparison of two files.
    explicit Changes(const QString& stagedFile) : m_staged(stagedFile), m_deletes(true) {}

    const StagedLayout& layout() const { return m_staged.layout(); }
    qint64 count(ChangeKind kind) const;
    // In key order, from row number `first` on.
    void visit(ChangeKind kind, const std::function<void(const ChangedRow&)>& visit, qint64 first = 0,
               qint64 count = INT64_MAX);

private:
    StagedReader m_staged;
    bool m_deletes;
};

} // namespace studio
