#include "core/base/json.h"
#include "core/write/formatter.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>

#include <QProcess>

namespace studio::tests {

class MendedExportTest : public QObject {
    Q_OBJECT

    QJsonDocument cli(const QStringList& arguments) const {
        QProcess process;
        process.start(STUDIO_CLI, QStringList{"--workspace", m_folder->path(), "--json"} + arguments);
        process.waitForFinished();
        return QJsonDocument::fromJson(process.readAllStandardOutput());
    }

    // While `isStrict`, every row with a price below 100 is bad.
    void define(const QByteArray& format, bool isStrict) const {
        QByteArray text = "{'version':1,'name':'t','files':[{'table':'t','key':['id'],'format':" + format +
                          ",'columns':[{'name':'id'},{'name':'name'},{'name':'price','type':'decimal'}],"
                          "'litmusTests':[{'expression':'price >= " +
                          (isStrict ? "100" : "0") + "','reason':'cheap'}]}],'guards':{'maxBadPercent':null}}";
        m_folder->write("imports/t.json", text.replace('\'', '"'));
    }

    // Loads the file, exports its bad rows, relaxes the rule, and loads the export. Returns what became of its rows.
    QString sendBack(const QString& name, const QByteArray& content, const QByteArray& format, const QString& suffix) {
        m_folder = std::make_unique<ScratchFolder>();
        QDir().mkpath(m_folder->path("imports"));
        define(format, true);
        cli({"run", "t", "--file", m_folder->write(name, content)});
        const QString path = m_folder->path("bad." + suffix);
        cli({"rows", "1", "bad", "--output", path});
        define(format, false);
        const QJsonDocument load = cli({"run", "t", "--file", path});
        QStringList outcome{load["status"].toString() + " -" + compactJson(load["deleted"])};
        for (const QJsonValue row : cli({"rows", "2", "added"}).array())
            outcome << row["data"]["name"].toString() + ' ' + compactJson(row["data"]["price"]);
        for (const QJsonValue row : cli({"rows", "2", "bad"}).array())
            outcome << row["reason"].toString();
        return outcome.join('|');
    }

    std::unique_ptr<ScratchFolder> m_folder;

private slots:
    void loadsWhateverTheFormatPins_data() {
        QTest::addColumn<QString>("suffix");
        for (const WritableFormat& format : writableFormats())
            QTest::newRow(qPrintable(format.suffix)) << format.suffix;
    }
    void loadsWhateverTheFormatPins() {
        QFETCH(QString, suffix);
        QCOMPARE(
            sendBack(
                "in.txt", "List\nid;name;price\na;Pan;1.500\nb;=Cr\xE8me;2,5\nc;'=x;3\nEnd\n",
                "{'type':'csv','delimiter':';','skipRows':1,'skipFooter':1,'encoding':'latin1','decimalSeparator':','}",
                suffix),
            "applied -0|=Crème 2.5|'=x 3");
    }

    void aRowThatWasNotMendedStaysBad() {
        const QString outcome =
            sendBack("in.csv", "id,name,price\na,Pan,100\nb,Pot,1,5\nc,Cr\xE8me,200\n", "{}", "csv");
        QVERIFY2(outcome.startsWith("applied -0|The row still has too many fields"), qPrintable(outcome));
        VERIFY_CONTAINS(outcome.section('|', 2), "The row still has �");
        cli({"run", "t", "--file", m_folder->write("bad.csv", m_folder->read("bad.csv").replace("�", "\xE8"))});
        VERIFY_CONTAINS(cli({"rows", "3", "bad"})[1]["reason"].toString(), "as CSV UTF-8");
    }

    void aTypedNumberSurvivesOrGetsAMessage() {
        const QByteArray text =
            "[{\"id\":\"a\",\"name\":\"A\",\"price\":100},{\"id\":\"b\",\"name\":\"B\",\"price\":3.5},{\"id\":\"c\","
            "\"name\":\"C\",\"price\":1.234},{\"id\":\"d\",\"name\":\"D\",\"price\":\"4,5\"}]";
        VERIFY_CONTAINS(sendBack("in.json", text, "{'decimalSeparator':','}", "csv"),
                        "applied -0|B 3.5|D 4.5|\"1.234\" can be read in two ways in an export");
        QCOMPARE(sendBack("in.json", text, "{}", "xlsx"), "applied -0|B 3.5|C 1.234|D 4.5");
    }

    void aThousandsPointOfATextFileStaysOne() {
        QCOMPARE(sendBack("in.csv", "id;name;price\na;A;100\n;;\nb;B;-1.234\n", "{'decimalSeparator':','}", "csv"),
                 "applied -0|cheap");
        QCOMPARE(m_folder->read("bad.csv"), "id,name,price,_line,_reason\nb,B,-1.234,4,cheap\n");
        cli({"run", "t", "--file", m_folder->write("bad.csv", m_folder->read("bad.csv").replace('-', ""))});
        QCOMPARE(cli({"rows", "3", "added"})[0]["data"]["price"].toInt(), 1234);
    }
};

STUDIO_TEST(MendedExportTest)

} // namespace studio::tests

#include "mended_export_test.moc"
