#include "core/query/problem_rows.h"

#include "core/query/found_rows.h"
#include "core/query/problem_export.h"

namespace studio {
namespace {

constexpr qint64 problemsAtOnce = 4096;

// A row's number is its id in history.
class ProblemRows : public RowSet {
public:
    ProblemRows(Workspace workspace, Load load, ProblemKind kind, int fileIndex)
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
    }

    bool searchesAndSorts() const override { return m_fileIndex >= 0 || m_load.files.size() == 1; }

    RowNumbers find(RowQuery& query, const Job& job) const override {
        ProblemQuery asked{.load = m_load.id, .kind = m_kind, .fileIndex = m_fileIndex};
        if (const auto filter = query.take<WithCause>())
            asked.group = ProblemGroup{filter->cause, filter->column};
        if (const auto filter = query.take<OfAge>())
            asked.age = filter->isNew ? ProblemQuery::Age::New : ProblemQuery::Age::Known;
        if (const auto filter = query.take<MeetingSql>())
            asked.condition = filter->condition;
        asked.search = std::exchange(query.search, {});
        if (const auto sort = searchesAndSorts() ? std::exchange(query.sort, std::nullopt) : std::nullopt) {
            using Order = ProblemQuery::Order;
            constexpr std::array orders{Order::Line, Order::Since, Order::Reason, Order::Field};
            asked.order = orders[size_t(std::clamp<int>(sort->column, ProblemLine, FirstProblemField))];
            asked.orderField = sort->column - FirstProblemField;
            asked.isDescending = sort->isDescending;
        }
        return RowNumbers(findProblems(m_workspace, asked, job));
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
                values = {Value::ofInteger(problem.line), Value::ofInteger(problem.firstLoad),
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
        const RowNumbers numbers = inFileOrder(rows, job);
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

private:
    RowNumbers inFileOrder(const FoundRows& rows, const Job& job) const {
        RowQuery unsorted = rows.query();
        if (!std::exchange(unsorted.sort, std::nullopt))
            return rows.numbers();
        std::vector<qint64> wanted = rows.numbers().toList();
        std::ranges::sort(wanted);
        std::vector<qint64> ordered = find(unsorted, job).toList();
        std::erase_if(ordered, [&](qint64 number) { return !std::ranges::binary_search(wanted, number); });
        return RowNumbers(std::move(ordered));
    }

    Workspace m_workspace;
    Load m_load;
    ProblemKind m_kind;
    int m_fileIndex;
    std::vector<size_t> m_firstColumns; // by file
};

} // namespace

SharedRowSet problemRows(const Workspace& workspace, const Load& load, ProblemKind kind, int fileIndex) {
    return std::make_shared<ProblemRows>(workspace, load, kind, fileIndex);
}

} // namespace studio
