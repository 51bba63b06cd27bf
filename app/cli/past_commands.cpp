// table and changes: a table as it was after a load, and its net changes between two loads.
#include "app/cli/row_output.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/past/past_table.h"
#include "core/run/loads.h"

#include <QJsonArray>

namespace studio::cli {
namespace {

qint64 loadArgument(const Invocation& call, qsizetype index, const QString& name) {
    Invocation rest = call;
    rest.arguments = call.arguments.sliced(index);
    return rest.number(name);
}

size_t chosenTableOf(const Invocation& call, qint64 id) {
    QStringList tables;
    for (const LoadFile& file : findLoad(call.workspace, id).files)
        tables << file.table;
    if (!call.parser.isSet("table") && tables.size() < 2)
        return 0;
    const qsizetype index = tables.indexOf(call.parser.value("table"));
    if (index < 0)
        fail(ErrorKind::Usage, "--table",
             Text::tr("Choose one of the tables of load %1: %2.").arg(QString::number(id), quotedList(tables)));
    return size_t(index);
}

QJsonObject withNotes(const Invocation& call, QJsonObject json, const QStringList& notes) {
    for (const QString& note : call.wantsJson ? QStringList() : notes)
        printMessage(note);
    json["notes"] = QJsonArray::fromStringList(notes);
    return json;
}

// `describe` appends the members of a row's object, each after a comma.
Exit answerWithRows(const Invocation& call, const QJsonObject& head, const FoundRows& found, WriteMode mode,
                    const std::function<void(std::string&, const FoundRow&)>& describe) {
    if (call.parser.isSet("output"))
        return exportRows(call, found, mode, head);
    if (!call.wantsJson) {
        printRows(call, found);
        return Exit::Done;
    }
    std::string json = compactJson(head).chopped(1).toStdString() + R"(,"rows":[)";
    const char* separator = "\n";
    const auto add = [&](const FoundRow& row) {
        const size_t start = json.append(std::exchange(separator, ",\n")).size();
        describe(json, row);
        json[start] = '{';
        json += '}';
        if (json.size() > (size_t(64) << 10))
            print(std::exchange(json, {}));
    };
    found.read(add, call.job);
    print(json + "]}\n");
    return Exit::Done;
}

Exit showPastTable(const Invocation& call) {
    const WriteMode mode = writeModeOf(call);
    const qint64 load = call.loadNumber();
    const PastTable past = tableAfterLoad(call.workspace, load, chosenTableOf(call, load), call.job);
    QStringList names;
    for (const RowColumn& column : past.rows->columns())
        names << column.name;
    return answerWithRows(
        call, withNotes(call, {{"table", past.table}, {"load", load}}, past.notes), FoundRows(past.rows, {}, call.job),
        mode, [&](std::string& json, const FoundRow& row) { appendObject(json, "data", names, row.values); });
}

Exit showNetChanges(const Invocation& call) {
    const WriteMode mode = writeModeOf(call);
    const QString kindName = call.arguments.value(2);
    const auto kind = std::ranges::find_if(allChangeKinds, [&](ChangeKind one) { return nameOf(one) == kindName; });
    if (kind == allChangeKinds.end() && (!kindName.isEmpty() || call.parser.isSet("output")))
        fail(ErrorKind::Usage, "KIND", Text::tr("Choose one of %1.").arg("added, changed, deleted"));
    const qint64 from = loadArgument(call, 0, "FROM");
    const qint64 to = loadArgument(call, 1, "TO");
    const NetChanges net = netChanges(call.workspace, from, to, chosenTableOf(call, to), call.job);
    if (net.earlierLoad != from)
        fail(ErrorKind::Usage, {},
             Text::tr("Load %1 was applied after load %2. Name the earlier one first.").arg(from).arg(to));
    QJsonObject head = withNotes(call, {{"table", net.changes.table}, {"from", from}, {"to", to}}, net.notes);
    for (const ChangeKind one : allChangeKinds)
        head[nameOf(one)] = net.counts[size_t(one)];
    if (kind == allChangeKinds.end())
        return call.answer(head, Text::tr("%1 added, %2 changed, %3 deleted")
                                     .arg(grouped(net.counts[0]), grouped(net.counts[1]), grouped(net.counts[2])));
    const auto changes = std::make_shared<ChangeRows>(std::vector{net.changes}, *kind);
    const QStringList names = changes->parts().front().names;
    return answerWithRows(call, head, FoundRows(changes, {}, call.job), mode,
                          [&](std::string& json, const FoundRow& found) {
                              const ChangedRow& row = found.as<FoundChange>().row;
                              appendObject(json, "data", names, row.after.empty() ? row.before : row.after);
                              if (*kind != ChangeKind::Added)
                                  appendObject(json, "before", names, row.before);
                          });
}

} // namespace

Commands pastCommands() {
    const QList<QCommandLineOption> options =
        rowOutputOptions() << QCommandLineOption("table", Text::tr("Which table, if the load wrote several."), "NAME");
    return {{"table", {"LOAD"}, Text::tr("Show or export a table as it was after a load."), options, showPastTable},
            {"changes",
             {"FROM", "TO", "[KIND]"},
             Text::tr("Count the net changes between two loads, or show or export the added, changed or deleted rows."),
             options,
             showNetChanges}};
}

} // namespace studio::cli
