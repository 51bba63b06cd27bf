#include "core/base/json.h"
#include "core/infer/adoption.h"
#include "tests/support/database_test.h"

namespace studio::tests {

class MatchingTest : public DatabaseTest {
    Q_OBJECT

    // "column=header" for each column that the suggestions fill, with what its reference matches on.
    static QString suggested(const TestWorkspace& studio, const QString& table, const QByteArray& csv) {
        const ScratchFolder folder;
        const QList<OfferedColumn> offered = offeredColumns({}, folder.write("in.csv", csv), {});
        const TargetSample target = sampleTarget(Connection(studio.workspace, "target"), table, {}).value();
        const QJsonObject file = adoptTable({}, offered, target, suggestMatches(offered, target), false).file;
        QStringList parts;
        for (const QJsonValue column : file["columns"].toArray()) {
            const QJsonValue reference = column["reference"];
            parts << column["name"].toString() + '=' + column["from"].toString() +
                         (reference.isObject() ? QString(">%1.%2.%3")
                                                     .arg(reference["table"].toString(), reference["match"].toString(),
                                                          reference["take"].toString())
                                               : QString());
        }
        return parts.join(' ') + " key:" + textsOf(file["key"]).join(',');
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void followsForeignKeysAndUniqueKeys() {
        const TestWorkspace studio(server());
        studio.sql("CREATE TABLE brands (id INTEGER PRIMARY KEY, code VARCHAR(9) UNIQUE, title VARCHAR(9))");
        studio.sql("INSERT INTO brands VALUES (1, 'AC', 'Acme'), (2, 'NV', 'Nova')");
        studio.sql("CREATE TABLE goods (id INTEGER PRIMARY KEY, sku VARCHAR(9) NOT NULL UNIQUE, brand_id INTEGER, "
                   "FOREIGN KEY (brand_id) REFERENCES brands (id))");
        studio.sql("INSERT INTO goods VALUES (1, 'A-1', 1)");
        QCOMPARE(suggested(studio, "goods", "Art,Maker\nA-1,nv\nA-2,AC\n"),
                 "sku=Art brand_id=Maker>brands.code.id key:sku");
        QCOMPARE(suggested(studio, "goods", "sku,Brand\nA-1,Zeta\nA-2,Yota\n"),
                 "sku= brand_id=Brand>brands.code.id key:sku");
        QCOMPARE(suggested(studio, "goods", "sku,Brand ID\nA-1,2\nA-2,1\n"), "sku= brand_id=Brand ID key:sku");
    }

    void takesNoChanceLikenessForAMatch() {
        const TestWorkspace studio(server());
        studio.sql(
            "CREATE TABLE goods (id INTEGER PRIMARY KEY, shelf INTEGER, net_price DECIMAL(8,2), cost DECIMAL(8,2))");
        studio.sql("INSERT INTO goods VALUES (1, 2, 10.5, 7.25), (2, 1, 20, 3.1)");
        QCOMPARE(suggested(studio, "goods", "Order ID;Gross price;Tax;EK\n1;12,49;0,19;7,25\n2;23,80;0,07;3,10\n"),
                 "cost=EK key:");
    }
};

STUDIO_TEST(MatchingTest)

} // namespace studio::tests

#include "matching_test.moc"
