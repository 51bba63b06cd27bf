#include "core/definition/workspace.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/definition/definition.h"
#include "core/store/folder/folder_stores.h"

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

Workspace::Workspace(const QString& folder)
    : m_folder(withoutLinks(QDir::cleanPath(QDir(folder).absolutePath()))),
      m_definitions(definitionsInFolder(m_folder)), m_files(filesInFolder(m_folder)), m_locks(locksInFolder(m_folder)) {
}

QString Workspace::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/import-studio/workspace";
}

QString Workspace::path(const QString& relative) const {
    return QDir(m_folder).filePath(relative);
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
