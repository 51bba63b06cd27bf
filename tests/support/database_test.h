// The base of test classes whose every test runs once on each kind of database.
#pragma once

#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class DatabaseTest : public QObject {
protected:
    // For initTestCase_data(). STUDIO_TEST_DRIVER in the environment picks one of them.
    static void addDrivers(const QStringList& drivers = {"sqlite", "postgresql", "mariadb"}) {
        QTest::addColumn<QString>("currentDriver");
        for (const QString& name : drivers) {
            if (qEnvironmentVariable("STUDIO_TEST_DRIVER", name) == name)
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    static QString driver() {
        QFETCH_GLOBAL(QString, currentDriver);
        return currentDriver;
    }

    static bool speaksMySql() { return driver() == "mariadb" || driver() == "mysql"; }

    static TestServer* server() { return driver() == "sqlite" ? nullptr : &TestServer::shared(driver()); }
};

} // namespace studio::tests
