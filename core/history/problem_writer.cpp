#include "core/history/problem_writer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/history/fault_identity.h"
#include "core/read/headers.h"

namespace studio {
namespace {

// A file that was picked up goes by the path where it arrived.
QString arrivalPathOfLine(const Load& load, const LoadFile& file, qint64 line) {
    const QString part = file.pathOfPart(file.pieces.value(pieceOfLine(line)).part);
    const auto source = std::ranges::find(load.sources, part, &LoadSource::path);
    return (source != load.sources.end() && source->isInInbox ? source->arrivalPath() : part) +
           file.pathOfLine(line).sliced(part.size());
}

// Since when the key has had all of these faults. Empty if one of them is new.
std::optional<qint64> firstLoadOfFaults(const FirstLoads& firstLoads, std::string_view key, std::string_view findings) {
    std::optional<qint64> latest;
    for (ByteReader in(findings); !in.atEnd(); in.string()) {
        const std::string_view column = in.string();
        const auto known = firstLoads.find(faultIdentity(key, column, in.string()));
        if (known == firstLoads.end())
            return std::nullopt;
        latest = std::max(latest.value_or(0), known->second);
    }
    return latest;
}

ProblemOrigin problemOriginOf(const Load& load, size_t fileIndex) {
    return {load.id, load.importName, int(fileIndex), load.files[fileIndex].generation};
}

} // namespace

ProblemWriter::ProblemWriter(History& history, Load& load, int fileIndex, const QString& statusHeader)
    : m_load(load), m_file(load.files[size_t(fileIndex)]), m_statusHeader(comparableHeader(statusHeader)),
      m_sink(history.problems().open(problemOriginOf(load, size_t(fileIndex)))) {
    const qint64 earlier = history.lastAppliedWithDeletes(load.importName);
    for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn}) {
        FirstLoads& known = (kind == ProblemKind::Bad ? m_bad : m_warn).firstLoadOf;
        history.problems().visitFirstLoads(
            kind, earlier, fileIndex, [&](qint64 identity, qint64 firstLoad) { known.emplace(identity, firstLoad); });
    }
}

// Fills m_data, and returns a hash that does not depend on the order of the columns.
qint64 ProblemWriter::describeSource(std::string_view source) {
    m_fields.clear();
    decodeRow(source, m_fields);
    if (m_jsonNames.size() < m_fields.size()) {
        m_jsonNames.clear();
        m_nameHashes.clear();
        for (const QString& name : distinctHeaders(m_file.headers, qsizetype(m_fields.size()))) {
            appendJsonString(m_jsonNames.emplace_back(), name.toStdString());
            const QString comparable = comparableHeader(name);
            m_nameHashes.push_back(comparable == m_statusHeader ? 0 : hashOf(comparable.toStdString()).low | 1);
        }
    }
    uint64_t hash = 0;
    m_data.assign(1, '{');
    for (size_t index = 0; index < m_fields.size(); ++index) {
        const std::string_view text = m_fields[index].text;
        m_data.append(index == 0 ? "" : ",").append(m_jsonNames[index]).push_back(':');
        appendJsonString(m_data, text);
        if (!trimmed(text).empty())
            hash += m_nameHashes[index] * hashOf(trimmed(text)).low;
    }
    m_data.push_back('}');
    return qint64(hash);
}

void ProblemWriter::add(const EvaluatedRow& row) {
    Table& table = row.isBad() ? m_bad : m_warn;
    const qint64 hash = describeSource(row.source);
    const QStringList parts = row.hasLostKey ? QStringList() : keyTexts(row.key);
    const std::string key = parts.join(", ").toStdString();
    const auto known = table.firstLoadOf.find(hash);
    const qint64 firstLoad = known != table.firstLoadOf.end() ? known->second
                             : parts.isEmpty() || table.firstLoadOf.empty()
                                 ? m_load.id
                                 : firstLoadOfFaults(table.firstLoadOf, key, row.findings).value_or(m_load.id);
    // For the guards, any other source row is new, even if its faults are old.
    const bool isNew = known == table.firstLoadOf.end();
    if (std::exchange(table.lastRowNumber, row.rowNumber) != row.rowNumber) {
        ++(row.isBad() ? m_file.counts.bad : m_file.counts.warned);
        m_file.newBad += row.isBad() && isNew ? 1 : 0;
        m_file.lostKeys += row.isBad() && isNew && row.hasLostKey ? 1 : 0;
    }

    std::string keyJson = "[";
    for (const QString& part : parts)
        appendJsonString(keyJson.append(keyJson.size() > 1 ? "," : ""), part.toStdString());
    keyJson.push_back(']');

    if (std::exchange(m_piece, pieceOfLine(row.line)) != pieceOfLine(row.line))
        m_pieceFile = arrivalPathOfLine(m_load, m_file, row.line).toStdString();
    ProblemEntry entry{.line = row.line,
                       .rowNumber = row.rowNumber,
                       .sourceHash = hash,
                       .firstLoad = firstLoad,
                       .key = parts.isEmpty() ? std::nullopt : std::optional<std::string_view>(key),
                       .keyParts = keyJson,
                       .data = m_data,
                       .file = m_pieceFile};
    for (ByteReader findings(row.findings); !findings.atEnd();) {
        for (std::string_view* part : {&entry.column, &entry.reason, &entry.cause})
            *part = findings.string();
        m_sink->add(row.isBad() ? ProblemKind::Bad : ProblemKind::Warn, entry);
    }
}

void settleRefusedRows(History& history, const Load& load) {
    for (size_t index = 0; index < load.files.size(); ++index)
        history.problems().settle(problemOriginOf(load, index));
}

qint64 countRefusedWarnRows(History& history, const Load& load, int fileIndex) {
    return history.problems().countWarnedOf(problemOriginOf(load, size_t(fileIndex)));
}

} // namespace studio
