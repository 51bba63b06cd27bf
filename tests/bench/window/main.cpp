// Measures how long the window keeps a person waiting. `./dev bench-window` runs it.
#include "core/base/files.h"
#include "core/base/sqlite.h"
#include "core/history/history.h"
#include "tests/support/test_team.h"
#include "tests/window/user.h"
#include "ui/common/row_grid.h"

#include <QElapsedTimer>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTimer>

namespace studio::tests {
namespace {

constexpr int millionRows = 1'000'000;

// The longest time for which the event loop did not get to a timer that fires every millisecond.
class StallMeter {
public:
    StallMeter() {
        QObject::connect(&m_tick, &QTimer::timeout, [this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_clock.start();
        m_tick.start(1);
    }
    qint64 longest() const { return m_longest; }

private:
    QTimer m_tick;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

void print(const char* what, qint64 milliseconds) {
    std::printf("%-70s %5lld ms\n", what, milliseconds);
}

// Unlike QTest::qWait, it never sleeps while events are due.
void idleUntil(const std::function<bool()>& isDone, int checkMilliseconds = 20) {
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, [&] {
        if (isDone())
            loop.quit();
    });
    check.start(checkMilliseconds);
    loop.exec();
}

void measureStalls(const char* what, const std::function<void()>& work) {
    const StallMeter meter;
    work();
    print(what, meter.longest());
}

} // namespace

class WindowBench : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { Studio::checksModels = false; }

    void aMillionRowLoad() {
        const Studio studio([](const Studio& made) { made.define("t", plainFile); });
        const QString path = studio.folder.write("a.csv", numberedCsv(millionRows));
        clickItem("Imports", "t");
        drop({path});
        auto& run = find<QAbstractButton>("Run");
        const RowTable& changes = tableNamed(studio, "Changed rows");
        measureStalls("Longest stall during a million-row load", [&] {
            QTest::mouseClick(&run, Qt::LeftButton);
            idleUntil([&] { return changes.rows().rowAt(0) != nullptr; });
        });
        QCOMPARE(changes.rows().rowCount(), millionRows);
    }

    void aLargeTeam() {
        constexpr int imports = 1000;
        constexpr int loadsOfEach = 100;
        Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            removeFile(made.load("t", numberedCsv(3)).sources[0].path);
        });
        studio.window.reset();
        Background::stopAll();
        for (int number = 1; number < imports; ++number)
            studio.folder.write(QString("workspace/imports/t%1.json").arg(number),
                                studio.folder.read("workspace/imports/t.json")
                                    .replace(R"("t")", "\"t" + QByteArray::number(number) + '"'));
        SqliteDatabase(studio.workspace.path("studio.db"))
            .execute(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ?1 * ?2) INSERT INTO "
                "loads "
                "(details) SELECT json_set(details, '$.import', 't' || ifnull(nullif(i % ?1, 0), '')) FROM n, loads",
                {imports, loadsOfEach});
        // As a window that was open would have left it.
        overviewOf(studio.workspace);
        const Workspace seat = shareFolder(studio.workspace.folder());

