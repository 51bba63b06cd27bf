#include "core/read/json/json_reader.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/limits.h"

namespace studio {

JsonReader::JsonReader(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout,
                       const QString& records, size_t chunkSize)
    : TreeReader(path), m_parser(std::move(text), path, layout, chunkSize, *this), m_layout(layout),
      m_records(records.toStdString()), m_chunkSize(chunkSize) {}

bool JsonReader::fill(Batch& batch) {
    m_batch = &batch;
    for (size_t bytes = 0; bytes + batch.fields.size() < m_chunkSize;) {
        const size_t sizeBefore = batch.size();
        const qint64 foundBefore = m_recordsFound;
        const auto step = m_parser.advance();
        if (!step)
            return false;
        bytes += step->text.size() + 1;
        if (m_recordBytes)
            *m_recordBytes += step->text.size() + 1;
        if (m_recordBytes > maxRecordBytes)
            failAsRecordTooLong(placeOfRecord());
        const bool lacksRecords =
            m_layout == JsonParser::Layout::Lines && m_recordsFound == foundBefore && !trimmed(step->text).empty();
        if (step->isBrokenLine || lacksRecords) {
            batch.entries.resize(sizeBefore);
            m_levels.clear();
            m_recordBytes.reset();
            addUnparsable(step->text, currentLine(), batch);
        }
    }
    return true;
}

JsonReader::Role JsonReader::roleOfNext(bool isArray) {
    switch (parentRole()) {
    case Role::Wrapper:
        if (m_levels.empty())
            m_outerName.clear();
        if (m_outerName != m_records)
            return isArray ? Role::Ignored : Role::Wrapper;
        ++m_recordsFound;
        return isArray ? Role::List : Role::Record;
    case Role::List: return isArray ? Role::Verbatim : Role::Record;
    case Role::Record:
    case Role::Nested: return isArray ? Role::Verbatim : Role::Nested;
    default: return parentRole();
    }
}

void JsonReader::open(bool isArray) {
    const Role role = roleOfNext(isArray);
    if (role == Role::Record) {
        startRecord(currentLine());
        m_recordBytes = 0;
        m_fieldName.clear();
    } else if (role == Role::Nested) {
        m_fieldName += '.';
    } else if (role == Role::Wrapper && !m_levels.empty()) {
        m_outerName += '.';
    } else if (role == Role::Verbatim) {
        if (parentRole() != Role::Verbatim) {
            m_verbatim.clear();
            m_verbatimLine = currentLine();
        }
        addVerbatim(isArray ? "[" : "{", false);
    }
    m_levels.push_back({role, role == Role::Wrapper ? m_outerName.size() : m_fieldName.size()});
}

void JsonReader::close(bool isArray) {
    const Role role = parentRole();
    m_levels.pop_back();
    if (role == Role::Record) {
        endRecord(*m_batch);
        m_recordBytes.reset();
    } else if (role == Role::Verbatim) {
        m_verbatim += isArray ? ']' : '}';
        if (parentRole() != Role::Verbatim)
            takeValue(m_verbatim, FieldKind::Text, m_verbatimLine);
    }
}

void JsonReader::key(std::string_view text) {
    const Level& level = m_levels.back();
    if (level.role == Role::Verbatim) {
        addVerbatim(text, true);
        m_verbatim += ':';
    } else if (level.role != Role::Ignored) {
        (level.role == Role::Wrapper ? m_outerName : m_fieldName).erase(level.nameSize).append(text);
    }
}

void JsonReader::scalar(std::string_view text, JsonScalar kind) {
    if (parentRole() == Role::Verbatim)
        addVerbatim(text, kind == JsonScalar::String);
    else
        takeValue(kind == JsonScalar::Null ? "" : text,
                  kind == JsonScalar::Number ? FieldKind::Number : FieldKind::Text, currentLine());
}

void JsonReader::addVerbatim(std::string_view text, bool isString) {
    if (!m_verbatim.empty() && std::string_view("[{:").find(m_verbatim.back()) == std::string_view::npos)
        m_verbatim += ',';
    // Invalid bytes are kept, so that they make a bad row.
    if (isString && isValidUtf8(text))
        appendJsonString(m_verbatim, text);
    else
        m_verbatim += text;
    if (m_verbatim.size() > maxRecordBytes)
        failAsRecordTooLong(placeInFile(path(), m_verbatimLine));
}

void JsonReader::takeValue(std::string_view text, FieldKind kind, qint64 line) {
    const Role role = parentRole();
    if (role == Role::Record || role == Role::Nested)
        putField(m_fieldName, text, kind, Repeats::AreAFault);
    else if (role == Role::List && !text.empty())
        addUnparsable(text, line, *m_batch);
    else if (m_levels.empty() && m_layout == JsonParser::Layout::Document)
        fail(ErrorKind::Input, placeInFile(path(), line),
             Text::tr("%1 is neither an object nor an array.").arg(quoted(toQString(text))));
}

} // namespace studio
