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
    // The load's time and number are what rows are marked and stamped with.
    Classifier(WritePolicy policy, const QDateTime& loadTime, qint64 load);

    // The row that a key should have, given the file's. The view lasts until the next call.
    std::string_view afterWrite(std::string_view stored, std::string_view filesRow);
    // Whether the table's row is that one, in all that the change had a say in.
    bool agrees(std::string_view stored, std::string_view row, const Change& change);
    // The row that takes the change back, and leaves what it had no say in. The view lasts until the next call.
    std::string_view afterUndo(std::string_view stored, std::string_view before, const Change& change);
    // Whether a change must keep the file's row beside the one that it writes.
    bool keepsTablesValues() const { return m_keepsTablesValues; }
    bool isPresent(std::string_view row);

    // What takes a key from the row that the table has to the row that it should have. Null if nothing does.
    std::optional<ChangeKind> classify(std::string_view stored, std::string_view wanted);
    // The row that a key should have if it is to go. The view lasts until the next call.
    std::string_view afterDelete(const StoredRow& stored);
    // Whether undo needs a deleted row's unmapped columns too.
    bool deletesWholeRows() const { return !m_policy.marksDeletes(); }

private:
    bool isLeftToTable(size_t column) const;
    std::string_view encoded(Values row);

    WritePolicy m_policy;
    std::string m_mark;
    qint64 m_load;
    bool m_keepsTablesValues;
    std::vector<Value> m_values;
    std::vector<Value> m_stored;
    std::vector<Value> m_filesRow;
    ByteWriter m_row;
};

// A file's good row as the table should have it.
void encodeWantedRow(const WritePolicy& policy, Values mapped, ByteWriter& out);
// As the marks and stamps of a load have it.
std::string markOf(const QDateTime& loadTime);

} // namespace studio
