// What JSON and XML share: records whose fields have names, and no header that lists them.
#pragma once

#include "core/read/empty_stretch.h"
#include "core/read/record_builder.h"
#include "core/read/source_file.h"

#include <unordered_map>

namespace studio {

// Learns the names as it meets them, unless it was given them.
class TreeReader : public FileReader {
public:
    QStringList headers() const override { return m_headers; }
    void useHeaders(const QStringList& headers);
    // Without those that are always empty and only hold others, such as price beside price.amount.
    QStringList usefulHeaders(const QList<QStringList>& wanted) const;
    // False while the file has shown no place for records, not even an empty one.
    virtual bool hasFoundRecords() const = 0;

protected:
    explicit TreeReader(const QString& path);

    // What a field that comes twice in one record does.
    enum class Repeats { AreAFault, MakeAList };

    void startRecord(qint64 line);
    void putField(const std::string& name, std::string_view text, FieldKind kind, Repeats repeats);
    // Adds the record, unless all its fields are empty.
    void endRecord(Batch& batch);
    // A bad row that keeps the text after its last field.
    void addUnparsable(std::string_view text, qint64 line, Batch& batch);
    QString placeOfRecord() const { return placeInFile(path(), m_recordLine); }

private:
    std::optional<size_t> columnOf(const std::string& name);
    void addToList(size_t column, std::string_view text);

    QStringList m_headers;
    std::unordered_map<std::string, size_t> m_columns;
    std::vector<bool> m_hasValues;
    bool m_isLearning = true;

    EmptyStretch m_emptyRecords;
    RecordBuilder m_record;
    qint64 m_recordLine = 0;
    bool m_isRecordEmpty = true;
    std::string m_repeatedName;
    std::vector<size_t> m_listColumns;
    std::string m_item;
};

// One file, as its format reads it.
struct TreeFile {
    std::function<std::unique_ptr<TreeReader>(const QString& records)> open;
    // The likeliest first. It may stop once one has that many records; 0 is no bound.
    std::function<QList<RepeatingPath>(qint64 enoughRecords)> findPaths;
};

// Chooses "records" unless it is set, and reads ahead to learn the headers.
SourceFile openTreeFile(const TreeFile& file, const OpenRequest& request, const QJsonObject& settings);

} // namespace studio
