#include "core/infer/table_sample.h"

#include "core/target/stager.h"

#include <QRegularExpression>

namespace studio {

namespace {

std::optional<TableSample> sampleTable(Stager& stager, const QString& name, const Job& job) {
    constexpr qsizetype mostCells = 200'000;
    auto description = stager.describeTable(name);
    if (!description)
        return std::nullopt;
    TableSample sample{name, std::move(*description)};
    const std::vector<DescribedColumn>& columns = sample.description.columns;
    sample.values.resize(std::ssize(columns));
    // Suggestions can do without what this user may not read.
    attempt([&] { sample.uniqueKeys = stager.openTable({.table = name})->uniqueKeys(); });
    attempt([&] {
        QStringList names;
        std::ranges::transform(columns, std::back_inserter(names), &DescribedColumn::name);
        const auto rows =
            stager.query("SELECT " + quoteNames(names, stager.dialect()) + " FROM " + sample.description.sqlName +
                         " LIMIT " + QString::number(mostCells / std::max<qsizetype>(10, names.size())));
        for (std::vector<Value> row; rows->next(row);) {
            for (size_t index = 0; index < row.size(); ++index)
                sample.values[qsizetype(index)].add(row[index].toQString());
        }
    });
    job.stopIfCancelled();
    return sample;
}

// A foreign key knows its parent by an identity, which may be spelled unlike any "table".
QString tableWithIdentity(Stager& stager, const QString& identity) {
    for (const QString& name : stager.tableNames()) {
        if (identity.contains(name.section('.', -1), Qt::CaseInsensitive) &&
            attempt([&] { return stager.openTable({.table = name})->identity(); }).value_or(QString()) == identity)
            return name;
    }
    return {};
}

QList<ParentLink> linksOfTable(Stager& stager, const QString& table, const Job& job) {
    QList<ParentLink> links;
    for (const ForeignKey& key : attempt([&] {
                                     return stager.openTable({.table = table})->foreignKeys();
                                 }).value_or(std::vector<ForeignKey>())) {
        const QString name = key.columns.size() == 1 ? tableWithIdentity(stager, key.parent) : QString();
        if (auto parent = name.isEmpty() ? std::nullopt : sampleTable(stager, name, job))
            links << ParentLink{key.columns.front(), key.parentColumns.value(0), std::move(*parent)};
    }
    job.stopIfCancelled();
    return links;
}

} // namespace

void ValueSample::add(const QString& text) {
    constexpr qsizetype mostExamples = 3;
    constexpr qsizetype longestValue = 100;
    static const QRegularExpression needlessZeros(R"(\A(-?\d+)(?:[.,]0*|[.,](\d*?)0*)\z)");
    static const QRegularExpression commonplace(R"(\A(-?\d{1,3}|true|false|yes|no|y|n)\z)");
    const QString shown = text.left(longestValue).simplified();
    QString value = shown.toCaseFolded();
    if (const auto number = needlessZeros.match(value); number.hasMatch())
        value = number.captured(2).isEmpty() ? number.captured(1) : number.captured(1) + '.' + number.captured(2);
    if (value.isEmpty() || m_values.contains(value))
        return;
    m_values.insert(value);
    m_isDistinctive = m_isDistinctive || !value.contains(commonplace);
    if (m_examples.size() < mostExamples)
        m_examples << shown;
}

double ValueSample::shareIn(const ValueSample& other) const {
    const auto shared =
        std::ranges::count_if(m_values, [&](const QString& one) { return other.m_values.contains(one); });
    return shared == 0 ? 0 : double(shared) / double(size());
}

const DescribedColumn* TableSample::column(const QString& columnName) const {
    const auto found = std::ranges::find_if(description.columns, [&](const DescribedColumn& one) {
        return one.name.compare(columnName, Qt::CaseInsensitive) == 0;
    });
    return found == description.columns.end() ? nullptr : &*found;
}

const ParentLink* TargetSample::linkOf(const QString& column) const {
    const auto found = std::ranges::find_if(
        links, [&](const ParentLink& one) { return one.column.compare(column, Qt::CaseInsensitive) == 0; });
    return found == links.end() ? nullptr : &*found;
}

std::optional<TargetSample> sampleTarget(const Connection& connection, const QString& table, const Job& job) {
    const auto stager = connection.open(job);
    auto sample = sampleTable(*stager, table, job);
    if (!sample)
        return std::nullopt;
    return TargetSample{std::move(*sample), linksOfTable(*stager, table, job)};
}

QList<ParentLink> parentLinksOf(const Connection& connection, const QString& table, const Job& job) {
    const auto stager = connection.open(job);
    return stager->describeTable(table) ? linksOfTable(*stager, table, job) : QList<ParentLink>();
}

} // namespace studio
