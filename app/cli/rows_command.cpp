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

#include "app/cli/row_output.h"

namespace studio::cli {
namespace {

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
                         file.pathOfLine(line).toStdString());
        appendJsonValue(m_json.append(",\"line\":"), line > 0 ? Value::ofInteger(lineInPiece(line)) : Value());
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
    const WriteMode mode = writeModeOf(call);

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
    if (call.parser.isSet("output"))
        return exportRows(call, found, mode, {}, isAsSupplied);
    if (!call.wantsJson)
        printRows(call, found);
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
         rowOutputOptions() +
             QList<QCommandLineOption>{
                 {"finding", Text::tr("Only the rows of the load's finding with this number, from 1."), "N"},
                 {"as-supplied",
                  Text::tr("Write bad or warn rows in the delimiter and encoding of the supplier's file.")}},
         rows}};
}

} // namespace studio::cli
