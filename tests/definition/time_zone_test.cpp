#include "core/definition/time_zone.h"
#include "core/run/check.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class TimeZoneTest : public QObject {
    Q_OBJECT

    static QString dailyIn(const QString& zone) {
        return QString(R"("schedule": {"type": "daily", "at": "12:00", "timeZone": "%1"})").arg(zone);
    }

private slots:
    void takesRealZones_data() {
        QTest::addColumn<int>("minutesAhead");
        for (const auto& [zone, minutes] : {std::pair{"Europe/Berlin", 120},
                                            {"Europe/Oslo", 120},
                                            {"CET", 120},
                                            {"US/Eastern", -240},
                                            {"Asia/Calcutta", 330},
                                            {"Etc/UTC", 0},
                                            {"GMT", 0},
                                            {"UTC", 0},
                                            {"UTC+02:00", 120},
                                            {"UTC+2", 120},
                                            {"UTC-03:17", -197}})
            QTest::newRow(zone) << minutes;
    }

    void takesRealZones() {
        const Schedule schedule = readOperation(jsonOf(dailyIn(QTest::currentDataTag()))).schedule;
        QCOMPARE(errorOf([&] { checkTimeZone(schedule); }).cause, "");
        QTEST(schedule.timeZone.offsetFromUtc(QDateTime({2026, 7, 1}, {12, 0}, Qt::UTC)) / 60, "minutesAhead");
    }

    void refusesInventedZones_data() {
        QTest::addColumn<QString>("meant");
        for (const auto& [zone, meant] : {std::pair{"Berlin", "Europe/Berlin"},
                                          {"CEST", "Europe/Berlin"},
                                          {"europe/berlin", "Europe/Berlin"},
                                          {"Europe/Berlin ", "Europe/Berlin"},
                                          {"Europe/Berln", "Europe/Berlin"},
                                          {"W. Europe Standard Time", "Europe/Berlin"},
                                          {"New York", "America/New_York"},
                                          {"PST", "America/Los_Angeles"},
                                          {"utc", "UTC"},
                                          {"GMT+2", "UTC+02:00"},
                                          {"-0330", "UTC-03:30"},
                                          {"UTC+20", ""},
                                          {"Europe", ""},
                                          {"zone.tab", ""},
                                          {"Narnia", ""}})
            QTest::newRow(zone) << meant;
    }

    void refusesInventedZones() {
        QFETCH(QString, meant);
        const QString zone = QTest::currentDataTag();
        QCOMPARE(timeZoneMeantBy(zone), meant);
        const TestWorkspace home;
        home.define({}, dailyIn(zone));
        for (const auto read : {checkImport, skimImport}) {
            const Error error = errorOf([&] { read(home.workspace, "t"); });
            QCOMPARE(error.place, "schedule.timeZone");
            VERIFY_CONTAINS(error.cause, zone);
            VERIFY_CONTAINS(error.cause, meant.isEmpty() ? "such as Europe/Berlin" : "Did you mean " + meant);
        }
    }

    void aLoadsOwnDefinitionStaysReadable() {
        const TestWorkspace home;
        for (const char* zone : {"Berlin", "Europe/Atlantis"}) {
            home.define({}, dailyIn(zone));
            const Definition kept = definitionOfSnapshot(currentSnapshot(home.workspace, "t"));
            QCOMPARE(kept.operation.schedule.unknownTimeZone, zone);
            QVERIFY(kept.operation.schedule.timeZone.isValid());
        }
    }

    void loadsAreStillApprovedAndUndone() {
        const TestWorkspace home;
        home.define({}, dailyIn("Europe/Berlin"));
        home.run("a,n,1");
        const Load load = home.run("a,n,2", {.stageOnly = true});
        home.define({}, dailyIn("Berlin"));
        QCOMPARE(approveLoad(home.workspace, load.id, true).status, LoadStatus::Applied);
        QCOMPARE(home.stored(), "a,n,2");
        undoLoad(home.workspace, load.id);
        QCOMPARE(home.stored(), "a,n,1");
    }
};

STUDIO_TEST(TimeZoneTest)

} // namespace studio::tests

#include "time_zone_test.moc"
