// A user's imports and their history: the stores that keep them, and the folder where this machine works on them.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include "core/store/definition_store.h"
#include "core/store/file_store.h"
#include "core/store/locks.h"

namespace studio {

// Constructing one resolves the links in its path, and opens nothing. Copies share their stores.
class Workspace {
public:
    explicit Workspace(const QString& folder = {});
    // The one that both programs open unless they are told another.
    static QString defaultFolder();

    const QString& folder() const { return m_folder; }
    // Paths in a definition are relative to the workspace.
    QString path(const QString& relative) const;
    // What is kept there can be lost at any time.
    QString cacheFolder() const { return path("cache"); }

    DefinitionStore& definitions() const { return *m_definitions; }
    FileStore& files() const { return *m_files; }
    Locks& locks() const { return *m_locks; }

    QString baselineFile(const QString& importName, int fileIndex) const;

    // Empty if there is no such document.
    QJsonObject readDocument(const DocumentId& id) const;
    QStringList importNames() const;
    QStringList subPlanNames() const;
    QJsonObject readImport(const QString& name) const;
    QJsonObject readSubPlan(const QString& name) const;

private:
    QString m_folder;
    std::shared_ptr<DefinitionStore> m_definitions;
    std::shared_ptr<FileStore> m_files;
    std::shared_ptr<Locks> m_locks;
};

// Both fail unless it can be a name.
DocumentId importDocument(const QString& name);
DocumentId subPlanDocument(const QString& name);
inline const DocumentId sharedCodesDocument{DocumentKind::SharedCodes};
inline const DocumentId connectionsDocument{DocumentKind::Connections};
inline const DocumentId noticesDocument{DocumentKind::Notices};

} // namespace studio
