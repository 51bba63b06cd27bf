// The base of test classes whose every test runs once on each kind of database.
#pragma once

#include "core/target/driver.h"
#include "tests/support/test_main.h"
#include "tests/support/test_team.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class DatabaseTest : public QObject {
protected:
    // For initTestCase_data(). STUDIO_TEST_DRIVER in the environment picks one of them. Debian has no MySQL, so it
    // runs only when picked, as tests/mysql/run does.
    static void addDrivers(bool serversOnly = false) {
        QTest::addColumn<QString>("currentDriver");
        const QString picked = qEnvironmentVariable("STUDIO_TEST_DRIVER");
        for (const Driver& one : drivers()) {
            if ((picked.isEmpty() ? one.id != "mysql" : one.id == picked) && (one.isServer() || !serversOnly))
                QTest::newRow(qPrintable(one.id)) << one.id;
        }
    }

    // The same, and once more on that database for a team's workspace.
    static void addDriversAndTeam(const QString& teamsDriver) {
        addDrivers();
        if (testsTeams())
            QTest::newRow("team") << teamsDriver + teamMark;
    }

    static void addServers() { addDrivers(true); }

    static QString driver() { return currentRow().remove(teamMark); }
    static TestServer* store() { return currentRow().endsWith(teamMark) ? &TestServer::shared("postgresql") : nullptr; }

    static bool speaksMySql() { return driver() == "mariadb" || driver() == "mysql"; }

    // The type of a primary key that the database fills in.
    static QString serialKey() {
        return driver() == "sqlite" ? "INTEGER PRIMARY KEY"
               : speaksMySql()      ? "INTEGER AUTO_INCREMENT PRIMARY KEY"
                                    : "SERIAL PRIMARY KEY";
    }

    static TestServer* server() { return findDriver(driver())->isServer() ? &TestServer::shared(driver()) : nullptr; }

private:
    static inline const QString teamMark = QStringLiteral(" of a team");

    static QString currentRow() {
        QFETCH_GLOBAL(QString, currentDriver);
        return currentDriver;
    }
};

} // namespace studio::tests
