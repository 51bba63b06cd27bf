#include "core/diff/classifier.h"

namespace studio {

Classifier::Classifier(WritePolicy policy, const QDateTime& loadTime)
    : m_policy(std::move(policy)), m_mark(loadTime.toString("yyyy-MM-dd HH:mm:ss").toStdString()) {}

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
    m_values.clear();
    decodeRow(stored.values, m_values);
    m_values.back() = Value::ofText(m_mark);
    m_marked.clear();
    encodeRow(m_values, m_marked);
    return m_marked.view();
}

bool Classifier::isPresent(std::string_view row) {
    if (row.empty() || !m_policy.marksDeletes())
        return !row.empty();
    m_values.clear();
    decodeRow(row, m_values);
    return m_values.back().isNull();
}

void encodeWantedRow(const WritePolicy& policy, Values mapped, ByteWriter& out) {
    encodeRow(mapped, out);
    if (policy.marksDeletes())
        encodeRow(std::array{Value()}, out);
}

void stageEveryRowAsDeleted(TableRows& table, StagedWriter& staged) {
    ByteWriter bytes;
    table.scanWholeRows([&](Values row) {
        bytes.clear();
        encodeRow(row, bytes);
        staged.add(ChangeKind::Deleted, {.before = bytes.view()});
    });
}

} // namespace studio
