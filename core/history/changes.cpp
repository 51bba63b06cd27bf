#include "core/history/changes.h"

#include "core/history/load_folder.h"

namespace studio {

Changes::Changes(const Workspace& workspace, const Load& load, size_t fileIndex, StagedReader::View view)
    : m_staged(stagedFileOf(workspace, load, fileIndex), view), m_deletes(load.files[fileIndex].deletes) {}

qint64 Changes::count(ChangeKind kind) const {
    return kind == ChangeKind::Deleted && !m_deletes ? 0 : m_staged.count(kind);
}

void Changes::visit(ChangeKind kind, const std::function<void(const ChangedRow&)>& visit, qint64 first, qint64 count) {
    if (this->count(kind) == 0)
        return;
    std::vector<Value> before;
    std::vector<Value> after;
    const auto visitAll = [&](std::span<const Change> changes) {
        for (const Change& change : changes) {
            before.clear();
            after.clear();
            decodeRow(change.before, before);
            decodeRow(change.after, after);
            visit({change.line, change.key, before, after});
        }
    };
    m_staged.read(kind, visitAll, first, count);
}

} // namespace studio
