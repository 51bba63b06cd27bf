#include "core/read/json/json_reader.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/tree/cut_off.h"
#include "core/read/tree/enclosed_reader.h"

namespace studio {

JsonReader::JsonReader(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout,
                       const TreePass& pass, size_t chunkSize)
    : TreeReader(path, pass), m_parser(std::move(text), path, layout, chunkSize, *this), m_layout(layout),
      m_records(pass.records.toStdString()), m_chunkSize(chunkSize),
      m_wantsOuterFields(
          std::ranges::any_of(pass.wanted, [](const QString& one) { return OuterField::of(one).steps > 0; })) {}

// The records before a cut are delivered first; the next call fails.
bool JsonReader::fill(Batch& batch) {
    if (m_cut)
        throw Failure(*m_cut);
    bool hasMore = true;
    m_cut = untilCutOff([&] { hasMore = parseChunk(batch); });
    return hasMore;
}

bool JsonReader::parseChunk(Batch& batch) {
    m_batch = &batch;
    const auto isWholeObject = [this](std::string_view line) {
        return m_layout == JsonParser::Layout::Lines && goesByMarkup() && line.starts_with('{');
    };
    const std::function passesOver = [&](std::string_view line) {
        return isWholeObject(line) && passOver(line, currentLine(), batch);
    };
    constexpr qint64 linesExpectedAtOnce = 32;
    std::array<std::string_view, linesExpectedAtOnce> nextLines;
    for (size_t bytes = 0; bytes + batch.fields.size() < m_chunkSize;) {
        const size_t sizeBefore = batch.size();
        const qint64 foundBefore = m_recordsFound + m_passagesFound;
        if (m_layout == JsonParser::Layout::Lines && goesByMarkup() && currentLine() % linesExpectedAtOnce == 0)
            expectMarkup(m_parser.lines().peek(nextLines));
        const auto step = m_parser.advance(passesOver);
        if (!step)
            return false;
        bytes += step->text.size() + 1;
        if (step->isPassedOver)
            continue;
        if (m_recordBytes)
            *m_recordBytes += step->text.size() + 1;
        if (m_recordBytes > maxRecordBytes)
            failAsRecordTooLong(placeOfRecord());
        if (step->isBrokenLine || lacksRecords(step->text, foundBefore)) {
            batch.entries.resize(sizeBefore);
            m_levels.clear();
            ascendToTop();
            m_openTexts = 0;
            m_recordBytes.reset();
            addUnparsable(step->text, currentLine(), batch);
        } else if (isWholeObject(step->text)) {
            noteMarkup(step->text, sizeBefore, batch);
        }
    }
    return true;
}

// A line that is a parent need not have children.
bool JsonReader::lacksRecords(std::string_view line, qint64 foundBefore) const {
    return m_layout == JsonParser::Layout::Lines && !goesByDepth() && m_recordsFound + m_passagesFound == foundBefore &&
           !trimmed(line).empty() && !(m_wantsOuterFields && trimmed(line).starts_with('{'));
}

JsonReader::Role JsonReader::roleOutsideRecords(bool isArray) {
    if (goesByDepth())
        return isArray ? Role::Passage : isAtRecordDepth() ? Role::Record : Role::Wrapper;
    if (m_levels.empty())
        m_outerName.clear();
    if (parentRole() == Role::Passage) {
        m_outerName.resize(m_levels.back().nameSize);
        m_hasParents = true;
        return isArray ? Role::Passage : Role::Wrapper;
    }
    if (m_outerName == m_records) {
        ++m_recordsFound;
        return isArray ? Role::List : Role::Record;
    }
    if (!isArray)
        return Role::Wrapper;
    if (!m_levels.empty() && !m_records.starts_with(m_outerName + '.'))
        return Role::Ignored;
    ++m_passagesFound;
    return Role::Passage;
}

// The keys of a wanted object may be anything, so they become fields only if one of them is wanted too.
JsonReader::Role JsonReader::roleInRecord(bool isArray, bool isWanted, bool holdsWanted) const {
    if (!isArray && holdsWanted)
        return Role::Nested;
    if (!isWanted && goesByDepth())
        return Role::Ignored;
    return isArray || isWanted ? Role::Verbatim : Role::Nested;
}

void JsonReader::open(bool isArray) {
    if (!isArray)
        descend();
    const Role parent = parentRole();
    Role role = parent;
    bool isField = false;
    if (parent == Role::Wrapper || parent == Role::Passage) {
        role = roleOutsideRecords(isArray);
    } else if (parent == Role::List) {
        role = isArray ? Role::Verbatim : Role::Record;
        isField = isArray;
    } else if (parent == Role::Record || parent == Role::Nested) {
        const WantedFields::Match wanted = findWanted(m_fieldName);
        role = roleInRecord(isArray, wanted.index.has_value(), wanted.holdsWanted);
        isField = role == Role::Verbatim || wanted.index;
    }
    if (role == Role::Record) {
        startRecord(currentLine());
        if (!goesByDepth())
            m_recordBytes = 0;
        m_fieldName.clear();
    } else if (role == Role::Nested) {
        m_fieldName += '.';
    } else if (role == Role::Wrapper && depth() > 1) {
        m_outerName += '.';
    }
    if (isField && m_openTexts++ == 0) {
        m_verbatim.clear();
        m_verbatimLine = currentLine();
    }
    if (m_openTexts > 0)
        addVerbatim(isArray ? "[" : "{", false);
    m_levels.push_back({role, role == Role::Wrapper || role == Role::Passage ? m_outerName.size() : m_fieldName.size(),
                        isField ? std::optional(m_verbatim.size() - 1) : std::nullopt});
}

void JsonReader::close(bool isArray) {
    const Level level = m_levels.back();
    m_levels.pop_back();
    if (m_openTexts > 0)
        m_verbatim += isArray ? ']' : '}';
    if (level.textStart) {
        --m_openTexts;
        if (level.role == Role::Nested)
            m_fieldName.resize(level.nameSize - 1);
        takeValue(std::string_view(m_verbatim).substr(*level.textStart), FieldKind::Text, m_verbatimLine);
    } else if (level.role == Role::Record) {
        endRecord(*m_batch);
        m_recordBytes.reset();
    }
    if (!isArray)
        ascend();
}

void JsonReader::key(std::string_view text) {
    if (m_openTexts > 0) {
        addVerbatim(text, true);
        m_verbatim += ':';
    }
    const Level& level = m_levels.back();
    if (level.role != Role::Ignored && level.role != Role::Verbatim)
        (level.role == Role::Wrapper ? m_outerName : m_fieldName).erase(level.nameSize).append(text);
}

void JsonReader::scalar(std::string_view text, JsonScalar kind) {
    if (m_openTexts > 0)
        addVerbatim(text, kind == JsonScalar::String);
    takeValue(kind == JsonScalar::Null ? "" : text, kind == JsonScalar::Number ? FieldKind::Number : FieldKind::Text,
              currentLine());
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

// Whether a value here is in the place of a record, of a parent, or of a parent's children.
bool JsonReader::standsForRecords(Role parent) const {
    return parent == Role::List || parent == Role::Passage ||
           (parent == Role::Wrapper && m_hasParents && m_outerName == m_records);
}

void JsonReader::takeValue(std::string_view text, FieldKind kind, qint64 line) {
    const Role role = parentRole();
    if (role == Role::Record || role == Role::Nested)
        putField(m_fieldName, text, kind);
    else if (!text.empty() && standsForRecords(role))
        addUnparsable(text, line, *m_batch);
    else if (m_levels.empty() && m_layout == JsonParser::Layout::Document)
        fail(ErrorKind::Input, placeInFile(path(), line),
             Text::tr("%1 is neither an object nor an array.").arg(quoted(toQString(text))));
}

} // namespace studio
