#include "tests/window/user.h"
#include "ui/common/window_words.h"

namespace studio::tests {

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void aSettingIsNamedByItsLabelAndAValueNever() {
        const Studio studio;
        studio.define("t",
                      R"({"table": "t", "key": ["id"], "columns": [{"name": "id"}, {"name": "day", "type": "date"}]})");
        studio.load("t", "id,day\na,2027-01-01\nb,format\n");
        clickItem("Imports", "t");
        click("1 bad");
        waitForRow("Bad rows", 0, "\"format\" is not a date; if it is meant as one, set the column's “Date format”");
    }

    void theOverviewLeavesOutTheGuardsLabel() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", numberedCsv(100));
            made.load("t", numberedCsv(60));
        });
        waitForText("the limit is 20%.");
        QVERIFY(!visibleText().contains("20%. ("));
    }

    void aPlaceIsNamedByItsLabels() {
        const Studio studio;
        const auto message = [](const QString& place) { return Error{.place = place, .cause = "No."}.message(); };
        QCOMPARE(message("files[0].columns[2].type"), "Columns 3 › Type: No.");
        QCOMPARE(message("files[1].history.table"), "Files 2 › History table › Keep versions in: No.");
        QCOMPARE(message("subplans/s.json.file.litmusTests[0]"), "Sub-plan s › File › Litmus tests 1: No.");
        QCOMPARE(message("lookups[0] (finishes)"), "Lookups 1 (finishes): No.");
        QCOMPARE(message("files.csv, line 2"), "files.csv, line 2: No.");
    }

    void whatTheCommandLineStoredIsRewordedToo() {
        QCOMPARE(inWindowWords("files[0].key: \"scope\" is odd; set \"decimalSeparator\""),
                 "Key: \"scope\" is odd; set “Decimal separator”");
        QCOMPARE(inWindowWords("Too many. (maxBadPercent)\nThe column \"type\" is empty."),
                 "Too many. (New bad rows, %)\nThe column \"type\" is empty.");
    }
};

STUDIO_TEST(WordsTest)

} // namespace studio::tests

#include "words_test.moc"
