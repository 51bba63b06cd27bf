#include "core/read/limits.h"
#include "tests/read/reading.h"

namespace studio::tests {

class XmlTest : public QObject {
    Q_OBJECT

private slots:
    void namesFieldsAndAttributes() {
        QCOMPARE(Sample("in.xml", "<l xmlns:g='urn:g'>\n<item id='a'><g:price currency='EUR'>1</g:price>"
                                  "<info><name>R&amp;D <![CDATA[<1>]]></name></info></item>\n"
                                  "<item id='b'><info/><Unit_x0020_cost>2</Unit_x0020_cost></item></l>")
                     .table(),
                 "@id|price.@currency|price|info.name|Unit cost 2:a|EUR|1|R&D <1> 3:b||||2");
    }

    void losesNeitherRepeatsNorMixedText() {
        QCOMPARE(Sample("in.xml", "<l><i><t>a</t><d>a <b>big</b> box</d><t>b</t><t>c</t></i></l>", "{'records':'i'}")
                     .table(),
                 "t|d.b|d 1:[\"a\",\"b\",\"c\"]|big|a big box");
        QCOMPARE(Sample("in.xml", "<l><sku>a</sku><sku>b</sku></l>").table(), "sku 1:a 1:b");
    }

    void findsTheRecords() {
        const QByteArray text = "<feed><head><by>x</by></head><items><item><id>1</id><tag k='a'/><tag k='b'/></item>"
                                "<item><id>2</id></item></items></feed>";
        QCOMPARE(Sample("in.xml", text).open().format["records"].toString(), "item");
        QCOMPARE(Sample("in.xml", text).wanting({"@k"}).table(), "@k 1:a 1:b");
        QCOMPARE(Sample("in.xml", "<a><b><item><id>1</id><n>2</n></item></b></a>").table(), "id|n 1:1|2");
        VERIFY_CONTAINS(Sample("in.xml", text, "{'records':'product'}").error(), "could be \"item\"");
        VERIFY_CONTAINS(Sample("in.xml", "<error>Denied</error>", "{'records':'item'}").error(), "no records");
        VERIFY_CONTAINS(Sample("in.xml", "<l><i id='1'/></l>", "{'records':'item'}").error(), "no records");
        QCOMPARE(Sample("in.xml", "<feed day='1'><items/></feed>", "{'records':'item'}").wanting({"id"}).table(),
                 "id ");
    }

    void followsTheDeclaredEncoding() {
        const QByteArray rows = "<l><i><a>\xE8</a></i>\n<i><a>b</a></i></l>";
        QCOMPARE(Sample("in.xml", "<?xml version='1.0' encoding='ISO-8859-1'?>" + rows).table(), "a 1:è 2:b");
        VERIFY_CONTAINS(Sample("in.xml", "<?xml version='1.0' encoding='odd'?>" + rows).error(),
                        "declares the unknown");
        QCOMPARE(Sample("in.xml", rows).table(), "a 1:�!invalid in the encoding 2:b");
    }

    void longTextKeepsEveryCharacter() {
        const QByteArray value = QByteArray("東😀è").repeated(100000);
        const auto row = Sample("in.xml", "<l><i><a>" + value + "</a></i></l>").open().reader->read();
        QVERIFY(row->fields[0].text() == value.toStdString());
    }

    void aCutOffFileNeverPassesAsAShorterOne() {
        const QByteArray text = "<l><i a='1'/><i><b><![CDATA[x]]></b></i></l>";
        for (qsizetype size = 1; size < text.size(); ++size)
            VERIFY_CONTAINS(Sample("in.xml", text.left(size), "{'records':'i'}").error(), "cut off");
        VERIFY_CONTAINS(Sample("in.xml", "<l>\n<i>a & b</i></l>").error(), "line 2: This is not valid XML");
    }

    void expandsOnlyItsOwnEntitiesAndOnlySoFar() {
        QCOMPARE(Sample("in.xml", "<!DOCTYPE l [<!ENTITY e 'Acme'>]><l><i><a>&e;</a></i></l>").table(), "a 1:Acme");
        VERIFY_CONTAINS(Sample("in.xml", "<!DOCTYPE l [<!ENTITY e SYSTEM 'in.xml'>]><l><i>&e;</i></l>").error(),
                        "never fetched");
        VERIFY_CONTAINS(Sample("in.xml", "<!DOCTYPE l SYSTEM 'l.dtd'><l><i>&nbsp;</i></l>").error(), "\"nbsp\"");
        QString entities = "<!ENTITY e0 '" + QString(100, 'x') + "'>";
        for (int level = 1; level < 10; ++level)
            entities += QString("<!ENTITY e%1 '%2'>").arg(level).arg(QString("&e%1;").arg(level - 1).repeated(10));
        VERIFY_CONTAINS(Sample("in.xml", "<!DOCTYPE l [" + entities.toUtf8() + "]><l>&e9;</l>").error(), "limit");
    }

    void neverDropsAnEntityThatItDoesNotKnow() {
        for (const QByteArray start : {"", "<!DOCTYPE l SYSTEM 'l.dtd'>", "<!DOCTYPE l [%outer;]>",
                                       "<?xml version='1.0' standalone='no'?><!DOCTYPE l PUBLIC 'l' 'l.dtd'>"}) {
            for (const char* record : {"<i a='&amp;' v='Caf&eacute;'/>", "<i><v>Caf&eacute;</v></i>"})
                VERIFY_CONTAINS(Sample("in.xml", start + "<l>\n" + record + "</l>").table(),
                                "line 2: The entity \"eacute\" is not defined");
        }
        for (const QByteArray inner : {"<!ENTITY e 'Caf&eacute;'>", "<!ENTITY e 'e'><!ATTLIST i w CDATA '&eacute;'>"})
            VERIFY_CONTAINS(Sample("in.xml", "<!DOCTYPE l SYSTEM 'l.dtd' [" + inner + "]><l><i v='&e;'/></l>").error(),
                            "not defined");
        QCOMPARE(Sample("in.xml", "<?xml\nversion='1.0'?><!DOCTYPE l SYSTEM 'l.dtd' [<!ENTITY e 'é'>]>\n"
                                  "<l><i v='Caf&e;&#33;'/></l>")
                     .table(),
                 "@v 3:Café!");
    }

    void refusesDeepNesting() {
        VERIFY_CONTAINS(Sample("in.xml", QByteArray("<a>").repeated(maxNesting + 1)).error(), "100 levels");
    }
};

STUDIO_TEST(XmlTest)

} // namespace studio::tests

#include "xml_test.moc"
