#include "core/query/problem_rows.h"

#include "core/query/found_rows.h"
#include "core/query/mended_rows.h"
#include "core/query/problem_export.h"

#include <QRegularExpression>
#include <map>

namespace studio {
namespace {

constexpr qint64 problemsAtOnce = 4096;

// Every field is text, which SQLite takes to be greater than any number. So a field that a condition compares with a
// number is read as one.
QString comparingFieldsAsNumbers(QString condition) {
    static const QRegularExpression compared(
        R"((\bdata\s*->>\s*'(?:[^']|'')*')(?=\s*(?:[<>=!]{1,2}|(?:NOT\s+)?(?:BETWEEN|IN\s*\())\s*[-+]?\.?\d))",
        QRegularExpression::CaseInsensitiveOption);
    return condition.replace(
        compared, R"(iif(trim(\1) GLOB '*[0-9]' AND NOT ltrim(trim(\1), '+-') GLOB '*[^0-9.]*', \1 + 0, NULL))");
}

// A row's number is its id in history.
class ProblemRows : public RowSet {
public:
    ProblemRows(Workspace workspace, Load load, ProblemKind kind, int fileIndex, const QList<int>& keyFields)
        : m_workspace(std::move(workspace)), m_load(std::move(load)), m_kind(kind), m_fileIndex(fileIndex) {
        m_columns = {{Text::tr("Line"), ColumnType::Integer},
                     {Text::tr("Since"), ColumnType::Integer},
                     {Text::tr("Reason"), ColumnType::Text}};
        for (int index = 0; index < int(m_load.files.size()); ++index) {
            m_firstColumns.push_back(m_columns.size());
            for (const QString& header :
                 fileIndex < 0 || fileIndex == index ? m_load.files[size_t(index)].headers : QStringList())
                m_columns.push_back({header, ColumnType::Text});
        }
        for (const int field : keyFields) {
            if (field >= 0)
                m_columns.at(size_t(FirstProblemField) + size_t(field)).isKey = true;
        }
    }

    RowNumbers find(RowQuery& query, const Job& job) const override {
        ProblemQuery asked{.load = m_load.id, .kind = m_kind, .fileIndex = m_fileIndex};
        if (const auto filter = query.take<WithCause>())
            asked.group = ProblemGroup{filter->cause, filter->column};
        if (const auto filter = query.take<OfAge>())
            asked.age = filter->isNew ? ProblemQuery::Age::New : ProblemQuery::Age::Known;
        if (const auto filter = query.take<MeetingSql>())
            asked.condition = comparingFieldsAsNumbers(filter->condition);
        asked.search = std::exchange(query.search, {});
        if (query.sort && query.sort->column < FirstProblemField) {
            const std::optional<RowSort> sort = std::exchange(query.sort, std::nullopt);
            using Order = ProblemQuery::Order;
            constexpr std::array orders{Order::Line, Order::Since, Order::Reason};
            asked.order = orders[size_t(sort->column)];
            asked.isDescending = sort->isDescending;
        }
        std::vector<qint64> ids = findProblems(m_workspace, asked, job);
        if (const auto filter = query.take<StillBad>())
            std::erase_if(ids, [&](qint64 id) { return std::ranges::binary_search(filter->mended->problems, id); });
        return RowNumbers(std::move(ids));
    }

    void read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const override {
        History history(m_workspace);
        std::vector<Value> values;
        Arena texts;
        for (qint64 first = 0; first < numbers.size(); first += problemsAtOnce) {
            job.stopIfCancelled();
            for (const Problem& problem :
                 problemsById(history, m_kind, numbers.page({first, problemsAtOnce}).toList())) {
                texts.clear();
                values = {Value::ofInteger(lineInPiece(problem.line)), Value::ofInteger(problem.firstLoad),
                          textValue(problem.reason, texts)};
                values.resize(m_firstColumns[size_t(problem.fileIndex)]);
                for (const QString& field :
                     problem.fields.mid(0, m_load.files[size_t(problem.fileIndex)].headers.size()))
                    values.push_back(textValue(field, texts));
                values.resize(m_columns.size());
                visit({values, &problem});
            }
        }
    }

    std::unique_ptr<RowCursor> exported(const FoundRows& rows, const Job& job) const override {
        const RowNumbers numbers = withEachRowTogether(rows, job);
        return exportOfProblems(
            m_load, std::max(0, m_fileIndex), numbers.size(),
            [history = std::make_shared<History>(m_workspace), kind = m_kind, numbers, job](RowPage page) {
                job.stopIfCancelled();
                return problemsById(*history, kind, numbers.page(page).toList());
            });
    }

    std::optional<TextDialect> supplierDialect() const override {
        std::optional<TextDialect> shared;
        for (int index = 0; index < int(m_load.files.size()); ++index) {
            const LoadFile& file = m_load.files[size_t(index)];
            const bool hasRows = (m_kind == ProblemKind::Bad ? file.counts.bad : file.counts.warned) > 0;
            if (m_fileIndex >= 0 ? index != m_fileIndex : !hasRows && m_load.files.size() > 1)
                continue;
            const TextDialect own{file.delimiter, file.encoding};
            if (own.delimiter.isEmpty() || own != shared.value_or(own))
                return std::nullopt;
            shared = own;
        }
        return shared;
    }

    // It stays a file that can be mended and loaded.
    std::unique_ptr<RowCursor> exportedAsShown(const FoundRows& rows, const QList<int>&,
                                               const Job& job) const override {
        return exported(rows, job);
    }

private:
    // A sort may part the problems of one source row. They go where its first one is.
    static RowNumbers withEachRowTogether(const FoundRows& rows, const Job& job) {
        if (!rows.query().sort)
            return rows.numbers();
        std::map<std::pair<int, qint64>, size_t> firstPlaces;
        std::vector<std::pair<size_t, qint64>> placed;
        const auto place = [&](const FoundRow& row) {
            const auto& problem = row.as<Problem>();
            const size_t first =
                firstPlaces.try_emplace({problem.fileIndex, problem.rowNumber}, placed.size()).first->second;
            placed.emplace_back(first, rows.numbers()[qint64(placed.size())]);
        };
        rows.read(place, job);
        std::ranges::sort(placed);
        std::vector<qint64> ordered;
        ordered.reserve(placed.size());
        for (const auto& [first, number] : placed)
            ordered.push_back(number);
        return RowNumbers(std::move(ordered));
    }

    Workspace m_workspace;
    Load m_load;
    ProblemKind m_kind;
    int m_fileIndex;
    std::vector<size_t> m_firstColumns; // by file
};

} // namespace

SharedRowSet problemRows(const Workspace& workspace, const Load& load, ProblemKind kind, int fileIndex,
                         const QList<int>& keyFields) {
    return std::make_shared<ProblemRows>(workspace, load, kind, fileIndex, keyFields);
}

} // namespace studio
