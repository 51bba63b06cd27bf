// Adds the fields of enclosing records, such as ../id, to the records of a JSON or XML file.
#pragma once

#include "core/read/tree/tree_reader.h"

#include <map>

namespace studio {

// "../../batch" is the field batch, two steps outwards.
struct OuterField {
    int steps = 0; // 0 for a field of the record itself
    QString name;

    static OuterField of(const QString& header);
    QString header() const { return QString("../").repeated(steps) + name; }
};

// A field may stand after any number of records, so those are not held back for it. Instead, one more pass over the
// file runs ahead for each depth, and has only the wanted fields of one enclosing record at hand.
class EnclosedReader : public Reader {
public:
    // `records` must have been given its headers. These follow them.
    EnclosedReader(std::unique_ptr<TreeReader> records, const QString& path, TreeOpener open,
                   const QStringList& outerHeaders);

    QStringList headers() const override { return Reader::headers() + m_outerHeaders; }
    // Those that the passes have met, up to the records that were read.
    QStringList metHeaders() const;

protected:
    bool fill(Batch& batch) override;

private:
    // The headers that go equally far outwards.
    struct Group {
        int steps = 0;
        QStringList names;
        std::vector<size_t> columns;
    };
    struct Scout {
        std::unique_ptr<TreeReader> reader;
        std::optional<Record> current;
        qint64 askedNumber = 0;
        bool hasEnded = false;
    };

    const Record* enclosingRecord(size_t group, TreePlace place);
    void addRecord(size_t index, Batch& batch);

    TreeReader& m_records;
    QString m_path;
    TreeOpener m_open;
    QStringList m_outerHeaders;
    size_t m_ownWidth;
    std::vector<Group> m_groups;
    std::map<std::pair<size_t, int>, Scout> m_scouts; // by group and depth
    Batch m_own;
    size_t m_next = 0;
    RecordBuilder m_record;
};

} // namespace studio
