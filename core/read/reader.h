// The one way to read records: for detection, the preview and the load alike.
#pragma once

#include "core/base/error.h"
#include "core/read/record.h"

#include <deque>
#include <functional>
#include <optional>

namespace studio {

// What a reader met among the rows that is not one of the table's.
struct StrayLines {
    qint64 comments = 0;
    qint64 repeatedHeaders = 0;
    qint64 secondHeaderLine = 0; // where another table of the same width seems to start; its rows are read all the same
    QStringList secondHeader;
};

// A format implements fill(). read() and peek() are a cursor over its batches.
class Reader {
public:
    virtual ~Reader() = default;
    Q_DISABLE_COPY_MOVE(Reader)

    // The next record, pushed and peeked ones first. Null at the end.
    std::optional<Record> read();
    // The record that many places ahead, without reading it: 0 is the next.
    std::optional<Record> peek(size_t index);
    // Adds a record to the end of the buffer, which is read before the file.
    void push(Record record);
    // Returns how many there were to skip.
    qint64 skip(qint64 count);
    // The load's way to read: as many records as are at hand, in the same order. False at the end.
    bool readBatch(Batch& batch);
    // Says that only the records that start on these lines, in order, are needed; others may still come. False if
    // the reader makes no use of that, as when records share lines. The lines must outlive the reading.
    virtual bool mayKeepToLines(std::span<const qint64>) { return false; }

    // Says that a record needs no fields if this knows its raw bytes. A format whose parsing is slow asks before it
    // parses, and then gives readBatch() an entry that is passed over.
    struct KnownRecords {
        std::function<bool(std::string_view raw)> has;
        // A hint of those that will be asked about next, so that their waits for memory overlap.
        std::function<void(std::span<const std::string_view> raws)> expect;
    };
    virtual void mayPassOver(const KnownRecords&) {}

    // How many records can be read without touching the file.
    size_t available() const;
    size_t bufferSize() const { return m_buffer.size(); }
    // True once a read has found the end, unless a record was pushed since.
    bool isExhausted() const { return m_isExhausted; }
    qint64 recordCount() const { return m_recordCount; }

    Reader* nestedReader() const { return m_nested.get(); }
    Reader& rootReader();
    // The first reader of this type inside this one, or null.
    template <class Wanted>
    Wanted* reader() const {
        for (Reader* inner = nestedReader(); inner != nullptr; inner = inner->nestedReader()) {
            if (auto* wanted = dynamic_cast<Wanted*>(inner))
                return wanted;
        }
        return nullptr;
    }

    virtual QStringList headers() const;
    // So far, by this reader and those inside it.
    virtual StrayLines strayLines() const;
    virtual bool isLineageSupported() const;
    bool isSavingLineage() const { return m_isSavingLineage; }
    // Fails if lineage is not supported.
    void setSaveLineage(bool save);

protected:
    explicit Reader(std::unique_ptr<Reader> nested = nullptr) : m_nested(std::move(nested)) {}

    // Fills the cleared batch, perhaps with nothing. After it returns false or fails, it is not called again.
    virtual bool fill(Batch& batch) = 0;
    virtual void addLineage(Lineage& lineage) const;
    // Each layer that an error passes through adds its state.
    virtual void addErrorProperties(Error& error) const;

private:
    bool fillNonEmpty(Batch& batch);
    std::optional<Record> nextFromFormat();

    std::unique_ptr<Reader> m_nested;
    std::deque<Record> m_buffer;
    std::shared_ptr<Batch> m_batch;
    size_t m_nextInBatch = 0;
    qint64 m_recordCount = 0;
    qint64 m_formatRecordCount = 0;
    std::optional<Error> m_failure;
    bool m_hasFormatEnded = false;
    bool m_isExhausted = false;
    bool m_isSavingLineage = false;
};

// A root reader: it parses a file, and so can tell where each record and error comes from.
class FileReader : public Reader {
public:
    bool isLineageSupported() const override { return true; }

protected:
    explicit FileReader(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    virtual qint64 currentLine() const = 0;
    void addLineage(Lineage& lineage) const override { lineage.file = m_path; }
    void addErrorProperties(Error& error) const override;

private:
    QString m_path;
};

} // namespace studio
