#include "core/target/cascades.h"

#include <deque>
#include <map>
#include <set>

namespace studio {
namespace {

// SQLite nests an expression 1,000 deep at most.
constexpr size_t alternativesPerQuery = 200;
// No name can hold it.
constexpr QChar valueMark(0);

bool overlap(const QStringList& some, const QStringList& others) {
    return std::ranges::any_of(some, [&](const QString& name) { return others.contains(name, Qt::CaseInsensitive); });
}

std::string bytesOfRow(Values row) {
    ByteWriter bytes;
    encodeRow(row, bytes);
    return std::string(bytes.view());
}

// In its queries, p is a parent and c is its child.
class CascadeSearch {
public:
    CascadeSearch(const LinkedTables& tables, QString table) : m_tables(tables), m_table(std::move(table)) {}

    void start(const TableShape& shape, Write write, Values cells) {
        const QStringList names = shape.columnNames();
        for (const ForeignKey& key : m_tables.keys) {
            if (!reacts(key, m_table, write, names))
                continue;
            std::vector<int> parts = shape.key;
            QStringList rewritten;
            for (int column = 0; write == Write::Update && column < names.size(); ++column) {
                if (!shape.isKey(size_t(column)) && overlap({names[column]}, key.parentColumns)) {
                    parts.push_back(column);
                    rewritten << names[column];
                }
            }
            if (write == Write::Update && rewritten.isEmpty())
                continue;
            std::vector<Value> values;
            for (size_t first = 0; first < cells.size(); first += shape.columns.size()) {
                for (const int part : parts)
                    values.push_back(cells[first + size_t(part)]);
            }
            const QString changes = rewritten.isEmpty() ? "" : " AND (" + parentHas(rewritten) + ") IS NOT TRUE";
            enqueue(key, write, 'p', {key.sqlParent + " p", parentHas(shape.keyNames()) + changes, values});
        }
    }

    std::vector<Cascade> finish() {
        for (; !m_waiting.empty(); m_waiting.pop_front())
            follow(m_waiting.front());
        std::vector<Cascade> cascades;
        for (const auto& [table, groups] : m_groups) {
            qint64 rows = 0;
            for (const auto& group : groups)
                rows += group.second;
            cascades.push_back({table, rows});
        }
        for (const QString& table : m_unreadable)
            cascades.push_back({table, std::nullopt});
        return cascades;
    }

private:
    // Those that meet the condition with any one run of the values.
    struct Rows {
        QString from;
        QString condition;
        Values values;
    };

    // Parents that go or change, as the encoded values of the key's parent columns.
    struct Hop {
        const ForeignKey& key;
        Write write;
        std::string parents;
    };

    static bool reacts(const ForeignKey& key, const QString& table, Write write, const QStringList& columns) {
        if (key.parent != table)
            return false;
        return write == Write::Delete ? key.onDelete != ForeignKey::Action::None
                                      : key.onUpdate != ForeignKey::Action::None && overlap(columns, key.parentColumns);
    }

    QStringList qualified(char alias, QStringList names) const {
        for (QString& name : names)
            name = QChar(alias) + ('.' + m_tables.quote(name));
        return names;
    }

    QString parentHas(const QStringList& names) const {
        const QString equals = QStringLiteral(" = ") + valueMark;
        return qualified('p', names).join(equals + " AND ") + equals;
    }

    void select(const QString& what, const Rows& rows, const QString& end, const TableRows::Visit& visit) const {
        const auto width = size_t(rows.condition.count(valueMark));
        for (size_t first = 0; first < rows.values.size(); first += alternativesPerQuery * width) {
            const Values some =
                rows.values.subspan(first, std::min(alternativesPerQuery * width, rows.values.size() - first));
            const QString conditions = QStringList(qsizetype(some.size() / width), rows.condition).join(" OR ");
            m_tables.select(("SELECT " + what + " FROM " + rows.from + " WHERE " + conditions + end).split(valueMark),
                            some, visit);
        }
    }

    // Each parent is followed once, which ends any cycle.
    void enqueue(const ForeignKey& key, Write write, char alias, const Rows& parents) {
        Hop hop{key, write};
        select(qualified(alias, key.parentColumns).join(", "), parents, {}, [&](Values row) {
            const std::string bytes = bytesOfRow(row);
            if (std::ranges::none_of(row, &Value::isNull) && m_followed[{&key, write}].insert(bytes).second)
                hop.parents += bytes;
        });
        if (!hop.parents.empty())
            m_waiting.push_back(std::move(hop));
    }

    void follow(const Hop& hop) {
        const ForeignKey& key = hop.key;
        if (!key.isReadable) {
            m_unreadable.insert(key.table);
            return;
        }
        // The parent stands on the left, so that SQLite compares by its collation, as a foreign key does.
        QStringList links = qualified('p', key.parentColumns);
        const QStringList columns = qualified('c', key.columns);
        for (qsizetype part = 0; part < links.size(); ++part)
            links[part] += " = " + columns[part];
        std::vector<Value> parents;
        decodeRow(hop.parents, parents);
        const Rows children{key.sqlParent + " p JOIN " + key.sqlTable + " c ON " + links.join(" AND "),
                            parentHas(key.parentColumns), parents};
        if (key.table != m_table)
            count(key.table, children);
        const Write write = key.onDelete == ForeignKey::Action::Cascade ? hop.write : Write::Update;
        for (const ForeignKey& next : m_tables.keys) {
            if (reacts(next, key.table, write, key.columns))
                enqueue(next, write, 'c', children);
        }
    }

    // Rows that agree in all their foreign keys share their fate. Counting such groups counts a row once, however many
    // ways lead to it, and needs no primary key.
    void count(const QString& table, const Rows& children) {
        QStringList names;
        for (const ForeignKey& key : m_tables.keys) {
            if (key.table == table)
                names += key.columns;
        }
        names.removeDuplicates();
        const QString columns = qualified('c', names).join(", ");
        select("count(*), " + columns, children, " GROUP BY " + columns,
               [&](Values row) { m_groups[table][bytesOfRow(row.subspan(1))] = row.front().integer; });
    }

    const LinkedTables& m_tables;
    QString m_table;
    std::deque<Hop> m_waiting;
    std::map<std::pair<const ForeignKey*, Write>, std::set<std::string>> m_followed;
    std::map<QString, std::map<std::string, qint64>> m_groups;
    std::set<QString> m_unreadable;
};

} // namespace

std::vector<Cascade> countCascades(const LinkedTables& tables, const QString& table, const TableShape& shape,
                                   Write write, Values cells) {
    CascadeSearch search(tables, table);
    if (write != Write::Insert)
        search.start(shape, write, cells);
    return search.finish();
}

} // namespace studio
