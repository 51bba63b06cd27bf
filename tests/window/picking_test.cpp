#include "tests/read/zip.h"
#include "tests/window/user.h"

namespace studio::tests {

class PickingTest : public QObject {
    Q_OBJECT

private slots:
    void picksSheets() {
        const Studio studio;
        drop({STUDIO_TESTS "/read/workbooks/stock.xls"});
        waitForRow("Preview", 1, "b|Crème 東京");
        clickItem("Pages", "Format");
        choose("Pick sheets", "Stock");
        waitForText("detected: Stock");
        choose("Pick sheets", "Read me");
        waitForText("The sheet \"Read me\" has none of the definition's headers");
        choose("Pick sheets", "The first that has the headers");
        waitForRow("Preview", 1, "b|Crème 東京");
    }

    void picksFilesInAnArchive() {
        const Studio studio([](const Studio& made) {
            made.define("t", plainFile);
            made.load("t", zipOf({{"1.csv", "id,name,qty\na,Ann,1\n"},
                                  {"x/2.csv", "id,name,qty\nb,Bolt,2\n"},
                                  {"notes.txt", "hello"}}));
        });
        openPage("Format");
        choose("Pick files in the archive", "x/2.csv");
        waitForRow("Preview", 0, "b|Bolt|2");
        choose("Pick files in the archive", "All *.csv files, as one");
        waitForRow("Preview", 0, "a|Ann|1");
        waitForRow("Preview", 1, "b|Bolt|2");
    }
};

STUDIO_TEST(PickingTest)

} // namespace studio::tests

#include "picking_test.moc"
