#include "core/target/server/respelling.h"

#include "core/base/text.h"
#include "core/target/server/sifting.h"

namespace studio {

namespace {

// What is no UUID stays, to be refused when it is written.
void respellUuid(Value& value, Arena& arena) {
    constexpr size_t digitCount = 32;
    std::string digits;
    for (const char c : value.text) {
        if (c != '-' && c != '{' && c != '}')
            digits += asciiLower(c);
    }
    if (digits.size() != digitCount)
        return;
    for (const size_t place : {20, 16, 12, 8})
        digits.insert(place, 1, '-');
    value.text = arena.copy(digits);
}

class Respeller {
public:
    Respeller(Server& server, const ServerColumn& column, ColumnType type, Arena& arena)
        : m_server(server), m_column(column), m_type(type), m_arena(arena) {}

    std::vector<Refusal> run(std::span<Value> values) {
        m_values = values;
        m_sent.assign(values.begin(), values.end());
        std::vector<Values> asked;
        for (size_t index = 0; index < values.size(); ++index) {
            if (!values[index].isNull() && prepare(index))
                asked.emplace_back(&m_sent[index], 1);
        }
        for (Refusal& refusal : siftRows(m_server, asked, [this](std::span<const Values> some) { ask(some); })) {
            refusal.row = size_t(asked[refusal.row].data() - m_sent.data());
            m_refusals.push_back(std::move(refusal));
        }
        return std::move(m_refusals);
    }

private:
    void refuse(size_t index, const QString& reason) {
        m_refusals.push_back(
            {index, reason.arg(quoted(m_values[index].toQString()), quoted(m_column.name), m_column.declaredType)});
    }

    // False if the server need not be asked.
    bool prepare(size_t index) {
        if (m_column.isUuid)
            respellUuid(m_values[index], m_arena);
        if (const QString misfit = m_column.misfitOf(m_values[index]); !misfit.isNull()) {
            m_refusals.push_back({index, misfit});
            return false;
        }
        if (m_type != ColumnType::Json)
            return !m_column.isUuid;
        const auto literal = arrayLiteralOf(m_values[index].text);
        if (literal)
            m_sent[index].text = m_arena.copy(*literal);
        else
            refuse(index, Text::tr("%1 is not a list, and the column %2 is %3"));
        return literal.has_value();
    }

    void ask(std::span<const Values> rows) {
        const QString stored = m_column.respelling.arg("spelling");
        const QString isAltered =
            m_column.unlimitedRespelling.isEmpty()
                ? "0"
                : "CAST(" + stored + " AS text) <> CAST(" + m_column.unlimitedRespelling.arg("spelling") + " AS text)";
        std::string sql =
            ("SELECT place, " + m_column.readingAs(m_type).arg('(' + stored + ')') + ", " + isAltered + " FROM (")
                .toStdString();
        for (const Values& row : rows) {
            sql += (&row == &rows.front() ? "SELECT " : " UNION ALL SELECT ") +
                   std::to_string(row.data() - m_sent.data()) + " AS place, ";
            m_server.appendCell(sql, row.front());
            sql += " AS spelling";
        }
        // The server may yet refuse a later row, and then these are asked about again.
        std::vector<std::pair<size_t, Value>> answers;
        const auto cursor = m_server.link().query(sql + ") spellings");
        for (std::vector<Value> answer; cursor->next(answer);) {
            const bool isKept = !answer[1].isNull() && answer[2].integer == 0;
            answers.emplace_back(answer[0].integer,
                                 isKept ? Value::ofText(m_arena.copy(asMapped(answer[1], m_type, m_arena).text))
                                        : Value());
        }
        for (const auto& [index, value] : answers) {
            if (value.isNull())
                refuse(index, Text::tr("%1 does not fit the column %2, which is %3"));
            else
                m_values[index] = value;
        }
    }

    Server& m_server;
    const ServerColumn& m_column;
    ColumnType m_type;
    Arena& m_arena;
    std::span<Value> m_values;
    std::vector<Value> m_sent;
    std::vector<Refusal> m_refusals;
};

} // namespace

std::vector<Refusal> respellOnServer(Server& server, const ServerColumn& column, ColumnType type,
                                     std::span<Value> values, Arena& arena) {
    return Respeller(server, column, type, arena).run(values);
}

} // namespace studio
