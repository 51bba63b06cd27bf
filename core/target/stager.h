// What the engine needs of a database. There is one Stager for each kind.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/base/sql_text.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"
#include "core/diff/table_rows.h"
#include "core/target/foreign_key.h"
#include "core/target/table_description.h"

namespace studio {

struct TableColumn {
    QString name;
    ColumnType type = ColumnType::Text;
    std::optional<int> scale;
};

// The part of a table that an import maps.
struct TableShape {
    QString table;
    std::vector<TableColumn> columns;
    std::vector<int> key;
    QString scope;
    bool marksDeletes = false; // if so, the last column is the mark

    static TableShape of(const FilePlan& file);
    QStringList columnNames() const;
    QStringList keyNames() const;
    bool isKey(size_t column) const { return std::ranges::count(key, int(column)) > 0; }
    // The line break ends a comment in the user's text.
    QString scopeCondition() const { return '(' + scope + "\n)"; }
    // Empty if every row counts. It takes the last column's name as SQL.
    QString whereInScope(const QString& lastColumn) const;
};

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
    // Follows the last write to a table that complete() created.
    virtual void finishWrites() {}
    // Those in scope.
    virtual void deleteAllRows() = 0;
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

    // Waits for the loads of other workspaces into these tables, and keeps them off while this Stager lives.
    virtual void reserveTables(const std::vector<TableShape>&) {}
    // Waits until no other connection has this name. A server may still be committing for a client that has died.
    virtual void reserveCommit(const QString&) {}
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
