// A SQLite connection, opened through Qt SQL and used through its native handle, which is several times faster.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/value.h"

#include <QVariant>

#include <memory>

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

namespace studio {

class SqliteDatabase;

Value valueOf(sqlite3_value* value);

class SqliteStatement {
public:
    // Text must outlive the next step. Parameters count from 1.
    void bind(int parameter, const Value& value);
    // Binds copies, from the first parameter on. Unlike in Qt SQL, a null QString is empty text.
    SqliteStatement& bindAll(const QVariantList& values);
    // False once there are no more rows, and then ready to run again.
    bool step();
    // SQLite's result code, for callers to whom an error is an answer. Follow it with reset().
    int tryStep();
    void run();
    void reset();

    int columnCount() const;
    QStringList columnNames() const;
    // Valid until the next step.
    Value value(int column) const;
    QString text(int column) const { return value(column).toQString(); }
    qint64 integer(int column) const { return value(column).integer; }
    sqlite3_stmt* handle() const { return m_handle.get(); }

private:
    friend class SqliteDatabase;
    struct Finalizer {
        void operator()(sqlite3_stmt* statement) const;
    };
    SqliteDatabase* m_database = nullptr;
    std::unique_ptr<sqlite3_stmt, Finalizer> m_handle;
};

// Belongs to the thread that opened it. Cancelling the job interrupts a statement, or the wait for a lock.
class SqliteDatabase {
public:
    static inline const QString inMemory = QStringLiteral(":memory:");

    // For a database that must record that the job was cancelled: its statements go on, and so does a short wait.
    enum class Cancel { EndsAll, EndsOnlyWaiting };

    explicit SqliteDatabase(const QString& path, Job job = {}, int lockWaitSeconds = 10,
                            Cancel cancel = Cancel::EndsAll);
    ~SqliteDatabase();
    Q_DISABLE_COPY_MOVE(SqliteDatabase)

    SqliteStatement prepare(const QString& sql);
    // Prepares the script's next statement, and removes it from the script. Null at the end.
    std::optional<SqliteStatement> prepareNext(QByteArray& script);
    void execute(const QString& script);
    void execute(const QString& sql, const QVariantList& values);
    // The first column of the first row; 0 or empty without one.
    qint64 integer(const QString& sql, const QVariantList& values = {});
    QString text(const QString& sql, const QVariantList& values = {});

    // As it is at one moment, even while others write it. It replaces what the other database holds.
    void copyTo(const QString& path);

    bool isInTransaction() const;
    void rollBack() noexcept;
    QString lastError() const;
    [[noreturn]] void failWithLastError() const;
    sqlite3* handle() const { return m_handle; }

private:
    friend class SqliteStatement;

    void open();

    QString m_path;
    QString m_connectionName;
    Job m_job;
    int m_lockWaitSeconds;
    int m_pollsLeftOnceCancelled;
    bool m_hasGivenUpWaiting = false; // for a lock, in the latest call
    sqlite3* m_handle = nullptr;
};

// Takes the write lock at once, and rolls back unless committed.
class SqliteTransaction {
public:
    explicit SqliteTransaction(SqliteDatabase& database) : m_database(database) { database.execute("BEGIN IMMEDIATE"); }
    ~SqliteTransaction() { m_database.rollBack(); }
    Q_DISABLE_COPY_MOVE(SqliteTransaction)

    void commit() { m_database.execute("COMMIT"); }

private:
    SqliteDatabase& m_database;
};

} // namespace studio
