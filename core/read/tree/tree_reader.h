// What JSON and XML share: records whose fields have names, and no header that lists them.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/limits.h"
#include "core/read/record_builder.h"
#include "core/read/source_file.h"
#include "core/read/tree/wanted_fields.h"

#include <array>
#include <unordered_map>

namespace studio {

// An object or element, as every pass over the file counts it.
struct TreePlace {
    int depth = 0;     // from 1; 0 is nowhere
    qint64 number = 0; // among those of its depth, from 1
};

// What one pass over the file takes for its records.
struct TreePass {
    QString records;
    QStringList wanted;
    // If set, it stands for `records`: whatever is this deep is a record of just the wanted fields, numbered in `line`.
    int depth = 0;
};

// Learns the names as it meets them, unless it was given them.
class TreeReader : public FileReader {
public:
    QStringList headers() const override { return m_headers; }
    void mayPassOver(const KnownRecords& known) override { m_known = known; }
    void useHeaders(const QStringList& headers);
    // Fails on a field that the survey did not meet, and on a value in one that it dropped as useless.
    void refuseLateFields(const QStringList& surveyed);
    // Without those that are always empty and only hold others, such as price beside price.amount.
    QStringList usefulHeaders(const QList<QStringList>& wanted) const;
    // False while the file has shown no place for records, not even an empty one.
    virtual bool hasFoundRecords() const = 0;
    // When it goes by depth: whether a record up to this number had the field, even an empty one.
    bool hasMet(size_t column, qint64 number) const { return m_columnFacts[column].firstMet <= number; }

    // Each is a number of steps outwards from a record. enclosure() then answers for them.
    void trackEnclosures(std::vector<int> steps) { m_trackedSteps = std::move(steps); }
    // For a record of the latest batch, and an index into the steps.
    TreePlace enclosure(size_t record, size_t step) const {
        return m_enclosures[record * m_trackedSteps.size() + step];
    }

protected:
    TreeReader(const QString& path, const TreePass& pass);

    // For every object or element, inside records too.
    void descend() { ++m_counts[size_t(++m_depth)]; }
    void ascend() { --m_depth; }
    void ascendToTop() { m_depth = 0; }
    int depth() const { return m_depth; }
    bool goesByDepth() const { return m_recordDepth > 0; }
    bool isAtRecordDepth() const { return m_depth == m_recordDepth; }

    WantedFields::Match findWanted(const std::string& name) { return m_wanted.find(name); }

    bool goesByMarkup() const { return m_known.has != nullptr; }
    void expectMarkup(std::span<const std::string_view> markups) const { m_known.expect(markups); }
    // For markup that stands for the same records wherever it is. Returns whether it added a known one.
    bool passOver(std::string_view markup, qint64 line, Batch& batch);
    // If the markup gave exactly one record since the batch had that size, it is what that record is known by.
    void noteMarkup(std::string_view markup, size_t sizeBefore, Batch& batch);

    void startRecord(qint64 line);
    // A second, different value makes a bad row.
    void putField(const std::string& name, std::string_view text, FieldKind kind);
    // A field with any position but 0 becomes a list. Returns the column, if this is its first value.
    std::optional<size_t> putInList(const std::string& name, std::string_view text, size_t position);
    // Fills a field up with nulls.
    void padList(size_t column, size_t size);
    // Adds the record, unless all its fields are empty. It comes before the record's ascend().
    void endRecord(Batch& batch);
    // A bad row that keeps the text after its last field.
    void addUnparsable(std::string_view text, qint64 line, Batch& batch);
    QString placeOfRecord() const { return placeInFile(path(), m_recordLine); }

private:
    struct ColumnFacts {
        qint64 firstMet = std::numeric_limits<qint64>::max();
        bool hasValues = false;
        size_t listSize = 0; // in the open record; 0 while it is no list
    };

    std::optional<size_t> columnOf(const std::string& name);
    std::optional<size_t> columnForValue(const std::string& name, std::string_view text);
    void extendList(size_t column, size_t nullsUpTo, std::optional<std::string_view> text);
    void noteEnclosures(const Batch& batch, int recordDepth);

    QStringList m_headers;
    std::unordered_map<std::string, size_t> m_columns;
    std::vector<ColumnFacts> m_columnFacts;
    bool m_isLearning = true;
    std::optional<QSet<QString>> m_surveyed;
    WantedFields m_wanted;
    KnownRecords m_known;

    int m_recordDepth;
    int m_depth = 0;
    std::array<qint64, maxNesting + 2> m_counts{}; // by depth
    std::vector<int> m_trackedSteps;
    std::vector<TreePlace> m_enclosures;

    EmptyStretch m_emptyRecords;
    RecordBuilder m_record;
    qint64 m_recordLine = 0;
    bool m_isRecordEmpty = true;
    std::string m_repeatedName;
    std::string m_item;
};

// It may be called after the file was opened, so it must own what it uses.
using TreeOpener = std::function<std::unique_ptr<TreeReader>(const TreePass& pass)>;

// One file, as its format reads it.
struct TreeFile {
    TreeOpener open;
    // The likeliest first. It may stop once one has that many records; 0 is no bound.
    std::function<QList<RepeatingPath>(qint64 enoughRecords)> findPaths;
};

// Chooses "records" unless it is set, and reads ahead to learn the headers.
SourceFile openTreeFile(const TreeFile& file, const OpenRequest& request, const QJsonObject& settings);

} // namespace studio
