// The LoadStore of a team.
#include "core/base/json.h"
#include "core/history/postgresql/team_history.h"

namespace studio {
namespace {

const QString teamTaskColumns = QStringLiteral("import_name, task, load, kind, details, tries, obstacle, next_try");

// All that follows WHERE, but for the import.
QString teamSelectionOf(const LoadFilter& filter) {
    QStringList conditions{"true"};
    const auto add = [&](bool isWanted, const QString& condition) {
        if (isWanted)
            conditions << condition;
    };
    QStringList statuses;
    for (const LoadStatus status : filter.statuses)
        statuses << storeLiteral(nameOf(status));
    add(filter.id.has_value(), "load = " + QString::number(filter.id.value_or(0)));
    add(!statuses.isEmpty(), "status IN (" + statuses.join(',') + ')');
    add(filter.isUnsettled, "(status = 'running' OR pending IS NOT NULL)");
    add(filter.isOwed, "is_owed");
    add(filter.hasFindings, "has_findings");
    add(filter.isReal, "is_real");
    add(filter.hasDeletes, "has_deletes");
    add(filter.hasDefinition, "has_definition");
    add(filter.startedBefore.isValid(),
        "started < " + storeLiteral(filter.startedBefore.toUTC().toString(Qt::ISODateWithMs)));
    add(!filter.sourceHash.isEmpty(), "sources @> ARRAY[" + storeLiteral(filter.sourceHash) + ']');
    add(!filter.sourcePath.isEmpty(), "sources @> ARRAY[" + storeLiteral(filter.sourcePath) + ']');
    // For the sake of the order, the planner might else walk through all loads to find a rare one.
    const bool isRare = filter.isUnsettled || !filter.sourceHash.isEmpty() || !filter.sourcePath.isEmpty();
    return conditions.join(" AND ") + " ORDER BY load" + (isRare ? " + 0" : "") + (filter.oldestFirst ? "" : " DESC") +
           (filter.limit < 0 ? QString() : " LIMIT " + QString::number(filter.limit));
}

// Whether it is worth asking for all imports at once.
bool givesFewLoadsOfEach(const LoadFilter& filter) {
    constexpr qint64 few = 16;
    const bool onlyWait = !filter.statuses.isEmpty() &&
                          std::ranges::all_of(filter.statuses, [](LoadStatus status) { return stateOf(status).waits; });
    return !filter.importName.isEmpty() && !filter.id && !filter.startedBefore.isValid() &&
           filter.sourceHash.isEmpty() && filter.sourcePath.isEmpty() &&
           ((filter.limit >= 0 && filter.limit <= few) || filter.isOwed || filter.hasFindings || onlyWait);
}

QString placeholdersFor(const QVariantList& values) {
    QStringList marks;
    while (marks.size() < values.size())
        marks << '$' + QString::number(marks.size() + 1);
    return marks.join(',');
}

class TeamLoads : public LoadStore {
public:
    TeamLoads(std::shared_ptr<TeamStore> store, Job job) : m_store(std::move(store)), m_job(std::move(job)) {}

    QString workspaceId() override {
        return m_id.isEmpty() ? m_id = read("SELECT id FROM workspace").at(0).text(0) : m_id;
    }

    void inOneStep(const std::function<void()>& work) override { m_store->inOneStep(work, m_job); }

    qint64 add(const Load& load) override {
        const QVariantList values = recordOf(load);
        return write("INSERT INTO loads (" + derivedLoadColumns + ", details, pending) VALUES (" +
                         placeholdersFor(values) + ") RETURNING load",
                     values)
            .at(0)
            .integer(0);
    }

    void update(const Load& load) override {
        const QVariantList values = recordOf(load);
        write("UPDATE loads SET (" + derivedLoadColumns + ", details, pending) = (" + placeholdersFor(values) +
                  ") WHERE load = " + QString::number(load.id),
              values);
    }

    void remove(qint64 load) override {
        write(
            "WITH lines AS (DELETE FROM log WHERE load = $1), owed AS (DELETE FROM tasks WHERE load = $1) DELETE FROM "
            "loads WHERE load = $1",
            {load});
    }

    std::vector<Load> select(const LoadFilter& filter) override {
        std::vector<Load> all;
        for (const StoreRow& row : rowsFor(filter)) {
            Load& load = all.emplace_back(Load::fromStored(storedJsonObject(row.text(2))));
            load.id = row.integer(1);
            if (!row.isNull(3))
                load.pending = CommitNote::fromStored(storedJsonObject(row.text(3)));
        }
        return all;
    }

    void renameImport(const QString& name, const QString& newName) override {
        inOneStep([&] {
            for (Load& load : select({.importName = name})) {
                load.importName = newName;
                update(load);
            }
            for (const char* sql : {"UPDATE tasks SET import_name = $2 WHERE import_name = $1",
                                    "DELETE FROM notes WHERE import_name = $2 AND topic IN (SELECT topic FROM notes "
                                    "WHERE import_name = $1)",
                                    "UPDATE notes SET import_name = $2 WHERE import_name = $1"})
                write(sql, {name, newName});
        });
    }

    void forgetImport(const QString& name) override {
        write("WITH owed AS (DELETE FROM tasks WHERE import_name = $1) DELETE FROM notes WHERE import_name = $1",
              {name});
    }

    void log(qint64 load, const LogLine& line) override {
        write("INSERT INTO log (load, time, text) VALUES ($1, $2, $3)",
              {load, line.time.toString(Qt::ISODateWithMs), line.text});
    }

