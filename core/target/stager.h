// What the engine needs of a database. There is one Stager for each kind.
#pragma once

#include "core/base/arena.h"
#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/base/sql_text.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"
#include "core/diff/table_rows.h"
#include "core/target/foreign_key.h"
#include "core/target/table_description.h"
#include "core/target/table_shape.h"

namespace studio {

enum class Write { Insert, Update, Delete };

// What keeps a row out, which says whether it may get in after other rows.
enum class Obstacle {
    Unknown,   // a trigger, for one
    Values,    // the row alone
    Duplicate, // a unique index
    Reference, // a foreign key
};

struct Refusal {
    size_t row;
    QString reason;
    Obstacle obstacle = Obstacle::Unknown;
};

// Rows of another table that foreign keys would delete or change.
struct Cascade {
    QString table;              // as its identity
    std::optional<qint64> rows; // empty if this user may not count them
};

// What becomes of rows that are picked one by one.
enum class Picked { AreDeleted, LoseTheirMark };

// A table as it was when it was opened. An absent table has no rows, and an absent column is NULL.
class TargetTable : public TableRows {
public:
    // The same for every spelling of the table's name.
    virtual QString identity() const = 0;
    virtual bool exists() const = 0;
    virtual QStringList missingColumns() const = 0;
    // Those that are not mapped, and can be written.
    virtual QStringList otherColumns() const = 0;
    // Those that this table declares.
    virtual std::vector<ForeignKey> foreignKeys() = 0;
    // Those of all tables that refer to this one.
    virtual std::vector<ForeignKey> referringKeys() = 0;
    virtual QList<QStringList> uniqueKeys() = 0;

    // The statements that create the table, or add the columns that it lacks.
    virtual QStringList completion() const = 0;
    // Runs them. A server may commit to do so, so it comes before any write, and for existing tables first.
    virtual void complete() = 0;
    // `cells` holds one row after another: the mapped columns and then, for an insert, `extraColumns`.
    // Rows that the database refuses are returned, and the rest are written. An update that finds no
    // row is refused; a delete that finds none is done, since a cascade may have come first.
    virtual std::vector<Refusal> write(Write write, Values cells, const QStringList& extraColumns = {}) = 0;
    // What write() would do to other tables if it were given these rows now. It only reads.
    virtual std::vector<Cascade> cascadesOf(Write write, Values cells) = 0;
    // Follows the last write. It gives a new table its index, and moves sequences above the ids that were written.
    virtual void finishWrites() {}
    // Those in scope.
    virtual void deleteAllRows() = 0;
    // For rows that no key finds. It asks about each whole row in scope, and fails unless all picked ones are written.
    virtual void pickRows(Picked fate, const std::function<bool(Values row)>& isPicked) = 0;

    // What the rows in scope meet, as SQL. Empty if all do.
    virtual QString scopeSql() const = 0;
    // Whether the key is unique only among some rows, and no other row can be found or written by it.
    virtual bool isConfined() const = 0;

    // The mapped columns that give a value back in a spelling of their own, such as a uuid in lower case.
    virtual std::vector<size_t> respellingColumns() const { return {}; }
    // Replaces values of one of those with what it would give back. Returns those that it would not take.
    virtual std::vector<Refusal> respell(size_t, std::span<Value>, Arena&) { return {}; }

    // Fails if this user could not complete the table, or make these writes. It writes nothing.
    virtual void rehearse(const std::vector<Write>& writes) = 0;
    // What a load should do for the table, and cannot.
    virtual QStringList cautions() const { return {}; }
};

// A table that a trigger, a cascade or a user's SQL may have written.
struct SideEffect {
    QString table;  // its identity, or its name without a schema
    QString column; // empty unless only this column was updated
};

class TableAlterer;

// Belongs to one thread. Destroying it rolls back. Cancelling its job stops a running statement.
class Stager : public SqlSession {
public:
    virtual SqlDialect dialect() const = 0;
    virtual QString version() = 0;
    // It must not outlive this.
    virtual std::unique_ptr<TableAlterer> alterer() = 0;
    // Tells this database from a copy of it, by whatever address it is reached. Empty if it cannot be told.
    virtual QString instance() = 0;
    virtual QStringList tableNames() = 0;
    virtual std::optional<TableDescription> describeTable(const QString& table) = 0;

    // Fails, saying what to change, if an existing table cannot take this shape.
    virtual std::unique_ptr<TargetTable> openTable(const TableShape& shape) = 0;
    // A table for this connection alone, which replaces any earlier one of its name.
    virtual std::unique_ptr<TargetTable> createTemporaryTable(const TableShape& shape) = 0;

    // Fails if the database can tell, without running it, that a user's SQL would fail. Each parameter is NULL.
    virtual void rehearse(const QString& sql) = 0;

    // Waits for the loads of other workspaces into these tables, and keeps them off while this Stager lives.
    virtual void reserveTables(const std::vector<TableShape>&) {}
    // Waits until no other connection has this name. A server may still be committing for a client that has died.
    virtual void reserveCommit(const QString&) {}
    // Returns once no earlier Stager that claimed this name can commit, and fails if one still can. `confirm` is
    // called before that one's session is ended.
    virtual void claim(const QString& name, const std::function<void()>& confirm) = 0;
    // Keeps every other load off these tables until the transaction ends.
    virtual void begin(const std::vector<TableShape>& shapes) = 0;
    // Inside the transaction. Takes back what the work wrote, unless it returns true.
    virtual bool tentatively(const std::function<bool()>& work) = 0;
    virtual void commit() = 0;
    // False only if nobody else can have written since this Stager was opened.
    virtual bool mayHaveChanged() = 0;
    virtual std::vector<SideEffect> sideEffects() = 0;

    // The marker table: small facts that commit, and are restored from a backup, together with the rows.
    // An absent marker is empty. They can be read at any time, and written only after begin().
    virtual QString marker(const QString& kind, const QString& name) = 0;
    virtual void setMarker(const QString& kind, const QString& name, const QString& value) = 0;
    virtual QStringList markerNames(const QString& kind) = 0;
    virtual void removeMarkers(const QString& kind) = 0;
};

inline const QString markerTableName = QStringLiteral("import_studio_markers");
// The kind of marker that each loaded table has, under its identity.
inline const QString tableTokenMarker = QStringLiteral("token");
constexpr int markerVersion = 1;

} // namespace studio
