#include "core/base/files.h"
#include "core/infer/proposal.h"
#include "tests/read/reading.h"

namespace studio::tests {

class DetectionTest : public QObject {
    Q_OBJECT

    static QString messyFile(const QString& name) { return STUDIO_TESTS "/read/messy/" + name; }

    static QString wellFormedRows(const SourceFile& file) {
        QString text = file.reader->headers().join("¦") + '\n';
        while (const auto row = file.reader->read()) {
            QStringList cells = row->texts();
            for (QString& cell : cells)
                cell = cell.trimmed();
            if (row->fault() == Fault::None)
                text += cells.join("¦") + '\n';
        }
        return text;
    }

private slots:
    void readsAMessyFile_data() {
        QTest::addColumn<QString>("path");
        for (const QString& name : QDir(messyFile({})).entryList({"*.csv"}))
            QTest::newRow(qPrintable(name)) << messyFile(name);
    }
    void readsAMessyFile() {
        QFETCH(QString, path);
        const QString expected = readWholeFile(path.chopped(3) + "expected");
        const SourceFile detected = openSourceFile({path});
        QCOMPARE(wellFormedRows(detected), expected);
        // The settings in force say all that was detected.
        QCOMPARE(wellFormedRows(openSourceFile({path, detected.format, {}, true})), expected);

        const QJsonObject proposed = proposeDefinition({path, "t"}, {}).definition["files"][0].toObject();
        OpenRequest load{path, proposed["format"].toObject(), {}, true};
        for (const QString& header : detected.reader->headers())
            load.wantedHeaders << QStringList{header};
        QCOMPARE(wellFormedRows(openSourceFile(load)), expected);
    }

    void pointsOutNearlyEmptyLastRows() {
        const ScratchFolder folder;
        const SourceFile file = openSourceFile(
            {folder.write("a.csv", "id,name,age,town\na,Ann,3,Rome\nb,Bea,4,Oslo\nSome,,,\n,words,,\n")});
        QCOMPARE(file.format["skipFooter"], 0);
        VERIFY_CONTAINS(file.notes.join(' '),
                        "From line 4 on, the rows are nearly empty. If they are notes, set \"skipFooter\" to 2.");
    }

    void saysWhenTwoReadingsFit() {
        const auto notesOn = [](const QByteArray& text) { return Sample("in.csv", text).open().notes.join(' '); };
        VERIFY_CONTAINS(notesOn("a,b;c\n1,2;3\n4,5;6\n"), "\"delimiter\"");
        VERIFY_CONTAINS(notesOn("Ada,Oslo\nBo,Lima\nCy,Oslo\n"), "may be data");
        VERIFY_CONTAINS(notesOn("a,1\nb,2\n"), "without a header");
        VERIFY_CONTAINS(notesOn("id,mass,price\nno,kg,EUR\na,1,2\nb,3,4\nc,5,6\n"), "\"headerRows\"");
        VERIFY_CONTAINS(notesOn("id,qty\na,1\nb,2\n\nPrices exclude tax\n"), "line 5 (\"Prices exclude tax\")");
        QCOMPARE(notesOn("Stock\n\nid;price\na;1,5\nb;2,5\n"), "");
    }

    void aDamagedLastRowIsNoFooter() {
        QCOMPARE(Sample("in.csv", "id,name,qty\na,Ann,1\n\nb\n").table(), "id|name|qty 2:a|Ann|1 4:b!too few fields");
    }

    void passesOverScatteredWords() {
        QCOMPARE(Sample("in.csv", "a,few,,words\nup,,,here\nid,name,qty,price\n1,Pan,2,3\n2,Pot,4,5\n").table(),
                 "id|name|qty|price 4:1|Pan|2|3 5:2|Pot|4|5");
    }
};

STUDIO_TEST(DetectionTest)

} // namespace studio::tests

#include "detection_test.moc"
