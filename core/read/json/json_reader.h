// Makes a record of each object at one path of a JSON file, or of each object at its top level.
#pragma once

#include "core/read/json/json_parser.h"
#include "core/read/tree/outline.h"
#include "core/read/tree/tree_reader.h"

namespace studio {

class JsonReader : public TreeReader, private JsonEvents {
public:
    JsonReader(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout, const TreePass& pass,
               size_t chunkSize);

    bool hasFoundRecords() const override {
        return m_recordsFound > 0 || m_records.empty() || (m_passagesFound > 0 && !m_hasParents);
    }

protected:
    bool fill(Batch& batch) override;
    qint64 currentLine() const override { return m_parser.line(); }

private:
    // What an open object or array is to the records. A passage is an array on the way to them.
    enum class Role { Wrapper, Passage, Ignored, List, Record, Nested, Verbatim };
    struct Level {
        Role role;
        size_t nameSize;                 // of the dotted name before this level's keys
        std::optional<size_t> textStart; // in m_verbatim, if it is a field as a whole
    };

    void open(bool isArray) override;
    void close(bool isArray) override;
    void key(std::string_view text) override;
    void scalar(std::string_view text, JsonScalar kind) override;

    Role parentRole() const { return m_levels.empty() ? Role::Wrapper : m_levels.back().role; }
    Role roleOutsideRecords(bool isArray);
    Role roleInRecord(bool isArray, bool isWanted, bool holdsWanted) const;
    bool standsForRecords(Role parent) const;
    bool parseChunk(Batch& batch);
    bool lacksRecords(std::string_view line, qint64 foundBefore) const;
    void addVerbatim(std::string_view text, bool isString);
    void takeValue(std::string_view text, FieldKind kind, qint64 line);

    JsonParser m_parser;
    JsonParser::Layout m_layout;
    std::string m_records;
    size_t m_chunkSize;
    std::optional<Error> m_cut;
    bool m_wantsOuterFields;
    qint64 m_recordsFound = 0;
    qint64 m_passagesFound = 0;
    bool m_hasParents = false;           // objects in a passage
    std::optional<size_t> m_recordBytes; // of the record that is open
    Batch* m_batch = nullptr;
    std::vector<Level> m_levels;
    std::string m_outerName;
    std::string m_fieldName;
    std::string m_verbatim; // an array or a wanted object inside a record, as JSON
    int m_openTexts = 0;
    qint64 m_verbatimLine = 0;
};

// The arrays of objects that a dotted path can reach, the longest first. The top level is the empty path.
QList<RepeatingPath> findJsonPaths(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout,
                                   qint64 enoughRecords);

Outline outlineJson(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout);

} // namespace studio
