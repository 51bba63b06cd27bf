#include "app/cli/row_output.h"

#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/write/formatter.h"

namespace studio::cli {

namespace {

constexpr qint64 defaultRowsShown = 50;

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

} // namespace

QList<QCommandLineOption> rowOutputOptions() {
    return {{"rows", Text::tr("How many to show as a table; 0 is all. Default: 50."), "N"},
            {"output", Text::tr("Write them to this file, in the format that its suffix names."), "FILE"},
            {"write-mode", Text::tr("create (the default), overwrite or append."), "MODE", "create"}};
}

WriteMode writeModeOf(const Invocation& call) {
    const qsizetype mode = writeModeNames().indexOf(call.parser.value("write-mode"));
    if (mode < 0)
        fail(ErrorKind::Usage, "--write-mode", Text::tr("Choose one of %1.").arg(writeModeNames().join(", ")));
    return WriteMode(mode);
}

Exit exportRows(const Invocation& call, const FoundRows& found, WriteMode mode, QJsonObject json, bool isAsSupplied) {
    const QString path = call.parser.value("output");
    const qint64 count = writeRows(
        *found.exported(call.job), path, mode,
        {.protectsFormulas = true, .dialect = isAsSupplied ? found.supplierDialect() : std::nullopt}, call.job);
    json["path"] = path;
    json["rows"] = count;
    return call.answer(json, Text::tr("Rows written to %1: %2").arg(path, grouped(count)));
}

void printRows(const Invocation& call, const FoundRows& found) {
    printTable(*found.exported(call.job), call.count("rows", defaultRowsShown));
}

void appendObject(std::string& json, const char* name, const QStringList& names, Values values) {
    json.append(",\"").append(name).append("\":{");
    for (size_t index = 0; index < values.size(); ++index) {
        appendJsonString(json.append(index == 0 ? "" : ","), names[qsizetype(index)].toStdString());
        appendJsonValue(json.append(":"), values[index]);
    }
    json += '}';
}

} // namespace studio::cli
