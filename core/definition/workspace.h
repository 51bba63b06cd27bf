// The folder that holds a user's imports and their history: where each thing lives in it.
#pragma once

#include <QJsonObject>
#include <QStringList>

namespace studio {

// Constructing one touches no file.
class Workspace {
public:
    explicit Workspace(const QString& folder = {});
    // The one that both programs open unless they are told another.
    static QString defaultFolder();

    const QString& folder() const { return m_folder; }
    // Paths in a definition are relative to the workspace.
    QString path(const QString& relative) const;
    QString importFile(const QString& name) const;
    QString subPlanFile(const QString& name) const;
    QString sharedCodesFile() const { return path("lookups.json"); }
    QString connectionsFile() const { return path("connections.json"); }
    QString historyFile() const { return path("studio.db"); }
    QString loadFolder(qint64 load) const;
    QString baselineFile(const QString& importName, int fileIndex) const;
    // With no name, the folder that holds every import's.
    QString archiveFolder(const QString& importName = {}) const;
    QString timetableFile(const QString& importName) const { return path("schedule/" + importName + ".json"); }
    QString lockFile(const QString& subject) const;

    QStringList importNames() const;
    QStringList subPlanNames() const;
    QJsonObject readImport(const QString& name) const;
    QJsonObject readSubPlan(const QString& name) const;

private:
    QStringList jsonFilesIn(const QString& subfolder) const;

    QString m_folder;
};

// Empty if the file is absent.
QJsonObject readOptionalJson(const QString& path);

} // namespace studio
