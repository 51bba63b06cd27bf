#include "core/run/stage/signs.h"

#include "core/base/number_parser.h"
#include "core/base/text.h"
#include "core/read/grid/footer_reader.h"
#include "core/read/outside_rows.h"
#include "core/read/total_words.h"

#include <QRegularExpression>

namespace studio {
namespace {

// One to three digits without a leading zero, a point, and three digits; perhaps with a sign or a unit.
bool hasTwoWayPoint(Field field) {
    const std::string_view text = field.text();
    const size_t point = text.size() < 5 || field.kind() != FieldKind::Text ? text.npos : text.find('.');
    if (point == text.npos)
        return false;
    size_t start = point;
    while (start > 0 && isDigit(text[start - 1]))
        --start;
    size_t end = point + 1;
    while (end < text.size() && isDigit(text[end]))
        ++end;
    return end == point + 4 && start < point && point - start <= 3 && text[start] != '0' &&
           std::ranges::none_of(text.substr(0, start), isDigit) && std::ranges::none_of(text.substr(end), isDigit);
}

bool hasDecimalComma(Field field) {
    Decimal number;
    const std::string_view text = field.text();
    const size_t first = text.find_first_of("0123456789");
    if (field.kind() != FieldKind::Text || first == text.npos || text.find(',') == text.npos)
        return false;
    const std::string_view digits = text.substr(first, text.find_last_of("0123456789") + 1 - first);
    return parseNumber(digits, ',', number) == NumberReading::Plain &&
           parseNumber(digits, '.', number) == NumberReading::NotANumber;
}

bool startsLikeATrailer(const QString& cell) {
    static const QRegularExpression word(R"(\A(?:[\W_]*(?:end|eof|trailer|footer|count|rows|records)\b)"
                                         R"(|(?:t|tr|trl|z|9+)\z))",
                                         QRegularExpression::CaseInsensitiveOption);
    return cell.isEmpty() || cell.contains(word) || startsWithWordForTotal(cell);
}

} // namespace

TwoWayNumbers::TwoWayNumbers(const FilePlan& file, const ValueRules& rules, Reader& reader) {
    if (rules.decimalSeparator != 0)
        return;
    const QStringList headers = reader.headers();
    for (size_t index = 0; index < file.columns.size(); ++index) {
        const Column& column = file.columns[index];
        const bool isNumber =
            column.type == ColumnType::Integer || column.type == ColumnType::Decimal || column.type == ColumnType::Real;
        if (isNumber && column.isRead() && column.lookup.isEmpty() && !column.reference)
            m_watched.emplace_back(index, size_t(findField(column.from, headers)));
    }
    constexpr size_t mostRecords = 200;
    constexpr size_t mostBytes = 100'000;
    bool hasCommas = false;
    for (size_t index = 0, bytes = 0; !m_watched.empty() && !hasCommas && index < mostRecords && bytes < mostBytes;
         ++index) {
        const std::optional<Record> record = reader.peek(index);
        if (!record)
            break;
        bytes += record->raw.size();
        hasCommas =
            std::ranges::any_of(m_watched, [&](auto one) { return hasDecimalComma(record->field(one.second)); });
    }
    std::erase_if(m_watched, [&](auto one) {
        const Column& column = file.columns[one.first];
        return !hasCommas && (column.type != ColumnType::Integer || column.round);
    });
}

void TwoWayNumbers::find(std::span<const Field> fields, qint64 rowNumber, std::vector<TwoWayCell>& found) const {
    for (const auto& [column, field] : m_watched) {
        if (field < fields.size() && hasTwoWayPoint(fields[field]))
            found.push_back({rowNumber, column});
    }
}

void noteEndOfPiece(const FilePlan& file, qsizetype index, const SourceFile& source, RowPipeline& pipeline,
                    FileSigns& signs) {
    if (signs.hasLastLineEnd != false) {
        signs.hasLastLineEnd = hasLastLineEnd(source);
        signs.unendedPiece = index;
    }
    const std::vector<RecordView> footer = footerOf(*source.reader);
    if (footer.empty() || signs.goodFooterLine > 0)
        return;
    const RecordView& first = footer.front();
    signs.footerStart = toQString(trimmed(first.field(0).text()));
    const auto statesATotal = [&](const ControlTotal& total) {
        const QRegularExpression pattern(total.pattern);
        return !total.pattern.isEmpty() && !total.isInName &&
               (toQString(first.raw).contains(pattern) || first.texts().join(',').contains(pattern));
    };
    const auto filled = std::ranges::count_if(first.fields, [](Field field) { return !field.text().empty(); });
    const qsizetype width = source.reader->headers().size();
    if (startsLikeATrailer(*signs.footerStart) || 2 * filled <= width || std::ssize(first.fields) > width ||
        (std::ssize(first.fields) < width && !source.format.contains("sheet")) ||
        std::ranges::any_of(file.controlTotals, statesATotal))
        return;
    // A piece has its columns in an order of its own.
    if (attempt([&] { pipeline.bind(source.reader->headers(), {}); }) && pipeline.readsAsARow(first))
        signs.goodFooterLine = startOfPiece(index) + first.line;
}

} // namespace studio
