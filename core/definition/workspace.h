// A user's imports and their history: the stores that keep them, and the folder where this machine works on them.
#pragma once

#include <QJsonObject>
#include <QStringList>

#include "core/store/definition_store.h"
#include "core/store/file_store.h"
#include "core/store/locks.h"
#include "core/store/seat.h"

namespace studio {

class TeamStore;

// Constructing one resolves the links in its path and reads its store.json, if it is a seat of a team. It connects to
// nothing, and never fails. Copies share their stores.
class Workspace {
public:
    explicit Workspace(const QString& folder = {});
    // A seat whose store.json may not be written yet.
    explicit Workspace(std::shared_ptr<TeamStore> team);
    // The one that both programs open unless they are told another.
    static QString defaultFolder();

    const QString& folder() const { return m_folder; }
    // Paths in a definition are relative to the workspace.
    QString path(const QString& relative) const;
    // The same, but these fail unless the seat allows it.
    QString pathToRead(const QString& relative) const;
    QString pathToWrite(const QString& relative) const;
    QString folderToUse(const QString& relative) const;
    // Whether the path lies in its folder, which no other seat sees.
    bool holds(const QString& path) const { return path.startsWith(m_folder + '/'); }
    // What is kept there can be lost at any time.
    QString cacheFolder() const { return path("cache"); }

    DefinitionStore& definitions() const { return *m_definitions; }
    FileStore& files() const { return *m_files; }
    Locks& locks() const { return *m_locks; }
    Seat& seat() const { return *m_seat; }
    // Null for a workspace in a folder.
    const std::shared_ptr<TeamStore>& team() const { return m_team; }
    // For work that looks at many imports, and may miss what others change meanwhile. A store can then answer in bulk.
    void survey(const std::function<void()>& work, const Job& job) const;
    // Held from reading a document to writing it, so that no edit overwrites another.
    Lock lockForEditing() const;

    QString baselineFile(const QString& importName, int fileIndex) const;

    // Empty if there is no such document.
    QJsonObject readDocument(const DocumentId& id) const;
    QStringList importNames() const;
    QStringList subPlanNames() const;
    QJsonObject readImport(const QString& name) const;
    QJsonObject readSubPlan(const QString& name) const;

private:
    void openStores();

    QString m_folder;
    std::shared_ptr<TeamStore> m_team;
    std::shared_ptr<DefinitionStore> m_definitions;
    std::shared_ptr<FileStore> m_files;
    std::shared_ptr<Locks> m_locks;
    std::shared_ptr<Seat> m_seat;
};

// Both fail unless it can be a name.
DocumentId importDocument(const QString& name);
DocumentId subPlanDocument(const QString& name);
inline const DocumentId sharedCodesDocument{DocumentKind::SharedCodes};
inline const DocumentId connectionsDocument{DocumentKind::Connections};
inline const DocumentId noticesDocument{DocumentKind::Notices};

} // namespace studio
