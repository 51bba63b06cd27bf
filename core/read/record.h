// Records as views into a batch's reused buffers.
#pragma once

#include "core/base/arena.h"
#include "core/base/bytes.h"

#include <QStringList>

#include <span>

namespace studio {

enum class FieldKind : uint8_t {
    Text,
    Number,  // typed by its format: a point is its separator, whatever the settings say
    Date,    // typed by its format, and spelled 2026-03-04 13:05:00
    Error,   // a workbook's #N/A and the like
    TwoWay,  // 1.234 in an export, which no longer shows whether it was a number or text with a thousands point
    Percent, // a Number that its cell shows as a percentage: 0.15 for 15%
    Code,    // a whole number as its cell shows it, with marks among its digits: 02134-1234
};

inline bool isTypedNumber(FieldKind kind) {
    return kind == FieldKind::Number || kind == FieldKind::Percent;
}

// The error of a formula that has no result yet.
constexpr std::string_view uncalculatedCell = "#UNCALCULATED";

class Field {
public:
    Field() = default;
    Field(std::string_view text, FieldKind kind = FieldKind::Text)
        : m_data(text.data()), m_size(uint32_t(text.size())), m_kind(kind) {}

    std::string_view text() const { return {m_data, m_size}; }
    FieldKind kind() const { return m_kind; }

private:
    const char* m_data = nullptr;
    uint32_t m_size = 0;
    FieldKind m_kind = FieldKind::Text;
};

bool isEmptyRow(std::span<const Field> fields);

enum class Fault : uint8_t {
    None,
    TooFewFields,
    TooManyFields,
    StrayQuote,
    InvalidBytes,
    Unparsable,
    RepeatedField,
    CutCharacter,
    LostCharacter,
    ExportNotInUtf8,
};

struct RecordView {
    std::span<const Field> fields; // may be fewer than the headers
    // Under one header and format, equal bytes here mean equal fields. The baseline keeps their hash.
    std::string_view raw;
    qint64 line = 0; // with its piece: see piece.h
    Fault shapeFault = Fault::None;
    bool isHidden = false; // in its sheet, and nothing says to read such rows

    Field field(size_t index) const { return index < fields.size() ? fields[index] : Field(); }
    // Checks the bytes on each call, so that a skipped record never pays for it.
    Fault fault() const;
    QStringList texts() const;
};

struct FaultText {
    QString reason;
    QString cause; // the reason without its particulars
};

FaultText describeFault(const RecordView& record, qsizetype headerCount);

class Batch {
public:
    struct Entry {
        size_t firstField = 0;
        size_t fieldCount = 0;
        std::string_view raw;
        qint64 line = 0;
        Fault fault = Fault::None;
        bool isHidden = false;
        bool isPassedOver = false; // it has only a line; see Reader::mayPassOver()
    };

    size_t size() const { return entries.size(); }
    RecordView operator[](size_t index) const {
        const Entry& entry = entries[index];
        return {
            {fields.data() + entry.firstField, entry.fieldCount}, entry.raw, entry.line, entry.fault, entry.isHidden};
    }
    void clear();
    void appendCopy(const RecordView& record);

    std::vector<Entry> entries;
    std::vector<Field> fields;
    ByteWriter bytes; // as read from the file
    Arena arena;      // text that had to be rewritten
};

struct FieldLineage {
    int index = 0;
    QString name;
};

struct Lineage {
    QString file;
    qint64 line = 0;
    qint64 recordNumber = 0; // from 0
    QList<FieldLineage> fields;
};

// Keeps its batch alive, so it can be held, or pushed back, for as long as needed.
class Record : public RecordView {
public:
    Record(std::shared_ptr<const Batch> batch, size_t index) : RecordView((*batch)[index]), m_batch(std::move(batch)) {}
    static Record of(const QStringList& texts, qint64 line = 0);

    std::shared_ptr<const Lineage> lineage; // set while the reader saves lineage

private:
    std::shared_ptr<const Batch> m_batch;
};

} // namespace studio
