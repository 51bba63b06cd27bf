#include "tests/window/user.h"

#include <QFile>

namespace studio::tests {

class EncodingsTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedFileIsOfferedTheEncodings() {
        const Studio studio;
        drop({studio.folder.write("list.csv", "id;\xC8\xEC\xFF\na;\xC4\xE0\nb;Bo\n")});
        waitForRow("Preview", 1, "b|Bo");
        choose("Other encodings", "windows-1251");
        waitForRow("Preview", 0, "a|Да");
    }

    void badRowsAreExportedAsTheSupplierWrites() {
        const Studio studio([](const Studio& made) {
            made.define("t",
                        QByteArray(plainFile).replace("\"key\"", R"("format": {"encoding": "windows-1252"}, "key")"));
            made.load("t", "id;name;qty\na;Ann;1\nb;M\xFCll;x\n");
        });
        clickItem("Imports", "t");
        click("1 bad");
        click("Export…");
        pick("fileTypeCombo", "CSV in the supplier's delimiter and encoding (*.csv)");
        givePath(studio.folder.path("bad.csv"));
        waitFor("the export", [&] { return QFile::exists(studio.folder.path("bad.csv")); });
        QVERIFY(studio.folder.read("bad.csv").startsWith("id;name;qty;_line;_reason\nb;M\xFCll;x;3;"));
    }
};

STUDIO_TEST(EncodingsTest)

} // namespace studio::tests

#include "encodings_test.moc"
