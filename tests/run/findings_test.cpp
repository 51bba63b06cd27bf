#include "core/query/change_rows.h"
#include "core/query/found_rows.h"
#include "tests/support/database_test.h"

#include <QRandomGenerator>

namespace studio::tests {
namespace {

struct Article {
    QString id;
    QString name;
    QString code;
    double price = 0; // seldom changes
    double rate = 0;  // moves a little every day
    double cost = 0;  // so does this
    int stock = 0;    // can be anything tomorrow
    QString touched;
};
using Articles = std::vector<Article>;
using Damage = std::function<void(Articles&)>;

Damage toOneIn(size_t step, const std::function<void(Article&)>& change) {
    return [=](Articles& all) {
        for (size_t index = 0; index < all.size(); index += step)
            change(all[index]);
    };
}

template <class Field>
Damage movedByARow(Field Article::* field) {
    return [=](Articles& all) {
        for (size_t index = 1; index < all.size(); ++index)
            std::swap(all[0].*field, all[index].*field);
    };
}

// A supplier's catalog, day after day.
class Catalog {
public:
    explicit Catalog(const QString& guards = {}, quint32 seed = 1, int size = 200, const QString& members = {})
        : m_random(seed) {
        define(guards, members);
        while (std::ssize(articles) < size)
            addArticle();
    }

    void define(const QString& guards, const QString& members = {}, const QString& moreColumns = {}) const {
        studio.define(R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "code"},
            {"name": "price", "type": "decimal"}, {"name": "rate", "type": "decimal"},
            {"name": "cost", "type": "decimal"}, {"name": "stock", "type": "integer"},
            {"name": "touched", "type": "date"})" +
                          moreColumns + ']' + members,
                      R"("guards": {)" + guards + '}');
    }

    void addArticle() {
        const int number = m_nextNumber++;
        articles.push_back({QString("A-%1").arg(number),
                            QString(number % 9 == 0 ? "Crème %1 de luxe" : "Plain %1 article").arg(below(100000)),
                            QString::number(below(20000)).rightJustified(5, '0'), 3 + below(90000) / 100.0,
                            5 + below(50000) / 100.0, 2000 + below(500000) / 100.0, below(300), "2026-01-01"});
    }

    void nextDay() {
        m_day = m_day.addDays(1);
        for (Article& article : articles) {
            article.rate *= 0.97 + below(600) / 10000.0;
            article.cost *= 0.97 + below(600) / 10000.0;
            article.stock = below(100) < 30 ? below(300) : article.stock;
            if (below(100) < 4) {
                article.price *= 0.9 + below(25) / 100.0;
                article.touched = m_day.toString(Qt::ISODate);
            }
        }
        articles.erase(articles.begin() + below(int(articles.size())));
        addArticle();
    }

    QString text(const Damage& damage = {}) const {
        Articles all = articles;
        if (damage)
            damage(all);
        QStringList lines{"id,name,code,price,rate,cost,stock,touched"};
        const auto money = [](double amount) { return QString::number(amount, 'f', 2); };
        for (const Article& one : all)
            lines << QStringList{one.id,
                                 one.name,
                                 one.code,
                                 money(one.price),
                                 money(one.rate),
                                 money(one.cost),
                                 QString::number(one.stock),
                                 one.touched}
                         .join(',');
        return lines.join('\n');
    }

    Load load(const Damage& damage = {}, const RunRequest& request = {}) const {
        return studio.runFiles({text(damage)}, request);
    }

    // Returns the messages of any findings, and leaves the next day's file to be loaded.
    QString loadDays(int count) {
        QString messages;
        for (; count > 0; --count, nextDay()) {
            for (const LoadFinding& finding : load().findings)
                messages += finding.message;
        }
        return messages;
    }

    TestWorkspace studio;
    Articles articles;

private:
    int below(int limit) { return m_random.bounded(limit); }

    QRandomGenerator m_random;
    QDate m_day{2026, 1, 1};
    int m_nextNumber = 0;
};

// "scale price", for each.
QString findingsIn(const Load& load) {
    QStringList all;
    for (const LoadFinding& finding : load.findings)
        all << (finding.kind + ' ' + finding.column).trimmed();
    return load.hasRows() ? all.join(", ") : summaryOf(load);
}

