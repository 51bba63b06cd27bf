#include "core/history/problem_writer.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/headers.h"

namespace studio {
namespace {

// Short transactions, so that other imports can write their history meanwhile.
constexpr qint64 rowsPerTransaction = 20'000;

} // namespace

ProblemWriter::ProblemWriter(History& history, Load& load, int fileIndex, const QString& statusHeader)
    : m_history(history), m_load(load), m_file(load.files[size_t(fileIndex)]), m_fileIndex(fileIndex),
      m_statusHeader(comparableHeader(statusHeader)), m_bad(openTable("bad_rows")), m_warn(openTable("warn_rows")) {}

ProblemWriter::Table ProblemWriter::openTable(const QString& name) {
    SqliteDatabase& database = m_history.database();
    Table table{database.prepare("INSERT INTO " + name +
                                 " (load, import_name, file, file_index, generation, line, row_number, source_hash, "
                                 "first_load, row_key, key_parts, data, column_name, reason, cause) VALUES (" +
                                 QStringList(15, "?").join(',') + ')')};
    table.insert.bindAll({m_load.id, m_load.importName, m_file.path, m_fileIndex, m_file.generation});
    SqliteStatement known =
        database.prepare("SELECT source_hash, first_load FROM " + name + " WHERE load = ? AND file_index = ?");
    for (known.bindAll({m_history.lastAppliedWithDeletes(m_load.importName), m_fileIndex}); known.step();)
        table.firstLoadOf.emplace(known.integer(0), known.integer(1));
    return table;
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
    if (m_unsaved++ == 0)
        m_history.database().execute("BEGIN IMMEDIATE");
    Table& table = row.isBad() ? m_bad : m_warn;
    const qint64 hash = describeSource(row.source);
    const auto known = table.firstLoadOf.find(hash);
    const bool isNew = known == table.firstLoadOf.end();
    if (std::exchange(table.lastRowNumber, row.rowNumber) != row.rowNumber) {
        ++(row.isBad() ? m_file.counts.bad : m_file.counts.warned);
        m_file.newBad += row.isBad() && isNew ? 1 : 0;
        m_file.lostKeys += row.isBad() && isNew && row.hasLostKey ? 1 : 0;
    }

    const QStringList parts = row.hasLostKey ? QStringList() : keyTexts(row.key);
    const std::string key = parts.join(", ").toStdString();
    std::string keyJson = "[";
    for (const QString& part : parts)
        appendJsonString(keyJson.append(keyJson.size() > 1 ? "," : ""), part.toStdString());
    keyJson.push_back(']');

    int parameter = 5;
    for (const qint64 number : {row.line, row.rowNumber, hash, isNew ? m_load.id : known->second})
        table.insert.bind(++parameter, Value::ofInteger(number));
    for (const Value& text :
         {parts.isEmpty() ? Value() : Value::ofText(key), Value::ofText(keyJson), Value::ofText(m_data)})
        table.insert.bind(++parameter, text);
    for (ByteReader findings(row.findings); !findings.atEnd(); table.insert.run()) {
        const std::string_view column = findings.string();
        table.insert.bind(parameter + 1, column.empty() ? Value() : Value::ofText(column));
        table.insert.bind(parameter + 2, Value::ofText(findings.string()));
        table.insert.bind(parameter + 3, Value::ofText(findings.string()));
    }
    if (m_unsaved == rowsPerTransaction)
        finish();
}

void ProblemWriter::finish() {
    if (std::exchange(m_unsaved, 0) > 0)
        m_history.database().execute("COMMIT");
}

void settleRefusedRows(History& history, const Load& load) {
    for (size_t index = 0; index < load.files.size(); ++index) {
        const int generation = load.files[index].generation;
        history.database().execute("DELETE FROM bad_rows WHERE load = ? AND file_index = ? AND generation > ?",
                                   {load.id, int(index), generation});
        if (generation > 0)
            history.database().execute(
                "DELETE FROM warn_rows WHERE load = ?1 AND file_index = ?2 AND row_number IN "
                "(SELECT row_number FROM bad_rows WHERE load = ?1 AND file_index = ?2 AND generation > 0)",
                {load.id, int(index)});
    }
}

qint64 countRefusedWarnRows(History& history, const Load& load, int fileIndex) {
    return history.database().integer(
        "SELECT count(DISTINCT row_number) FROM warn_rows WHERE load = ?1 AND file_index = ?2 AND row_number IN "
        "(SELECT row_number FROM bad_rows WHERE load = ?1 AND file_index = ?2 AND generation = ?3)",
        {load.id, fileIndex, load.files[size_t(fileIndex)].generation});
}

void removeProblems(History& history, qint64 load) {
    history.database().execute("DELETE FROM bad_rows WHERE load = ?", {load});
    history.database().execute("DELETE FROM warn_rows WHERE load = ?", {load});
}

} // namespace studio
