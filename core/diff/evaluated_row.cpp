#include "core/diff/evaluated_row.h"

#include "core/base/text.h"

namespace studio {

void EvaluatedRow::encode(ByteWriter& out) const {
    out.putByte(uint8_t(verdict));
    out.putByte(uint8_t(hasLostKey));
    out.putNumber(uint64_t(rowNumber));
    out.putNumber(uint64_t(line));
    out.putFixed(record.low);
    out.putFixed(record.high);
    for (const std::string_view part : {key, values, source, findings, labels})
        out.putString(part);
}

EvaluatedRow EvaluatedRow::decode(std::string_view bytes) {
    ByteReader in(bytes);
    EvaluatedRow row;
    row.verdict = Verdict(in.byte());
    row.hasLostKey = in.byte() != 0;
    row.rowNumber = qint64(in.number());
    row.line = qint64(in.number());
    row.record.low = in.fixed();
    row.record.high = in.fixed();
    for (std::string_view* part : {&row.key, &row.values, &row.source, &row.findings, &row.labels})
        *part = in.string();
    return row;
}

void encodeFields(std::span<const Field> fields, ByteWriter& out) {
    for (const Field& field : fields) {
        out.putByte(uint8_t(Value::Kind::Text));
        out.putString(field.text());
    }
}

void encodeFindings(std::span<const Finding> findings, ByteWriter& out) {
    for (const Finding& finding : findings) {
        for (const QString* text : {&finding.column, &finding.reason, &finding.cause})
            out.putString(viewOf(text->toUtf8()));
    }
}

std::vector<Finding> decodeFindings(std::string_view bytes) {
    std::vector<Finding> findings;
    for (ByteReader in(bytes); !in.atEnd();)
        findings.push_back({toQString(in.string()), toQString(in.string()), toQString(in.string())});
    return findings;
}

void RowSorter::add(const EvaluatedRow& row) {
    m_key.clear();
    // No key starts with a zero byte, so rows without one come first, in the file's order.
    if (m_order == Order::ByKey)
        m_key.putRaw(row.key.empty() ? std::string_view("\0", 1) : row.key);
    m_key.putFixed(uint64_t(row.rowNumber));
    if (m_order == Order::ByFile)
        m_key.putFixed(m_added++);
    m_payload.clear();
    // A buffer that grows by itself takes twice what it needs, which counts when a row is huge.
    constexpr size_t roomToGrow = 64 << 10;
    m_payload.reserve((row.key.size() + row.values.size() + row.source.size() + row.findings.size()) / roomToGrow *
                          roomToGrow +
                      2 * roomToGrow);
    row.encode(m_payload);
    m_sorter.add(m_key.view(), m_payload.view());
}

void RowSorter::finish() {
    m_payload = {};
    m_sorter.finish();
}

} // namespace studio
