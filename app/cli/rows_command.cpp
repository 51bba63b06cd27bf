// rows: a load's bad, warn, added, changed or deleted rows.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/query/change_rows.h"
#include "core/query/found_rows.h"
#include "core/query/problem_rows.h"
#include "core/read/headers.h"
#include "core/run/loads.h"
#include "core/write/formatter.h"

namespace studio::cli {
namespace {

constexpr qint64 defaultRowsShown = 50;

// A JSON array that is printed as it grows.
class JsonRows {
public:
    // Opens a row's object, and leaves it open.
    std::string& add(const LoadFile& file, qint64 line, const QStringList& key) {
        if (m_json.size() > (size_t(64) << 10)) {
            print(m_json);
            m_json.clear();
        }
        appendJsonString(m_json.append(std::exchange(m_isEmpty, false) ? "{\"file\":" : ",\n{\"file\":"),
                         file.path.toStdString());
        appendJsonValue(m_json.append(",\"line\":"), line > 0 ? Value::ofInteger(line) : Value());
        m_json += ",\"key\":[";
        for (const QString& part : key)
            appendJsonString(m_json.append(m_json.back() == '[' ? "" : ","), part.toStdString());
        return m_json += ']';
    }

    void finish() { print(m_json += "]\n"); }

private:
    std::string m_json = "[";
    bool m_isEmpty = true;
};

void appendMember(std::string& json, const char* name, const QString& text) {
    const std::string bytes = text.toStdString();
    appendJsonValue(json.append(",\"").append(name).append("\":"), bytes.empty() ? Value() : Value::ofText(bytes));
}

void appendObject(std::string& json, const char* name, const QStringList& names, Values values) {
    json.append(",\"").append(name).append("\":{");
    for (size_t index = 0; index < values.size(); ++index) {
        appendJsonString(json.append(index == 0 ? "" : ","), names[qsizetype(index)].toStdString());
        appendJsonValue(json.append(":"), values[index]);
    }
    json += '}';
}

void printProblemsAsJson(const FoundRows& found, const Load& load, const Job& job) {
    JsonRows rows;
    Arena texts;
    std::vector<Value> fields;
    const auto add = [&](const FoundRow& row) {
        const auto& problem = row.as<Problem>();
        const LoadFile& file = load.files[size_t(problem.fileIndex)];
        texts.clear();
        fields.clear();
        for (const QString& field : problem.fields)
            fields.push_back(textValue(field, texts));
        std::string& json = rows.add(file, problem.line, problem.key);
        appendMember(json, "column", problem.column);
        appendMember(json, "reason", problem.reason);
        appendMember(json, "cause", problem.cause);
        appendObject(json, "data", distinctHeaders(file.headers, problem.fields.size()), fields);
        json += problem.firstLoad == load.id ? ",\"new\":true}" : ",\"new\":false}";
    };
    found.read(add, job);
    rows.finish();
}

void printChangesAsJson(const FoundRows& found, const ChangeRows& changes, const Load& load, const Job& job) {
    JsonRows rows;
    const auto add = [&](const FoundRow& foundRow) {
        const auto& [row, partIndex] = foundRow.as<FoundChange>();
        const ChangeRows::Part& part = changes.parts()[partIndex];
        std::string& json = rows.add(load.files[part.changes.fileIndex], row.line, keyTexts(row.key));
        json += R"(,"column":null,"reason":null)";
        appendObject(json, "data", part.names, row.after.empty() ? row.before : row.after);
        if (changes.kind() != ChangeKind::Added)
            appendObject(json, "before", part.names, row.before);
        json += '}';
    };
    found.read(add, job);
    rows.finish();
}

// Changed rows show each old value in its column, as "old → new".
void printTable(RowCursor& rows, qint64 limit) {
    const QStringList columns = rows.columns();
    const QString before = "_before";
    QStringList shown = columns;
    shown.removeIf([&](const QString& name) { return name.endsWith(before) && columns.contains(name.chopped(7)); });
    TextTable table(shown);
    qint64 count = 0;
    std::vector<Value> row;
    for (; (limit == 0 || count < limit) && rows.next(row); ++count) {
        QStringList cells;
        for (const QString& name : shown) {
            const Value& value = row[size_t(columns.indexOf(name))];
            const qsizetype old = columns.indexOf(name + before);
            cells << (old < 0 || row[size_t(old)] == value ? QString() : row[size_t(old)].toQString() + " → ") +
                         value.toQString();
        }
        table.addRow(cells);
    }
    printLine(count == 0 ? Text::tr("There are none.") : table.text());
    if (count == limit && count > 0 && rows.next(row))
        printMessage(Text::tr("These are the first %1. --rows 0 shows all, and --output writes them to a file.")
                         .arg(grouped(limit)));
}

RowQuery queryOf(const Invocation& call, const Load& load, bool isChange) {
    if (!call.parser.isSet("finding"))
        return {};
    const qint64 number = call.count("finding", 0);
    if (!isChange)
        fail(ErrorKind::Usage, "--finding", Text::tr("A finding's rows are added, changed or deleted ones."));
    if (number < 1 || number > std::ssize(load.findings))
        fail(ErrorKind::Usage, "--finding",
             Text::tr("Load %1 has no finding %2; it has %3.").arg(load.id).arg(number).arg(load.findings.size()));
    return {.filters = {OfFinding{load.findings[size_t(number - 1)]}}};
}

Exit rows(const Invocation& call) {
    const QString kindName = call.arguments[1];
    const auto change = std::ranges::find_if(allChangeKinds, [&](ChangeKind kind) { return nameOf(kind) == kindName; });
    const bool isChange = change != allChangeKinds.end();
    if (!isChange && kindName != "bad" && kindName != "warn")
        fail(ErrorKind::Usage, {},
             Text::tr("%1 is not one of bad, warn, added, changed and deleted.").arg(quoted(kindName)));
    const qsizetype mode = writeModeNames().indexOf(call.parser.value("write-mode"));
    if (mode < 0)
        fail(ErrorKind::Usage, "--write-mode", Text::tr("Choose one of %1.").arg(writeModeNames().join(", ")));

    const Load load = findLoad(call.workspace, call.loadNumber());
    const auto changes = isChange ? changeRows(call.workspace, load, *change) : nullptr;
    const FoundRows found(
        isChange ? changes
                 : problemRows(call.workspace, load, kindName == "bad" ? ProblemKind::Bad : ProblemKind::Warn),
        queryOf(call, load, isChange), call.job);
    const bool isAsSupplied = call.parser.isSet("as-supplied");
    if (isAsSupplied && (!call.parser.isSet("output") || !found.supplierDialect()))
        fail(ErrorKind::Usage, "--as-supplied",
             Text::tr("This needs --output, and bad or warn rows that came from delimited text with one delimiter and "
                      "encoding."));
    if (call.parser.isSet("output")) {
        const QString path = call.parser.value("output");
        const qint64 count = writeRows(
            *found.exported(call.job), path, WriteMode(mode),
            {.protectsFormulas = true, .dialect = isAsSupplied ? found.supplierDialect() : std::nullopt}, call.job);
        return call.answer(QJsonObject{{"path", path}, {"rows", count}},
                           Text::tr("Rows written to %1: %2").arg(path, grouped(count)));
    }
    if (!call.wantsJson)
        printTable(*found.exported(call.job), call.count("rows", defaultRowsShown));
    else if (isChange)
        printChangesAsJson(found, *changes, load, call.job);
    else
        printProblemsAsJson(found, load, call.job);
    return Exit::Done;
}

} // namespace

Commands rowCommands() {
    return {
        {"rows",
         {"LOAD", "KIND"},
         Text::tr("Show or export a load's bad, warn, added, changed or deleted rows.\nAn export of bad rows can be "
                  "mended and loaded as it is; it deletes nothing."),
         {{"rows", Text::tr("How many to show as a table; 0 is all. Default: 50."), "N"},
          {"finding", Text::tr("Only the rows of the load's finding with this number, from 1."), "N"},
          {"output", Text::tr("Write them to this file, in the format that its suffix names."), "FILE"},
          {"as-supplied", Text::tr("Write bad or warn rows in the delimiter and encoding of the supplier's file.")},
          {"write-mode", Text::tr("create (the default), overwrite or append."), "MODE", "create"}},
         rows}};
}

} // namespace studio::cli
