// The first rows of a delimited file or a sheet, with what detection asks about each.
#pragma once

#include "core/read/reader.h"

namespace studio {

// A number, a date or a time, as no header would be spelled.
bool looksLikeValue(const Field& field);

struct SampledRow {
    explicit SampledRow(Record sampled, size_t place);

    QString cell(size_t column) const;
    bool isAllText() const { return values == 0; }

    Record record;
    size_t ordinal;    // from 0, counting empty rows too
    size_t extent = 0; // the fields up to the last that is filled
    size_t filled = 0;
    size_t values = 0;
    bool followsGap = false;
};

struct GridSample {
    // Adds rows until there are that many, or a few megabytes of them.
    void readFrom(Reader& reader, size_t mostRows);
    // The most frequent number of fields among the well-formed rows from this one on; the wider of two.
    size_t usualWidth(size_t firstRow = 0) const;
    size_t widthOf(const SampledRow& row) const { return isSheet ? row.extent : row.record.fields.size(); }

    bool isSheet = false;         // its rows end at their last value, so their lengths say little
    std::vector<SampledRow> rows; // without the empty ones
    bool isWholeFile = false;
};

} // namespace studio
