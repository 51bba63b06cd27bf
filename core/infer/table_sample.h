// An existing table with some of its values, and the tables that its foreign keys lead to.
#pragma once

#include "core/target/connection.h"
#include "core/target/table_description.h"

#include <QSet>

namespace studio {

// Distinct values, which are equal whatever their letter case or the spelling of a number.
class ValueSample {
public:
    void add(const QString& text);
    qsizetype size() const { return m_values.size(); }
    // The first few, as they were written.
    const QStringList& examples() const { return m_examples; }
    // The part of them that the other has too, from 0 to 1.
    double shareIn(const ValueSample& other) const;
    // Any two columns of small counts or of yes and no have values in common.
    bool isDistinctive() const { return m_isDistinctive; }

private:
    QSet<QString> m_values;
    QStringList m_examples;
    bool m_isDistinctive = false;
};

struct TableSample {
    QString name; // as a definition writes it
    TableDescription description;
    QList<QStringList> uniqueKeys;
    QList<ValueSample> values; // for each column

    const DescribedColumn* column(const QString& columnName) const;
};

// A foreign key of one column.
struct ParentLink {
    QString column;
    QString take;
    TableSample parent;
};

struct TargetSample {
    TableSample table;
    QList<ParentLink> links;

    const ParentLink* linkOf(const QString& column) const;
};

// Both only read, and are empty if there is no such table.
std::optional<TargetSample> sampleTarget(const Connection& connection, const QString& table, const Job& job);
QList<ParentLink> parentLinksOf(const Connection& connection, const QString& table, const Job& job);

} // namespace studio
