// Adds up a file's records, and compares the result with the figures that its supplier states.
#pragma once

#include "core/read/source_file.h"
#include "core/transform/value_converter.h"

#include <map>

namespace studio {

// Exact, however many numbers there are and however long.
class ExactSum {
public:
    void add(const Decimal& number);
    void add(const ExactSum& other);
    Decimal total() const;

private:
    std::map<int, int64_t> m_places; // by power of ten; nothing is carried until the end
};

// For one thread. It sees every record as the file has it, before any rule.
class RecordTotals {
public:
    RecordTotals(const FilePlan& file, const QStringList& headers, ValueRules rules);

    void add(const Batch& batch);
    void add(const RecordTotals& other);
    // A sentence for each figure that is missing or differs. The file has been read through.
    QStringList misses(const OpenRequest& request, const SourceFile& source, const QString& name) const;

private:
    struct Summed {
        const ControlTotal* total;
        std::optional<ValueConverter> cleaner; // null for a count
        size_t field = 0;
        ExactSum sum;
        qint64 unreadable = 0;
    };

    QString missOf(const Summed& summed, const QString& stated) const;

    ValueRules m_rules;
    std::vector<Summed> m_summed;
    qint64 m_records = 0;
    Decimal m_number;
};

} // namespace studio
