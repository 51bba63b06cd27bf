#include "core/team/share.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/history/load_folder.h"
#include "core/history/postgresql/history_transfer.h"
#include "core/run/check.h"
#include "core/run/imports/kept_versions.h"
#include "core/run/outbox/tasks/archive.h"
#include "core/run/permissions.h"
#include "core/run/start/taken_files.h"
#include "core/source/file_sets.h"
#include "core/source/remote/fetch.h"
#include "core/source/remote/kept_arrivals.h"
#include "core/source/source.h"
#include "core/store/team/file_copies.h"
#include "core/store/team/store_file.h"
#include "core/store/team/store_schema.h"
#include "core/target/connection.h"
#include "core/target/connection_settings.h"
#include "core/team/import_locks.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace studio {
namespace {

QJsonObject storeSettingsOf(const Workspace& workspace, const QString& connection) {
    QJsonObject entry = connectionEntry(workspace, connection);
    validateConnection(entry, connection);
    if (entry.value("driver") != "postgresql")
        fail(ErrorKind::Usage, {},
             Text::tr("A team keeps its workspace in PostgreSQL, and %1 is another kind of connection.")
                 .arg(quoted(connection)));
    for (const char* key : {"tlsCaFile", "tlsCertificateFile", "tlsKeyFile"}) {
        if (entry.contains(key))
            entry[key] = workspace.path(entry.value(key).toString());
    }
    return entry;
}

std::vector<Lock> stopAllWork(const Workspace& workspace, const Job& job) {
    std::vector<Lock> locks;
    if (!locks.emplace_back(workspace.locks().tryToTake("runner")))
        fail(ErrorKind::Environment, {},
             Text::tr("Schedules are running in this workspace. Close its other windows and stop its service first."));
    std::ranges::move(lockAllNotices(workspace, job), std::back_inserter(locks));
    std::ranges::move(lockEveryImport(workspace, job), std::back_inserter(locks));
    locks.push_back(workspace.lockForEditing());
    return locks;
}

// A copy that this seat made, and that nobody has worked in, is from a try that died.
void clearStore(StoreLink& link, const TeamStore& store) {
    const auto ask = [&](const QString& sql) { return link.script("SELECT " + sql).at(0); };
    link.script("SET LOCAL idle_in_transaction_session_timeout = 0");
    if (!QStringList{"UTF8", "SQL_ASCII"}.contains(ask("current_setting('server_encoding')").text(0)))
        fail(ErrorKind::Environment, store.identity(), Text::tr("The database of a team must have the encoding UTF8."));
    lockStoreSchema(link);
    const StoreRow found = ask("to_regclass('import_studio.workspace'), (SELECT string_agg(format('%I', tablename), "
                               "',') FROM pg_tables WHERE schemaname = 'import_studio')");
    const bool isOwnTry = !found.isNull(0) && link.run("SELECT founder = $1 AND NOT EXISTS (SELECT FROM leases) FROM "
                                                       "workspace",
                                                       {store.seatId()})
                                                  .at(0)
                                                  .isTrue(0);
    if (!found.isNull(1) && !isOwnTry)
        fail(ErrorKind::Environment, store.identity(),
             Text::tr("The schema import_studio is in use. Join the workspace that it holds, or share into another "
                      "database."));
    if (isOwnTry)
        link.script("TRUNCATE " + found.text(1).split(',').filter(QRegularExpression("^(?!workspace$)")).join(','));
    migrateStore(link);
    link.run("UPDATE workspace SET founder = $1", {store.seatId()});
}

[[noreturn]] void failAsBadlyCopied(const QString& what) {
    fail(ErrorKind::Environment, {}, Text::tr("The copy of %1 differs.").arg(what));
}

void shareDocuments(const DefinitionStore& from, DefinitionStore& to) {
    for (const DocumentId& id : from.all()) {
        const QByteArray bytes = from.read(id).value();
        to.write(id, bytes);
        to.backdate(id, from.version(id).value().edited);
        if (to.read(id) != bytes)
            failAsBadlyCopied(documentPath(id));
    }
}

// History is brought up to date in a copy, so that the folder's own stays as its release left it.
void shareHistory(const Workspace& workspace, const Workspace& scratch, TeamStore& store, const Job& job) {
    if (QFileInfo::exists(workspace.path("studio.db")))
        SqliteDatabase(workspace.path("studio.db"), job).copyTo(scratch.path("studio.db"));
    const History migrated(scratch, job);
    SqliteDatabase file(scratch.path("studio.db"), job);
    copyHistoryToTeam(file, store, job);
}

void shareFiles(const FileStore& from, FileStore& to, const QString& scratchFile, const Job& job) {
    const QStringList keys = lastingKeysOf(from);
    for (qsizetype done = 0; const QString& key : keys) {
        job.advance(Text::tr("Copying files"), done++, keys.size());
        to.keepFrom(from.pathOf(key), key);
        to.copyOut(key, scratchFile);
        QFile original(from.pathOf(key));
        QFile copy(scratchFile);
        openFile(original, QIODevice::ReadOnly);
        openFile(copy, QIODevice::ReadOnly);
        if (copy.size() != original.size() || matchingBytes(original, 0, copy, job) != original.size())
            failAsBadlyCopied(key);
    }
}

// They are noted as fetched, so no other seat would get them. The folder is reached through the old workspace, since
// the seat allows nothing until it has its store.json.
void shareFetchedFiles(const Workspace& workspace, const Workspace& seat, History& history, const QString& name,
                       const Job& job) {
    const Result<Definition> definition = attempt([&] { return skimImport(workspace, name); });
    if (!definition || !definition->operation.remote)
        return;
    finishArrivals(workspace, history, name, job);
    const QString folder = placeOfSource(workspace, definition->operation);
    const QStringList patterns = patternsToFetch(*definition);
    const auto loaded = filesAwaitingArchive(history, name);
    const std::optional<std::vector<OfferedFile>> listed = openSource(folder)->list();
    if (!listed && !workspace.holds(folder) && !FetchedFiles::read(history, name).byEntry.isEmpty())
        fail(ErrorKind::Environment, folder,
             Text::tr("Fetched files of %1 may wait in this folder, but it is absent or cannot be read.")
                 .arg(quoted(name)));
    std::vector<OfferedFile> files = listed.value_or(std::vector<OfferedFile>());
    std::erase_if(files, [&](const OfferedFile& file) {
        return !isTakenByAny(patterns, file.name) || loaded.contains(std::pair(file.name, file.stamp()));
    });
    KeptArrivals(seat, history, name).adopt(folder, files);
}

// Adds what only this seat can: a viewer may not keep a version, and no other seat has the files. Returns the loads.
qint64 addWhatTheFounderHas(const Workspace& workspace, const Workspace& seat, const Job& job) {
    History history(seat, job);
    qint64 loads = 0;
    for (const QString& name : seat.importNames()) {
        job.stopIfCancelled();
        keptVersions(seat, history, name);
        shareFetchedFiles(workspace, seat, history, name, job);
        for (const Load& load : history.loads(name)) {
            keepGivenFilesForTeam(seat, history, load);
            ++loads;
        }
    }
    for (const QString& name : connectionNames(seat)) {
        if (const auto connection = attempt([&] { return Connection(seat, name); });
            connection && QFileInfo::exists(connection->file()))
            connection->keepAtThisSeat();
    }
    return loads;
}

QStringList cautionsFor(const Workspace& workspace, const AllowList& allowed) {
    QStringList cautions;
    for (const QString& name : workspace.importNames())
        attempt([&] {
            const Definition definition = skimImport(workspace, name);
            const Operation& operation = definition.operation;
            if (!Connection(workspace, definition.connection).file().isEmpty())
                cautions << Text::tr("%1 loads a SQLite file, so only this seat can run it.").arg(name);
            else if (operation.schedule.type != ScheduleType::Manual && operation.runOn.isEmpty() &&
                     !operation.remote && workspace.holds(placeOfSource(workspace, operation)))
                cautions
                    << Text::tr("The files of %1 arrive in this seat's own folder, which no other sees.").arg(name);
        });
    for (const Permission& wanted : permissionsOfWorkspace(workspace)) {
        if (allowed.judge(wanted, workspace.folder()) == Seat::Verdict::Forbidden)
            cautions << Text::tr("In a team, no definition may %1.").arg(wanted.describe());
        else if (wanted.kind == Permission::Kind::Reading || wanted.kind == Permission::Kind::KeyFile)
            cautions << Text::tr("Other seats need their own copy of %1.").arg(wanted.name);
    }
    cautions.removeDuplicates();
    return cautions;
}

} // namespace

