#include "core/history/history.h"
#include "core/preview/preview.h"
#include "core/query/found_rows.h"
#include "core/query/problem_rows.h"
#include "tests/support/database_test.h"

namespace studio::tests {
namespace {

const QString unpivotedMonths = R"("key": ["id", "name"], "manipulators": [)"
                                R"({"type": "unpivot", "pattern": "^(?!id)",
              "nameTo" : "name", "valueTo" : "qty"
}])";

} // namespace

class LineLoadsTest : public QObject {
    Q_OBJECT

    static QString logOf(const TestWorkspace& studio, const Load& load) {
        QString text;
        for (const LogLine& line : History(studio.workspace).logOf(load.id))
            text += line.text + '\n';
        return text;
    }
    static Load runBytes(const TestWorkspace& studio, const QByteArray& bytes) {
        return runImport(studio.workspace, {"t", {studio.folder.write("in.csv", bytes)}});
    }
    static QByteArray badRowsAsSupplied(const TestWorkspace& studio, const Load& load) {
        const FoundRows rows(problemRows(studio.workspace, findLoad(studio.workspace, load.id), ProblemKind::Bad));
        writeRows(*rows.exported(), studio.folder.path("bad.csv"), WriteMode::Overwrite,
                  {.protectsFormulas = true, .dialect = rows.supplierDialect()});
        return studio.folder.read("bad.csv");
    }
    static PreviewState previewOf(const TestWorkspace& studio, const QByteArray& bytes) {
        Preview preview;
        preview.fill({.workspace = studio.workspace, .path = studio.folder.write("in.txt", bytes)}, {});
        return preview.state();
    }

private slots:
    void theLogCountsSkippedLines() {
        const TestWorkspace studio;
        studio.define(R"("format": {"comment": "#"})");
        const Load load = studio.run("a,A,1 #x id,name,qty b,B,2 id,name,qty");
        QCOMPARE(summaryOf(load), "applied added=2");
        VERIFY_CONTAINS(logOf(studio, load), "Comment lines skipped: 1.\nRepeated headers skipped: 2.");
    }

    void nulPaddingIsTrimmed() {
        const TestWorkspace studio;
        studio.define();
        runBytes(studio,
                 QByteArray("id,name,qty\na~~~~~,\"Ann\"~~~,~~1\nb~~~~~,~~~~~~,2~~\n~~~~~~~~").replace('~', '\0'));
        QCOMPARE(studio.stored(), "a,Ann,1 b,,2");
    }

    void aSecondTableIsAFinding() {
        const TestWorkspace studio;
        studio.define();
        studio.run("a,A,1 b,B,2");
        const Load load = runBytes(studio, "id,name,qty\na,A,1\nb,B,2\n\nsite,boss,staff\nnorth,Ada,4\n");
        QCOMPARE(load.findings.size(), 1);
        VERIFY_CONTAINS(load.findings.front().message, "Line 5 (\"site, boss, staff\") looks like the header");
    }

    void unpivotTakesANewColumn() {
        const TestWorkspace studio;
        studio.define(unpivotedMonths);
        QCOMPARE(summaryOf(studio.runFiles({"id,jan,feb\na,1,\nb,3,4\nc,,"})), "applied added=3");
        const Load load = studio.runFiles({"id,jan,feb,mar\na,1,,5\nb,3,4,"});
        QCOMPARE(summaryOf(load), "applied added=1 unchanged=3");
        QVERIFY(load.files.front().unmappedHeaders.isEmpty());
        QCOMPARE(studio.stored(), "a,jan,1 a,mar,5 b,feb,4 b,jan,3");
    }

    void unpivotLosesNoRowsUnnoticed() {
        const TestWorkspace studio;
        studio.define(unpivotedMonths);
        const QString others = "\nc,1,2\nd,1,2\ne,1,2\nf,1,2\ng,1,2\nh,1,2\ni,1,2\nj,1,2\nk,1,2\nl,1,2";
        studio.runFiles({"id,jan,feb\na,1,2" + others});
        QCOMPARE(summaryOf(studio.runFiles({"id,jan,feb\na,x,2" + others})), "applied unchanged=21 bad=1");
        for (const char* damaged : {"a,1", "a,1,2,3", "a,\"1\"x,2"})
            QCOMPARE(studio.runFiles({"id,jan,feb\n" + QString(damaged) + others}).status, LoadStatus::Staged);
        VERIFY_CONTAINS(summaryOf(studio.runFiles({"id\na"})), "No header matches");
        VERIFY_CONTAINS(summaryOf(studio.runFiles({"id,jan,qty\na,1,2"})), "which a manipulator makes too");
        QVERIFY(studio.stored().startsWith("a,feb,2 a,jan,1"));
    }

    void aMendedCellBringsBackNoOther() {
        const TestWorkspace studio;
        studio.define(unpivotedMonths);
        QByteArray bad = badRowsAsSupplied(studio, studio.runFiles({"id,jan,feb\na,1,x"}));
        QVERIFY2(bad.startsWith("id,jan,feb,_line,_reason\na,,x,2,"), bad.constData());
        studio.runFiles({"id,jan,feb\na,7,x"});
        runBytes(studio, bad.replace(",x,", ",2,"));
        QCOMPARE(studio.stored(), "a,feb,2 a,jan,7");
    }

    void unpivotTakesListedFieldsOrAPattern() {
        const TestWorkspace studio;
        const QString step =
            R"("key": ["id", "name"], "manipulators": [{"type": "unpivot", "nameTo": "name", "valueTo": "qty"%1}])";
        studio.define(step.arg(R"(, "fields": ["Jan"])"));
        studio.runFiles({"id,JAN,feb\na,1,2"});
        QCOMPARE(studio.stored(), "a,Jan,1");
        studio.define(step.arg(""));
        VERIFY_CONTAINS(errorOf([&] { checkImport(studio.workspace, "t"); }).message(), "Set either");
    }

    void badRowsGoBackAsTheyCame() {
        const TestWorkspace studio;
        studio.define(R"("format": {"delimiter": "§", "encoding": "windows-1252", "skipRows": 1})");
        const Load load = runBytes(studio, "Title\nid\xA7name\xA7qty\nk\xA7Kay\xA7 1\nm\xA7 \x80 M\xFCll\xA7x\n");
        QByteArray bad = badRowsAsSupplied(studio, load);
        QVERIFY2(bad.startsWith("id\xA7name\xA7qty\xA7_line\xA7_reason\nm\xA7 \x80 M\xFCll\xA7x\xA7"), bad.constData());
        QCOMPARE(summaryOf(runBytes(studio, bad.replace("\xA7x\xA7", "\xA7 2\xA7"))), "applied added=1");
        QCOMPARE(studio.stored(), "k,Kay,1 m,€ Müll,2");
    }

    void badRowsInUtf16KeepTheirMark() {
        const TestWorkspace studio;
        studio.define();
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QByteArray bad =
            badRowsAsSupplied(studio, runBytes(studio, utf16(QString("id\tname\tqty\nk\tK\t1\nm\t東\t@\n"))));
        QVERIFY(bad.startsWith(QByteArray::fromHex("fffe690064000900")));
        runBytes(studio, bad.replace(QByteArray::fromHex("27004000"), QByteArray::fromHex("3200")));
        QCOMPARE(studio.stored(), "k,K,1 m,東,2");
    }

    void aCharacterThatTheEncodingLacksIsRefused() {
        const TestWorkspace studio;
        studio.define(R"("format": {"encoding": "Shift_JIS"})");
        const Load load = runBytes(studio, "id,name,qty\nk,K,1\nm,\x81 ,2\n");
        VERIFY_CONTAINS(errorOf([&] { badRowsAsSupplied(studio, load); }).message(), "cannot be written in Shift_JIS");
    }

    void aPreviewFindsTheLayoutInAnyEncoding() {
        const TestWorkspace studio;
        const PreviewState state = previewOf(studio, "Liste\n\nNr;Gr\xF6\xDF"
                                                     "e\n1;2\n");
        QCOMPARE(state.format["delimiter"], ";");
        QCOMPARE(state.rows, 1);
        QVERIFY(state.hasInvalidBytes);
        VERIFY_CONTAINS(state.notes.join(' '), "windows-1252");
    }

    void aCutOffTreeIsPreviewedButNotLoaded() {
        const TestWorkspace studio;
        studio.define(R"("columns": [{"name": "id"}])");
        for (const char* text :
             {"{\"items\": [{\"id\": 1}, {\"id\": 2}, {\"id\": 3", "<r><i><id>1</id></i><i><id>2</id></i><i><id>3"}) {
            const PreviewState state = previewOf(studio, text);
            QCOMPARE(state.rows, 2);
            VERIFY_CONTAINS(state.notes.join(' '), "cut off");
            VERIFY_CONTAINS(summaryOf(runBytes(studio, text)), "cut off");
            QCOMPARE(studio.stored("t", "id"), "");
        }
    }
};

STUDIO_TEST(LineLoadsTest)

} // namespace studio::tests

#include "line_loads_test.moc"
