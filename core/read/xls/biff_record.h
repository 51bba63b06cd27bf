// One record of an .xls, read from its front and on through the records that continue it ([MS-XLS] 2.1.4).
#pragma once

#include "core/base/error.h"

#include <QtEndian>
#include <string_view>

namespace studio {

enum class BiffType : uint16_t {
    Formula = 0x0006,
    End = 0x000A,
    DateMode = 0x0022,
    Password = 0x002F,
    Continue = 0x003C,
    CodePage = 0x0042,
    Author = 0x005C,
    Sheet = 0x0085,
    PackedNumbers = 0x00BD,
    RichLabel = 0x00D6,
    CellFormat = 0x00E0,
    Merges = 0x00E5,
    SharedStrings = 0x00FC,
    SharedLabel = 0x00FD,
    CalculatedBy = 0x01C1,
    Number = 0x0203,
    Label = 0x0204,
    BooleanOrError = 0x0205,
    Excel3Formula = 0x0206,
    FormulaText = 0x0207,
    Row = 0x0208,
    PackedNumber = 0x027E,
    Excel4Formula = 0x0406,
    NumberFormat = 0x041E,
    SharedFormula = 0x04BC,
    Begin = 0x0809,
};

[[noreturn]] void failAsDamagedXls(const QString& path);

// Whatever would read past its end fails. The stream and the path outlive it.
class BiffRecord {
public:
    BiffRecord(std::string_view stream, size_t offset, const QString& path);

    BiffType type() const { return m_type; }
    size_t offset() const { return m_offset; }
    BiffRecord next() const { return {m_stream, m_end, *m_path}; }
    // Without those that continue it.
    size_t bytesLeft() const { return m_end - m_position; }
    // With them.
    bool hasEnded() const { return bytesLeft() == 0 && !isContinued(); }

    template <class Number>
    Number take() {
        return qFromLittleEndian<Number>(takeWhole(sizeof(Number)).data());
    }
    void skip(size_t count);
    std::string takeBytes(size_t count);
    // Of Excel 97 and later, after its length. As UTF-8, which is invalid if the text was.
    std::string takeUnicode(size_t length);

private:
    bool isContinued() const;
    void enterContinuation();
    std::string_view takeWhole(size_t count);
    std::string_view takeUpTo(size_t count);

    std::string_view m_stream;
    const QString* m_path;
    size_t m_offset;
    size_t m_position = 0;
    size_t m_end = 0;
    BiffType m_type = BiffType::End;
};

} // namespace studio
