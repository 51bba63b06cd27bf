#include "core/history/history.h"
#include "tests/store/store_test.h"

namespace studio::tests {

class HistoryTest : public StoreTest {
    Q_OBJECT

    Load loadOf(const QString& importName, LoadStatus status, int day) const {
        const QDateTime time(QDate(2021, 1, day), QTime(0, 0), Qt::UTC);
        return {.importName = importName,
                .status = status,
                .started = time,
                .applied = time,
                .sources = {{.path = open().files().pathOf("archive/" + QString::number(day)),
                             .hash = "hash " + QString::number(day)}},
                .files = {{.table = "t"}}};
    }

    static void addProblem(History& history, const Load& load, ProblemKind kind, int generation, qint64 line) {
        const auto sink = history.problems().open({load.id, load.importName, 0, generation});
        sink->add(kind, {line, line, 10 * line, load.id, "k", R"(["k"])", R"({"name":"z","id":"a"})", "a.csv", "qty",
                         "Too many.", "many"});
        sink->flush();
    }

private slots:
    void initTestCase_data() { addKinds(); }
    void init() { startEmpty(); }

    void givesALoadBackWhole() {
        History history(open());
        Load load = loadOf("t", LoadStatus::Held, 1);
        load.handOffs = {{"/out/.a", "/out/a"}};
        load.passedOver = {{"head_1", "lines_1"}};
        load.pending =
            CommitNote{"marker", std::make_shared<Load>(loadOf("t", LoadStatus::Applied, 1)), {{"t", "token"}}, {0}};
        history.add(load);
        const Load stored = History(open()).load(load.id);
        QCOMPARE(stored.toStored(), load.toStored());
        QCOMPARE(stored.pending->toStored(), load.pending->toStored());
        QVERIFY(!history.store().select({}).at(0).sources[0].path.startsWith('/'));
        QCOMPARE(History(open()).workspaceId(), history.workspaceId());

        history.log(load.id, "Noted.");
        QCOMPARE(history.logOf(load.id).at(0).text, "Noted.");
        history.remove(load.id);
        QVERIFY(history.loads({}).empty() && history.logOf(load.id).empty());
        Load next = loadOf("t", LoadStatus::Running, 2);
        history.add(next);
        QVERIFY(next.id > load.id);
    }

    void selectsByEachPartOfAFilter() {
        History history(open());
        std::vector<Load> loads{loadOf("t", LoadStatus::Applied, 1), loadOf("u", LoadStatus::Running, 2),
                                loadOf("t", LoadStatus::Failed, 3), loadOf("t", LoadStatus::Applied, 4),
                                loadOf("t", LoadStatus::DryRun, 5)};
        loads[0].definitionHash = "d";
        loads[2].owed = Owed::Person;
        loads[3].files[0].deletes = false;
        loads[3].pending = CommitNote{"marker", std::make_shared<Load>()};
        loads[4].isDryRun = true;
        loads[4].findings = {{.kind = "scale"}};
        for (Load& load : loads)
            history.add(load);
        const auto days = [&](const LoadFilter& filter) {
            QString text;
            for (const Load& load : history.select(filter))
                text += QString::number(load.started.date().day());
            return text;
        };
        QCOMPARE(days({}), "54321");
        QCOMPARE(days({.id = loads[1].id}), "2");
        QCOMPARE(days({.importName = "t", .oldestFirst = true, .limit = 2}), "13");
        QCOMPARE(days({.statuses = {LoadStatus::Applied, LoadStatus::Failed}}), "431");
        QCOMPARE(days({.isUnsettled = true}), "42");
        QCOMPARE(days({.isOwed = true}), "3");
        QCOMPARE(days({.hasFindings = true}), "5");
        QCOMPARE(days({.importName = "t", .isReal = true}), "431");
        QCOMPARE(days({.statuses = {LoadStatus::Applied}, .hasDeletes = true}), "1");
        QCOMPARE(days({.hasDefinition = true}), "1");
        QCOMPARE(days({.importName = "t", .startedBefore = loads[3].started}), "31");
        QCOMPARE(days({.sourceHash = "hash 4"}), "4");
        history.amend(loads[2].id, [&](Load& load) { load.sources = loads[0].sources; });
        QCOMPARE(days({.sourcePath = loads[0].sources[0].path}), "31");
        QCOMPARE(days({.sourceHash = "hash 3"}), "");
    }

    void aStepIsKeptWholeOrNotAtAll() {
        History history(open());
        Load load = loadOf("t", LoadStatus::Running, 1);
        history.add(load);
        addProblem(history, load, ProblemKind::Bad, 0, 2);
        const auto work = [&] {
            history.amend(load.id, [](Load& stored) { transition(stored, LoadStatus::Failed); });
            history.store().addTask({.load = load.id, .importName = "t", .kind = "notice"});
            history.problems().remove(load.id);
        };
        const auto summary = [&] {
            History other(open());
            return QString("%1 %2 %3")
                .arg(nameOf(other.load(load.id).status))
                .arg(other.store().tasks("t").size())
                .arg(other.problems().badLines(load.id, 0).size());
        };
        attempt([&] {
            history.inOneStep([&] {
                work();
                fail(ErrorKind::Environment, {}, "A fault.");
            });
        });
        QCOMPARE(summary(), "running 0 1");
        history.inOneStep(work);
        QCOMPARE(summary(), "failed 1 0");
    }

