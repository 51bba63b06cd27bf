// Whether a row is added, changed, deleted or unchanged. The first comparison, approval and undo all ask here.
#pragma once

#include "core/definition/write_policy.h"
#include "core/diff/row_finder.h"

#include <QDateTime>

#include <optional>

namespace studio {

// Rows are encoded, and empty where there is none.
class Classifier {
public:
    // `loadTime` is what a deleted row is marked with.
    Classifier(WritePolicy policy, const QDateTime& loadTime);

    // What takes a key from the row that the table has to the row that it should have. Null if nothing does.
    std::optional<ChangeKind> classify(std::string_view stored, std::string_view wanted);
    // The row that a key should have if it is to go. The view lasts until the next call.
    std::string_view afterDelete(const StoredRow& stored);
    // Whether undo needs a deleted row's unmapped columns too.
    bool deletesWholeRows() const { return !m_policy.marksDeletes(); }

private:
    bool isPresent(std::string_view row);

    WritePolicy m_policy;
    std::string m_mark;
    std::vector<Value> m_values;
    ByteWriter m_marked;
};

// A file's good row as the table should have it.
void encodeWantedRow(const WritePolicy& policy, Values mapped, ByteWriter& out);
// Stages the delete of every row, for a mode that replaces them.
void stageEveryRowAsDeleted(TableRows& table, StagedWriter& staged);

} // namespace studio
