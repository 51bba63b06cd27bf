#include "core/history/problem_tables.h"

#include "core/base/text.h"

#include <boost/json/parse.hpp>

namespace studio {

QString problemTable(ProblemKind kind) {
    return kind == ProblemKind::Bad ? "bad_rows" : "warn_rows";
}

// QJsonDocument would lose the order.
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

QString orderOf(const ProblemQuery& query, const QString& collation) {
    const QString direction = query.isDescending ? " DESC" : "";
    switch (query.order) {
    case ProblemQuery::Order::Line: return "file_index, row_number" + direction;
    case ProblemQuery::Order::Reason: return "reason" + collation + direction;
    case ProblemQuery::Order::Since: return "first_load" + direction;
    }
    return {};
}

} // namespace studio
