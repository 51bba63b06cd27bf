#include "core/run/stage/scope_probe.h"

#include <unordered_map>

// The rows stand in for the table, as a union under its name. The union's first part has no rows. It selects the
// table's own columns, and so gives the values their types and collations.

namespace studio {
namespace {

constexpr size_t rowsPerProbe = 200;
constexpr size_t mostQuestionsInPassing = 5000;
constexpr size_t mostProbedBytes = size_t(16) << 10;
constexpr size_t mostRememberedBytes = size_t(4) << 20;

class ScopeProbe {
public:
    ScopeProbe(Stager& stager, TableShape shape, size_t mostQuestions)
        : m_stager(stager), m_shape(std::move(shape)), m_mostQuestions(mostQuestions) {
        const QList<SqlToken> tokens = sqlTokens(m_shape.scope, stager.dialect());
        for (size_t column = 0; column < m_shape.columns.size(); ++column) {
            if (std::ranges::any_of(tokens, [&](const SqlToken& token) {
                    return token.isName() &&
                           token.value.compare(m_shape.columns[column].name, Qt::CaseInsensitive) == 0;
                }))
                m_named.push_back(column);
        }
        // A subquery may read what the load itself is about to write.
        const bool readsTables =
            std::ranges::any_of(tokens, [](const SqlToken& token) { return token.isWord("select"); });
        m_canTell = !readsTables && isAnswered([this] {
            m_emptyPart = emptyPart();
            probe({});
        });
    }

    std::vector<bool> outside(std::span<const Change> changes) {
        std::vector<bool> isOutside(changes.size());
        if (!m_canTell || m_questions > m_mostQuestions)
            return isOutside;
        if (m_rememberedBytes > mostRememberedBytes) {
            m_answers.clear();
            m_rememberedBytes = 0;
        }
        std::vector<const Answer*> answers;
        std::vector<Answer*> open;
        for (const Change& change : changes) {
            const auto [answer, isNew] = m_answers.try_emplace(namedValuesOf(change), false);
            answers.push_back(&*answer);
            if (!isNew)
                continue;
            m_rememberedBytes += answer->first.size();
            if (answer->first.size() < mostProbedBytes)
                open.push_back(&*answer);
        }
        m_questions += open.size();
        for (size_t first = 0; first < open.size(); first += rowsPerProbe)
            isAnswered([&] { probe(std::span(open).subspan(first, std::min(rowsPerProbe, open.size() - first))); });
        for (size_t index = 0; index < changes.size(); ++index)
            isOutside[index] = answers[index]->second;
        return isOutside;
    }

private:
    // The values that the scope names, and whether they lie outside. Most rows share them with many others.
    using Answer = std::pair<const std::string, bool>;

    // What the database will not answer now is found out once the rows are written.
    static bool isAnswered(const std::function<void()>& ask) {
        const Result<void> asked = attempt(ask);
        if (!asked && asked.error().kind == ErrorKind::Cancelled)
            valueOrFail(asked);
        return asked.has_value();
    }

    QString quote(const QString& name) const { return quoteName(name, m_stager.dialect()); }

    QString emptyPart() {
        const TableDescription table = m_stager.describeTable(m_shape.table).value_or(TableDescription());
        TableShape absent{.table = "import_studio_scope"};
        QStringList columns{"0 AS import_studio_row"};
        for (const size_t index : m_named) {
            const TableColumn& column = m_shape.columns[index];
            const auto real = std::ranges::find_if(table.columns, [&](const DescribedColumn& one) {
                return one.name.compare(column.name, Qt::CaseInsensitive) == 0;
            });
            const QString name = quote(real != table.columns.end() ? real->name : column.name);
            if (real != table.columns.end()) {
                columns << "r." + name + " AS " + name;
            } else if (column.type == ColumnType::Text && !m_shape.isKey(index)) {
                // A temporary table may compare text more strictly than the real one will.
                columns << "CAST(NULL AS CHAR) AS " + name;
            } else {
                columns << "a." + name + " AS " + name;
                absent.columns.push_back(column);
            }
        }
        QStringList tables{"(SELECT 1 AS one) o"};
        if (!table.columns.empty())
            tables << table.sqlName + " r";
        if (!absent.columns.empty()) {
            m_stager.createTemporaryTable(absent);
            tables << quote(absent.table) + " a";
        }
        return "SELECT " + columns.join(", ") + " FROM " + tables.join(", ") + " WHERE 1 = 0";
    }

    const std::string& namedValuesOf(const Change& change) {
        m_values.clear();
        decodeRow(change.after, m_values);
        m_bytes.clear();
        for (const size_t column : m_named)
            encodeRow({&m_values[column], 1}, m_bytes);
        return m_text.assign(m_bytes.view().substr(0, mostProbedBytes));
    }

    void probe(std::span<Answer* const> rows) {
        QString sql = "SELECT import_studio_row, CASE WHEN " + m_shape.scopeCondition() + " THEN 1 ELSE 0 END FROM (" +
                      m_emptyPart;
        std::vector<Value> values;
        for (size_t row = 0; row < rows.size(); ++row) {
            sql += " UNION ALL SELECT " + QString::number(row);
            for (size_t part = 0; part < m_named.size(); ++part)
                sql += ", :v" + QString::number(values.size() + part);
            decodeRow(rows[row]->first, values);
        }
        const auto valueOf = [&](const QString& name) {
            const size_t index = name.sliced(1).toULongLong();
            const Value& value = values.at(index);
            return SqlParameter(value, m_shape.columns[m_named[index % m_named.size()]].type == ColumnType::Boolean);
        };
        const auto cursor = m_stager.query(sql + ") AS " + quote(m_shape.table.section('.', -1)), valueOf);
        for (std::vector<Value> answer; cursor->next(answer);)
            rows[size_t(answer[0].integer)]->second = answer[1].integer == 0;
    }

    Stager& m_stager;
    TableShape m_shape;
    size_t m_mostQuestions;
    size_t m_questions = 0;
    std::vector<size_t> m_named; // the mapped columns that the scope names
    QString m_emptyPart;
    bool m_canTell = false;
    std::unordered_map<std::string, bool> m_answers;
    size_t m_rememberedBytes = 0;
    std::vector<Value> m_values;
    ByteWriter m_bytes;
    std::string m_text;
};

} // namespace

ScopeForecast scopeForecastOf(Stager& stager, const FilePlan& file, bool isAppliedAtOnce) {
    const auto mayBeDefaulted = [&](const SqlToken& token) {
        const int column = token.isName() ? file.columnIndex(token.value) : -1;
        return column >= 0 && file.columns[size_t(column)].takesTableDefault;
    };
    if (file.scope.isEmpty() || std::ranges::any_of(sqlTokens(file.scope, stager.dialect()), mayBeDefaulted))
        return {};
    const TableShape shape = TableShape::of(file);
    return [probe = std::make_shared<ScopeProbe>(stager, shape, isAppliedAtOnce ? mostQuestionsInPassing : SIZE_MAX)](
               std::span<const Change> changes) { return probe->outside(changes); };
}

} // namespace studio
