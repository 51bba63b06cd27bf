// A folder's own record of the kept arrivals that were copied into it. It lies in the folder, so it stays true whatever
// the seat is called, whoever shares the folder, and when the folder is lost.
#pragma once

#include "core/source/source.h"

namespace studio {

struct KeptArrival {
    QString id;
    QString name;
    QString stamp;
};

class BroughtFiles {
public:
    BroughtFiles(const QString& folder, const QString& token);

    QStringList ids() const;
    bool has(const KeptArrival& arrival) const { return m_paths.contains(arrival.stamp + '/' + arrival.name); }
    // It was here, and somebody has deleted or changed it.
    bool wasRemoved(const KeptArrival& arrival) const;

    // All three can be done again after a crash.
    void bring(const KeptArrival& arrival, const FileStore& files, const QString& key, const Job& job) const;
    void note(const KeptArrival& arrival) const;
    void drop(const QStringList& ids, const Job& job);

private:
    void look();
    QString draftOf(const QString& id) const { return m_records + '/' + id; }
    QString recordOf(const QString& id) const;

    QString m_folder;
    QString m_records;
    QHash<QString, QString> m_paths; // of the files that wait, by stamp and name
};

QString pathInFolder(const QString& folder, const OfferedFile& file);

} // namespace studio
