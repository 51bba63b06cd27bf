#include "core/base/json.h"
#include "core/infer/names.h"
#include "core/infer/proposal.h"
#include "core/write/formatter.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"
#include "tests/write/listed_rows.h"

namespace studio::tests {

class ProposalTest : public QObject {
    Q_OBJECT

    Proposal propose(const QByteArray& content, const QStringList& key = {}, qint64 maxRows = 0) const {
        return proposeDefinition({m_folder.write("in.csv", content), "Stock List", key, {}, maxRows}, {});
    }
    static QJsonObject fileOf(const Proposal& proposal) { return proposal.definition["files"][0].toObject(); }
    static QString briefly(const QJsonValue& value) { return compactJson(value).remove('"'); }

    ScratchFolder m_folder;

private slots:
    void typesAColumn_data() {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* values, const char* expected, const char* note = "") {
            QTest::newRow(values) << QString(values) << QString(expected) << QString(note);
        };
        add("1|-2|", "{type:integer}");
        add("0|1", "{type:integer}");
        add("10.00|12.00", "{type:decimal}");
        add("1|2,5", "{type:decimal}");
        add("1.5|52.123456789012345", "{type:real}");
        add("1.5e-3|2", "{type:decimal}");
        add("12|007", "{}");
        add("+4930123456|+4930123457", "{}");
        add("12E3|14E5", "{}");
        add("9007199254740993|1", "{type:integer}");
        add("9007199254740993|1.5", "{}");
        add("12345678901234567890|1", "{}");
        add("4006381333931|4.00638E+12", "{}", "lost digits");
        add("1,234|2,500", "{}", "two ways");
        add("£5|-£7.50|3", "{strip:[£],type:decimal}", "stripped");
        add("1,5|2|on request|3|4", "{}", "mostly numbers, but stays text because of values such as \"on request\"");
        add("01.02.2026|31.02.2026|03.02.2026|04.02.2026|05.02.2026", "{}", "mostly dates");
        add("007|12|13|14|A1", "{}");
        add("15%|7,5 %|0", "{percent:true,type:decimal}");
        add("15|20%", "{}");
        add("(7.25)|3|4-", "{type:decimal}");
        add("(030)|(040)", "{}");
        add("(1)|(2)", "{}");
        add("($7.25)|$3", "{strip:[$],type:decimal}", "stripped");
        add("1.299,-|15,50", "{type:decimal}");
        add("7.25 CR|3.00 DR|1", "{negative:[CR],strip:[DR],type:decimal}", "CR is read as a minus");
        add("4006381333931|5901234123457", "{}");
        add("3. März 2026|1. Mai 2026|4 Jan 2026", "{type:date}");
        add("3. März 2026|3 févr. 2026", "{}");
        add("5 kg|700 g", "{}");
        add("5|NA|-", "{nullValues:[NA,-],type:integer}");
        add("DE|NA", "{}");
        add("NA|NA", "{}");
        add("Y|n", "{type:boolean}");
        add("F|F", "{}");
        add("2026-03-04|4 Mar 2026", "{type:date}");
        add("2026-03-04|2026-03-04 10:00", "{type:datetime}");
        add("04/03/2026|25/03/2026", "{format:dd/MM/yyyy,type:date}");
        add("3/4/26|3/25/26", "{format:MM/dd/yy,type:date}");
        add("04/03/2026|05/03/2026", "{}", "fit both");
        add("1.2.10|1.3.11", "{}");
        add("20260304|20260305", "{type:integer}");
    }
    void typesAColumn() {
        QFETCH(QString, values);
        QFETCH(QString, expected);
        QFETCH(QString, note);
        QString text = "id,v\n";
        for (const QString& value : values.split('|'))
            text += QString("k%1,\"%2\"\n").arg(text.size()).arg(value);
        const Proposal proposal = propose(text.toUtf8());
        QJsonObject column = fileOf(proposal)["columns"].toArray()[1].toObject();
        column.remove("name");
        QCOMPARE(briefly(column), expected);
        QCOMPARE(proposal.notes.isEmpty(), note.isEmpty());
        VERIFY_CONTAINS(proposal.notes.join(' '), note);
    }

    void pinsOnlyWhatTheValuesNeed() {
        QCOMPARE(briefly(propose("Prices\n\nArt Nr;Preis\n1;2.500\n2;3,5\n").definition),
                 "{files:[{columns:[{from:Art Nr,name:art_nr,type:integer},{from:Preis,name:preis,type:decimal}],"
                 "format:{decimalSeparator:,},key:[art_nr],pattern:in.csv,table:stock_list}],name:Stock List,"
                 "version:1}");
        QCOMPARE(briefly(fileOf(propose("id;price\n1;2,5\n2;3,5\n"))["format"]), "{decimalSeparator:,}");
        QVERIFY(!fileOf(propose("id,price\n1,2.5\n2,3.5\n")).contains("format"));
        QCOMPARE(briefly(fileOf(propose("id;a;b\n1;1,234;2.5\n"))["format"]), "{decimalSeparator:.}");
    }

