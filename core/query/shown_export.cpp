#include "core/query/shown_export.h"

#include "core/query/cell_number.h"
#include "core/query/paged_cursor.h"

namespace studio {

namespace {

class ShownCursor : public PagedCursor {
public:
    ShownCursor(FoundRows rows, const QList<int>& columns, Job job, const QList<int>& withOld)
        : m_rows(std::move(rows)), m_job(std::move(job)) {
        for (const int column : columns) {
            if (withOld.contains(column))
                m_sources.push_back({column, true});
            m_sources.push_back({column, false});
        }
        m_columns.resize(qsizetype(m_sources.size()));
        // The table's own columns choose first, since one may be named Line or price_before.
        for (const bool isOwn : {true, false}) {
            for (size_t place = 0; place < m_sources.size(); ++place) {
                const auto [column, isOld] = m_sources[place];
                const RowColumn& shown = m_rows.columns()[size_t(column)];
                if (isOwn == (shown.isSearched && !isOld))
                    m_columns[qsizetype(place)] = unusedName(isOld ? shown.name + "_before" : shown.name);
            }
        }
    }

private:
    struct Source {
        int column;
        bool isOld;
    };

    QString unusedName(QString name) const {
        while (m_columns.contains(name, Qt::CaseInsensitive))
            name += '_';
        return name;
    }

    bool fillPage(RowPage page) override {
        std::vector<Value> values;
        Arena texts;
        const auto add = [&](const FoundRow& row) {
            values.clear();
            texts.clear();
            for (const auto [column, isOld] : m_sources)
                values.push_back(withScale((isOld ? row.replaced : row.values)[size_t(column)],
                                           m_rows.columns()[size_t(column)].scale, texts));
            addRow(values);
        };
        m_rows.page(page).read(add, m_job);
        return page.first < m_rows.count();
    }

    FoundRows m_rows;
    Job m_job;

    std::vector<Source> m_sources;
};

} // namespace

std::unique_ptr<RowCursor> exportOfShown(const FoundRows& rows, const QList<int>& columns, const Job& job,
                                         const QList<int>& withOld) {
    return std::make_unique<ShownCursor>(rows, columns, job, withOld);
}

} // namespace studio
