#include "core/triage/follow_up.h"
#include "core/triage/trial.h"
#include "tests/support/test_main.h"
#include "tests/support/test_workspace.h"

namespace studio::tests {

class FollowUpTest : public QObject {
    Q_OBJECT

    std::vector<Problem> badRowsOf(const Load& load, const QString& condition = {}) const {
        History history(m_home->workspace);
        return problemsById(history, ProblemKind::Bad,
                            findProblems(m_home->workspace, {.load = load.id, .condition = condition}));
    }

    Load cure(const Load& load, size_t row = 0) const {
        return loadWithCure(m_home->workspace, load, curesFor(m_home->workspace, load, badRowsOf(load).at(row)).at(0),
                            {}, {});
    }

    Load mendQuantity(const Load& load, const QString& quantity) const {
        std::vector<Problem> rows{badRowsOf(load).at(0)};
        rows[0].fields[2] = quantity;
        return loadMendedRows(m_home->workspace, load, rows, {});
    }

    std::unique_ptr<TestWorkspace> m_home;

private slots:
    void init() {
        m_home = std::make_unique<TestWorkspace>();
        m_home->define();
    }

    void aCureKeepsDeletesOut() {
        m_home->run("a,n,1 b,n,2");
        QCOMPARE(summaryOf(cure(m_home->run("a,n,1 c,n,NA", {.noDeletes = true}))), "applied added=1 unchanged=1");
        QCOMPARE(m_home->stored(), "a,n,1 b,n,2 c,n,");
    }

    void aCureAppliesNothingThatWasNotApplied() {
        QCOMPARE(cure(m_home->run("a,n,1 c,n,NA", {.stageOnly = true})).status, LoadStatus::Staged);
        QCOMPARE(cure(m_home->run("a,n,1 c,n,none", {.dryRun = true})).status, LoadStatus::DryRun);
        const Load undone = undoLoad(m_home->workspace, m_home->run("a,n,1 c,n,void").id);
        QCOMPARE(cure(undone).status, LoadStatus::Staged);
        QCOMPARE(m_home->stored(), "");
    }

    void aCureOfAnOlderFileIsOnlyADryRun() {
        const Load older = m_home->run("a,n,1 c,n,NA");
        runImport(m_home->workspace, {"t", {m_home->folder.write("later.csv", "id,name,qty\na,n,2\n")}});
        QCOMPARE(cure(older).status, LoadStatus::DryRun);
        QCOMPARE(m_home->stored(), "a,n,2");
    }

    void aDecimalSeparatorWaitsForApproval() {
        QCOMPARE(summaryOf(cure(m_home->run("a,n,1 c,n,\"1,000\""))), "staged added=1 unchanged=1");
    }

    void stripsOneUnitAfterApprovalAndNeverASecond() {
        const Load load = cure(m_home->run("a,n,1 b,n,2kg c,n,250g"));
        QCOMPARE(summaryOf(load), "staged added=1 unchanged=1 bad=1");
        QVERIFY(curesFor(m_home->workspace, load, badRowsOf(load).at(0)).empty());
    }

    void aCureAppendsTheBadRowsOnceAndNoMalformedOne() {
        m_home->define(R"("mode": "append", "key": [])");
        const Load load = m_home->run("a,n,1 b,n,NA c,n,none d,n e,n,5 f,n,6");
        QCOMPARE(summaryOf(cure(load)), "applied added=1 bad=1");
        QCOMPARE(cure(load, 1).status, LoadStatus::Staged);
        QCOMPARE(m_home->stored(), "a,n,1 b,n, e,n,5 f,n,6");
    }

    void editsOfTheLatestLoadApplyAndOthersWait() {
        const Load load = m_home->run("a,n,1 c,n,1O");
        QCOMPARE(summaryOf(mendQuantity(load, "10")), "applied added=1");
        const Load edit = mendQuantity(load, "11");
        QCOMPARE(summaryOf(edit), "applied changed=1");
        QVERIFY(m_home->workspace.files().keyOf(edit.sources[0].path).startsWith("archive/t/"));
        QCOMPARE(pastFiles(m_home->workspace, "t", 0, 10).size(), 1);
        m_home->run("a,n,1 c,n,12");
        QCOMPARE(mendQuantity(load, "13").status, LoadStatus::Staged);
        QCOMPARE(m_home->stored(), "a,n,1 c,n,12");
    }

    void editsPassByAConverter() {
        m_home->define(R"("preProcessors": [{"type": "command", "command": ["tr", "0-8", "1-9"]}])");
        mendQuantity(m_home->run("a,n,1 c,n,x"), "5");
        QCOMPARE(m_home->stored(), "a,n,2 c,n,5");
    }

    void editsSpareAnEntryWithoutATable() {
        m_home->define({}, R"("files": [
            {"pattern": "x*", "preProcessors": [{"type": "EnterworksDiff", "workDirectory": "w", "key": ["id"], "targetFileName": "delta.csv"}]},
            {"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}]}])");
        const Load load = m_home->runFiles({"id,x\n1,2", "id,name,qty\na,n,1\nc,n,x"});
        QVERIFY(QFile::remove(m_home->folder.path("delta.csv")));
        QCOMPARE(summaryOf(mendQuantity(load, "5")), "applied added=1");
        QVERIFY(!QFile::exists(m_home->folder.path("delta.csv")));
    }

    void aCodeGoesIntoTheLookupThatTheImportUses() {
        const QString columns = R"("columns": [{"name": "id"}, {"name": "name", "lookup": "names"}, {"name": "qty"}])";
        const QByteArray shared = R"({"lookups": [{"name": "other", "values": {}}, {"name": "Names", "values": {}}]})";
        const auto addCode = [&](const QString& value) {
            const Load load = m_home->run("a,x.y,1");
            loadWithCure(m_home->workspace, load, curesFor(m_home->workspace, load, badRowsOf(load).at(0)).at(0), value,
                         {});
            return m_home->stored();
        };
        m_home->workspace.definitions().write(sharedCodesDocument, shared);
        m_home->define(columns, R"("lookups": [{"name": "names", "values": {}}])");
        QCOMPARE(addCode("own"), "a,own,1");
        QCOMPARE(m_home->workspace.definitions().read(sharedCodesDocument), shared);
        m_home->define(columns);
        QCOMPARE(addCode("shared"), "a,shared,1");
    }

    void aFilterStaysWithinItsLoad() {
        m_home->run("a,n,1 b,n,x");
        QCOMPARE(badRowsOf(m_home->run("a,n,1 b,n,y"), "0) OR (1").size(), 1);
    }

    void aFileOvertakesHoweverManyEditsFollowIt() {
        const Load load = m_home->run("a,n,1 c,n,1O");
        for (const char* quantity : {"2", "3", "4", "5", "6", "7"})
            QCOMPARE(mendQuantity(load, quantity).status, LoadStatus::Applied);
        const Load later = m_home->run("a,n,1 c,n,2O");
        for (const char* quantity : {"2", "3", "4", "5", "6", "7"})
            QCOMPARE(mendQuantity(later, quantity).status, LoadStatus::Applied);
        QCOMPARE(mendQuantity(load, "8").status, LoadStatus::Staged);
    }
};

STUDIO_TEST(FollowUpTest)

} // namespace studio::tests

#include "follow_up_test.moc"
