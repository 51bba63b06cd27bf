#include "core/base/json.h"
#include "core/infer/tree_tables.h"
#include "core/read/format_hints.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class TreeTablesTest : public QObject {
    Q_OBJECT

    static QJsonArray entriesOf(const QString& name, const QByteArray& content, const QList<PickedTable>& tables,
                                bool isWholeFeed = true) {
        const ScratchFolder folder;
        const QString path = folder.write(name, QByteArray(content).replace('\'', '"'));
        return proposeTreeTables({path, {}, outlineOf(path, {}).root, tables, isWholeFeed}, {}).entries;
    }

    static QString columnsOf(const QJsonValue& entry) {
        QStringList columns;
        for (const QJsonValue column : entry["columns"].toArray())
            columns << column["name"].toString() + '=' + column["from"].toString() + ':' + column["type"].toString();
        return columns.join(' ');
    }

private slots:
    void aGrandchildIsTiedToBoth() {
        const QJsonArray entries = entriesOf(
            "in.json",
            "[{'id':'7','lines':[{'id':1,'lots':[{'code':'a'},{'code':'b'}]}]},{'id':'X','lines':[{'id':1}]}]",
            {{{}, "orders"}, {{1}, "lines"}, {{1, 1}, "lots"}}, false);
        QCOMPARE(columnsOf(entries[0]), "id=:");
        QCOMPARE(columnsOf(entries[1]), "order_id=../id: id=:integer");
        // The order's id stays text, although all those with lots are numbers.
        QCOMPARE(columnsOf(entries[2]), "order_id=../../id: line_id=../id:integer code=:");
        QCOMPARE(textsOf(entries[2]["key"]), QStringList({"order_id", "line_id", "code"}));
        QCOMPARE(entries[0]["mode"].toString(), "upsert");
        QCOMPARE(entries[1]["scopeFromFile"]["of"].toString(), "orders");
        QCOMPARE(textsOf(entries[2]["scopeFromFile"]["values"]), QStringList({"order_id", "line_id"}));
    }

    void childrenWithoutAKeyAreReplaced() {
        const QJsonArray entries =
            entriesOf("in.json", "[{'id':1,'paid':[{'amount':5},{'amount':5}]}]", {{{}, "orders"}, {{1}, "payments"}});
        QCOMPARE(entries[1]["mode"].toString(), "replace");
        QVERIFY(entries[1]["sameFile"].toBool() && entries[1]["key"].isUndefined());
    }

    void refusesAnElementThatStandsInTwoPlaces() {
        VERIFY_CONTAINS(errorOf([] {
                            entriesOf("in.xml", "<f><sold><i n='1'/></sold><back><i n='2'/></back></f>",
                                      {{{0, 0}, "sold"}});
                        }).message(),
                        "several places");
    }
};

STUDIO_TEST(TreeTablesTest)

} // namespace studio::tests

#include "tree_tables_test.moc"
