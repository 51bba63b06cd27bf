// What the formats that are written as text share: the three steps, and the buffer.
#pragma once

#include "core/write/formatter.h"

namespace studio {

class TextFormatter : public Formatter {
public:
    void bindInput(RowCursor& rows) override { m_rows = &rows; }
    void writeData(const FileSink& sink, WriteMode mode) override;
    void close() noexcept override { m_stream.reset(); }

protected:
    // Fails unless rows with these columns can follow what the file holds.
    virtual void checkAppend(const QString& path, const QStringList& columns) const;
    // What it adds is left out when rows are appended.
    virtual void addOpening(const QStringList& columns, std::string& text) = 0;
    virtual void addRow(Values row, std::string& text) = 0;
    virtual void addEnding(std::string& /*text*/) {}
    // Whole rows in UTF-8, to be turned into the file's bytes.
    virtual void encode(std::string& /*text*/) {}

    const QString& path() const { return m_path; }
    // Of the row being added, from 1; at the ending, of the last row.
    qint64 rowNumber() const { return m_rowNumber; }

private:
    RowCursor* m_rows = nullptr;
    std::unique_ptr<OutputStream> m_stream;
    QString m_path;
    qint64 m_rowNumber = 0;
};

[[noreturn]] void failAsOtherHeader(const QString& path, const QStringList& present, const QStringList& columns);
[[noreturn]] void failAsNotAppendable(const QString& path);

} // namespace studio
