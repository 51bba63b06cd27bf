// A workspace with one empty database, and short ways to load it and look at it.
#pragma once

#include "core/run/loads.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_database.h"
#include "tests/support/test_server.h"

namespace studio::tests {

// It looks at the database through Qt's drivers, and not through the code under test.
class TestWorkspace {
public:
    // Without a server, the database is SQLite. A server's database is emptied. With a store, it is shared there.
    explicit TestWorkspace(const TestServer* server = nullptr, const TestServer* store = nullptr);

    void write(const DocumentId& id, const QByteArray& bytes) const;
    // Defines an import of id, name and qty into the table of its own name, keyed by id.
    // The arguments are JSON members, which replace those of the file and of the import.
    void define(const QString& fileMembers = {}, const QString& importMembers = {}, const QString& name = "t") const;
    // Each text is the lines of one file.
    RunRequest requestFor(const QStringList& files, RunRequest request = {}) const;
    Load runFiles(const QStringList& files, const RunRequest& request = {}, const Job& job = {}) const;
    // Loads rows of id, name and qty, which are separated by spaces.
    Load run(const QString& rows, const RunRequest& request = {}, const Job& job = {}) const;

    // Returns the rows as `run` takes them, sorted; NULL is empty.
    QString sql(const QString& statement) const;
    void sqlEach(const QStringList& statements) const;
    // Empty if there is no such table.
    QString stored(const QString& table = "t", const QString& columns = "id, name, qty") const;
    QStringList columnsOf(const QString& table) const { return m_database.columnsOf(table); }
    // "LINE: REASON" for each entry of bad_rows or warn_rows.
    QStringList problems(const Load& load, const QString& table = "bad_rows") const;
    LoadStatus statusOf(const Load& load) const { return findLoad(workspace, load.id).status; }
    void reconnect() { m_database.reconnect(); }

    ScratchFolder folder;
    Workspace workspace{folder.path()};

private:
    TestDatabase m_database;
    std::optional<TestDatabase> m_store;
};

// The status and each count that is not 0, `read` aside: "applied added=2 bad=1". A failure adds its reason.
QString summaryOf(const Load& load);
// Rows k1 to kCOUNT.
QString numberedRows(int count, const QString& nameAndQty = "n,1");
QJsonObject jsonOf(const QString& members);

} // namespace studio::tests
