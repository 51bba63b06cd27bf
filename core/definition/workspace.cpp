#include "core/definition/workspace.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/definition.h"
#include "core/store/folder/folder_stores.h"
#include "core/store/team/store_file.h"
#include "core/store/team/team_store.h"
#include "core/store/team/team_stores.h"

#include <QDir>
#include <QStandardPaths>

namespace studio {
namespace {

// History and locks know a workspace by its path, so a link to it must give the same one. It need not exist yet.
QString withoutLinks(const QString& path) {
    const QFileInfo folder(path);
    return folder.exists() ? folder.canonicalFilePath() : QDir(withoutLinks(folder.path())).filePath(folder.fileName());
}

} // namespace

Workspace::Workspace(const QString& folder) : m_folder(withoutLinks(QDir::cleanPath(QDir(folder).absolutePath()))) {
    if (const QString file = StoreFile::pathIn(m_folder); !folder.isNull() && QFileInfo::exists(file))
        m_team = std::make_shared<TeamStore>(m_folder, attempt([&] { return StoreFile::read(file).store; }));
    openStores();
}

Workspace::Workspace(std::shared_ptr<TeamStore> team) : m_folder(team->home()), m_team(std::move(team)) {
    openStores();
}

void Workspace::openStores() {
    m_definitions = m_team ? definitionsOfTeam(m_team) : definitionsInFolder(m_folder);
    m_files = m_team ? filesOfTeam(m_team) : filesInFolder(m_folder);
    m_locks = m_team ? locksOfTeam(m_team) : locksInFolder(m_folder);
    m_seat = m_team ? seatInTeam(m_team) : seatOfFolder();
}

QString Workspace::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/import-studio/workspace";
}

QString Workspace::path(const QString& relative) const {
    return QDir(m_folder).filePath(relative);
}

QString Workspace::pathToRead(const QString& relative) const {
    seat().require({Permission::toRead(path(relative))});
    return path(relative);
}

QString Workspace::pathToWrite(const QString& relative) const {
    seat().require({Permission::toWrite(path(relative))});
    return path(relative);
}

QString Workspace::folderToUse(const QString& relative) const {
    seat().require({Permission::toUse(path(relative))});
    return path(relative);
}

void Workspace::survey(const std::function<void()>& work, const Job& job) const {
    m_team ? m_team->survey(work, job) : work();
}

Lock Workspace::lockForEditing() const {
    seat().require(Role::Editor);
    return locks().take("editing", {}, {});
}

QString Workspace::baselineFile(const QString& importName, int fileIndex) const {
    return path("cache/" + importName + '.' + QString::number(fileIndex) + ".baseline");
}

QJsonObject Workspace::readDocument(const DocumentId& id) const {
    const std::optional<QByteArray> bytes = definitions().read(id);
    return bytes ? parseJsonObject(*bytes, definitions().placeOf(id)) : QJsonObject();
}

QStringList Workspace::importNames() const {
    return definitions().names(DocumentKind::Import);
}

QStringList Workspace::subPlanNames() const {
    return definitions().names(DocumentKind::SubPlan);
}

QJsonObject Workspace::readImport(const QString& name) const {
    if (!definitions().has(importDocument(name)))
        fail(ErrorKind::Usage, {}, Text::tr("There is no import named %1 in %2.").arg(quoted(name), m_folder));
    return readDocument(importDocument(name));
}

QJsonObject Workspace::readSubPlan(const QString& name) const {
    if (!definitions().has(subPlanDocument(name)))
        fail(ErrorKind::Definition, "subPlan",
             Text::tr("There is no sub-plan named %1 in subplans/.").arg(quoted(name)));
    return readDocument(subPlanDocument(name));
}

DocumentId importDocument(const QString& name) {
    validateImportName(name, {});
    return {DocumentKind::Import, name};
}

DocumentId subPlanDocument(const QString& name) {
    validateImportName(name, "subPlan");
    return {DocumentKind::SubPlan, name};
}

} // namespace studio
