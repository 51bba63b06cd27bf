#include "ui/define/preview/preview_rows.h"

#include "ui/common/wording.h"

namespace studio {
namespace {

Cell verdictCell(const PreviewRow& row) {
    QStringList reasons;
    for (const Finding& finding : row.findings)
        reasons << finding.reason;
    if (!reasons.isEmpty())
        return {.text = row.isBad() ? Text::tr("bad") : Text::tr("warned"),
                .tip = reasons.join('\n'),
                .badge = row.isBad() ? Tone::Bad : Tone::Warn};
    if (row.verdict == Verdict::Good)
        return {};
    return {row.verdict == Verdict::Filtered ? Text::tr("filtered") : Text::tr("removes"), Tone::Muted};
}

} // namespace

QList<PreviewColumn> PreviewColumn::allOf(const std::vector<WrittenColumn>& columns) {
    using enum ColumnType;
    QList<PreviewColumn> all;
    for (const WrittenColumn& column : columns)
        all << PreviewColumn{.isNumber = QList{Integer, Decimal, Real, Boolean}.contains(column.columnType()),
                             .scale = column.scale().value.toInt(),
                             .hasLookup = column.lookup().isSet()};
    return all;
}

QStringList PreviewLayout::headers() const {
    return QStringList{Text::tr("Line"), Text::tr("Outcome")} + (showsResult ? state.columns : state.headers);
}

qsizetype PreviewLayout::fieldAt(int tableColumn) const {
    const int column = tableColumn - previewLeadColumns;
    return column < 0 ? -1 : showsResult ? state.columnFields[size_t(column)] : column;
}

TableRow PreviewLayout::rowOf(PreviewRow row) const {
    TableRow shown{
        {{.text = localLine(row.line, state.pieces), .tone = Tone::Muted, .isNumber = true}, verdictCell(row)}};
    std::vector<Value> values;
    decodeRow(showsResult ? row.values : std::string_view(), values);
    const int count = int(showsResult ? state.columns.size() : state.headers.size());
    for (int column = 0; column < count; ++column) {
        const qsizetype field = fieldAt(column + previewLeadColumns);
        const bool isLastField = !showsResult && column == count - 1;
        const QString text = isLastField ? row.source.mid(field).join(" | ") : row.source.value(field);
        const PreviewColumn written = columns.value(column);
        Cell cell = values.empty() ? Cell{.text = text, .isNumber = showsResult && written.isNumber}
                                   : Cell::of(values[size_t(column)], written.scale);
        if (!values.empty() && written.hasLookup && field >= 0 && cell.text != text.trimmed())
            cell.text = text.trimmed() + " → " + cell.text;
        if (row.verdict == Verdict::Filtered || (showsResult && row.isBad()))
            cell.tone = Tone::Muted;
        shown.cells.push_back(cell);
    }
    for (const Finding& finding : row.findings) {
        const qsizetype column = state.columns.indexOf(finding.column);
        const qsizetype place = column < 0 || showsResult ? column : state.columnFields[size_t(column)];
        Cell& cell = shown.cells[size_t(place < 0 ? 1 : place + previewLeadColumns)];
        cell.tone = row.isBad() ? Tone::Bad : Tone::Warn;
        cell.tip = place < 0 ? cell.tip : (cell.tip + '\n' + finding.reason).trimmed();
    }
    shown.subject = std::move(row);
    return shown;
}

} // namespace studio
