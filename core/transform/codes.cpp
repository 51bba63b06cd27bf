#include "core/transform/codes.h"

#include "core/base/text.h"
#include "core/read/source_file.h"
#include "core/transform/value_converter.h"

#include <QJsonArray>

namespace studio {
namespace {

constexpr qint64 entriesBetweenCancelChecks = 4096;

std::string_view comparableCode(std::string_view code) {
    thread_local std::string folded;
    foldCase(trimmed(code), folded);
    return folded;
}

} // namespace

const Value* CodeTable::find(std::string_view code) const {
    const auto found = m_entries.find(comparableCode(code));
    if (found == m_entries.end())
        return nullptr;
    if (!m_isLookup && found->second.spelling != trimmed(code))
        noteOtherCase(code, found->second);
    return &found->second.value;
}

void CodeTable::noteOtherCase(std::string_view code, const Entry& entry) const {
    if (!m_hasCaseNote && !m_hasCaseNote.exchange(true))
        m_caseNote = Text::tr("The existence %1 ignores letter case, so it takes %2 for %3. A database may not.")
                         .arg(name(), quoted(toQString(code)), quoted(toQString(entry.spelling)));
}

void CodeTable::add(const Value& code, const Value& value) {
    thread_local Arena scratch;
    scratch.clear();
    const std::string_view written = fieldOf(code, scratch).text();
    if (trimmed(written).empty())
        return;
    if (const Value* known = find(written)) {
        if (known->toText() == value.toText())
            return;
        const QString earlier = toQString(m_entries.at(comparableCode(written)).spelling);
        const QString values =
            Text::tr("The code %1 has two values, %2 and %3.")
                .arg(quoted(toQString(written)), quoted(known->toQString()), quoted(value.toQString()));
        fail(ErrorKind::Input, {},
             earlier == toQString(trimmed(written))
                 ? values
                 : values + ' ' +
                       Text::tr("A lookup ignores letter case, so it takes the code for %1. A column's "
                                "\"reference\" tells them apart.")
                           .arg(quoted(earlier)));
    }
    Value kept = value;
    kept.text = m_texts.copy(value.text);
    const std::string_view key = m_texts.copy(comparableCode(written));
    m_entries.emplace(key, Entry{kept, key == trimmed(written) ? key : m_texts.copy(trimmed(written))});

    thread_local ByteWriter entry;
    entry.clear();
    encodeRow(std::array{Value::ofText(key), kept}, entry);
    const Hash hash = hashOf(entry.view());
    m_contents = {m_contents.low + hash.low, m_contents.high + hash.high};
}

void CodeTable::fill(const Workspace& workspace, const std::function<SqlSession&()>& session, const Job& job) {
    Arena scratch;
    const QJsonObject pairs = m_source.values.toObject();
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair)
        add(valueOf(QJsonValue(pair.key()), scratch), valueOf(pair.value(), scratch));
    for (const QJsonValue member : m_source.values.toArray())
        add(valueOf(member, scratch));
    if (!m_source.file.isEmpty())
        fillFromFile(workspace.pathToRead(m_source.file), job);
    if (m_source.sql.isEmpty())
        return;
    const auto rows = session().query(m_source.sql);
    if (m_isLookup && rows->columns().size() != 2)
        fail(ErrorKind::Definition, {}, Text::tr("The query must give two columns: a code and its value."));
    for (std::vector<Value> row; rows->next(row);)
        add(row[0], m_isLookup ? row[1] : Value());
}

void CodeTable::fillFromFile(const QString& path, const Job& job) {
    const SourceFile file = openSourceFile({.path = path});
    const qsizetype width = file.reader->headers().size();
    if (m_isLookup && width < 2)
        fail(ErrorKind::Input, path, Text::tr("The file must have two columns: a code and its value."));
    while (const auto record = file.reader->read()) {
        if (file.reader->recordCount() % entriesBetweenCancelChecks == 0)
            job.stopIfCancelled();
        if (record->fault() != Fault::None)
            fail(ErrorKind::Input, placeInFile(path, record->line), describeFault(*record, width).reason + '.');
        const Field value = m_isLookup ? record->field(1) : Field();
        const std::string_view text = trimmed(value.text());
        const Value typed = isTypedNumber(value.kind()) ? Value::ofDecimal(text) : Value::ofText(text);
        add(Value::ofText(record->field(0).text()), text.empty() ? Value() : typed);
    }
}

Codes::Codes(const Definition& definition) {
    for (const CodeSource& source : definition.lookups)
        m_tables.emplace_back(source, true);
    for (const CodeSource& source : definition.existences)
        m_tables.emplace_back(source, false);
    for (const FilePlan& file : definition.files) {
        for (const Column& column : file.columns) {
            if (column.reference)
                m_parents.try_emplace(&*column.reference, *column.reference);
        }
    }
}

CodeTable* Codes::use(const QString& name, bool isLookup) {
    for (CodeTable& table : m_tables) {
        if (table.m_isLookup != isLookup || table.name().compare(name, Qt::CaseInsensitive) != 0)
            continue;
        // Other threads ask only for tables that are already in use, and so write nothing.
        if (!table.m_isUsed)
            table.m_isUsed = true;
        return &table;
    }
    return nullptr;
}

CodeTable& Codes::lookup(const QString& name, const QString& place) {
    if (CodeTable* table = use(name, true))
        return *table;
    fail(ErrorKind::Definition, place, Text::tr("There is no lookup named %1.").arg(quoted(name)), "lookups");
}

CodeTable& Codes::existence(const QString& name, const QString& place) {
    if (CodeTable* table = use(name, false))
        return *table;
    fail(ErrorKind::Definition, place, Text::tr("There is no existence named %1.").arg(quoted(name)), "existences");
}

void Codes::fill(const Workspace& workspace, const std::function<SqlSession&()>& session, const Job& job) {
    for (CodeTable& table : m_tables) {
        const bool isInline = !table.m_source.values.isUndefined();
        if (!table.m_isUsed && !isInline)
            continue;
        const auto filled = attempt([&] { table.fill(workspace, session, job); });
        if (filled)
            continue;
        job.stopIfCancelled();
        // Whatever is wrong with a lookup, the supplier's file is not at fault.
        const bool isDefinitionsFault = isInline || filled.error().kind == ErrorKind::Definition;
        fail(isDefinitionsFault ? ErrorKind::Definition : ErrorKind::Environment,
             table.m_source.place + " (" + table.name() + ')', filled.error().message());
    }
}

void Codes::addToFingerprint(Hasher& hasher) const {
    for (const CodeTable& table : m_tables) {
        if (table.m_isUsed)
            hasher.addPart(table.name() + table.m_contents.toHex());
    }
}

QStringList Codes::caseNotes() const {
    QStringList notes;
    for (const CodeTable& table : m_tables) {
        if (table.m_hasCaseNote)
            notes << table.m_caseNote;
    }
    return notes;
}

} // namespace studio
