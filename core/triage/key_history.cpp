#include "core/triage/key_history.h"

#include "core/history/changes.h"
#include "core/history/problems.h"
#include "core/query/listed_rows.h"
#include "core/run/check.h"
#include "core/transform/value_converter.h"

namespace studio {
namespace {

QString textOfConstant(const Column& column) {
    return column.constant.toVariant().toString();
}

// A key is typed with or without its constants, which older loads may not have had.
QString withoutConstants(const QString& text, const FilePlan& file) {
    const QStringList parts = text.split(',');
    if (size_t(parts.size()) != file.key.size() || file.keyConstants().size() == file.key.size())
        return text;
    QStringList varying;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const Column& column = file.columns[size_t(file.key[size_t(index)])];
        if (!column.isConstant())
            varying << parts[index];
        else if (parts[index].trimmed() != textOfConstant(column))
            return text;
    }
    return varying.join(',');
}

// Empty if the text, with the constants, cannot be a key of this file.
std::string encodedKey(const QString& text, const FilePlan& file) {
    const size_t varying = file.key.size() - file.keyConstants().size();
    QStringList parts = varying == 1 ? QStringList{text} : text.split(',');
    for (size_t index = 0; index < file.key.size() && varying > 0 && qsizetype(index) <= parts.size(); ++index) {
        if (const Column& column = file.columns[size_t(file.key[index])]; column.isConstant())
            parts.insert(qsizetype(index), textOfConstant(column));
    }
    if (size_t(parts.size()) != file.key.size())
        return {};
    ByteWriter key;
    Arena arena;
    for (size_t index = 0; index < file.key.size(); ++index) {
        const ColumnType type = file.columns[size_t(file.key[index])].shownType();
        const std::string part = parts[qsizetype(index)].trimmed().toStdString();
        Value value = Value::ofText(part);
        if (type != ColumnType::Text &&
            (part.empty() || ValueConverter({.type = type}).convert(Field(part), value, arena) != Misfit::None))
            return {};
        encodeKeyPart(value, key);
    }
    return std::string(key.view());
}

QString describeChange(const ChangedRow& row, ChangeKind kind, const QStringList& columns) {
    const auto shown = [](const Value& value) { return value.isNull() ? Text::tr("(empty)") : value.toQString(); };
    QStringList parts;
    for (size_t column = 0; column < size_t(columns.size()); ++column) {
        const QString name = columns[qsizetype(column)] + ": ";
        if (kind != ChangeKind::Changed)
            parts << name + shown((kind == ChangeKind::Added ? row.after : row.before)[column]);
        else if (row.before[column] != row.after[column])
            parts << name + shown(row.before[column]) + " → " + shown(row.after[column]);
    }
    return parts.join(" · ");
}

std::vector<KeyEvent> eventsOfKey(const Workspace& workspace, const QString& importName, const QString& key,
                                  const Job& job) {
    History history(workspace);
    std::vector<KeyEvent> events;
    const Definition today = attempt([&] { return skimImport(workspace, importName); }).value_or(Definition());
    for (const Load& load : history.loads(importName)) {
        if (!load.hasRows())
            continue;
        const Definition definition = definitionOfSnapshot(history.definition(load.definitionHash));
        for (size_t index = 0; index < load.files.size(); ++index) {
            const FilePlan& file = definition.files[index];
            const int todays = today.indexOfTable(file.table);
            const bool isWidened = todays >= 0 && file.keyConstants().empty();
            const std::string wanted =
                encodedKey(withoutConstants(key, isWidened ? today.files[size_t(todays)] : file), file);
            if (wanted.empty())
                continue;
            Changes changes(workspace, load, index);
            for (const ChangeKind kind : allChangeKinds) {
                job.stopIfCancelled();
                changes.visit(kind, [&](const ChangedRow& row) {
                    if (row.key == wanted)
                        events.push_back({load, index, row.line, KeyEvent::Kind(kind),
                                          describeChange(row, kind, changes.layout().columns)});
                });
            }
            for (const ProblemKind kind : {ProblemKind::Bad, ProblemKind::Warn}) {
                const ProblemQuery query{
                    .load = load.id, .kind = kind, .fileIndex = int(index), .key = keyTexts(wanted).join(", ")};
                for (const Problem& problem : problemsById(history, kind, findProblems(workspace, query, job)))
                    events.push_back({load, index, problem.line,
                                      kind == ProblemKind::Bad ? KeyEvent::Kind::Bad : KeyEvent::Kind::Warned,
                                      problem.reason});
            }
        }
    }
    return events;
}

std::vector<Value> valuesOfEvent(const KeyEvent& event, Arena& texts) {
    const std::array kinds{Text::tr("Added"), Text::tr("Changed"), Text::tr("Deleted"), Text::tr("Bad"),
                           Text::tr("Warned")};
    return {Value::ofInteger(event.load.id),
            textValue(nameOf(event.load.status), texts),
            timeValue(event.load.started, texts),
            textValue(event.load.files[event.fileIndex].pathOfLine(event.line).section('/', -1), texts),
            event.line > 0 ? Value::ofInteger(lineInPiece(event.line)) : Value(),
            textValue(kinds[size_t(event.kind)], texts),
            textValue(event.detail, texts)};
}

} // namespace

SharedRowSet keyHistory(const Workspace& workspace, const QString& importName, const QString& key, const Job& job) {
    const RowColumns columns{{Text::tr("Load"), ColumnType::Integer},     {Text::tr("Status"), ColumnType::Text},
                             {Text::tr("Started"), ColumnType::DateTime}, {Text::tr("File"), ColumnType::Text},
                             {Text::tr("Line"), ColumnType::Integer},     {Text::tr("Row"), ColumnType::Text},
                             {Text::tr("Details"), ColumnType::Text}};
    return std::make_shared<ListedRows<KeyEvent>>(
        columns, std::make_shared<std::vector<KeyEvent>>(eventsOfKey(workspace, importName, key, job)), valuesOfEvent);
}

} // namespace studio
