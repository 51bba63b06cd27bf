#include "tests/bench/engine/contest.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/sqlite.h"
#include "tests/support/test_team.h"

#include <QProcess>
#include <QStandardPaths>
#include <QThread>

namespace studio::bench {
namespace {

constexpr int heldStatus = 3;

QString literalOf(QString path) {
    return '\'' + path.replace('\'', "''") + '\'';
}

} // namespace

Contest::Contest(Feed feed, const QDir& folder, const QString& driver)
    : m_feed(std::move(feed)), m_folder(folder), m_workspace(folder.absoluteFilePath("bench-workspace")) {
    m_workspace.removeRecursively();
    makeFolder(m_workspace.filePath("imports"));
    QJsonObject definition = m_feed.definition("parts");
    if (!driver.isEmpty()) {
        definition["connection"] = driver;
        const QJsonObject connections{{driver, m_server.emplace(driver).connection()}};
        saveWholeFile(m_workspace.filePath("connections.json"), compactJson(connections).toUtf8());
    }
    saveWholeFile(m_workspace.filePath("imports/parts.json"), compactJson(definition).toUtf8());
    if (m_feed.refersToMakers)
        SqliteDatabase(m_workspace.filePath("data.db"))
            .execute("CREATE TABLE makers (id INTEGER PRIMARY KEY, name TEXT UNIQUE)");
}

Measure Contest::firstLoad() {
    return timeLoad(Edition::First, {{"added", m_feed.rows}});
}

Measure Contest::load(Edition edition) {
    return timeLoad(edition, m_feed.countsOf(edition));
}

Measure Contest::loadFirstAgain() {
    return timeLoad(Edition::First, m_feed.countsOf(Edition::Nightly));
}

Measure Contest::pickUp(Edition edition) {
    const QString path = m_workspace.filePath("inbox/parts/parts." + m_feed.suffix);
    copyFile(fileOf(edition), path);
    QFile file(path);
    openFile(file, QIODevice::ReadOnly);
    file.setFileTime(QDateTime::currentDateTime().addSecs(-60), QFile::FileModificationTime);
    // A file that has only just come is not taken yet.
    QThread::msleep(1100);
    return timeProduct({"run", "parts"}, m_feed.countsOf(edition));
}

void Contest::share() {
    tests::shareFolder(m_workspace.path(), m_store.emplace("postgresql"));
}

Measure Contest::undo(int load) {
    return timeProduct({"undo", QString::number(load)}, {{"status", "undone"}});
}

Measure Contest::fileDiff() {
    const QJsonObject counts = m_feed.countsOf(Edition::Nightly);
    return timeProduct({"diff", fileOf(Edition::First), fileOf(Edition::Nightly), "--key", m_feed.key.join(','),
                        "--delta", m_workspace.filePath("delta.csv")},
                       {{"added", counts["added"]}, {"updated", counts["changed"]}, {"deleted", counts["deleted"]}});
}

Rival Contest::sqliteImport() {
    return timeRival("sqlite3 .import",
                     {"sqlite3", m_workspace.filePath("rival.db"), m_feed.createTableStatement("rival"),
                      ".import --csv --skip 1 \"" + fileOf(Edition::First) + "\" rival"});
}

Rival Contest::duckDbDiff() {
    const auto asText = [this](Edition edition) {
        return m_feed.suffix == "jsonl" ? "read_json(" + literalOf(fileOf(edition)) + ')'
                                        : "read_csv(" + literalOf(fileOf(edition)) + ", all_varchar = true)";
    };
    QStringList differences;
    for (const QString& header : m_feed.headers())
        differences << QString("earlier.%1 IS DISTINCT FROM later.%1").arg(header);
    const QString query =
        QString("COPY (SELECT later.*, earlier.code FROM %1 earlier FULL JOIN %2 later USING (%3) WHERE %4) TO %5")
            .arg(asText(Edition::First), asText(Edition::Nightly), m_feed.key.join(", "), differences.join(" OR "),
                 literalOf(m_workspace.filePath("rival.csv")));
    return timeRival("DuckDB's diff", {"duckdb", "-c", query});
}

Rival Contest::psqlCopy() {
    const QJsonObject server = m_server->connection();
    qputenv("PGPASSWORD", tests::TestServer::password.toUtf8());
    // The product's load must not leave its writing to the rival's time.
    m_server->runAsAdministrator("CHECKPOINT");
    return timeRival("psql \\copy",
                     {"psql", "--no-psqlrc", "--host", server["host"].toString(), "--port",
                      QString::number(server["port"].toInt()), "--username", server["user"].toString(), "--dbname",
                      server["database"].toString(), "--command", m_feed.createTableStatement("rival"), "--command",
                      "\\copy rival FROM " + literalOf(fileOf(Edition::First)) + " CSV HEADER"});
}

Rival Contest::mariaDbLoadData() {
    const QJsonObject server = m_server->connection();
    qputenv("MYSQL_PWD", tests::TestServer::password.toUtf8());
    // A key cannot be TEXT there, and "yes" is no boolean.
    const QString table =
        m_feed.createTableStatement("rival").replace("code text", "code varchar(255)").replace("boolean", "text");
    return timeRival(
        "LOAD DATA",
        {"mariadb", "--no-defaults", "--local-infile", "--host", server["host"].toString(), "--port",
         QString::number(server["port"].toInt()), "--user", server["user"].toString(), "--database",
         server["database"].toString(), "--execute",
         table + " CHARACTER SET utf8mb4 COLLATE utf8mb4_nopad_bin; LOAD DATA LOCAL INFILE " +
             literalOf(fileOf(Edition::First)) +
             " INTO TABLE rival CHARACTER SET utf8mb4 FIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '\"' "
             "ESCAPED BY '' IGNORE 1 LINES"});
}

Rival Contest::calamineRead() {
    const QString import = "import sys, python_calamine";
    QProcess probe;
    probe.start("python3", {"-c", import});
    if (!probe.waitForFinished() || probe.exitCode() != 0)
        return std::nullopt;
    return timeRival(
        "python-calamine",
        {"python3", "-c",
         import + "; python_calamine.CalamineWorkbook.from_path(sys.argv[1]).get_sheet_by_index(0).to_python()",
         fileOf(Edition::Nightly)});
}

Rival Contest::xmlwfParse() {
    return timeRival("xmlwf", {"xmlwf", fileOf(Edition::Nightly)});
}

Measure Contest::timeLoad(Edition edition, const QJsonObject& expected) {
    return timeProduct({"run", "parts", "--file", fileOf(edition)}, expected,
                       edition == Edition::AllBad ? heldStatus : 0);
}

Measure Contest::timeProduct(const QStringList& arguments, const QJsonObject& expected, int status) {
    const QString output = m_workspace.filePath("output");
    const Measure measure =
        timeProgram(QStringList{STUDIO_CLI, "--workspace", m_workspace.path(), "--json"} + arguments, output, status);
    const QJsonObject reported = parseJsonObject(readWholeFile(output), output);
    for (const QString& field : expected.keys()) {
        if (reported[field] != expected[field])
            fail(ErrorKind::Environment, arguments.join(' '),
                 "Expected " + compactJson(expected) + ", but it reported " + compactJson(reported));
    }
    return measure;
}

Rival Contest::timeRival(const QString& name, const QStringList& command) {
    if (QStandardPaths::findExecutable(command.front()).isEmpty())
        return std::nullopt;
    return RivalMeasure{name, timeProgram(command, m_workspace.filePath("output"))};
}

} // namespace studio::bench
