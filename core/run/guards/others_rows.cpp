// Holds a load that deletes rows which another import keeps.
#include "core/base/text.h"
#include "core/diff/row_finder.h"
#include "core/run/guards/guard.h"
#include "core/run/shared_tables.h"

#include <deque>

namespace studio {
namespace {

class OthersRows : public Guard {
public:
    explicit OthersRows(const GuardedFile& guarded) : Guard(guarded) {
        if (m_in.stager == nullptr || double(m_in.file.counts.deleted) <= m_in.limit)
            return;
        for (const TableKeeper& keeper : otherKeepersOf(m_in.context, *m_in.stager, m_in.plan))
            watch(keeper);
    }

    bool visits(ChangeKind kind) const override { return kind == ChangeKind::Deleted && !m_finders.empty(); }

    void visit(ChangeKind, std::span<const Change> changes) override {
        for (RowFinder& finder : m_finders) {
            for (const Change& change : changes)
                finder.ask({.key = change.key, .rowNumber = m_visited + (&change - changes.data())});
            finder.flush();
        }
        m_visited += std::ssize(changes);
    }

    QString reason() override {
        QStringList counts;
        for (const Other& other : m_others) {
            if (other.rows > 0)
                counts << Text::tr("%1 of the import %2").arg(grouped(other.rows), quoted(other.importName));
        }
        const qint64 total = m_in.plan.policy().replaces() ? std::min(rowsInAnyScope(), m_in.file.counts.deleted)
                                                           : std::ranges::count(m_isOthers, true);
        if (double(total) <= m_in.limit)
            return {};
        return Text::tr("It would delete rows that lie in the scope of another import: %1. The limit is %2.")
            .arg(counts.join(", "), QString::number(m_in.limit));
    }

private:
    struct Other {
        QString importName;
        QString condition;
        std::unique_ptr<TargetTable> table;
        qint64 rows = 0;
    };

    // The rows of this import's scope that also meet the condition.
    std::unique_ptr<TargetTable> openWhere(const QString& condition) const {
        TableShape shape = TableShape::of(m_in.plan);
        shape.scope = shape.scope.isEmpty() ? condition : shape.scopeCondition() + " AND (" + condition + ')';
        return m_in.stager->openTable(shape);
    }

    void watch(const TableKeeper& keeper) {
        const QString condition = keeper.scope.isEmpty() ? "1 = 1" : '(' + keeper.scope + ')';
        auto table = attempt([&] { return openWhere(condition); });
        // No row meets a scope that does not fit the table, such as one on a column that is yet to be added.
        if (!table && table.error().setting == "scope")
            return;
        Other& other = m_others.emplace_back(Other{keeper.importName, condition, valueOrFail(std::move(table))});
        if (m_in.plan.policy().replaces()) {
            other.rows = other.table->countRows();
            return;
        }
        m_isOthers.resize(size_t(m_in.file.counts.deleted));
        m_finders.emplace_back(*other.table, false, m_in.context.spillFolder(),
                               [this, &other](const Change& asked, const StoredRow& stored) {
                                   if (!stored.isInScope)
                                       return;
                                   ++other.rows;
                                   m_isOthers.at(size_t(asked.rowNumber)) = true;
                               });
    }

    qint64 rowsInAnyScope() const {
        QStringList conditions;
        for (const Other& other : m_others)
            conditions << other.condition;
        return conditions.isEmpty() ? 0 : openWhere(conditions.join(" OR "))->countRows();
    }

    std::deque<Other> m_others;
    std::deque<RowFinder> m_finders;
    std::vector<bool> m_isOthers; // for each delete, since scopes can overlap
    qint64 m_visited = 0;
};

} // namespace

GuardKind othersRowsGuard() {
    return {.id = "maxOthersDeleted", .make = makeGuard<OthersRows>};
}

} // namespace studio
