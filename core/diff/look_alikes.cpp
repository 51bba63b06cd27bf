#include "core/diff/look_alikes.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace studio {

namespace {

bool isBeyondAscii(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; });
}

} // namespace

LookAlikes::LookAlikes(const FilePlan& file, const Baseline& tablesKeys)
    : m_file(file), m_tablesKeys(tablesKeys), m_hasText(std::ranges::any_of(file.key, [&](int part) {
          return file.columns[size_t(part)].type == ColumnType::Text;
      })) {}

std::optional<Finding> LookAlikes::warningFor(std::string_view key) {
    const uint64_t look = m_hasText ? hashOfLook(key) : 0;
    if (look == 0)
        return std::nullopt;
    const auto part = std::ranges::find_if(m_parts, isBeyondAscii, &Value::text) - m_parts.begin();
    if (!m_looks) {
        m_looks.emplace();
        for (Baseline::Cursor entries(m_tablesKeys); entries.current() != nullptr; entries.advance())
            m_looks->insert(entries.current()->key == key ? 0 : hashOfLook(entries.current()->key));
    }
    if (m_looks->insert(look).second)
        return std::nullopt;
    return Finding{
        m_file.columns[size_t(m_file.key[size_t(part)])].name,
        Text::tr("This key looks like another, whose accents are encoded in another way; \"normalize\" makes them one"),
        Text::tr("looks like another key")};
}

uint64_t LookAlikes::hashOfLook(std::string_view key) {
    if (!isBeyondAscii(key))
        return 0;
    m_parts.clear();
    m_arena.clear();
    m_look.clear();
    decodeKey(key, m_parts, m_arena);
    if (std::ranges::none_of(m_parts, isBeyondAscii, &Value::text))
        return 0;
    for (const Value& part : m_parts) {
        const QByteArray composed = toQString(part.text).normalized(QString::NormalizationForm_C).toUtf8();
        encodeKeyPart(part.kind == Value::Kind::Text ? Value::ofText(viewOf(composed)) : part, m_look);
    }
    return hashOf(m_look.view()).low;
}

} // namespace studio
