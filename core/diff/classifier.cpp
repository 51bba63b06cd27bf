#include "core/diff/classifier.h"

namespace studio {

namespace {

void decodeInto(std::string_view row, std::vector<Value>& values) {
    values.clear();
    decodeRow(row, values);
}

} // namespace

std::string markOf(const QDateTime& loadTime) {
    return loadTime.toUTC().toString("yyyy-MM-dd HH:mm:ss").toStdString();
}

Classifier::Classifier(WritePolicy policy, const QDateTime& loadTime, qint64 load)
    : m_policy(std::move(policy)), m_mark(markOf(loadTime)), m_load(load),
      m_keepsTablesValues(m_policy.owners().contains(Owner::Table) ||
                          m_policy.owners().contains(Owner::FileUnlessEmpty)) {}

std::string_view Classifier::afterWrite(std::string_view stored, std::string_view filesRow) {
    const QList<Owner>& owners = m_policy.owners();
    if (owners.isEmpty())
        return filesRow;
    decodeInto(filesRow, m_filesRow);
    decodeInto(stored, m_stored);
    m_values = m_filesRow;
    for (size_t column = 0; !stored.empty() && column < size_t(owners.size()); ++column) {
        if (isLeftToTable(column))
            m_values[column] = m_stored[column];
    }
    if (m_values == m_stored)
        return stored;
    for (qsizetype column = 0; column < owners.size(); ++column) {
        if (owners[column] == Owner::ChangedAt || (owners[column] == Owner::AddedAt && stored.empty()))
            m_values[size_t(column)] = Value::ofText(m_mark);
        else if (owners[column] == Owner::LoadNumber)
            m_values[size_t(column)] = Value::ofInteger(m_load);
    }
    return encoded(m_values);
}

bool Classifier::agrees(std::string_view stored, std::string_view row, const Change& change) {
    if (stored.empty() || row.empty() || m_policy.owners().isEmpty())
        return stored == row;
    decodeInto(change.after.empty() ? row : change.filesRow(), m_filesRow);
    decodeInto(stored, m_stored);
    decodeInto(row, m_values);
    for (size_t column = 0; column < m_stored.size(); ++column) {
        if (!isLeftToTable(column) && m_stored[column] != m_values[column])
            return false;
    }
    return true;
}

std::string_view Classifier::afterUndo(std::string_view stored, std::string_view before, const Change& change) {
    if (stored.empty() || before.empty() || !keepsTablesValues())
        return before;
    decodeInto(change.filesRow(), m_filesRow);
    decodeInto(stored, m_stored);
    decodeInto(before, m_values);
    for (size_t column = 0; column < size_t(m_policy.owners().size()); ++column) {
        if (isLeftToTable(column) && m_policy.owners()[qsizetype(column)] <= Owner::Table)
            m_values[column] = m_stored[column];
    }
    return encoded(m_values);
}

bool Classifier::isLeftToTable(size_t column) const {
    const Owner owner = m_policy.owners().value(qsizetype(column), Owner::File);
    return owner == Owner::FileUnlessEmpty ? m_filesRow[column].isNull() : owner != Owner::File;
}

std::string_view Classifier::encoded(Values row) {
    m_row.clear();
    encodeRow(row, m_row);
    return m_row.view();
}

std::optional<ChangeKind> Classifier::classify(std::string_view stored, std::string_view wanted) {
    if (stored == wanted)
        return std::nullopt;
    if (!isPresent(wanted))
        return ChangeKind::Deleted;
    return isPresent(stored) ? ChangeKind::Changed : ChangeKind::Added;
}

std::string_view Classifier::afterDelete(const StoredRow& stored) {
    if (!stored.isInScope || !isPresent(stored.values))
        return stored.values;
    if (!m_policy.marksDeletes())
        return {};
    decodeInto(stored.values, m_values);
    m_values.back() = Value::ofText(m_mark);
    return encoded(m_values);
}

bool Classifier::isPresent(std::string_view row) {
    if (row.empty() || !m_policy.marksDeletes())
        return !row.empty();
    decodeInto(row, m_values);
    return m_values.back().isNull();
}

void encodeWantedRow(const WritePolicy& policy, Values mapped, ByteWriter& out) {
    encodeRow(mapped, out);
    const qsizetype stamps = std::max<qsizetype>(0, policy.owners().size() - std::ssize(mapped));
    for (qsizetype empty = stamps + (policy.marksDeletes() ? 1 : 0); empty > 0; --empty)
        encodeRow(std::array{Value()}, out);
}

} // namespace studio
