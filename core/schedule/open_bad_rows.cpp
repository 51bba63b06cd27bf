#include "core/schedule/open_bad_rows.h"

#include "core/history/changes.h"

namespace studio {

namespace {

// The latest applied load, and then the members of its answer.
const QString openBadRowsNote = QStringLiteral("open bad rows");
// More in one file are only counted, so that memory stays small.
constexpr qint64 mostBadRowsFollowed = 20'000;

bool hasOnlyMendedRows(const LoadFile& file) {
    return !file.kind.isWhole;
}

// Follows the bad rows of one table through its loads, oldest first.
class BadRowLedger {
public:
    void take(const Workspace& workspace, History& history, const Load& load, size_t index, const Job& job) {
        const LoadFile& file = load.files[index];
        if (hasOnlyMendedRows(file)) {
            // What no key accounts for must be rows that had none.
            closeUnkeyed(file.counts.read - closeChangedKeys(workspace, load, index, job));
        } else {
            m_latestFile = load.id;
            const auto isRestated = [&](const Open& open) {
                return file.policy().isWholeTruth() || open.fileHash == file.hash;
            };
            std::erase_if(m_keyed, [&](const auto& entry) { return isRestated(entry.second); });
            std::erase_if(m_unkeyed, isRestated);
            closeChangedKeys(workspace, load, index, job);
        }
        if (file.counts.bad > mostBadRowsFollowed)
            m_unkeyed.push_back({load.id, file.hash, file.counts.bad, file.newBad});
        else if (file.counts.bad > 0)
            open(history, load, index, job);
    }

    void addTo(OpenBadRows& total) const {
        const auto add = [&](const Open& open) {
            total.count += open.count;
            total.newCount += open.load >= m_latestFile ? std::min(open.newCount, open.count) : 0;
            total.load = std::max(total.load, open.load);
        };
        std::ranges::for_each(m_unkeyed, add);
        for (const auto& [key, open] : m_keyed)
            add(open);
    }

private:
    struct Open {
        qint64 load = 0;
        QString fileHash;
        qint64 count = 0;
        qint64 newCount = 0;
        QStringList fields; // of a single row without a key
    };

    void open(History& history, const Load& load, size_t index, const Job& job) {
        const std::vector<qint64> ids =
            history.problems().find({.load = load.id, .kind = ProblemKind::Bad, .fileIndex = int(index)}, job);
        QSet<qint64> rows;
        std::map<QStringList, Open> keyed;
        std::vector<Open> unkeyed;
        QSet<QStringList> unkeyedFields;
        for (const Problem& problem : history.problems().byId(ProblemKind::Bad, ids)) {
            // A row has an entry for each check that it failed.
            if (rows.contains(problem.rowNumber))
                continue;
            rows << problem.rowNumber;
            const bool isKeyed = load.files[index].policy().isKeyed() && !problem.key.isEmpty();
            Open& open = isKeyed ? keyed[problem.key] : unkeyed.emplace_back(Open{.fields = problem.fields});
            open.load = load.id;
            open.fileHash = load.files[index].hash;
            ++open.count;
            open.newCount += problem.firstLoad == load.id ? 1 : 0;
            if (!isKeyed)
                unkeyedFields << problem.fields;
        }
        keyed.merge(m_keyed);
        m_keyed = std::move(keyed);
        std::erase_if(m_unkeyed, [&](const Open& open) { return unkeyedFields.contains(open.fields); });
        m_unkeyed.insert(m_unkeyed.end(), unkeyed.begin(), unkeyed.end());
    }

    // Returns how many rows of the load had the key of an open one, or may have had.
    qint64 closeChangedKeys(const Workspace& workspace, const Load& load, size_t index, const Job& job) {
        if (m_keyed.empty())
            return 0;
        const LoadCounts& counts = load.files[index].counts;
        qint64 closed = counts.unchanged + counts.bad;
        Changes changes(workspace, load, index);
        for (const ChangeKind kind : allChangeKinds) {
            changes.visit(kind, [&](const ChangedRow& row) {
                job.stopIfCancelled();
                closed += qint64(m_keyed.erase(keyTexts(row.key)));
            });
        }
        return closed;
    }

    void closeUnkeyed(qint64 count) {
        while (count > 0 && !m_unkeyed.empty()) {
            const qint64 closed = std::min(count, m_unkeyed.back().count);
            count -= closed;
            m_unkeyed.back().count -= closed;
            if (m_unkeyed.back().count == 0)
                m_unkeyed.pop_back();
        }
    }

    std::map<QStringList, Open> m_keyed;
    std::vector<Open> m_unkeyed;
    qint64 m_latestFile = 0;
};

OpenBadRows followBadRows(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    const auto restatesAll = [](const Load& load) {
        return std::ranges::all_of(
            load.files, [](const LoadFile& file) { return file.policy().isWholeTruth() && !hasOnlyMendedRows(file); });
    };
    std::vector<Load> loads = history.loadsWithStatus(LoadStatus::Applied, importName, 1);
    if (!loads.empty() && !restatesAll(loads.front()))
        loads = history.loadsWithStatus(LoadStatus::Applied, importName);
    if (const auto whole = std::ranges::find_if(loads, restatesAll); whole != loads.end())
        loads.erase(whole + 1, loads.end());
    std::ranges::reverse(loads);
    std::map<QString, BadRowLedger> ledgers;
    for (const Load& load : loads) {
        for (size_t index = 0; index < load.files.size(); ++index)
            ledgers[load.files[index].table].take(workspace, history, load, index, job);
    }
    OpenBadRows total;
    for (const auto& [table, ledger] : ledgers)
        ledger.addTo(total);
    return total;
}

} // namespace

OpenBadRows openBadRows(const Workspace& workspace, History& history, const QString& importName, const Job& job) {
    const qint64 latest = history.lastApplied(importName).load;
    if (latest == 0)
        return {};
    const QStringList noted = history.store().note(importName, openBadRowsNote).split(' ');
    if (noted.size() == 4 && noted[0].toLongLong() == latest)
        return {noted[1].toLongLong(), noted[2].toLongLong(), noted[3].toLongLong()};
    // A damaged staged file must not take the whole Overview with it.
    const auto followed = attempt([&] { return followBadRows(workspace, history, importName, job); });
    job.stopIfCancelled();
    const OpenBadRows open = followed ? *followed : OpenBadRows{history.load(latest).counts().bad, 0, latest};
    attempt([&] {
        history.store().setNote(importName, openBadRowsNote,
                                QString("%1 %2 %3 %4").arg(latest).arg(open.count).arg(open.newCount).arg(open.load));
    });
    return open;
}

} // namespace studio
