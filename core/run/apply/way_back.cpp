#include "core/run/apply/way_back.h"

#include "core/base/text.h"
#include "core/diff/row_finder.h"
#include "core/history/load_folder.h"
#include "core/run/apply/next_generation.h"
#include "core/run/apply/partial_writes.h"

namespace studio {

namespace {

// A deleted row comes back with those of its other columns that the table still has.
class WayBack {
public:
    WayBack(const RunContext& context, const Load& load, size_t index, TableWork& work)
        : m_context(context), m_plan(context.definition.files[index]), m_work(work),
          m_deletes(load.files[index].deletes), m_staged(stagedFileOf(context.workspace, load, index)),
          m_classifier(context.classifier(load, index)) {
        StagedLayout layout{m_staged.layout().columns};
        for (qsizetype other = 0; other < m_staged.layout().otherColumns.size(); ++other) {
            if (work.table->otherColumns().contains(m_staged.layout().otherColumns[other])) {
                layout.otherColumns << m_staged.layout().otherColumns[other];
                m_survivors.push_back(work.shape.columns.size() + size_t(other));
            }
        }
        m_opposite.emplace(work.stagedFile, layout);
    }

    RowBag stage() {
        RowBag unkeyed;
        const bool hidesMarked = m_work.shape.marksDeletes && m_work.table->isConfined();
        for (const ChangeKind kind : allChangeKinds) {
            RowFinder finder(*m_work.table, false, m_context.spillFolder(),
                             [this](const Change& change, const StoredRow& stored) { stageKeyed(change, stored); });
            if (kind == ChangeKind::Deleted && !m_deletes)
                continue;
            m_context.job.advance(Text::tr("Checking the table"), 0, 0);
            visitChanges(m_staged, kind, m_context.job, [&](const Change& change) {
                if (kind == ChangeKind::Deleted && hidesMarked)
                    unkeyed.add(decoded(change.after), ownedColumns());
                else if (m_plan.policy().isKeyed())
                    finder.ask(change);
                else if (kind == ChangeKind::Added)
                    addWithoutDefaults(unkeyed, decoded(change.after));
                else
                    m_opposite->add(ChangeKind::Added, {.after = withSurvivors(mappedOf(change.before), change)});
            });
            finder.flush();
        }
        m_opposite->finish();
        return unkeyed;
    }

private:
    std::vector<int> ownedColumns() const {
        std::vector<int> columns;
        for (int column = 0; column < std::ssize(m_plan.columns); ++column) {
            if (m_owners.value(column, Owner::File) == Owner::File)
                columns.push_back(column);
        }
        return columns;
    }

    void addWithoutDefaults(RowBag& bag, Values row) const { bag.add(row, columnsGiven(m_plan, row)); }

    void stageKeyed(const Change& change, const StoredRow& stored) {
        const std::string_view before = mappedOf(change.before);
        if (!m_classifier.agrees(stored.values, change.after, change)) {
            if (m_classifier.agrees(stored.values, before, change))
                return;
            fail(ErrorKind::Environment, m_work.shape.table,
                 Text::tr("The row with the key %1 has changed since this load, and undo would overwrite that.")
                     .arg(quotedKey(change)));
        }
        const std::string_view restored = m_classifier.afterUndo(stored.values, before, change);
        if (const auto kind = m_classifier.classify(stored.values, restored))
            m_opposite->add(*kind,
                            {.key = change.key, .before = stored.values, .after = withSurvivors(restored, change)});
    }

    Values decoded(std::string_view row) {
        m_row.clear();
        decodeRow(row, m_row);
        return m_row;
    }

    std::string_view mappedOf(std::string_view row) {
        const Values values = decoded(row);
        m_mapped.clear();
        encodeRow(values.first(std::min(m_work.shape.columns.size(), values.size())), m_mapped);
        return m_mapped.view();
    }

    std::string_view withSurvivors(std::string_view mapped, const Change& change) {
        const Values before = decoded(change.before);
        m_whole.clear();
        m_whole.putRaw(mapped);
        for (const size_t column : before.size() > m_work.shape.columns.size() ? m_survivors : std::vector<size_t>())
            encodeRow(before.subspan(column, 1), m_whole);
        return m_whole.view();
    }

    const RunContext& m_context;
    const FilePlan& m_plan;
    TableWork& m_work;
    bool m_deletes;
    StagedReader m_staged;
    Classifier m_classifier;
    QList<Owner> m_owners = m_plan.policy().owners();
    std::optional<StagedWriter> m_opposite;
    std::vector<size_t> m_survivors;
    std::vector<Value> m_row;
    ByteWriter m_mapped;
    ByteWriter m_whole;
};

} // namespace

RowBag stageWayBack(const RunContext& context, const Load& load, size_t fileIndex, TableWork& work) {
    return WayBack(context, load, fileIndex, work).stage();
}

QString quotedKey(const Change& change) {
    return quoted(keyTexts(change.key).join(", "));
}

} // namespace studio
