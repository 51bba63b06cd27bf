#include "app/cli/command.h"

#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preview/preview.h"

namespace studio::cli {
namespace {

qint64 wholeNumber(const QString& text, const QString& what) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < 0)
        fail(ErrorKind::Usage, what, Text::tr("%1 is not a whole number of 0 or more.").arg(quoted(text)));
    return number;
}

QString describe(const Load& load) {
    QString text = Text::tr("Load %1 of %2: %3").arg(QString::number(load.id), load.importName, nameOf(load.status));
    if (load.owed == Owed::Person)
        text += '\n' + Text::tr("Its rows will not come again. To decide: rerun %1, or refuse %1").arg(load.id);
    if (!load.hasRows())
        return text;
    const LoadCounts counts = load.counts();
    text += (load.incremental ? Text::tr(" (incremental, %1 s)") : Text::tr(" (full, %1 s)"))
                .arg(double(load.milliseconds) / 1000, 0, 'f', 2);
    TextTable table({"read", "added", "changed", "unchanged", "deleted", "filtered", "bad", "warned"});
    table.addRow({grouped(counts.read), grouped(counts.added), grouped(counts.changed), grouped(counts.unchanged),
                  grouped(counts.deleted), grouped(counts.filtered), grouped(counts.bad), grouped(counts.warned)});
    text += '\n' + table.text();
    if (const auto statistics = load.diff())
        text += "\nEnterworksDiff: " + statistics->toText();
    if (counts.bad > 0)
        text += '\n' + Text::tr("To see the bad rows: rows %1 bad").arg(load.id);
    for (size_t index = 0; index < load.findings.size(); ++index) {
        const LoadFinding& finding = load.findings[index];
        text += '\n' + Text::tr("Finding %1: %2").arg(QString::number(index + 1), withoutControls(finding.message));
        if (finding.rowsAre)
            text += '\n' + Text::tr("To see its rows: rows %1 %2 --finding %3")
                               .arg(QString::number(load.id), nameOf(*finding.rowsAre), QString::number(index + 1));
    }
    if (load.isWaiting())
        text += '\n' + Text::tr("Nothing is applied yet. To decide: approve %1, or refuse %1").arg(load.id);
    return text;
}

} // namespace

qint64 Invocation::number(const QString& name) const {
    return wholeNumber(arguments.front(), name);
}

qint64 Invocation::count(const QString& option, qint64 fallback) const {
    return parser.isSet(option) ? wholeNumber(parser.value(option), "--" + option) : fallback;
}

QStringList Invocation::list(const QString& option) const {
    QStringList items = parser.values(option).join(',').split(',', Qt::SkipEmptyParts);
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

QJsonObject Invocation::formatOptions() const {
    if (!parser.isSet("options"))
        return {};
    QJsonObject format = parseJsonObject(parser.value("options").toUtf8(), "--options");
    validateFormatSettings(format, "--options");
    return format;
}

Exit Invocation::answer(const QJsonValue& json, const QString& text) const {
    printLine(wantsJson ? compactJson(json) : text);
    return Exit::Done;
}

Exit Invocation::answer(const Load& load) const {
    answer(load.toJson(), describe(load));
    if (!load.reason.isEmpty())
        printMessage(load.reason);
    for (const LoadFile& file : load.files) {
        if (!file.creates.isEmpty() && (load.isWaiting() || load.status == LoadStatus::DryRun))
            printMessage(Text::tr("Applying it would first run:") + '\n' + file.creates.join(";\n") + ';');
    }
    if (load.replays > 0 && arguments.front() != QString::number(load.id))
        printMessage(Text::tr("These were the files of load %1, which was owed. The run's own files were not loaded.")
                         .arg(load.replays));
    if (load.status == LoadStatus::Held)
        return Exit::Held;
    if (!load.errorKind)
        return Exit::Done;
    return load.errorKind == ErrorKind::Usage ? Exit::Failed : exitFor(*load.errorKind);
}

QCommandLineOption formatOption() {
    return {"options", Text::tr("Format settings, such as {\"delimiter\": \";\"}. The rest are detected."), "JSON"};
}

Exit exitFor(ErrorKind kind) {
    if (kind == ErrorKind::Cancelled)
        return Exit::Cancelled;
    return kind == ErrorKind::Usage || kind == ErrorKind::Definition ? Exit::Usage : Exit::Failed;
}

} // namespace studio::cli