    void findsTheLanguageOfMonths() {
        QCOMPARE(briefly(fileOf(propose("id,a,b\n1,1 mai 2026,3 mars 2026\n2,2 mai 2026,4 août 2026\n"))["format"]),
                 "{locale:fr}");
        QVERIFY(!fileOf(propose("id,a\n1,1 May 2026\n")).contains("format"));
    }

    void aLeadingIdBeatsABarcodeAsTheKey() {
        QCOMPARE(briefly(fileOf(propose("Artikel,EAN\nA1,40063813\nA2,59012341\n"))),
                 "{columns:[{from:Artikel,name:artikel},{from:EAN,name:ean}],key:[artikel],pattern:in.csv,table:stock_"
                 "list}");
        QCOMPARE(briefly(fileOf(propose("ean,itemid\n40063813,A1\n59012341,A2\n"))["key"]), "[ean]");
    }

    void proposesForOtherFormats() {
        const auto fileFor = [&](const QString& path) {
            QJsonObject file = fileOf(proposeDefinition({path, "t"}, {}));
            file.remove("pattern");
            return briefly(file);
        };
        const QString columns = "{columns:[{name:id},{name:price,type:decimal}],";
        ListedRows rows({"id", "price"}, {{Value::ofText("007"), Value::ofDecimal("1.234")}});
        writeRows(rows, m_folder.path("in.xlsx"), WriteMode::Create);
        QCOMPARE(fileFor(m_folder.path("in.xlsx")), columns + "format:{sheet:Rows},key:[id],table:t}");
        QCOMPARE(fileFor(m_folder.write("in.json", "{\"items\":[{\"id\":\"007\",\"price\":1.234}]}")),
                 columns + "format:{records:items},key:[id],table:t}");
        QCOMPARE(fileFor(m_folder.write("in.xml", "<?xml version='1.0' encoding='latin1'?>"
                                                  "<l><i><id>007</id><price>1.5</price></i></l>")),
                 columns + "format:{records:i},key:[id],table:t}");
    }

    void proposesAKey() {
        const auto keyOf = [&](const QByteArray& text) { return briefly(fileOf(propose(text))["key"]); };
        QCOMPARE(keyOf("name,sku\nKettle,A\nPan,B\n"), "[sku]");
        QCOMPARE(keyOf("shop,item,qty\nN,pan,1\nN,pot,2\nS,pan,3\n"), "[shop,item]");
        QCOMPARE(keyOf("id,name\n1,pan\n,pot\n"), "[name]");
        QCOMPARE(keyOf("day,name\n2026-03-04,pan\n4 Mar 2026,pot\n"), "[name]");
    }

    void looksAtEveryRowUnlessBounded() {
        QByteArray text = "id,lot,size\n";
        for (int row = 0; row < 6000; ++row)
            text += QByteArray::number(row) + ",a,4\n";
        text += "17,b,XL\n";
        QCOMPARE(briefly(fileOf(propose(text))["key"]), "[id,lot]");
        QCOMPARE(briefly(fileOf(propose(text))["columns"].toArray()[2]), "{name:size}");
        QCOMPARE(briefly(fileOf(propose(text, {}, 200))["key"]), "[id]");
    }

    void replacesWhereNoKeyIsUnique() {
        const Proposal proposal = propose("name,city\nAda,Oslo\nAda,Oslo\n");
        QCOMPARE(fileOf(proposal)["mode"].toString(), "replace");
        VERIFY_CONTAINS(proposal.notes.join(' '), "replaces");
    }

    void takesAGivenKeyByHeaderOrName() {
        const QByteArray text = "Item No,Shop\n1,N\n1,S\n";
        QCOMPARE(briefly(fileOf(propose(text, {"item no", "shop"}))["key"]), "[item_no,shop]");
        VERIFY_CONTAINS(propose(text, {"item_no"}).notes.join(' '), "share the key");
        VERIFY_CONTAINS(errorOf([&] { propose(text, {"sku"}); }).cause, "\"Item No\"");
    }

    void mapsRepeatedHeadersByPosition() {
        QCOMPARE(briefly(fileOf(propose("id,Note,note\na,b,c\n"))["columns"]),
                 "[{name:id},{from:2,name:note},{from:3,name:note_2}]");
    }

    void leavesOutAColumnWithoutNameOrValue() {
        QCOMPARE(briefly(fileOf(propose(",id,,note\n,a,x,\n"))["columns"]), "[{name:id},{name:column3},{name:note}]");
    }

    void namesThings() {
        QCOMPARE(
            columnNamesFor({"Unit Price (EUR)", "unitPriceEUR", "XMLFile", "SKUs", "Größe", "VAT %", "#"}),
            QStringList({"unit_price_eur", "unit_price_eur_2", "xml_file", "skus", "größe", "vat_percent", "column7"}));
        QCOMPARE(patternFor("a/stock_2026-03-04T0130.csv.bz2"), "stock_*.csv.bz2");
        QCOMPARE(patternFor("list [7].xlsx"), "list ?*?.xlsx");
    }
};

STUDIO_TEST(ProposalTest)

} // namespace studio::tests

#include "proposal_test.moc"
