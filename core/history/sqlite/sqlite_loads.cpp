// The LoadStore in studio.db.
#include "core/base/json.h"
#include "core/history/sqlite/sqlite_history.h"

#include <QScopeGuard>

namespace studio {
namespace {

// The conditions are spelled as the indexes are, so that no query reads all of an import's loads.
class LoadSelection {
public:
    explicit LoadSelection(const LoadFilter& filter) {
        add(filter.id.has_value(), "load = ?", {filter.id.value_or(0)});
        add(!filter.importName.isEmpty(), "import_name = ?", {filter.importName});
        QVariantList statuses;
        for (const LoadStatus status : filter.statuses)
            statuses << nameOf(status);
        add(!statuses.isEmpty(), "status IN (" + QStringList(statuses.size(), "?").join(',') + ')', statuses);
        add(filter.isUnsettled, "load IN (SELECT load FROM loads WHERE status = 'running' UNION SELECT load FROM loads "
                                "WHERE pending IS NOT NULL)");
        add(filter.hasFindings, "details ->> '$.findings[0]' IS NOT NULL");
        add(filter.isOwed, "details ->> 'owed' <> ''");
        add(filter.isReal, "NOT details ->> 'isDryRun'");
        add(filter.hasDeletes,
            "NOT EXISTS (SELECT 1 FROM json_each(details, '$.files') WHERE NOT value ->> 'deletes')");
        add(filter.hasDefinition, "details ->> 'definition' <> ''");
        add(filter.startedBefore.isValid(), "details ->> 'started' < ?", {filter.startedBefore.toMSecsSinceEpoch()});
        add(!filter.sourceHash.isEmpty(), "load IN (SELECT load FROM load_sources WHERE hash = ?)",
            {filter.sourceHash});
        add(!filter.sourcePath.isEmpty(), "load IN (SELECT load FROM load_sources WHERE path = ?)",
            {filter.sourcePath});
        sql = "SELECT load, details, pending FROM loads " + indexFor(filter) + " WHERE " + m_conditions.join(" AND ") +
              " ORDER BY load" + (filter.oldestFirst ? "" : " DESC") + " LIMIT " + QString::number(filter.limit);
    }

    QString sql;
    QVariantList values;

private:
    void add(bool isWanted, const QString& condition, const QVariantList& more = {}) {
        if (isWanted) {
            m_conditions << condition;
            values << more;
        }
    }

    // Without statistics, SQLite would take whichever index gives the order.
    static QString indexFor(const LoadFilter& filter) {
        if (filter.id || filter.isUnsettled || !filter.sourceHash.isEmpty() || !filter.sourcePath.isEmpty())
            return "NOT INDEXED";
        if (filter.hasFindings)
            return "INDEXED BY loads_with_findings";
        if (filter.isOwed)
            return "INDEXED BY owed_loads";
        if (!filter.statuses.isEmpty())
            return "INDEXED BY loads_by_status";
        return filter.startedBefore.isValid() ? "INDEXED BY loads_by_start" : "";
    }

    QStringList m_conditions{"1"};
};

class SqliteLoads : public LoadStore {
public:
    explicit SqliteLoads(std::shared_ptr<SqliteDatabase> database) : m_database(std::move(database)) {}

    QString workspaceId() override { return m_database->text("SELECT id FROM workspace"); }

    void inOneStep(const std::function<void()>& work) override {
        if (m_database->isInTransaction())
            return work();
        m_database->execute("PRAGMA synchronous = FULL");
        const auto relaxing =
            qScopeGuard([this] { attempt([this] { m_database->execute("PRAGMA synchronous = NORMAL"); }); });
        inTransaction(work);
    }

    qint64 add(const Load& load) override {
        qint64 id = 0;
        inTransaction([&] {
            m_database->execute("INSERT INTO loads (details, pending) VALUES (?, ?)", recordOf(load));
            id = m_database->integer("SELECT last_insert_rowid()");
            indexSources(id, load);
        });
        return id;
    }

    void update(const Load& load) override {
        inTransaction([&] {
            m_database->execute("UPDATE loads SET details = ?, pending = ? WHERE load = ?", recordOf(load) << load.id);
            indexSources(load.id, load);
        });
    }

    void remove(qint64 load) override {
        inTransaction([&] {
            for (const QString table : {"log", "tasks", "load_sources", "loads"})
                m_database->execute("DELETE FROM " + table + " WHERE load = ?", {load});
        });
    }

    std::vector<Load> select(const LoadFilter& filter) override {
        const LoadSelection selection(filter);
        SqliteStatement rows = m_database->prepare(selection.sql);
        std::vector<Load> all;
        for (rows.bindAll(selection.values); rows.step();) {
            Load& load = all.emplace_back(Load::fromStored(storedJsonObject(rows.text(1))));
            load.id = rows.integer(0);
            if (!rows.value(2).isNull())
                load.pending = CommitNote::fromStored(storedJsonObject(rows.text(2)));
        }
        return all;
    }

