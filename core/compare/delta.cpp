#include "core/compare/delta.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/diff/staged_file.h"
#include "core/read/headers.h"
#include "core/read/source_file.h"
#include "core/write/csv_formatter.h"

namespace studio {
namespace {

constexpr qint64 changesPerBatch = 8192;

class DeltaReader : public Reader {
public:
    DeltaReader(const QString& stagedFile, QStringList headers) : m_staged(stagedFile), m_headers(std::move(headers)) {}

    QStringList headers() const override { return m_headers + QStringList{deltaStatusHeader}; }

protected:
    bool fill(Batch& batch) override {
        for (; m_kind < allChangeKinds.size(); ++m_kind, m_done = 0) {
            const ChangeKind kind = allChangeKinds[m_kind];
            if (m_done >= m_staged.count(kind))
                continue;
            const auto addAll = [&](std::span<const Change> changes) {
                for (const Change& change : changes)
                    add(kind, change, batch);
            };
            m_staged.read(kind, addAll, std::exchange(m_done, m_done + changesPerBatch), changesPerBatch);
            return true;
        }
        return false;
    }

private:
    void add(ChangeKind kind, const Change& change, Batch& batch) {
        static constexpr std::array<std::string_view, 3> statuses{"new", "updated", "removed"};
        const bool isRemoved = kind == ChangeKind::Deleted;
        ByteReader traits(change.source);
        const auto fault = isRemoved ? Fault::None : Fault(traits.byte());
        const std::string_view raw = isRemoved ? std::string_view() : traits.string();
        m_values.clear();
        decodeRow(isRemoved ? change.before : change.after, m_values);
        if (fault == Fault::None)
            m_values.resize(size_t(m_headers.size()));

        m_fields.clear();
        for (const Value& value : m_values)
            m_fields.emplace_back(value.text, traits.atEnd() ? FieldKind::Text : FieldKind(traits.byte()));
        // The other faults are described by the record's own last field.
        if (fault == Fault::None || fault == Fault::TooFewFields || fault == Fault::TooManyFields)
            m_fields.emplace_back(statuses[size_t(kind)]);
        batch.appendCopy({m_fields, fault == Fault::None ? spelledFields() : raw, isRemoved ? 0 : change.line, fault});
    }

    // Equal only for equal fields, and valid UTF-8 if they are.
    std::string_view spelledFields() {
        m_raw.clear();
        for (const Field& field : m_fields)
            m_raw.append(std::to_string(field.text().size()))
                .append(1, char('a' + int(field.kind())))
                .append(field.text());
        return m_raw;
    }

    StagedReader m_staged;
    QStringList m_headers;
    size_t m_kind = 0;
    qint64 m_done = 0;
    std::vector<Value> m_values;
    std::vector<Field> m_fields;
    std::string m_raw;
};

class NoRows : public RowCursor {
public:
    explicit NoRows(QStringList headers) : m_headers(std::move(headers)) {}

    QStringList columns() const override { return m_headers; }
    bool next(std::vector<Value>&) override { return false; }

private:
    QStringList m_headers;
};

class RecordRows : public RowCursor {
public:
    RecordRows(Reader& reader, const Job& job) : m_reader(reader), m_job(job), m_headers(reader.headers()) {}

    QStringList columns() const override { return m_headers; }

    bool next(std::vector<Value>& row) override {
        if (m_next == m_batch.size()) {
            m_job.advance(Text::tr("Writing the delta"), m_reader.recordCount(), 0);
            m_next = 0;
            if (!m_reader.readBatch(m_batch))
                return false;
        }
        const RecordView record = m_batch[m_next++];
        row.clear();
        for (const Field& field : record.fields)
            row.push_back(Value::ofText(field.text()));
        const auto width = size_t(m_headers.size());
        if (record.shapeFault == Fault::None)
            row.resize(width);
        else if (row.size() == width)
            row.push_back(Value::ofText("malformed"));
        return true;
    }

private:
    Reader& m_reader;
    const Job& m_job;
    QStringList m_headers;
    Batch m_batch;
    size_t m_next = 0;
};

} // namespace

void encodeRecordTraits(const RecordView& record, Fault fault, ByteWriter& out) {
    out.putByte(uint8_t(fault));
    out.putString(fault == Fault::None ? std::string_view() : record.raw);
    for (const Field& field : record.fields)
        out.putByte(uint8_t(field.kind()));
}

std::unique_ptr<Reader> openDelta(const QString& stagedFile, const QStringList& headers) {
    for (const QString& header : headers) {
        if (comparableHeader(header) == deltaStatusHeader)
            fail(ErrorKind::Input, {},
                 Text::tr("The new file has the header %1, so it is a delta already.").arg(quoted(header)));
    }
    return std::make_unique<DeltaReader>(stagedFile, headers);
}

void writeAsCsv(Reader& reader, const QString& path, const Job& job) {
    RecordRows rows(reader, job);
    runFormatter(*makeCsvFormatter({}), rows, FileSink(path), WriteMode::Overwrite);
}

void writeEmptyDelta(const QStringList& headers, const QString& path) {
    NoRows rows(headers + QStringList{deltaStatusHeader});
    runFormatter(*makeCsvFormatter({}), rows, FileSink(path), WriteMode::Overwrite);
}

void writeStatistics(const DiffStatistics& statistics, const QString& path) {
    QStringList numbers;
    for (const qint64 number :
         {statistics.oldRows, statistics.newRows, statistics.added, statistics.updated, statistics.deleted})
        numbers << QString::number(number);
    saveWholeFile(path, "old,new,added,updated,deleted\n" + numbers.join(',').toUtf8() + '\n');
}

DiffStatistics readStatistics(const QString& path) {
    const std::optional<Record> row = openSourceFile({path, {{"type", "csv"}}}).reader->read();
    const auto number = [&](size_t index) {
        bool isNumber = false;
        const qint64 count = row ? toQString(row->field(index).text()).toLongLong(&isNumber) : 0;
        if (!isNumber || count < 0)
            fail(ErrorKind::Environment, path, Text::tr("The statistics must be a header and a row of five counts."));
        return count;
    };
    return {number(0), number(1), number(2), number(3), number(4)};
}

} // namespace studio
