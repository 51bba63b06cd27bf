// Writes rows in some file format: bind once, write once, always close.
#pragma once

#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/write/sink.h"
#include <optional>

namespace studio {

class Formatter {
public:
    virtual ~Formatter() = default;
    virtual void bindInput(RowCursor& rows) = 0;
    // Returns once the input has ended.
    virtual void writeData(const FileSink& sink, WriteMode mode) = 0;
    // Follows every bindInput() that succeeded, whatever happened since.
    virtual void close() noexcept = 0;
};

// How a supplier's delimited text is written.
struct TextDialect {
    QString delimiter;
    QString encoding;

    bool operator==(const TextDialect&) const = default;
};

struct FormatOptions {
    // In CSV, text that a spreadsheet would run as a formula gets a leading apostrophe.
    bool protectsFormulas = false;
    // CSV starts with a byte order mark, without which Excel does not take it for UTF-8.
    bool marksEncoding = false;
    // For CSV, in place of the suffix's delimiter and UTF-8.
    std::optional<TextDialect> dialect;
};

struct WritableFormat {
    QString displayName;
    QString suffix; // without its dot
    bool canAppend = false;
    std::unique_ptr<Formatter> (*make)(const FormatOptions& options) = nullptr;
};

// CSV first. Any of them is compressed if .gz, .zst, .bz2, .xz or .zip follows its suffix.
const std::vector<WritableFormat>& writableFormats();

// Takes a Formatter through its three steps.
void runFormatter(Formatter& formatter, RowCursor& rows, const FileSink& sink, WriteMode mode);
// In the format that the path's suffix names. Returns the number of rows.
qint64 writeRows(RowCursor& rows, const QString& path, WriteMode mode, const FormatOptions& options = {},
                 const Job& job = {});
qint64 writeRows(RowCursor& rows, const FileSink& sink, WriteMode mode, const FormatOptions& options = {},
                 const Job& job = {});

} // namespace studio
