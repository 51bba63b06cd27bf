// One file on its way from a server to this machine's disk.
#pragma once

#include "core/base/hash.h"
#include "core/source/remote/access.h"

#include <QFile>

namespace studio {

struct DownloadedFile {
    QString name; // a plain one
    QString path; // under a name of its own
    qint64 size = 0;
    QString hash;
    qint64 modified = 0; // in milliseconds since 1970
};

// It reports progress, and fails past the largest size or when cancelled. Unless finished, it removes its file.
class Download {
public:
    // The size is negative if the server does not tell it.
    Download(const RemoteAccess& access, const QString& folder, QString name, qint64 size);
    ~Download();
    Q_DISABLE_COPY_MOVE(Download)

    void add(std::string_view bytes);
    qint64 size() const { return m_size; }
    DownloadedFile finish(qint64 modified);

private:
    void checkSize(qint64 size) const;

    const RemoteAccess& m_access;
    QString m_name;
    QString m_phase;
    double m_limit;
    qint64 m_expected;
    qint64 m_size = 0;
    QFile m_file;
    Hasher m_hasher;
};

// What is left of a name from outside once it can lead to no other folder, and fits any file system.
QString plainFileName(const QString& name);
// For a name that a sender chose for this one file, which should not pass for a hidden one either.
QString offeredFileName(const QString& name);

} // namespace studio
