#include "core/target/server/server_schema.h"

#include "core/base/text.h"
#include "core/target/unfit_table.h"

#include <QRegularExpression>

namespace studio {
namespace {

QString unquotedPart(const QString& part) {
    return part.startsWith('"') ? part.sliced(1, part.size() - 2).replace("\"\"", "\"") : part;
}

QString declarationOf(const Server& server, const TableShape& shape, size_t index) {
    server.checkName(shape.columns[index].name);
    return server.quote(shape.columns[index].name) + ' ' + server.declaredType(shape, index);
}

QStringList realKeyNames(const TableShape& shape, const ServerTableFacts& facts) {
    QStringList names;
    for (const QString& name : shape.keyNames())
        names << (facts.find(name) != nullptr ? facts.find(name)->name : name);
    return names;
}

} // namespace

ServerTableFacts inspectServerTable(Server& server, const QString& table) {
    static const QRegularExpression parts(R"(\A(?:("(?:[^"]|"")+"|[^."][^.]*)\.)?("(?:[^"]|"")+"|[^."][^.]*)\z)");
    const QRegularExpressionMatch match = parts.match(table);
    const QString schema = unquotedPart(match.captured(1));
    const QString name = match.hasMatch() ? unquotedPart(match.captured(2)) : table;
    server.checkName(name);
    return server.inspect(schema, name);
}

QString tableSettingOf(const QString& schema, const QString& name, const QString& defaultSchema) {
    const auto part = [](const QString& text) {
        return text.contains('.') || text.startsWith('"') ? quoteName(text) : text;
    };
    return schema == defaultSchema ? part(name) : part(schema) + '.' + part(name);
}

SqlSpelling serverSpelling(const Server& server, const ServerTableFacts& facts) {
    return {
        [&](const QString& name) { return server.quote(facts.find(name) != nullptr ? facts.find(name)->name : name); },
        [&](const Value& value) {
            std::string sql;
            server.appendCell(sql, value);
            return QString::fromStdString(sql);
        },
        [&](const QString& name) {
            const ServerColumn* column = facts.find(name);
            const bool isText = column != nullptr && column->kind == ServerKind::Text && !column->isUuid;
            return isText ? server.exactText(server.quote(column->name)) : QString();
        }};
}

std::optional<QString> confinementOf(Server& server, const TableShape& shape, const ServerTableFacts& facts) {
    const SqlSpelling spelling = serverSpelling(server, facts);
    if (shape.keepsVersions)
        return spelling.name(shape.columns.back().name) + " IS NULL";
    const auto isTheKey = [wanted = realKeyNames(shape, facts)](const QStringList& key) {
        return std::ranges::is_permutation(key, wanted);
    };
    if (shape.key.empty() || std::ranges::any_of(facts.uniqueKeys, isTheKey))
        return QString();
    TableShape unmarked = shape;
    unmarked.markedAt.clear();
    const QString given = unmarked.condition(spelling);
    for (const auto& [key, condition] : facts.partialKeys) {
        if (isTheKey(key) && !given.isEmpty() && server.proves(facts, given, condition))
            return '(' + condition + ')';
    }
    return std::nullopt;
}

void checkServerTable(Server& server, const TableShape& shape, const ServerTableFacts& facts) {
    if (!facts.exists && !server.hasSchema(facts.schema))
        fail(ErrorKind::Environment, shape.table,
             Text::tr("There is no schema %1 that this user can see. If a dot is part of the table's name, put the "
                      "name in double quotes.")
                 .arg(quoted(facts.schema)),
             "table");
    if (!facts.exists)
        return;
    if (facts.isView)
        failAsView(shape);
    if (!facts.hasTransactions)
        fail(ErrorKind::Environment, shape.table,
             Text::tr("The table's engine has no transactions, so a load could be left half done. Change it: %1")
                 .arg("ALTER TABLE " + server.sqlName(facts) + " ENGINE = InnoDB"));
    for (size_t index = 0; index < shape.columns.size(); ++index) {
        const TableColumn& mapped = shape.columns[index];
        const ServerColumn* column = facts.find(mapped.name);
        if (column == nullptr)
            continue;
        if (column->isComputed)
            failAsComputed(shape, column->name);
        // A single-precision key is not equal to the number that it was written from.
        if (!column->canHold(mapped.type) || (column->isSinglePrecision && shape.isKey(index)))
            failAsWrongType(shape, mapped, column->declaredType, server.declaredType(shape, index));
    }
    if (!confinementOf(server, shape, facts))
        failWithoutUniqueKey(shape, server.sqlName(facts), realKeyNames(shape, facts), server.dialect());
}

QString columnDeclarations(const Server& server, const TableShape& shape) {
    QStringList parts;
    for (const size_t index : shape.declarationOrder())
        parts << declarationOf(server, shape, index) + (shape.isKey(index) ? " NOT NULL" : "");
    return parts.join(",\n  ");
}

QStringList serverCompletion(const Server& server, const TableShape& shape, const ServerTableFacts& facts) {
    const QString alter = "ALTER TABLE " + server.sqlName(facts);
    if (facts.exists) {
        QStringList additions;
        for (size_t index = 0; index < shape.columns.size(); ++index) {
            if (facts.find(shape.columns[index].name) == nullptr)
                additions << " ADD COLUMN " + declarationOf(server, shape, index);
        }
        return additions.isEmpty() ? QStringList() : QStringList{alter + additions.join(',')};
    }
    const QString create = "CREATE TABLE " + server.sqlName(facts) + " (\n  " + columnDeclarations(server, shape);
    const QString end = "\n)" + server.tableOptions();
    const QString names = '(' + quoteNames(shape.keyNames(), server.dialect()) + ')';
    const QString key = (shape.keepsVersions ? "KEY " : "PRIMARY KEY ") + names;
    const QString index =
        shape.keepsVersions ? "CREATE INDEX ON " + server.sqlName(facts) + ' ' + names : alter + " ADD " + key;
    if (shape.key.empty())
        return {create + end};
    return server.createsInTransaction() ? QStringList{create + end, index} : QStringList{create + ",\n  " + key + end};
}

void rehearseWrites(Server& server, const ServerTableFacts& facts, const TableShape& shape,
                    const std::vector<Write>& writes) {
    QStringList names;
    QStringList assignments;
    for (size_t index = 0; index < shape.columns.size(); ++index) {
        const ServerColumn* column = facts.find(shape.columns[index].name);
        if (column == nullptr || column->isFixed)
            continue;
        names << server.quote(column->name);
        if (!shape.isKey(index))
            assignments << names.back() + " = " + names.back();
    }
    const QString table = server.sqlName(facts);
    const QString list = names.join(", ");
    for (const Write write : writes) {
        QString sql = "DELETE FROM " + table;
        if (write == Write::Insert)
            sql = "INSERT INTO " + table + " (" + list + ") SELECT " + list + " FROM " + table;
        else if (write == Write::Update)
            sql = "UPDATE " + table + " SET " + assignments.join(", ");
        if (write == Write::Delete || !(write == Write::Insert ? names : assignments).isEmpty())
            server.rehearse(sql.toStdString());
    }
}

} // namespace studio