const Damage inCents = toOneIn(1, [](Article& one) { one.price *= 100; });
const QString holding = R"("onFinding": "hold")";

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void anOrdinaryFeedHasNone() {
        for (const auto& [seed, size] : {std::pair(1, 15), {2, 60}, {3, 150}, {4, 400}})
            QCOMPARE(Catalog({}, quint32(seed), size).loadDays(12), "");
    }

    void oneCauseGivesOneFindingWithItsRows() {
        const std::vector<std::pair<QString, Damage>> damages{
            {"scale price", inCents},
            {"scale rate", toOneIn(10, [](Article& one) { one.rate *= 1000; })},
            {"scale rate", toOneIn(1, [](Article& one) { one.rate *= 1.19; })},
            {"scale rate", toOneIn(1, [](Article& one) { one.rate /= 2.2; })},
            {"scale cost", toOneIn(3, [](Article& one) { one.cost = -one.cost; })},
            {"collapse stock", toOneIn(1, [](Article& one) { one.stock = 0; })},
            {"collapse rate", toOneIn(1, [](Article& one) { one.rate = 9.99; })},
            {"collapse name", toOneIn(8, [](Article& one) { one.name = "TBD"; })},
            {"loss rate", toOneIn(1, [](Article& one) { one.rate = int(one.rate); })},
            {"loss name", toOneIn(1, [](Article& one) { one.name.truncate(12); })},
            {"loss code", toOneIn(1, [](Article& one) { one.code = QString::number(one.code.toInt()); })},
            {"misplaced name", movedByARow(&Article::name)},
            {"misplaced price", movedByARow(&Article::price)},
            {"misplaced rate", movedByARow(&Article::rate)},
            {"misplaced rate", toOneIn(1, [](Article& one) { std::swap(one.rate, one.cost); })},
            {"misplaced name", toOneIn(1, [](Article& one) { std::swap(one.name, one.code); })},
            {"garbled name", toOneIn(1, [](Article& one) { one.name = QString::fromLatin1(one.name.toUtf8()); })},
            {"garbled name", toOneIn(1, [](Article& one) { one.name.replace("è", "?"); })},
            {"widespread name", toOneIn(1, [](Article& one) { one.name = one.name.toUpper(); })},
            {"volume", [](Articles& all) { all.resize(170); }},
            {"volume", toOneIn(2, [](Article& one) { one.id = one.id.toLower(); })},
            {"", toOneIn(70, [](Article& one) { one.price *= 100; })}};
        Catalog catalog;
        QCOMPARE(catalog.loadDays(6), "");
        for (const auto& [expected, damage] : damages) {
            const Load load = catalog.load(damage, {.dryRun = true});
            QCOMPARE(findingsIn(load), expected);
            QVERIFY(catalog.load(damage, {.dryRun = true, .full = true}).findings == load.findings);
            QVERIFY(findLoad(catalog.studio.workspace, load.id).findings == load.findings);
            for (const LoadFinding& finding : load.findings) {
                const auto rows = changeRows(catalog.studio.workspace, load, finding.rowsAre.value());
                QCOMPARE(FoundRows(rows, {.filters = {OfFinding{finding}}}).count(), finding.rows);
                QVERIFY(finding.rows > 10);
            }
        }
    }

    void aLargeLoadIsJudgedByASampleAndCountedExactly() {
        Catalog catalog({}, 5, 6000);
        catalog.loadDays(1);
        const Load load = catalog.load(toOneIn(5, [](Article& one) { one.rate *= 100; }));
        QCOMPARE(findingsIn(load), "scale rate");
        QCOMPARE(load.findings[0].rows, 1200);
    }

    void theMessageGivesEvidenceAndWhatIsUsual() {
        const TestWorkspace studio;
        studio.define();
        for (const char* last : {"1", "2", "3"})
            studio.run(numberedRows(19, "n,5") + " z,n," + last);
        QStringList rows;
        for (int number = 1; number <= 19; ++number)
            rows << QString("k%1,n,500").arg(number);
        QCOMPARE(studio.run(rows.join(' ') + " z,n,3").findings.at(0).message,
                 "qty: 19 of 20 rows rose about 100 times (k1: 5 → 500). In the last 2 loads none did.");
    }

    void withoutHistoryOnlyTheGlaringCounts() {
        Catalog catalog;
        catalog.loadDays(1);
        const RunRequest dry{.dryRun = true};
        QCOMPARE(findingsIn(catalog.load(toOneIn(1, [](Article& one) { one.price *= 1.5; }), dry)), "");
        QCOMPARE(findingsIn(catalog.load(inCents, dry)), "scale price");
        QCOMPARE(findingsIn(catalog.load(movedByARow(&Article::name), dry)), "misplaced name");
    }

    void learnsFromApprovedLoadsAndNotFromUndoneOnes() {
        Catalog catalog(holding);
        catalog.loadDays(5);
        const Load held = catalog.load(inCents);
        QCOMPARE(held.status, LoadStatus::Held);
        QCOMPARE(held.errorSetting, "onFinding");
        VERIFY_CONTAINS(held.reason, held.findings.at(0).message);
        QCOMPARE(approveLoad(catalog.studio.workspace, held.id, true).status, LoadStatus::Applied);
        QCOMPARE(findingsIn(catalog.load({}, {.dryRun = true})), "");
        undoLoad(catalog.studio.workspace, held.id);
        QCOMPARE(catalog.load(inCents).status, LoadStatus::Held);
    }

    void anEditedDefinitionKeepsWhatWasLearned() {
        Catalog catalog;
        catalog.loadDays(5);
        catalog.define({}, {}, R"json(, {"name": "upper", "expression": "upper(name)"})json");
        QCOMPARE(findingsIn(catalog.load(toOneIn(1, [](Article& one) { one.rate *= 1.5; }))), "scale rate");
    }

    void learnsFromLoadsThatKeptNoMeasures() {
        Catalog catalog(R"("onFinding": "ignore")");
        catalog.loadDays(5);
        const Damage subtle = toOneIn(1, [](Article& one) { one.rate *= 1.5; });
        QCOMPARE(findingsIn(catalog.load(subtle, {.dryRun = true})), "");
        QVERIFY(findLoad(catalog.studio.workspace, 3).files[0].measures.isEmpty());
        catalog.define({});
        QCOMPARE(findingsIn(catalog.load(subtle)), "scale rate");
        QCOMPARE(findLoad(catalog.studio.workspace, 3).files[0].measures["version"], 1);
    }

    void ignoringAFindingSilencesItsCause() {
        Catalog catalog;
        catalog.loadDays(5);
        for (const auto& [ignored, expected] : {std::pair(R"("column": "Price")", ""),
                                                {R"("kind": "scale")", ""},
                                                {R"("kind": "scale", "column": "rate")", "scale price"},
                                                {R"("kind": "loss", "column": "price")", "scale price"}}) {
            catalog.define(QString(R"("ignoreFindings": [{%1}])").arg(ignored));
            QCOMPARE(findingsIn(catalog.load(inCents, {.dryRun = true})), expected);
        }
        catalog.define(R"("ignoreFindings": [{"kind": "size"}])");
        VERIFY_CONTAINS(errorOf([&] { catalog.load(); }).message(), "guards.ignoreFindings[0].kind");
    }

    void aFileFromThePast() {
        Catalog catalog;
        catalog.loadDays(3);
        const QString old = catalog.text();
        catalog.loadDays(3);
        catalog.load();
        QCOMPARE(findingsIn(catalog.load()), "");
        const Load same = catalog.studio.runFiles({old}, {.dryRun = true});
        QCOMPARE(findingsIn(same), "past");
        VERIFY_CONTAINS(same.findings[0].message, "the file of load 4");
        const Load savedAgain = catalog.studio.runFiles({old + '\n'});
        QCOMPARE(findingsIn(savedAgain), "past");
        VERIFY_CONTAINS(savedAgain.findings[0].message, "go back");
    }

    void aFileCutShort() {
        Catalog catalog;
        catalog.loadDays(5);
        const QString path =
            catalog.studio.folder.write("cut.csv", catalog.text([](Articles& all) { all.resize(175); }).toUtf8());
        QCOMPARE(findingsIn(runImport(catalog.studio.workspace, {"t", {path}})), "cutShort");

        const TestWorkspace studio;
        studio.define(R"("format": {"skipFooter": 1})");
        QCOMPARE(findingsIn(studio.run("a,A,1 b,B,2 c,C,3 END,3,6")), "");
        QCOMPARE(findingsIn(studio.run("a,A,1 b,B,2 c,C,4 END,3,7")), "");
        QCOMPARE(findingsIn(studio.run("a,A,1 b,B,2")), "cutShort");
    }

    void aFileWithoutAKeyIsComparedWithEarlierOnes() {
        Catalog catalog({}, 1, 200, R"(, "mode": "append", "key": [])");
        QCOMPARE(catalog.loadDays(5), "");
        const RunRequest dry{.dryRun = true};
        QCOMPARE(findingsIn(catalog.load([](Articles& all) { all.resize(20); }, dry)), "volume");
        QCOMPARE(findingsIn(catalog.load(inCents, dry)), "scale price");
        QCOMPARE(findingsIn(catalog.load(toOneIn(1, [](Article& one) { one.stock = 0; }), dry)), "collapse stock");
        catalog.load();
        QCOMPARE(findingsIn(catalog.load()), "");
    }

    void aPointThatMayGroupThousands() {
        const TestWorkspace studio;
        studio.define();
        QCOMPARE(findingsIn(studio.run("a,A,12.0 b,B,1250.000")), "");
        const Load load = studio.run("a,A,12.0 b,B,1250.000 c,C,1.000");
        QCOMPARE(findingsIn(load), "convention qty");
        VERIFY_CONTAINS(load.findings[0].message, "1.000 on line 4 was read as 1, but may mean 1000");
        QCOMPARE(findingsIn(studio.run("a,A,12.0 b,B,1250.000 c,D,1.000", {.full = true})), "");

        const TestWorkspace commas;
        commas.define(R"("columns": [{"name": "id"}, {"name": "qty", "type": "decimal"}])");
        QCOMPARE(findingsIn(commas.runFiles({"id;qty\na;2.25\nb;1.250"})), "");
        QCOMPARE(findingsIn(commas.runFiles({"id;qty\na;2,25\nb;7"})), "");
        QCOMPARE(findingsIn(commas.runFiles({"id;qty\na;2,25\nb;1.500"})), "convention qty");
    }
};

STUDIO_TEST(FindingsTest)

} // namespace studio::tests

#include "findings_test.moc"
