#include "core/transform/sql_functions.h"

#include "core/base/text.h"
#include "core/transform/check_digits.h"
#include "core/transform/value_converter.h"

#include <QRegularExpression>

#include <sqlite3.h>

namespace studio {
namespace {

const QStringList& repeatableFunctions() {
    static const QStringList names =
        QString(
            "abs ceil ceiling char coalesce exp floor format glob hex ifnull iif instr is_gtin is_iban json_array "
            "json_array_length "
            "json_extract json_object json_type json_valid known length like ln log log10 log2 lookup lower ltrim max "
            "min mod nullif pi pow power printf quote regexp replace round rtrim sign sqrt substr substring trim trunc "
            "typeof unicode upper")
            .split(' ');
    return names;
}

QString textArgument(sqlite3_value* argument) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(argument));
    return QString::fromUtf8(text, sqlite3_value_bytes(argument));
}

bool isNullArgument(sqlite3_value* argument) {
    return sqlite3_value_type(argument) == SQLITE_NULL;
}

template <bool toUpper>
void changeCase(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNullArgument(arguments[0]))
        return;
    const QString text = textArgument(arguments[0]);
    const QByteArray changed = (toUpper ? text.toUpper() : text.toLower()).toUtf8();
    sqlite3_result_text(context, changed.constData(), int(changed.size()), SQLITE_TRANSIENT);
}

void matchPattern(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNullArgument(arguments[0]) || isNullArgument(arguments[1]))
        return;
    // sqlite3_set_auxdata would forget the compiled pattern at every reset, which here is every row.
    thread_local QHash<QString, QRegularExpression> compiled;
    if (compiled.size() > 100)
        compiled.clear();
    const QString source = textArgument(arguments[0]);
    auto pattern = compiled.constFind(source);
    if (pattern == compiled.constEnd())
        pattern = compiled.insert(source, QRegularExpression(source));
    const auto refuse = [&](const QString& reason) { sqlite3_result_error(context, qUtf8Printable(reason), -1); };
    if (!pattern->isValid())
        return refuse(Text::tr("the pattern %1 cannot be matched: %2").arg(quoted(source), pattern->errorString()));
    const QString text = textArgument(arguments[1]);
    const QRegularExpressionMatch match = pattern->match(text);
    // The library has run out of steps or of stack, and Qt does not tell which.
    if (!match.isValid())
        return refuse(Text::tr("the pattern %1 gave up on a text of %2 characters, since it has too many ways to try; "
                               "avoid repeated groups such as (a+)+ or (a|b)*")
                          .arg(quoted(source), grouped(text.size())));
    sqlite3_result_int(context, int(match.hasMatch()));
}

void checkGtin(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNullArgument(arguments[0]))
        return;
    const bool isNumber = sqlite3_value_type(arguments[0]) == SQLITE_INTEGER;
    const QString code = textArgument(arguments[0]);
    // A number has lost its leading zeros, which do not change the check digit.
    sqlite3_result_int(context,
                       int(isGtin((isNumber && code.size() >= 8 ? code.rightJustified(14, '0') : code).toStdString())));
}

void checkIban(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (!isNullArgument(arguments[0]))
        sqlite3_result_int(context, int(isIban(textArgument(arguments[0]).toStdString())));
}

const Value* findCode(sqlite3_context* context, sqlite3_value** arguments) {
    thread_local Arena scratch;
    scratch.clear();
    const auto& tables = *static_cast<std::vector<const CodeTable*>*>(sqlite3_user_data(context));
    const auto index = size_t(sqlite3_value_int64(arguments[0]));
    return index < tables.size() ? tables[index]->find(fieldOf(valueOf(arguments[1]), scratch).text()) : nullptr;
}

void lookUpCode(sqlite3_context* context, int, sqlite3_value** arguments) {
    const Value* value = findCode(context, arguments);
    if (value == nullptr || value->isNull())
        return;
    if (value->kind == Value::Kind::Integer)
        sqlite3_result_int64(context, value->integer);
    else if (value->isNumber())
        sqlite3_result_double(context, value->toReal());
    else
        sqlite3_result_text(context, value->text.data(), int(value->text.size()), SQLITE_STATIC);
}

void knowCode(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (!isNullArgument(arguments[1]))
        sqlite3_result_int(context, int(findCode(context, arguments) != nullptr));
}

void addFunction(SqliteDatabase& database, const char* name, int argumentCount,
                 void (*call)(sqlite3_context*, int, sqlite3_value**), void* data = nullptr) {
    if (sqlite3_create_function(database.handle(), name, argumentCount, SQLITE_UTF8, data, call, nullptr, nullptr) !=
        SQLITE_OK)
        database.failWithLastError();
}

} // namespace

void addTextFunctions(SqliteDatabase& database) {
    addFunction(database, "upper", 1, changeCase<true>);
    addFunction(database, "lower", 1, changeCase<false>);
    addFunction(database, "regexp", 2, matchPattern);
    addFunction(database, "is_gtin", 1, checkGtin);
    addFunction(database, "is_iban", 1, checkIban);
}

void addCodeFunctions(SqliteDatabase& database, std::vector<const CodeTable*>& tables) {
    addFunction(database, "lookup", 2, lookUpCode, &tables);
    addFunction(database, "known", 2, knowCode, &tables);
}

QStringList expressionFunctionNames() {
    return repeatableFunctions() + QStringList{"date", "datetime", "julianday", "strftime", "time", "unixepoch"};
}

bool isSqlKeyword(const SqlToken& token) {
    static const QStringList keywords =
        QString("and as between case cast collate distinct else end escape exists from glob in is "
                "isnull like match not notnull null or regexp select then values when where")
            .split(' ');
    return token.kind == SqlToken::Kind::Word && keywords.contains(token.text, Qt::CaseInsensitive);
}

bool isRepeatableSql(const SqlToken& token, const SqlToken& next) {
    static const QStringList clock{"current_date", "current_time", "current_timestamp", "localtime", "localtimestamp"};
    if (token.kind == SqlToken::Kind::Word && clock.contains(token.text, Qt::CaseInsensitive))
        return false;
    return !token.isName() || !next.isSymbol('(') || isSqlKeyword(token) ||
           repeatableFunctions().contains(token.value, Qt::CaseInsensitive);
}

bool isRepeatableCondition(const QString& sql) {
    const QList<SqlToken> tokens = sqlTokens(sql);
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const SqlToken next = tokens.value(at + 1, {SqlToken::Kind::Symbol});
        const bool readsATable = tokens[at].isWord("select") || (tokens[at].isWord("in") && next.isName());
        if (readsATable || !isRepeatableSql(tokens[at], next))
            return false;
    }
    return true;
}

} // namespace studio
