// Where a workspace keeps the files of its loads: staged changes, and what suppliers sent.
#pragma once

#include <QStringList>

namespace studio {

// A key is a relative path, such as loads/7/0.0.staged. Where a function takes one, the start of some keys up to a
// slash means all of them. Files are read and written through paths on this machine. Safe from any thread.
class FileStore {
public:
    virtual ~FileStore() = default;

    // The path that a file goes by.
    virtual QString pathOf(const QString& key) const = 0;
    // The same, once it can be read there, if there is one.
    virtual QString fetch(const QString& key) const = 0;
    // Empty for a path that pathOf() did not give.
    virtual QString keyOf(const QString& path) const = 0;
    // Makes room for a file, and returns its path. What is written there may be lost until keep() returns.
    virtual QString placeFor(const QString& key) = 0;
    virtual void keep(const QString& key) = 0;
    // These copy one file, with its time, from or to any path.
    virtual void keepFrom(const QString& path, const QString& key) = 0;
    virtual void copyOut(const QString& key, const QString& path) const = 0;

    virtual QStringList keysUnder(const QString& key) const = 0;
    // It keeps the copies, which replace any files that are in the way. Neither may be written afterwards.
    virtual void copy(const QString& from, const QString& to) = 0;
    // An absent one is no fault.
    virtual void remove(const QString& key) = 0;

    bool has(const QString& key) const { return !keysUnder(key).isEmpty(); }
    // For a path of a load's record, which need not be one of the store's.
    QString readable(const QString& path) const { return keyOf(path).isEmpty() ? path : fetch(keyOf(path)); }
};

} // namespace studio
