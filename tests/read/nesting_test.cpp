#include "core/read/format_hints.h"
#include "core/read/limits.h"
#include "tests/read/reading.h"

namespace studio::tests {

class NestingTest : public QObject {
    Q_OBJECT

    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }
    static Sample lines(const QByteArray& text) { return {"in.json", json(text), "{'records':'orders.lines'}"}; }

private slots:
    void recordsPassThroughArrays() {
        QCOMPARE(lines("{'x':[{'lines':[{'a':0}]}],'orders':[{'id':1,'lines':[{'a':1},{'a':2}]},{'lines':null},{},"
                       "{'lines':{'a':3}},[{'lines':[{'a':4}]}]]}")
                     .table(),
                 "a 1:1 1:2 1:3 1:4");
        QCOMPARE(Sample("in.json", json("[{'l':[{'a':1}]},{'l':[{'a':2}]}]"), "{'records':'l'}").table(), "a 1:1 1:2");
        QCOMPARE(lines("{'orders':[{'lines':[{'a':1}]},7,{'lines':'none'}]}").table(),
                 "a 1:1 1:|7!cannot be parsed 1:|none!cannot be parsed");
    }

    void noParentsAreNoChildrenButAWrongPathIsAnError() {
        QCOMPARE(lines("{'orders':[]}").wanting({"a", "../id"}).table(), "a|../id ");
        VERIFY_CONTAINS(lines("{'orders':[{'items':[{'a':1}]}]}").error(), "no records at \"orders.lines\"");
    }

    void enclosingFieldsStandBeforeOrAfter() {
        const QByteArray text = "{'orders':[{'id':1,'lines':[{'a':1},{'a':2}],'to':{'city':'Ulm'}},{'id':9,'lines':[]},"
                                "{'lines':[{'a':3,'o':{'id':8}}],'id':2},{'lines':[{'a':4}]}],'batch':'B'}";
        QCOMPARE(
            lines(text).wanting({"a", "../ID", "../../batch", "../to.city", "../to"}).table(),
            json("a|o.id|../ID|../../batch|../to.city|../to 1:1||1|B|Ulm|{'city':'Ulm'} 1:2||1|B|Ulm|{'city':'Ulm'} "
                 "1:3|8|2|B 1:4|||B"));
        QCOMPARE(lines(text).wanting({"a"}).open().reader->headers(), QStringList({"a", "o.id"}));
    }

    void enclosingElementsToo() {
        const QByteArray text = "<f><o id='1'><ls><l>a</l><l>b</l></ls><to><c>Ulm</c></to></o>"
                                "<o><to k='x'/><ls><l>c</l></ls></o><batch>B</batch></f>";
        const auto sample = [&] { return Sample("in.xml", text, "{'records':'l'}"); };
        QCOMPARE(sample().wanting({"../../@id", "../../to.c", "../../../batch"}).table(),
                 "l|../../@id|../../to.c|../../../batch 1:a|1|Ulm|B 1:b|1|Ulm|B 1:c|||B");
        // The miscounted header stays missing, and the error can name the right one.
        QCOMPARE(sample().wanting({"../@id"}).open().reader->headers(), QStringList({"l", "../../@id"}));
        QCOMPARE(Sample("in.xml", "<c><p>a</p><c><p>b</p><n>in</n></c><p>c</p><n>out</n></c>", "{'records':'p'}")
                     .wanting({"../n"})
                     .table(),
                 "p|../n 1:a|out 1:b|in 1:c|out");
    }

    void aLineOfJsonLinesEncloses() {
        QCOMPARE(Sample("in.jsonl",
                        json("{'l':[{'a':1}],'id':1}\n{'id':2,'l':[{'a':2}\n{'id':3}\n{'l':[{'a':4}],'id':4}"),
                        "{'records':'l'}")
                     .wanting({"../id"})
                     .table(),
                 json("a|../id 1:1|1 2:||{'id':2,'l':[{'a':2}!cannot be parsed 4:4|4"));
    }

    void aFaultyParentMakesBadChildren() {
        QCOMPARE(lines("{'orders':[{'id':1,'lines':[{'a':1}],'id':2},{'id':'\xE8','lines':[{'a':2}]}]}")
                     .wanting({"../id"})
                     .table(),
                 "a|../id 1:1|1|../id!repeated field 1:2|\uFFFD!invalid in the encoding");
    }