    void tasksAndNotesFollowTheirImport() {
        History history(open());
        LoadStore& store = history.store();
        store.addTask({.importName = "t", .kind = "export", .details = {{"path", "a.csv"}}});
        store.addTask({.importName = "u", .kind = "notice"});
        store.setNote("t", "topic", "text");
        OwedTask task = store.tasks("t").at(0);
        task.tries = 2;
        task.obstacle = "Full.";
        task.nextTry = QDateTime::fromMSecsSinceEpoch(1234, Qt::UTC);
        store.updateTask(task);
        history.renameImport("t", task.importName = "v");
        QVERIFY(History(open()).store().tasks({}).at(0) == task);
        QCOMPARE(store.notesOn("topic"), (QMap<QString, QString>{{"v", "text"}}));

        store.forgetImport("v");
        QCOMPARE(store.note("v", "topic"), "");
        store.removeTask(store.tasks("u").at(0).id);
        QVERIFY(store.tasks({}).empty());
    }

    void problemsAreFoundByAnyTextAndBySqlitesSql() {
        using namespace std::string_view_literals;
        History history(open());
        Load load = loadOf("t", LoadStatus::Applied, 1);
        load.reason = QString("a") + QChar(0);
        history.add(load);
        history.log(load.id, load.reason);
        QCOMPARE(history.load(load.id).reason, load.reason);
        const auto sink = history.problems().open({load.id, "t"});
        sink->add(ProblemKind::Bad,
                  {2, 1, 0, load.id, "k\t", "[]", "{\"n\":\"\\u0000\\\\\"}", "f", "n", "b\0"sv, "it's"});
        sink->add(ProblemKind::Bad, {3, 2, 0, 0, {}, "[]", "{\"n\":\"ÄRGER\"}", "f", "", "C\n", "other"});
        sink->flush();
        const auto found = [&](const ProblemQuery& asked) {
            ProblemQuery query = asked;
            query.load = load.id;
            QStringList fields;
            for (const Problem& problem : history.problems().byId(ProblemKind::Bad, history.problems().find(query, {})))
                fields << problem.fields;
            return fields;
        };
        const QString odd = QChar(0) + QString("\\");
        QCOMPARE(found({}), (QStringList{odd, "ÄRGER"}));
        QCOMPARE(found({.order = ProblemQuery::Order::Reason}), (QStringList{"ÄRGER", odd}));
        QCOMPARE(found({.group = ProblemGroup{"it's", "n"}, .age = ProblemQuery::Age::New, .key = "k\t"}),
                 QStringList{odd});
        QCOMPARE(found({.search = "ärg"}), QStringList{"ÄRGER"});
        QCOMPARE(found({.condition = "json_extract(data, '$.n') GLOB '?RG*' AND line > 2"}), QStringList{"ÄRGER"});
        QVERIFY(!errorOf([&] { found({.condition = "1); DELETE FROM bad_rows; SELECT (1"}); }).cause.isEmpty());
        QCOMPARE(found({}).size(), 2);
    }

    void problemsAreSettledByGeneration() {
        History history(open());
        ProblemStore& problems = history.problems();
        Load load = loadOf("t", LoadStatus::Staged, 1);
        history.add(load);
        for (const qint64 line : {2, 3})
            addProblem(history, load, ProblemKind::Warn, 0, line);
        addProblem(history, load, ProblemKind::Bad, 1, 2);
        addProblem(history, load, ProblemKind::Bad, 2, 3);
        addProblem(history, load, ProblemKind::Warn, 2, 4);
        problems.open({load.id})->add(ProblemKind::Bad, {.line = 9});
        QCOMPARE(problems.countWarnedOf({.load = load.id, .generation = 1}), 1);

        problems.settle({.load = load.id, .generation = 1});
        QCOMPARE(problems.badLines(load.id, 0), QSet<qint64>{2});
        const ProblemQuery warned{.load = load.id, .kind = ProblemKind::Warn};
        const std::vector<Problem> rows = problems.byId(ProblemKind::Warn, problems.find(warned, {}));
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0].key + rows[0].fields + (QStringList{rows[0].column, rows[0].reason}),
                 (QStringList{"k", "z", "a", "qty", "Too many."}));
        QVERIFY((problems.groups(warned) == std::vector<ProblemGroup>{{"many", "qty", 1, 1}}));
        QMap<qint64, qint64> firstLoads;
        problems.visitFirstLoads(ProblemKind::Warn, load.id, 0,
                                 [&](qint64 identity, qint64 first) { firstLoads[identity] = first; });
        QCOMPARE(firstLoads.value(30), load.id);
    }
};

STUDIO_TEST(HistoryTest)

} // namespace studio::tests

#include "history_test.moc"
