#include "core/schedule/next_run.h"
#include "core/schedule/timetable.h"
#include "tests/support/inbox_workspace.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class NextRunTest : public QObject {
    Q_OBJECT

    static QDateTime utc(const QString& text) { return QDateTime::fromString(text + 'Z', Qt::ISODate); }
    static QString inZone(const QString& members) {
        return '{' + members + (members.contains("timeZone") ? "}" : ", 'timeZone': 'Europe/Berlin'}");
    }
    static Schedule scheduleOf(const QString& members) {
        return readSchedule(storedJsonObject(inZone(members).replace('\'', '"')));
    }

private slots:
    void listsTimes_data() {
        QTest::addColumn<QString>("schedule");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QString& schedule, const QString& from, const QString& expected) {
            QTest::newRow(name) << schedule << from << expected;
        };
        const QString halfHourly = "'type': 'interval', 'minutes': 30";
        add("gap", halfHourly, "2027-03-28T00:15", "03-28 00:30, 03-28 01:00, 03-28 01:30");
        add("twice", halfHourly, "2027-10-30T23:45", "10-31 00:00, 10-31 00:30, 10-31 02:00");
        add("from the second time", "'type': 'daily', 'at': '2:30'", "2027-10-31T01:10",
            "11-01 01:30, 11-02 01:30, 11-03 01:30");
        add("overnight", "'type': 'interval', 'minutes': 180, 'between': ['22:00', '04:00'], 'days': ['fri']",
            "2027-01-08T22:00", "01-09 00:00, 01-09 03:00, 01-15 21:00");
        add("uneven", "'type': 'interval', 'minutes': 45, 'between': ['06:10', '07:00']", "2027-01-08T05:10",
            "01-08 05:55, 01-09 05:10, 01-09 05:55");
        add("month end", "'type': 'monthly', 'day': 30, 'at': '00:30'", "2027-01-01T00:00",
            "01-29 23:30, 02-27 23:30, 03-29 22:30");
        add("gap at midnight", "'type': 'daily', 'at': '00:30', 'timeZone': 'America/Havana'", "2027-03-13T00:00",
            "03-13 05:30, 03-14 05:00, 03-15 04:30");
        add("half an hour", "'type': 'daily', 'at': '02:15', 'timeZone': 'Australia/Lord_Howe'", "2027-10-01T00:00",
            "10-01 15:45, 10-02 15:30, 10-03 15:15");
        add("no clock", "'type': 'onArrival'", "2027-01-01T00:00", "");
    }

    void listsTimes() {
        QFETCH(QString, schedule);
        QFETCH(QString, from);
        QStringList times;
        for (const QDateTime& run : nextRuns(scheduleOf(schedule), utc(from), 3))
            times << run.toString("MM-dd HH:mm");
        QTEST(times.join(", "), "expected");
    }

    void readsAsASentence() {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
        QCOMPARE(describeSchedule(scheduleOf(
                     "'type': 'interval', 'minutes': 30, 'between': ['9:00', '17:00'], 'days': ['fri', 'mon']")),
                 "Every 30 minutes from 09:00 to 17:00 on Monday and Friday (Europe/Berlin).");
        QCOMPARE(describeSchedule(scheduleOf("'type': 'monthly', 'day': 31, 'at': '12:00'")),
                 "On the last day of every month at 12:00 (Europe/Berlin).");
    }

    void runsAYear_data() {
        QTest::addColumn<QString>("schedule");
        QTest::addColumn<QString>("expected"); // how often at each local time
        const auto add = [](const char* schedule, const QString& expected) {
            QTest::newRow(schedule) << QString(schedule) << expected;
        };
        add("'type': 'daily', 'at': '02:30'", "364 at 02:30, 1 at 03:00");
        add("'type': 'daily', 'at': '02:00', 'days': ['sun']", "51 at 02:00, 1 at 03:00");
        add("'type': 'monthly', 'day': 31, 'at': '02:30'", "12 at 02:30");
        add("'type': 'interval', 'minutes': 30, 'between': ['01:30', '03:00'], 'days': ['sun']",
            "52 at 01:30, 51 at 02:00, 51 at 02:30, 52 at 03:00");
    }

    void runsAYear() {
        QFETCH(QString, schedule);
        const InboxWorkspace home;
        home.define("t", "'schedule': " + inZone(schedule));
        home.setTime("imports/t.json", utc("2026-12-31T23:00"));
        History history(home.workspace);
        const ScheduledImport scheduled = ScheduledImport::read(home.workspace, history, "t");
        Timetable timetable(home.workspace, "t");
        QMap<QString, int> counts;
        for (QDateTime now = utc("2026-12-31T23:00"); now < utc("2027-12-31T23:00"); now = now.addSecs(1800)) {
            timetable.update(scheduled, history, now);
            if (!timetable.owesARun())
                continue;
            ++counts[now.toTimeZone(scheduled.operation.schedule.timeZone).toString("HH:mm")];
            timetable.finishRun(timetable.due());
            // As after a restart.
            timetable = Timetable(home.workspace, "t");
        }
        QStringList texts;
        for (const auto [time, count] : counts.asKeyValueRange())
            texts << QString("%1 at %2").arg(count).arg(time);
        QTEST(texts.join(", "), "expected");
    }
};

STUDIO_TEST(NextRunTest)

} // namespace studio::tests

#include "next_run_test.moc"
