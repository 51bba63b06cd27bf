#include "core/history/problems.h"

#include "core/base/text.h"
#include "core/transform/sql_functions.h"

#include <boost/json/parse.hpp>

namespace studio {
namespace {

QString problemTable(ProblemKind kind) {
    return kind == ProblemKind::Bad ? "bad_rows" : "warn_rows";
}

// In the order they were written, which QJsonDocument would lose.
QStringList textsInJson(std::string_view json) {
    const boost::json::value parsed = boost::json::parse(json);
    QStringList texts;
    if (const auto* object = parsed.if_object()) {
        for (const auto& member : *object)
            texts << toQString(member.value().as_string());
    } else {
        for (const auto& member : parsed.as_array())
            texts << toQString(member.as_string());
    }
    return texts;
}

QString orderOf(const ProblemQuery& query) {
    const auto numbersFirst = [](const QString& text) {
        return QString("iif(%1 GLOB '*[^0-9.-]*' OR %1 = '', %1, %1 + 0) COLLATE NOCASE").arg(text);
    };
    const QString direction = query.isDescending ? " DESC" : "";
    switch (query.order) {
    case ProblemQuery::Order::Line: return "file_index, row_number" + direction;
    case ProblemQuery::Order::Reason: return "reason" + direction;
    case ProblemQuery::Order::Since: return "first_load" + direction;
    case ProblemQuery::Order::Field:
        return QString("(SELECT %1 FROM json_each(data) LIMIT 1 OFFSET %2) COLLATE NOCASE")
                   .arg(numbersFirst("value"))
                   .arg(query.orderField) +
               direction;
    }
    return {};
}

} // namespace

std::vector<qint64> findProblems(const Workspace& workspace, const ProblemQuery& query, const Job& job) {
    QStringList conditions{"load = ?"};
    QVariantList values{query.load};
    const auto add = [&](const QString& condition, const QVariantList& more) {
        conditions << condition;
        values << more;
    };
    if (query.fileIndex >= 0)
        add("file_index = ?", {query.fileIndex});
    if (query.group)
        add("cause = ? AND ifnull(column_name, '') = ?", {query.group->cause, query.group->column});
    if (query.age != ProblemQuery::Age::Any)
        add(query.age == ProblemQuery::Age::New ? "first_load = load" : "first_load <> load", {});
    if (!query.key.isEmpty())
        add("row_key = ?", {query.key});
    if (!query.search.isEmpty())
        add("(instr(lower(reason), lower(?)) OR EXISTS (SELECT 1 FROM json_each(data) WHERE instr(lower(value), "
            "lower(?))))",
            {query.search, query.search});

    SqliteDatabase database(workspace.historyFile(), job);
    database.execute("PRAGMA query_only = ON");
    addTextFunctions(database);
    // A person's condition stands outside, so that not even a stray bracket reaches the rows of another load.
    const QString filter = query.condition.trimmed().isEmpty() ? QString() : " WHERE (" + query.condition + "\n)";
    SqliteStatement rows = database.prepare("SELECT problem FROM (SELECT rowid AS problem, * FROM " +
                                            problemTable(query.kind) + " WHERE " + conditions.join(" AND ") + ')' +
                                            filter + " ORDER BY " + orderOf(query) + ", problem");
    std::vector<qint64> ids;
    for (rows.bindAll(values); rows.step();)
        ids.push_back(rows.integer(0));
    return ids;
}

std::vector<Problem> problemsById(History& history, ProblemKind kind, std::span<const qint64> ids) {
    SqliteStatement row = history.database().prepare(
        "SELECT file_index, line, row_number, key_parts, column_name, reason, cause, data, first_load FROM " +
        problemTable(kind) + " WHERE rowid = ?");
    std::vector<Problem> problems;
    for (const qint64 id : ids) {
        if (row.bindAll({id}).step())
            problems.push_back({int(row.integer(0)), row.integer(1), row.integer(2), textsInJson(row.value(3).text),
                                row.text(4), row.text(5), row.text(6), textsInJson(row.value(7).text), row.integer(8)});
    }
    return problems;
}

std::vector<ProblemGroup> problemGroups(History& history, const ProblemQuery& query) {
    SqliteStatement rows = history.database().prepare(
        "SELECT cause, column_name, count(*), sum(first_load = load) FROM " + problemTable(query.kind) +
        " WHERE load = ? AND ? IN (-1, file_index) GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2");
    std::vector<ProblemGroup> groups;
    for (rows.bindAll({query.load, query.fileIndex}); rows.step();)
        groups.push_back({rows.text(0), rows.text(1), rows.integer(2), rows.integer(3)});
    return groups;
}

} // namespace studio
