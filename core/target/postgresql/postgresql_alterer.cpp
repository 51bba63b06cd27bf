#include "core/target/postgresql/postgresql_alterer.h"

#include "core/target/declaration.h"
#include "core/target/server/server_alterer.h"

namespace studio {

namespace {

const char* const postgreSqlUniqueIndexesSql = R"(
    SELECT coalesce(conname, ''), coalesce(pg_get_constraintdef(c.oid), pg_get_indexdef(indexrelid)), indexrelid::regclass
    FROM pg_index LEFT JOIN pg_constraint c ON conindid = indexrelid AND conrelid = indrelid AND contype IN ('p', 'u')
    WHERE indisunique AND indrelid = to_regclass(%1) ORDER BY indexrelid)";

class PostgreSqlAlterer : public ServerAlterer {
public:
    using ServerAlterer::ServerAlterer;

    QStringList retyping(const TableShape& shape, size_t column) override {
        const ServerTableFacts table = factsOf(shape.table);
        const ServerColumn* found = table.find(shape.columns[column].name);
        const QString name = m_server.quote(found != nullptr ? found->name : shape.columns[column].name);
        const QString type = m_server.declaredType(shape, column);
        return {altering(table, {"ALTER COLUMN " + name + " TYPE " + type + " USING " + name + "::" + type})};
    }

    QStringList widening(const NewKeyPart& part) override {
        const ServerTableFacts table = factsOf(part.table);
        QStringList changes{adding(part, "text")};
        QStringList later;
        for (const QStringList& index : m_server.link().rows(
                 QString(postgreSqlUniqueIndexesSql).arg(m_server.quoteText(m_server.sqlName(table))))) {
            if (!Declaration::of(index[1], m_server.dialect()).lists(part.key))
                continue;
            QString wider = withListed(index[1], part.column, m_server.dialect());
            const QString constraint = " CONSTRAINT " + m_server.quote(index[0]);
            // The catalog spells the index of a partitioned table without those of its partitions.
            if (index[0].isEmpty())
                later << "DROP INDEX " + index[2] << wider.replace(" ON ONLY ", " ON ");
            else
                changes << "DROP" + constraint << "ADD" + constraint + ' ' + wider;
        }
        return QStringList{altering(table, changes)} + later;
    }
};

} // namespace

std::unique_ptr<TableAlterer> postgreSqlAlterer(Server& server) {
    return std::make_unique<PostgreSqlAlterer>(server);
}

} // namespace studio
