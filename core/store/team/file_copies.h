// A seat's own copies of the files in its team's store, and the files that it has yet to put there.
#pragma once

#include "core/store/file_store.h"

#include <memory>

namespace studio {

// Beside each copy lies a mark that names the stored content which it is. Safe from any thread.
class FileCopies {
public:
    explicit FileCopies(const QString& home);

    static QString folderIn(const QString& home) { return home + "/cache/store"; }

    FileStore& files() const { return *m_files; }
    // Empty unless the file is a copy.
    QString contentOf(const QString& key) const;
    // It also says that the copy is in use.
    void mark(const QString& key, const QString& content) const;
    void unmark(const QString& key) const;
    // Removes what nobody has used for days, since another seat may have removed its load. It looks once a day.
    void sweep() const;

private:
    QString markPath(const QString& key) const;

    QString m_folder;
    std::unique_ptr<FileStore> m_files;
};

} // namespace studio
