#include "core/read/csv_detection.h"

#include "core/read/header_reader.h"
#include "core/read/headers.h"

#include <QSet>

#include <map>

namespace studio {
namespace {

constexpr size_t sampleBytes = size_t(128) << 10;
constexpr size_t sampleRows = 200;

struct Reading {
    CsvDialect dialect;
    qsizetype headersFound = 0;
    double evenness = 0;
};

std::vector<Record> readSample(const QByteArray& sample, const CsvDialect& dialect) {
    CsvReader reader(std::make_shared<MemorySource>(sample), {}, dialect);
    std::vector<Record> rows;
    // The sample may end inside a quote; the rows before it are enough.
    std::ignore = attempt([&] {
        for (auto row = reader.read(); row && rows.size() < sampleRows; row = reader.read()) {
            if (!isEmptyRow(row->fields))
                rows.push_back(*row);
        }
    });
    return rows;
}

qsizetype countWanted(const Record& row, const QList<QStringList>& wanted) {
    QSet<QString> present;
    for (const QString& text : row.texts())
        present.insert(comparableHeader(text));
    return std::ranges::count_if(wanted, [&](const QStringList& aliases) {
        return std::ranges::any_of(aliases,
                                   [&](const QString& name) { return present.contains(comparableHeader(name)); });
    });
}

Reading tryDialect(const QByteArray& sample, const CsvDialect& dialect, const OpenRequest& request) {
    const std::vector<Record> rows = readSample(sample, dialect);
    Reading reading{dialect};
    if (rows.empty())
        return reading;
    std::map<size_t, int> widths;
    for (const Record& row : rows)
        widths[row.fields.size()] += row.shapeFault == Fault::None ? 1 : 0;
    const auto [width, count] =
        *std::max_element(widths.rbegin(), widths.rend(), [](auto a, auto b) { return a.second < b.second; });
    reading.evenness = width > 1 ? double(count) / double(rows.size()) + double(width) * 1e-6 : 0;

    const bool mayMoveHeader = !request.format.contains("skipRows") && request.format["header"].toBool(true);
    const auto isHeaderLike = [&, width = width](const Record& row) {
        return row.fields.size() >= width && (width == 1 || !isEmptyRow(row.fields.subspan(1)));
    };
    auto header = mayMoveHeader ? std::ranges::find_if(rows, isHeaderLike) : rows.begin();
    for (auto row = rows.begin(); row != (mayMoveHeader ? rows.end() : rows.begin() + 1); ++row) {
        if (const qsizetype found = countWanted(*row, request.wantedHeaders); found > reading.headersFound) {
            reading.headersFound = found;
            header = row;
        }
    }
    if (mayMoveHeader && header != rows.end())
        reading.dialect.skipLines = header->line - 1;
    return reading;
}

} // namespace

CsvDialect detectDialect(ByteSource& text, const CsvDialect& given, const OpenRequest& request) {
    const QByteArray sample = text.readUpTo(sampleBytes);
    Reading best = tryDialect(sample, given, request);
    if (request.format.contains("delimiter"))
        return best.dialect;
    for (const char* delimiter : {";", "\t", "|"}) {
        CsvDialect dialect = given;
        dialect.delimiter = delimiter;
        const Reading reading = tryDialect(sample, dialect, request);
        if (std::pair(reading.headersFound, reading.evenness) > std::pair(best.headersFound, best.evenness))
            best = reading;
    }
    return best.dialect;
}

} // namespace studio
