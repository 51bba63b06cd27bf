// One of the two files of a diff, seen through the columns of both.
#pragma once

#include "core/read/source_file.h"

namespace studio {

// The field of each key header. Fails, listing the file's headers, if one is missing or appears twice.
std::vector<size_t> keyFieldsOf(const QStringList& headers, const QStringList& key, const QString& path);
// Those that `others` lacks.
QStringList headersMissingFrom(const QStringList& others, const QStringList& headers);

// For one thread.
class DiffSide {
public:
    using Visit = std::function<void(const RecordView& record, size_t number)>;

    DiffSide(OpenRequest request, const QStringList& key, const Job& job);

    const QString& path() const { return m_request.path; }
    const QStringList& headers() const { return m_headers; }
    const QJsonObject& format() const { return m_source.format; }
    void setColumns(const QStringList& columns, const QStringList& ignore);

    // Reads the whole file, each time. Fails if it is not as it was the first time. Returns the number of records.
    size_t read(const Visit& visit, const std::function<void(double fraction)>& report);
    // The next read visits only the records with these numbers, which are in order.
    void narrowTo(std::vector<size_t> numbers) { m_wanted = std::move(numbers); }

    // The next three last until the next call.
    std::string_view keyOf(const RecordView& record);
    std::string_view textsOf(const RecordView& record, bool isAsWritten);
    // Equal for rows whose compared columns are equal, in either file.
    Hash contentOf(const RecordView& record);

private:
    // From this record on, each is on the line after the one before it.
    struct LineRun {
        size_t number;
        qint64 line;
    };

    std::vector<qint64> wantedLines() const;

    OpenRequest m_request;
    SourceFile m_source;
    QStringList m_headers;
    Hash m_fileHash;
    size_t m_count = 0;
    std::deque<LineRun> m_lineRuns;
    std::optional<std::vector<size_t>> m_wanted;
    std::vector<size_t> m_keyFields;
    std::vector<size_t> m_fields; // by column; past the end for one that this file lacks
    std::vector<size_t> m_comparedFields;
    ByteWriter m_key;
    ByteWriter m_texts;
    ByteWriter m_content;
};

} // namespace studio
