// The texts that a workbook's cells refer to by number, unpacked only as far as they are asked for.
#pragma once

#include "core/base/arena.h"
#include "core/read/xlsx/xlsx_part.h"

#include <deque>

namespace studio {

// The text of a shared or inline string: its runs joined, without their phonetic guides.
class RichText {
public:
    void open(std::string_view element);
    void close(std::string_view element);
    void add(std::string_view piece);
    void clear() { m_text.clear(); }
    size_t size() const { return m_text.size(); }
    std::string_view finish();

private:
    std::string m_text;
    bool m_isInText = false;
    bool m_isInGuide = false;
};

class SharedStrings : private XmlEvents {
public:
    SharedStrings(std::shared_ptr<ByteSource> part, const QString& path) : m_part(std::move(part), path, *this) {}

    // Null if there are not that many.
    std::optional<std::string_view> at(size_t index);
    // Reads the rest, since only its end proves the part undamaged.
    void finish();

private:
    void open(std::string_view name, XmlAttributes attributes) override;
    void close(std::string_view name) override;
    void text(std::string_view piece) override;
    bool advance();

    XlsxPart m_part;
    RichText m_current;
    Arena m_texts;
    std::deque<std::string_view> m_strings;
};

} // namespace studio
