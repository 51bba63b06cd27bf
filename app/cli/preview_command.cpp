// preview: a file's first rows, as they are or through a definition.
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preview/preview.h"
#include "core/read/tree/cut_off.h"
#include "core/run/check.h"

#include <QDir>

namespace studio::cli {
namespace {

constexpr qint64 defaultPreviewRows = 20;
constexpr qint64 previewRowsAtOnce = 4096;

PreviewRequest previewRequest(const Invocation& call) {
    PreviewRequest request{.workspace = call.workspace,
                           .path = call.arguments[0],
                           .format = call.formatOptions(),
                           .maxRows = call.count("rows", call.wantsJson ? 100 : defaultPreviewRows)};
    if (!call.parser.isSet("import"))
        return request;
    if (call.parser.isSet("options"))
        fail(ErrorKind::Usage, {}, Text::tr("An import has its own format, so leave out --options."));
    const Definition definition = checkImport(call.workspace, call.parser.value("import"));
    const auto fits = std::ranges::find_if(definition.files, [&](const FilePlan& file) {
        return QDir::match(file.pattern, QFileInfo(request.path).fileName());
    });
    request.definition = definition.json;
    request.entry = fits == definition.files.end() ? 0 : fits->entry;
    return request;
}

QString reasonsOf(const PreviewRow& row) {
    QStringList reasons;
    for (const Finding& finding : row.findings)
        reasons << finding.reason;
    return reasons.join("; ");
}

// A row that is not good has no typed values, so it shows the text that its columns come from.
std::vector<Value> shownValues(const PreviewRow& row, const PreviewState& state, Arena& texts) {
    std::vector<Value> values;
    decodeRow(row.values, values);
    if (!values.empty())
        return values;
    const auto add = [&](const QString& text) { values.push_back(Value::ofText(texts.copy(text.toStdString()))); };
    if (state.columns.isEmpty())
        std::ranges::for_each(row.source, add);
    for (const qsizetype field : state.columnFields)
        add(row.source.value(field));
    return values;
}

void appendRowJson(std::string& json, const PreviewRow& row, Values values) {
    json += "{\"line\":" + std::to_string(row.line) + ",\"values\":[";
    for (const Value& value : values)
        appendJsonValue(json.append(&value == values.data() ? "" : ","), value);
    json += "],\"error\":";
    const std::string reasons = reasonsOf(row).toStdString();
    appendJsonValue(json, row.isBad() ? Value::ofText(reasons) : Value());
    if (!row.isBad() && !reasons.empty())
        appendJsonString(json.append(",\"warning\":"), reasons);
    json += row.verdict == Verdict::Filtered ? ",\"filtered\":true}" : "}";
}

QStringList rowCells(const PreviewRow& row, Values values, qsizetype width) {
    QStringList cells{QString::number(row.line)};
    for (const Value& value : values)
        cells << value.toQString();
    cells.resize(std::max(cells.size(), width + 1));
    if (row.verdict == Verdict::Filtered)
        return cells << Text::tr("filtered");
    if (!row.findings.empty())
        cells << (row.isBad() ? Text::tr("bad: %1") : Text::tr("warning: %1")).arg(reasonsOf(row));
    return cells;
}

Exit preview(const Invocation& call) {
    const PreviewRequest request = previewRequest(call);
    Preview preview;
    preview.fill(request, call.job);
    const PreviewState state = preview.state();
    // A note tells of the cut.
    const bool showsRowsBeforeCut = state.fileError && isCutOff(*state.fileError) && state.rows > 0;
    if (const auto error = state.fileError && !showsRowsBeforeCut ? state.fileError : state.ruleError)
        throw Failure(*error);
    for (const QString& note : state.notes)
        printMessage(note);

    const QStringList columns = state.columns.isEmpty() ? state.headers : state.columns;
    std::string json = ("{\"format\":" + compactJson(state.format) +
                        ",\"notes\":" + compactJson(QJsonArray::fromStringList(state.notes)) +
                        ",\"columns\":" + compactJson(QJsonArray::fromStringList(columns)) + ",\"rows\":[")
                           .toStdString();
    TextTable table(QStringList{Text::tr("line")} + columns);
    bool isFirst = true;
    const qint64 shown = request.maxRows > 0 ? std::min(state.rows, request.maxRows) : state.rows;
    for (qint64 first = 0; first < shown; first += previewRowsAtOnce) {
        Arena texts;
        for (const PreviewRow& row : preview.rows(first, std::min(previewRowsAtOnce, shown - first))) {
            const std::vector<Value> values = shownValues(row, state, texts);
            if (call.wantsJson)
                appendRowJson(json.append(std::exchange(isFirst, false) ? "" : ","), row, values);
            else
                table.addRow(rowCells(row, values, columns.size()));
        }
        if (call.wantsJson)
            print(std::exchange(json, {}));
    }
    printLine(call.wantsJson ? toQString(json) + "]}"
                             : Text::tr("Format: %1").arg(compactJson(state.format)) + '\n' + table.text());
    return Exit::Done;
}

} // namespace

Commands previewCommands() {
    return {{"preview",
             {"FILE"},
             Text::tr("Show a file's first rows, as they are or through a definition."),
             {{"rows", Text::tr("How many; 0 is all. Default: 20, or 100 with --json."), "N"},
              formatOption(),
              {"import", Text::tr("Show the typed columns of this import, and its bad and warned rows."), "NAME"}},
             preview}};
}

} // namespace studio::cli