    std::vector<LogLine> logOf(qint64 load) override {
        std::vector<LogLine> lines;
        for (const StoreRow& row : read("SELECT time, text FROM log WHERE load = $1 ORDER BY entry", {load}))
            lines.push_back({QDateTime::fromString(row.text(0), Qt::ISODateWithMs), row.text(1)});
        return lines;
    }

    void keepDefinition(const QString& hash, const QJsonObject& snapshot) override {
        write("INSERT INTO definitions VALUES ($1, $2) ON CONFLICT DO NOTHING", {hash, compactJson(snapshot)});
    }

    QJsonObject definition(const QString& hash) override {
        const StoreRows rows = read("SELECT snapshot FROM definitions WHERE hash = $1", {hash});
        return rows.empty() ? QJsonObject() : storedJsonObject(rows.front().text(0));
    }

    void addTask(const OwedTask& task) override {
        write("INSERT INTO tasks (details, tries, obstacle, next_try, load, import_name, kind) VALUES ($1, $2, $3, $4, "
              "$5, $6, $7)",
              progressOf(task) << task.load << task.importName << task.kind);
    }

    void updateTask(const OwedTask& task) override {
        write("UPDATE tasks SET (details, tries, obstacle, next_try) = ($1, $2, $3, $4) WHERE task = $5",
              progressOf(task) << task.id);
    }

    void removeTask(qint64 id) override { write("DELETE FROM tasks WHERE task = $1", {id}); }

    std::vector<OwedTask> tasks(const QString& importName) override {
        const QString select = "SELECT " + teamTaskColumns + " FROM tasks ";
        std::vector<OwedTask> all;
        for (const StoreRow& row :
             importName.isEmpty()
                 ? read(select + "ORDER BY task")
                 : m_store->readAbout(importName, select + "WHERE import_name = ANY($1) ORDER BY task", m_job))
            all.push_back({row.integer(1), row.integer(2), row.text(0), row.text(3), storedJsonObject(row.text(4)),
                           int(row.integer(5)), row.text(6),
                           row.isNull(7) ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row.integer(7), Qt::UTC)});
        return all;
    }

    void setNote(const QString& importName, const QString& topic, const QString& text) override {
        if (text.isEmpty())
            write("DELETE FROM notes WHERE import_name = $1 AND topic = $2", {importName, topic});
        else
            write("INSERT INTO notes VALUES ($1, $2, $3) ON CONFLICT (topic, import_name) DO UPDATE SET text = $3",
                  {importName, topic, text});
    }

    QString note(const QString& importName, const QString& topic) override {
        const StoreRows rows = m_store->readAbout(
            importName,
            "SELECT import_name, text FROM notes WHERE import_name = ANY($1) AND topic = " + storeLiteral(topic),
            m_job);
        return rows.empty() ? QString() : rows.front().text(1);
    }

    QMap<QString, QString> notesOn(const QString& topic) override {
        QMap<QString, QString> all;
        for (const StoreRow& row : read("SELECT import_name, text FROM notes WHERE topic = $1", {topic}))
            all[row.text(0)] = row.text(1);
        return all;
    }

private:
    static QVariantList recordOf(const Load& load) {
        return derivedValuesOf(load) << compactJson(load.toStored())
                                     << (load.pending ? compactJson(load.pending->toStored()) : QVariant());
    }

    static QVariantList progressOf(const OwedTask& task) {
        return {compactJson(task.details), task.tries, task.obstacle,
                task.nextTry.isValid() ? task.nextTry.toMSecsSinceEpoch() : QVariant()};
    }

    StoreRows read(const QString& sql, const QVariantList& values = {}) { return m_store->read(sql, values, m_job); }
    StoreRows write(const QString& sql, const QVariantList& values) { return m_store->write(sql, values, m_job); }

    StoreRows rowsFor(const LoadFilter& filter) {
        const QString select = "SELECT import_name, load, details, pending FROM loads WHERE ";
        if (givesFewLoadsOfEach(filter))
            return m_store->readAbout(filter.importName,
                                      "SELECT found.* FROM unnest($1::text[]) asked, LATERAL (" + select +
                                          "import_name = asked AND " + teamSelectionOf(filter) +
                                          ") found ORDER BY load" + (filter.oldestFirst ? "" : " DESC"),
                                      m_job);
        return filter.importName.isEmpty()
                   ? read(select + teamSelectionOf(filter))
                   : read(select + "import_name = $1 AND " + teamSelectionOf(filter), {filter.importName});
    }

    std::shared_ptr<TeamStore> m_store;
    Job m_job;
    QString m_id;
};

} // namespace

const QString derivedLoadColumns =
    QStringLiteral("import_name, status, reason, started, run_by, decided_by, is_owed, has_findings, is_real, "
                   "has_deletes, has_definition, sources");

QVariantList derivedValuesOf(const Load& load) {
    QStringList sources;
    for (const LoadSource& source : load.sources)
        sources << source.hash << source.path;
    return {load.importName,
            nameOf(load.status),
            load.reason,
            QDateTime::fromMSecsSinceEpoch(load.started.toMSecsSinceEpoch(), Qt::UTC).toString(Qt::ISODateWithMs),
            load.by,
            load.decidedBy,
            load.isOwed(),
            !load.findings.empty(),
            !load.isDryRun,
            std::ranges::all_of(load.files, &LoadFile::deletes),
            !load.definitionHash.isEmpty(),
            sources};
}

std::unique_ptr<LoadStore> teamLoadStore(std::shared_ptr<TeamStore> store, const Job& job) {
    return std::make_unique<TeamLoads>(std::move(store), job);
}

} // namespace studio