        QElapsedTimer clock;
        clock.start();
        studio.window = std::make_unique<MainWindow>(seat);
        studio.window->show();
        const RowTable& table = tableNamed(studio, "Imports at a glance");
        idleUntil([&] { return table.rows().rowCount() == imports; });
        print("From opening a team's 1,000 imports and 100,000 loads to the Overview", clock.elapsed());
    }

    void aMillionBadRows() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(millionRows).replace(",1\n", ",many\n"));
        });
        RowTable& bad = tableNamed(studio, "Bad rows");
        const auto firstLineIs = [&](const QString& line) {
            return
                [&bad, line] { return bad.rows().rowAt(0) != nullptr && bad.rows().rowAt(0)->cells[0].text == line; };
        };
        waitForText("1 import needs you");
        measureStalls("Longest stall while a million bad rows open", [&] {
            clickItem("Imports", "t");
            idleUntil(firstLineIs("2"));
        });
        measureStalls("Longest stall while scrolling through them", [&] {
            for (int step = 1; step <= 100; ++step) {
                bad.verticalScrollBar()->setValue(step * (millionRows / 101));
                idleUntil([&] { return bad.rows().rowAt(bad.rowAt(0)) != nullptr; }, 1);
            }
        });
        measureStalls("Longest stall while sorting them", [&] {
            QTest::mouseClick(bad.horizontalHeader()->viewport(), Qt::LeftButton, {}, {10, 8});
            idleUntil(firstLineIs("1,000,001"));
        });
        auto& search = find<QWidget>("Search");
        measureStalls("Longest stall while filtering them", [&] {
            QTest::keyClicks(&search, "item 77", {}, 5);
            idleUntil(firstLineIs("780,001"));
        });
    }

    void askingAMillionRows() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(millionRows));
            QByteArray csv = "id,name,qty\n";
            for (qint64 row = 0; row < millionRows; ++row) {
                const QByteArray number = QByteArray::number(row);
                csv += 'k' + number + ",item " + number + ',' + QByteArray::number(2 + row * 7919 % millionRows) + '\n';
            }
            QCOMPARE(made.load("t", csv).status, LoadStatus::Applied);
        });
        clickItem("Imports", "t");
        waitForText("Load 2");
        clickTab("Changes");
        measureAsking("Changes", tableNamed(studio, "Changed rows"), "Percent", [] {});
        clickTab("Table");
        // Only the first question copies the table, so each is measured as the first.
        measureAsking("Table", tableNamed(studio, "Rows of the table"), "name", [] { click("Refresh"); });
    }

    void theFirstPreviewOfAHugeFile() {
        const Studio studio;
        QFile file(studio.folder.path("huge.csv"));
        openFile(file, QIODevice::WriteOnly);
        const QByteArray csv = numberedCsv(millionRows);
        for (writeBytes(file, {csv.data(), size_t(csv.size())}); file.size() < 1'600'000'000;)
            writeBytes(file, std::string_view(csv.data(), size_t(csv.size())).substr(size_t(csv.indexOf('\n')) + 1));
        file.close();
        makeDurable(file.fileName());
        waitForText("Drop a supplier's file here");
        QElapsedTimer clock;
        clock.start();
        drop({file.fileName()});
        QCoreApplication::processEvents();
        const RowTable& preview = tableNamed(studio, "Preview");
        idleUntil([&] { return preview.isVisible() && preview.rows().rowAt(0) != nullptr; }, 1);
        print("From dropping a 1.6 GB file to its first rows", clock.elapsed());
    }

    void openingALargeWorkspace() {
        QElapsedTimer clock;
        const Studio studio([&](const Studio& made) {
            for (int import = 0; import < 100; ++import) {
                const QString name = "feed" + QString::number(import);
                made.define(name, QByteArray(plainFile).replace("\"t\"", '"' + name.toUtf8() + '"'));
                Load load = made.load(name, numberedCsv(3));
                History history(made.workspace);
                for (int copy = 1; copy < 100; ++copy)
                    history.add(load);
            }
            clock.start();
        });
        const RowTable& overview = tableNamed(studio, "Imports at a glance");
        idleUntil([&] { return overview.rows().rowCount() == 100; }, 1);
        print("From making the window to its Overview of 100 imports and 10,000 loads", clock.elapsed());
    }

private:
    static void measureAsking(const QByteArray& name, RowTable& table, const QString& sorted,
                              const std::function<void()>& refresh) {
        const auto& grid = *qobject_cast<RowGrid*>(table.parentWidget());
        auto& search = find<QLineEdit>("Search");
        const auto isAnswered = [&](bool hasSearch, bool hasSort) {
            const FoundRows* found = grid.found();
            return found != nullptr && found->query().search.isEmpty() != hasSearch &&
                   found->query().sort.has_value() == hasSort && table.rows().rowAt(0) != nullptr;
        };
        const auto startAfresh = [&] {
            search.selectAll();
            QTest::keyClick(&search, Qt::Key_Backspace);
            idleUntil([&] { return isAnswered(false, false); });
            refresh();
            // The one piece of work that never ends is the window's runner of schedules.
            idleUntil([&] { return Background::busyCount() == 1 && isAnswered(false, false); });
        };
        const auto startSearch = [&] { QTest::keyClicks(&search, "item 77777"); };
        const auto startSort = [&] {
            const int left = table.columnViewportPosition(int(table.rows().headers().indexOf(sorted)));
            QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {}, {left + 12, 8});
        };
        for (const bool isSort : {false, true}) {
            const QByteArray what = (isSort ? "a sort of " : "a search of ") + name;
            const auto start = [&] { isSort ? startSort() : startSearch(); };
            startAfresh();
            search.setFocus();
            start();
            // The Cancel button waits a moment before it shows, and the answer may come first.
            idleUntil([&] { return grid.found() == nullptr; }, 1);
            QElapsedTimer clock;
            clock.start();
            press(Qt::Key_Escape);
            idleUntil([&] { return isAnswered(false, false); }, 1);
            print("From cancelling " + what + " to the earlier rows", clock.elapsed());

            startAfresh();
            qint64 waited = 0;
            measureStalls("Longest stall during " + what, [&] {
                clock.restart();
                start();
                idleUntil([&] { return isAnswered(!isSort, isSort); }, 1);
                waited = clock.elapsed();
            });
            print("From " + what + " to its first rows", waited);
            QCOMPARE(table.rows().rowCount(), isSort ? millionRows : 11);
        }
    }

    static RowTable& tableNamed(const Studio& studio, const QString& name) {
        const QList<RowTable*> tables = studio.window->findChildren<RowTable*>();
        return **std::ranges::find(tables, name, &RowTable::accessibleName);
    }
};

STUDIO_TEST(WindowBench)

} // namespace studio::tests

#include "main.moc"