    void aMovedChildIsANewRecord() {
        const SourceFile file = lines("{'orders':[{'id':1,'lines':[{'a':1}]},{'id':2,'lines':[{'a':1}]},"
                                      "{'lines':[{'a':1}],'id':1,'note':'x'}]}")
                                    .wanting({"../id"})
                                    .open();
        const auto raw = [&](size_t index) { return std::string(file.reader->peek(index)->raw); };
        QVERIFY(raw(0) != raw(1) && raw(0) == raw(2));
    }

    void aParentMayBeLongerThanARecord() {
        const QByteArray value(size_t(1) << 20, 'x');
        const int count = int(maxRecordBytes >> 20) + 2;
        Sample sample("in.xml", "<f>" + ("<l a='1'>" + value + "</l>").repeated(count) + "<id>7</id></f>",
                      "{'records':'l'}");
        QCOMPARE(sample.wanting({"../id"}).open().reader->read()->fields.back().text(), "7");
    }

    void aLongEnclosingValueKeepsBatchesSmall() {
        const SourceFile file = lines("{'orders':[{'id':'" + QByteArray(100'000, 'x') + "','lines':[" +
                                      QByteArray("{'a':1},").repeated(999) + "{'a':1}]}]}")
                                    .wanting({"../id"})
                                    .open();
        for (Batch batch; file.reader->readBatch(batch);)
            QVERIFY(batch.size() < 10);
        QCOMPARE(file.reader->recordCount(), 1000);
    }

    void refusesTooManyEnclosingLevels() {
        const int depth = int(maxEnclosingDepths) + 1;
        Sample sample("in.xml", QByteArray("<c n='1'><p>a</p>").repeated(depth) + QByteArray("</c>").repeated(depth),
                      "{'records':'p'}");
        VERIFY_CONTAINS(sample.wanting({"../@n"}).error(), "20 levels");
    }

    void aWantedObjectIsJsonText() {
        const QByteArray text = json("[{'f':{'a':1.50,'b':{'c':[1,{}],'d':'x'}},'z':1},{'f':{}},{'f':null,'z':2}]");
        QCOMPARE(Sample("in.json", text).wanting({"F"}).table(),
                 json("f|z 1:{'a':1.50,'b':{'c':[1,{}],'d':'x'}}|1 1:{} 1:|2"));
        QCOMPARE(
            Sample("in.json", text).wanting({"f", "f.b", "f.b.d"}).table(),
            json("f.a|f.b.c|f.b.d|f.b|f|z 1:1.50|[1,{}]|x|{'c':[1,{}],'d':'x'}|{'a':1.50,'b':{'c':[1,{}],'d':'x'}}|1 "
                 "1:||||{} 1:|||||2"));
    }

    void repeatedElementsKeepTheirPlaces() {
        const auto table = [](const QByteArray& records) {
            return Sample("in.xml", "<f>" + records + "</f>", "{'records':'i'}").table();
        };
        QCOMPARE(
            table("<i><l><a>1</a><b>x</b></l><l k='y'><a>2</a></l><l><c>z</c></l><n>n</n></i><i><l><a>3</a></l></i>"),
            json("l.a|l.b|l.@k|l.c|n 1:['1','2',null]|['x',null,null]|[null,'y',null]|[null,null,'z']|n 1:3"));
        QCOMPARE(table("<i><l><t>a</t><t k='1'>b</t></l><l/><l><t>c</t></l></i>"),
                 json("l.t|l.t.@k 1:['a','b',null,'c']|[null,'1',null,null]"));
    }

    void outlinesTheFile() {
        const std::function<QString(const OutlineNode&)> spelled = [&](const OutlineNode& node) {
            QStringList inner;
            std::ranges::transform(node.children, std::back_inserter(inner), spelled);
            return node.records + (node.repeats ? '*' + QString::number(node.count) : QString()) +
                   (inner.isEmpty() ? '=' + node.example : '(' + inner.join(' ') + ')');
        };
        const auto outline = [&](const Sample& sample) { return spelled(outlineOf(sample.request.path, {}).root); };
        QCOMPARE(outline(lines("{'o':[{'l':[{'a':1}],'id':null},{'id':2}]}")), "(o*2(o.l*1(o.l.a=1) o.id=2))");
        QCOMPARE(outline({"in.xml", "<f><o k='1'><l>a</l></o><o><l/><l/></o></f>"}), "f(o*2(@k=1 l*3=a))");
    }
};

STUDIO_TEST(NestingTest)

} // namespace studio::tests

#include "nesting_test.moc"
