#include "core/read/detection/grid_sample.h"

#include "core/base/text.h"

#include <map>

namespace studio {

bool looksLikeValue(const Field& field) {
    if (field.kind() != FieldKind::Text)
        return true;
    std::string_view text = trimmed(field.text());
    for (const std::string_view symbol : {"€", "£", "$"}) {
        text.remove_prefix(text.starts_with(symbol) ? symbol.size() : 0);
        text.remove_suffix(text.ends_with(symbol) ? symbol.size() : 0);
    }
    const bool isTimestamp = text.size() > 10 && text[10] == 'T' && isDigit(text[0]);
    text = isTimestamp ? text.substr(0, 10) : text;
    return std::ranges::any_of(text, isDigit) && text.find_first_not_of("0123456789+-.,:/% ") == text.npos;
}

SampledRow::SampledRow(Record sampled, size_t place) : record(std::move(sampled)), ordinal(place) {
    for (size_t column = 0; column < record.fields.size(); ++column) {
        if (trimmed(record.fields[column].text()).empty())
            continue;
        extent = column + 1;
        ++filled;
        values += looksLikeValue(record.fields[column]) ? 1 : 0;
    }
}

QString SampledRow::cell(size_t column) const {
    return toQString(trimmed(record.field(column).text()));
}

void GridSample::readFrom(Reader& reader, size_t mostRows) {
    constexpr size_t mostBytes = size_t(4) << 20;
    constexpr size_t mostEmptyRows = 20'000;
    size_t bytes = 0;
    for (size_t gap = 0; rows.size() < mostRows && bytes < mostBytes && gap < mostEmptyRows;) {
        auto record = reader.read();
        isWholeFile = !record;
        if (isWholeFile)
            return;
        bytes += record->raw.size();
        if (isEmptyRow(record->fields))
            ++gap;
        else
            rows.emplace_back(std::move(*record), size_t(reader.recordCount() - 1)).followsGap =
                std::exchange(gap, 0) > 0;
    }
}

size_t GridSample::usualWidth(size_t firstRow) const {
    std::map<size_t, int, std::greater<>> counts{{1, 0}};
    for (const SampledRow& row : std::span(rows).subspan(firstRow))
        counts[widthOf(row)] += row.record.shapeFault == Fault::None ? 1 : 0;
    // A lone cell is a title or a note wherever rows of several cells are about as frequent.
    if (counts.size() > 1 && counts[1] <= 50 && qsizetype(rows.size() - firstRow) - counts[1] > 1)
        counts[1] /= 8;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace studio
