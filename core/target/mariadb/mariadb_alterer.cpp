#include "core/target/mariadb/mariadb_alterer.h"

#include "core/target/declaration.h"
#include "core/target/server/server_alterer.h"

#include <QRegularExpression>

namespace studio {

namespace {

QString withLength(QString declaration, int length) {
    static const QRegularExpression limit(R"((?<=char\()\d+(?=\)))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = limit.match(declaration);
    return match.hasMatch()
               ? declaration.replace(match.capturedStart(), match.capturedLength(), QString::number(length))
               : declaration;
}

class MariaDbAlterer : public ServerAlterer {
public:
    MariaDbAlterer(Server& server, int keyCharacters, int charactersPerOtherKeyPart)
        : ServerAlterer(server), m_keyCharacters(keyCharacters), m_otherPartCharacters(charactersPerOtherKeyPart) {}

    // MODIFY forgets whatever it does not repeat.
    QStringList retyping(const TableShape& shape, size_t column) override {
        const ServerTableFacts table = factsOf(shape.table);
        return {
            altering(table, {"MODIFY " + withDeclaredType(declarationOf(table).column(shape.columns[column].name),
                                                          m_server.declaredType(shape, column), m_server.dialect())})};
    }

    QStringList widening(const NewKeyPart& part) override {
        const ServerTableFacts table = factsOf(part.table);
        const SqlDialect dialect = m_server.dialect();
        const QString keyType = m_server.declaredType({.columns = {{part.column}}, .key = {0}}, 0);
        Declaration declaration = declarationOf(table);
        QStringList changes{adding(part, withLength(keyType, NewKeyPart::longestValue))};
        QMap<QString, int> shorter;
        for (const QString& index : std::as_const(declaration.parts)) {
            if (!isUniqueOver(index, part.key, dialect))
                continue;
            const QList<SqlToken> tokens = sqlTokens(index, dialect);
            changes << (tokens.front().isWord("primary") ? "DROP PRIMARY KEY" : "DROP INDEX " + tokens[2].text)
                    << "ADD " + withListed(index, part.column, dialect);
            if (!index.contains("USING HASH"))
                makeRoom(table, Declaration::of(index, dialect), shorter);
        }
        for (const auto [column, length] : shorter.asKeyValueRange())
            changes << "MODIFY " + withLength(declaration.column(column), length);
        return {altering(table, changes)};
    }

private:
    Declaration declarationOf(const ServerTableFacts& table) {
        return Declaration::of(m_server.link().rows("SHOW CREATE TABLE " + m_server.sqlName(table)).value(0).value(1),
                               m_server.dialect());
    }

    // A table that a load created has a key of the greatest length. The server refuses to cut a value short.
    void makeRoom(const ServerTableFacts& table, const Declaration& index, QMap<QString, int>& shorter) const {
        int excess = NewKeyPart::longestValue - m_keyCharacters;
        QString longest;
        int longestLength = 0;
        for (const QString& part : index.parts) {
            const QList<SqlToken> tokens = sqlTokens(part, index.dialect);
            const ServerColumn* column = table.find(tokens.front().value);
            const bool isPrefix = tokens.size() > 2 && tokens[1].isSymbol('(');
            if (isPrefix || column == nullptr || !column->length) {
                excess += isPrefix ? tokens[2].text.toInt() : m_otherPartCharacters;
                continue;
            }
            const int length = shorter.value(column->name, *column->length);
            excess += length;
            if (length > longestLength)
                std::tie(longest, longestLength) = std::pair(column->name, length);
        }
        if (excess > 0 && excess < longestLength)
            shorter[longest] = longestLength - excess;
    }

    int m_keyCharacters;
    int m_otherPartCharacters;
};

} // namespace

std::unique_ptr<TableAlterer> mariaDbAlterer(Server& server, int keyCharacters, int charactersPerOtherKeyPart) {
    return std::make_unique<MariaDbAlterer>(server, keyCharacters, charactersPerOtherKeyPart);
}

} // namespace studio
