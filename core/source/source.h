// Where an import's files come from. A load works on a copy, so nothing that a supplier does meanwhile reaches it.
#pragma once

#include "core/base/files.h"
#include "core/definition/operation.h"
#include "core/definition/workspace.h"

#include <memory>

namespace studio {

// One version of a file that a Source has.
struct OfferedFile {
    QString entry; // what the source knows it by
    QString name;  // for patterns and people; bytes that are no UTF-8 are replaced
    qint64 size = 0;
    // In milliseconds since 1970. A copy can be given an old `modified` while it is written, but not an old `touched`.
    qint64 modified = 0;
    qint64 touched = 0;

    QString stamp() const { return stampOf(size, modified); }
};

// A file that was fetched, and need not come again.
struct Receipt {
    QString entry;
    QString stamp;
    QString copy;  // the path of the bytes that were loaded
    QString token; // a file name that is the same whenever this receipt is given, and for no other
};

enum class Acknowledged {
    Removed,
    Gone,      // already, by an earlier try or by somebody else
    Rewritten, // the source has another version by now, and keeps it
    NotYet,    // somebody may still add to it
};

class Source {
public:
    virtual ~Source() = default;

    // Null if the place is absent or cannot be read.
    virtual std::optional<std::vector<OfferedFile>> list() = 0;
    virtual std::optional<OfferedFile> find(const QString& entry) = 0;
    // Writes that version to the path, with its time. Fails if it is no longer whole at the source.
    virtual void fetch(const QString& entry, const QString& stamp, const QString& path, const Job& job) = 0;
    // Removes the version that was fetched, and never another. It can be done again after a crash.
    virtual Acknowledged acknowledge(const Receipt& receipt, const Job& job) = 0;
};

// The whole path of the import's folder.
QString placeOfSource(const Workspace& workspace, const Operation& operation);
// It touches nothing yet.
std::unique_ptr<Source> openSource(const QString& folder);
// Moves a file of the same file system into such a folder. If a namesake waits there, both do.
void addToFolderSource(const QString& folder, const QString& path, const QString& name);

} // namespace studio