Shared shareWorkspace(const Workspace& workspace, const QString& connection, const Job& job) {
    if (workspace.team())
        fail(ErrorKind::Environment, workspace.team()->identity(),
             Text::tr("This workspace is shared already, and its store is in use."));
    StoreFile file{.store = storeSettingsOf(workspace, connection)};
    const std::vector<Lock> locks = stopAllWork(workspace, job);
    for (const Permission& permission : permissionsOfWorkspace(workspace))
        file.allowed.add(permission, workspace.folder());

    QDir(FileCopies::folderIn(workspace.folder())).removeRecursively();
    const Workspace scratch(FileCopies::folderIn(workspace.folder()) + "/sharing");
    makeFolder(scratch.folder());
    const auto tidying = qScopeGuard([&] { QDir(scratch.folder()).removeRecursively(); });
    const auto store = std::make_shared<TeamStore>(workspace.folder(), file.store, TeamStore::Stage::BeingFounded);
    const Workspace seat(store);
    Shared shared{store->identity(), workspace.importNames().size(), 0, cautionsFor(workspace, file.allowed)};
    const auto copy = [&](StoreLink& link) {
        clearStore(link, *store);
        job.reach("share the documents");
        shareDocuments(workspace.definitions(), seat.definitions());
        job.reach("share history");
        shareHistory(workspace, scratch, *store, job);
        job.reach("share the files");
        shareFiles(workspace.files(), seat.files(), scratch.path("copy"), job);
        shared.loads = addWhatTheFounderHas(workspace, seat, job);
        job.reach("commit the shared copy");
    };
    store->inTransaction(copy, job);
    job.reach("write store.json");
    file.write(StoreFile::pathIn(workspace.folder()));
    return shared;
}

Workspace joinTeam(const QString& folder, const QString& storeFile, const QJsonObject& own) {
    StoreFile file = StoreFile::read(storeFile);
    for (const QString& key : own.keys())
        file.store.insert(key, own[key].isNull() ? QJsonValue(QJsonValue::Undefined) : own[key]);
    file = StoreFile::parse(file.toText(), storeFile);
    const QString home = Workspace(folder).folder();
    for (const QFileInfo& entry : QDir(home).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        if (entry != QFileInfo(storeFile))
            fail(ErrorKind::Environment, home, Text::tr("A seat needs an empty folder, and this one is not."));
    }
    TeamStore(home, file.store).read("SELECT id FROM workspace");
    file.write(StoreFile::pathIn(home));
    return Workspace(home);
}

} // namespace studio