    void renameImport(const QString& name, const QString& newName) override {
        inTransaction([&] {
            for (const char* sql :
                 {"UPDATE loads SET details = json_set(details, '$.import', ?2) WHERE import_name = ?1",
                  "UPDATE tasks SET import_name = ?2 WHERE import_name = ?1",
                  "UPDATE OR REPLACE notes SET import_name = ?2 WHERE import_name = ?1"})
                m_database->execute(sql, {name, newName});
        });
    }

    void forgetImport(const QString& name) override {
        for (const QString table : {"tasks", "notes"})
            m_database->execute("DELETE FROM " + table + " WHERE import_name = ?", {name});
    }

    void log(qint64 load, const LogLine& line) override {
        m_database->execute("INSERT INTO log VALUES (?, ?, ?)",
                            {load, line.time.toString(Qt::ISODateWithMs), line.text});
    }

    std::vector<LogLine> logOf(qint64 load) override {
        std::vector<LogLine> lines;
        SqliteStatement rows = m_database->prepare("SELECT time, text FROM log WHERE load = ? ORDER BY rowid");
        for (rows.bindAll({load}); rows.step();)
            lines.push_back({QDateTime::fromString(rows.text(0), Qt::ISODateWithMs), rows.text(1)});
        return lines;
    }

    void keepDefinition(const QString& hash, const QJsonObject& snapshot) override {
        m_database->execute("INSERT OR IGNORE INTO definitions VALUES (?, ?)", {hash, compactJson(snapshot)});
    }

    QJsonObject definition(const QString& hash) override {
        return storedJsonObject(m_database->text("SELECT snapshot FROM definitions WHERE hash = ?", {hash}));
    }

    void addTask(const OwedTask& task) override {
        m_database->execute("INSERT INTO tasks (details, tries, obstacle, next_try, load, import_name, kind) VALUES "
                            "(?, ?, ?, ?, ?, ?, ?)",
                            progressOf(task) << task.load << task.importName << task.kind);
    }

    void updateTask(const OwedTask& task) override {
        m_database->execute("UPDATE tasks SET details = ?, tries = ?, obstacle = ?, next_try = ? WHERE task = ?",
                            progressOf(task) << task.id);
    }

    void removeTask(qint64 id) override { m_database->execute("DELETE FROM tasks WHERE task = ?", {id}); }

    std::vector<OwedTask> tasks(const QString& importName) override {
        SqliteStatement rows = m_database->prepare(
            QString("SELECT task, load, import_name, kind, details, tries, obstacle, next_try FROM tasks WHERE ") +
            (importName.isEmpty() ? "? = ''" : "import_name = ?") + " ORDER BY task");
        std::vector<OwedTask> all;
        for (rows.bindAll({importName}); rows.step();)
            all.push_back(
                {rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), storedJsonObject(rows.text(4)),
                 int(rows.integer(5)), rows.text(6),
                 rows.value(7).isNull() ? QDateTime() : QDateTime::fromMSecsSinceEpoch(rows.integer(7), Qt::UTC)});
        return all;
    }

    void setNote(const QString& importName, const QString& topic, const QString& text) override {
        if (text.isEmpty())
            m_database->execute("DELETE FROM notes WHERE import_name = ? AND topic = ?", {importName, topic});
        else
            m_database->execute("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", {importName, topic, text});
    }

    QString note(const QString& importName, const QString& topic) override {
        return m_database->text("SELECT text FROM notes WHERE import_name = ? AND topic = ?", {importName, topic});
    }

    QMap<QString, QString> notesOn(const QString& topic) override {
        QMap<QString, QString> all;
        SqliteStatement rows = m_database->prepare("SELECT import_name, text FROM notes WHERE topic = ?");
        for (rows.bindAll({topic}); rows.step();)
            all[rows.text(0)] = rows.text(1);
        return all;
    }

private:
    static QVariantList recordOf(const Load& load) {
        return {compactJson(load.toStored()), load.pending ? compactJson(load.pending->toStored()) : QVariant()};
    }

    static QVariantList progressOf(const OwedTask& task) {
        return {compactJson(task.details), task.tries, task.obstacle,
                task.nextTry.isValid() ? task.nextTry.toMSecsSinceEpoch() : QVariant()};
    }

    void inTransaction(const std::function<void()>& work) {
        if (m_database->isInTransaction())
            return work();
        SqliteTransaction transaction(*m_database);
        work();
        transaction.commit();
    }

    void indexSources(qint64 id, const Load& load) {
        m_database->execute("DELETE FROM load_sources WHERE load = ?", {id});
        for (const LoadSource& source : load.sources)
            m_database->execute("INSERT INTO load_sources VALUES (?, ?, ?)", {id, source.path, source.hash});
    }

    std::shared_ptr<SqliteDatabase> m_database;
};

} // namespace

std::unique_ptr<LoadStore> sqliteLoadStore(std::shared_ptr<SqliteDatabase> database) {
    return std::make_unique<SqliteLoads>(std::move(database));
}

} // namespace studio
