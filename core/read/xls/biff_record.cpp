#include "core/read/xls/biff_record.h"

namespace studio {

namespace {

constexpr size_t biffHeaderBytes = 4;

} // namespace

void failAsDamagedXls(const QString& path) {
    fail(ErrorKind::Input, path, Text::tr("The .xls workbook is damaged or cut off. Ask for it again."));
}

BiffRecord::BiffRecord(std::string_view stream, size_t offset, const QString& path)
    : m_stream(stream), m_path(&path), m_offset(offset), m_position(offset + biffHeaderBytes) {
    if (m_position > stream.size())
        failAsDamagedXls(path);
    m_type = BiffType(qFromLittleEndian<uint16_t>(&stream[offset]));
    m_end = m_position + qFromLittleEndian<uint16_t>(&stream[offset + 2]);
    if (m_end > stream.size())
        failAsDamagedXls(path);
}

bool BiffRecord::isContinued() const {
    return m_end + biffHeaderBytes <= m_stream.size() && next().type() == BiffType::Continue;
}

void BiffRecord::enterContinuation() {
    if (!isContinued())
        failAsDamagedXls(*m_path);
    const BiffRecord continuation = next();
    m_position = continuation.m_position;
    m_end = continuation.m_end;
}

std::string_view BiffRecord::takeUpTo(size_t count) {
    while (count > 0 && bytesLeft() == 0)
        enterContinuation();
    const std::string_view bytes = m_stream.substr(m_position, std::min(count, bytesLeft()));
    m_position += bytes.size();
    return bytes;
}

std::string_view BiffRecord::takeWhole(size_t count) {
    const std::string_view bytes = takeUpTo(count);
    if (bytes.size() < count)
        failAsDamagedXls(*m_path);
    return bytes;
}

void BiffRecord::skip(size_t count) {
    while (count > 0)
        count -= takeUpTo(count).size();
}

std::string BiffRecord::takeBytes(size_t count) {
    std::string bytes;
    while (bytes.size() < count)
        bytes += takeUpTo(count - bytes.size());
    return bytes;
}

std::string BiffRecord::takeUnicode(size_t length) {
    constexpr uint8_t wide = 1, hasGuides = 4, hasRuns = 8;
    if (length == 0 && hasEnded())
        return {};
    auto flags = take<uint8_t>();
    const size_t runBytes = (flags & hasRuns) != 0 ? size_t(take<uint16_t>()) * 4 : 0;
    const size_t guideBytes = (flags & hasGuides) != 0 ? take<uint32_t>() : 0;
    QString text;
    while (size_t(text.size()) < length) {
        // Each continuation says anew how wide its characters are.
        if (bytesLeft() == 0) {
            flags = take<uint8_t>();
        } else if ((flags & wide) != 0) {
            text += QChar(take<uint16_t>());
        } else {
            const std::string_view narrow = takeUpTo(length - size_t(text.size()));
            text += QLatin1StringView(narrow.data(), qsizetype(narrow.size()));
        }
    }
    skip(runBytes + guideBytes);
    return text.toStdString() + (text.isValidUtf16() ? "" : "\xFF");
}

} // namespace studio
