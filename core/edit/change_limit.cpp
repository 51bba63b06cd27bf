#include "core/edit/change_limit.h"

#include "core/base/error.h"
#include "core/base/sql_text.h"
#include "core/edit/rule_edits.h"
#include "core/transform/sql_functions.h"

namespace studio {

QString nameInExpression(const QString& column) {
    const QList<SqlToken> tokens = sqlTokens(column);
    const bool isBare = tokens.size() == 1 && tokens[0].kind == SqlToken::Kind::Word && tokens[0].text == column &&
                        !isSqlKeyword(tokens[0]);
    return isBare ? column : quoteName(column);
}

DefinitionEdit addChangeLimit(int entry, const ChangeLimit& limit) {
    const QString now = nameInExpression(limit.column);
    const QString old = "old." + now;
    // Decimals are reals here, and without rounding, 0.10 to 0.13 would be a hair over 30%.
    const auto within = [&](const QString& difference, const QString& sentence) {
        return addTest(entry, TestKind::Change,
                       QString("round(%1, 9) <= round(abs(%2) * %3, 9)")
                           .arg(difference, old, QString::number(limit.percent / 100, 'g', 12)),
                       sentence.arg(limit.column, QLocale().toString(limit.percent)));
    };
    switch (limit.kind) {
    case ChangeLimit::Kind::Move:
        return within("abs(" + now + " - " + old + ')', Text::tr("%1 may not move by more than %2%"));
    case ChangeLimit::Kind::Rise: return within(now + " - " + old, Text::tr("%1 may not rise by more than %2%"));
    case ChangeLimit::Kind::Fall: return within(old + " - " + now, Text::tr("%1 may not fall by more than %2%"));
    case ChangeLimit::Kind::AnyChange: break;
    }
    return addTest(entry, TestKind::Change, now + " IS " + old, Text::tr("%1 may not change").arg(limit.column));
}

} // namespace studio
