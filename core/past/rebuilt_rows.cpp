#include "core/past/rebuilt_rows.h"

#include "core/base/files.h"
#include "core/query/shown_places.h"

namespace studio {

namespace {

// The added rows of a staged file, without the column for their lines.
class RebuiltRows : public RowSet {
public:
    explicit RebuiltRows(TableChanges changes) : m_changes(std::move(changes)) { m_columns = m_changes.knownColumns; }

    RowNumbers find(RowQuery&, const Job&) const override {
        return RowNumbers::upTo(m_changes.open()->count(ChangeKind::Added));
    }

    // The file is read forwards, so each rising run of numbers takes one pass.
    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const override {
        constexpr qint64 longestSkip = 16'384;
        const std::unique_ptr<Changes> file = m_changes.open();
        for (qint64 next = 0, end = 0; next < numbers.size(); next = end) {
            for (end = next + 1; end < numbers.size() && numbers[end] > numbers[end - 1] &&
                                 numbers[end] - numbers[end - 1] < longestSkip;)
                ++end;
            qint64 number = numbers[next];
            const auto take = [&](const ChangedRow& row) {
                job.stopIfCancelled();
                if (number++ != numbers[next])
                    return;
                ++next;
                visit({row.after});
            };
            file->visit(ChangeKind::Added, take, number, numbers[end - 1] + 1 - number);
        }
    }

private:
    TableChanges m_changes;
};

} // namespace

RebuiltFile::RebuiltFile(const Workspace& workspace) {
    makeFolder(workspace.cacheFolder());
    m_folder = std::make_shared<QTemporaryDir>(workspace.cacheFolder() + "/past-XXXXXX");
    if (!m_folder->isValid())
        fail(ErrorKind::Environment, workspace.cacheFolder(), m_folder->errorString());
}

TableChanges RebuiltFile::asChanges(const TableShape& shape) const {
    TableChanges changes{.open = [file = *this] { return std::make_unique<Changes>(file.path()); },
                         .table = shape.table};
    for (const TableColumn& column : shape.columns)
        changes.knownColumns.push_back({column.name, column.type, leastShownPlaces(column.type, column.scale)});
    for (const int column : shape.key)
        changes.knownColumns[size_t(column)].isKey = true;
    return changes;
}

SharedRowSet RebuiltFile::asRows(const TableShape& shape) const {
    return std::make_shared<RebuiltRows>(asChanges(shape));
}

} // namespace studio
