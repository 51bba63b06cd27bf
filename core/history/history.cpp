#include "core/history/history.h"

#include "core/history/postgresql/team_history.h"
#include "core/history/sqlite/sqlite_history.h"

namespace studio {

History::History(const Workspace& workspace, const Job& job)
    : m_job(job), m_workspace(workspace),
      m_stores(workspace.team()
                   ? HistoryStores{teamLoadStore(workspace.team(), job), teamProblemStore(workspace.team(), job)}
                   : openSqliteHistory(workspace, job)) {}

QString History::storedPath(const QString& path) const {
    if (const QString key = m_workspace.files().keyOf(path); !key.isEmpty())
        return "./" + key;
    return path == m_workspace.folder() || m_workspace.holds(path) ? '.' + path.sliced(m_workspace.folder().size())
                                                                   : path;
}

QString History::wholePath(const QString& stored) const {
    if (stored.startsWith(u"./loads/") || stored.startsWith(u"./archive/"))
        return m_workspace.files().pathOf(stored.sliced(2));
    return stored == "." || stored.startsWith("./") ? m_workspace.folder() + stored.sliced(1) : stored;
}

Load History::withStoredPaths(Load load) const {
    load.changePaths([this](const QString& path) { return storedPath(path); });
    return load;
}

void History::add(Load& load) {
    load.by = m_workspace.seat().person();
    load.seat = m_workspace.seat().id();
    load.id = store().add(withStoredPaths(load));
}

void History::save(const Load& load) {
    inOneStep([&] { store().update(withStoredPaths(load)); });
}

void History::amend(qint64 load, const std::function<void(Load&)>& change) {
    inOneStep([&] {
        Load stored = this->load(load);
        change(stored);
        save(stored);
    });
}

void History::remove(qint64 load) {
    inOneStep([&] {
        problems().remove(load);
        store().remove(load);
    });
}

void History::renameImport(const QString& name, const QString& newName) {
    inOneStep([&] {
        for (const Load& load : loads(name))
            problems().setImport(load.id, newName);
        store().renameImport(name, newName);
    });
}

std::vector<Load> History::select(LoadFilter filter) {
    filter.sourcePath = storedPath(filter.sourcePath);
    std::vector<Load> found = store().select(filter);
    for (Load& load : found)
        load.changePaths([this](const QString& path) { return wholePath(path); });
    return found;
}

std::optional<Load> History::first(LoadFilter filter) {
    filter.limit = 1;
    std::vector<Load> found = select(std::move(filter));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Load History::load(qint64 id) {
    std::optional<Load> found = first({.id = id});
    if (!found)
        fail(ErrorKind::Usage, {}, Text::tr("There is no load %1.").arg(id));
    return std::move(*found);
}

std::vector<Load> History::loads(const QString& importName, qint64 limit) {
    return select({.importName = importName, .limit = limit});
}

std::vector<Load> History::loadsWithStatus(LoadStatus status, const QString& importName, qint64 limit) {
    return select({.importName = importName, .statuses = {status}, .limit = limit});
}

std::vector<Load> History::waitingLoads(const QString& importName) {
    LoadFilter filter{.importName = importName};
    for (const LoadState& state : loadStates()) {
        if (state.waits)
            filter.statuses << state.status;
    }
    return select(filter);
}

AppliedLoad History::lastApplied(const QString& importName) {
    const auto last = first({.importName = importName, .statuses = {LoadStatus::Applied}});
    return last ? AppliedLoad{last->id, last->applied} : AppliedLoad();
}

qint64 History::latestLoad(const QString& importName) {
    return first({.importName = importName, .isReal = true}).value_or(Load()).id;
}

qint64 History::lastAppliedWithDeletes(const QString& importName) {
    return first({.importName = importName, .statuses = {LoadStatus::Applied}, .hasDeletes = true}).value_or(Load()).id;
}

QDateTime History::firstStart(const QString& importName) {
    return first({.importName = importName, .oldestFirst = true}).value_or(Load()).started;
}

QJsonObject History::lastDefinition(const QString& importName) {
    return definition(
        first({.importName = importName, .isReal = true, .hasDefinition = true}).value_or(Load()).definitionHash);
}

} // namespace studio
