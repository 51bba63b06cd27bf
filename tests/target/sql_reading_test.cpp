#include "core/target/driver.h"
#include "core/target/server/side_effects.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class SqlReadingTest : public QObject {
    Q_OBJECT

    static QString parametersIn(const QString& sql, SqlDialect dialect) {
        QStringList names;
        for (const SqlToken& token : sqlTokens(sql, dialect)) {
            if (token.kind == SqlToken::Kind::Parameter)
                names << token.value;
        }
        return names.join(' ');
    }

    static QString effectsOf(const Activity& activity) {
        const std::vector<Reaction> reactions{
            {Reaction::On::BeforeWrite, "Orders", "BEGIN NEW.total := 1; PERFORM tally(); END"},
            {Reaction::On::Call, "tally", "UPDATE totals SET n = (SELECT 1 FROM rates); SELECT tally()"},
            {Reaction::On::Delete, "orders", "UPDATE lines"}};
        QStringList all;
        const SideEffects effects = sideEffectsOf(activity, reactions, findDriver("postgresql")->dialect);
        if (effects.isInDoubt)
            all << "?";
        for (const SideEffect& effect : effects.found)
            all << effect.table + (effect.column.isEmpty() ? "" : '.' + effect.column);
        all.sort();
        return all.join(' ');
    }

private slots:
    void parametersAreFoundOnlyOutsideEachDialectsStrings() {
        QCOMPARE(parametersIn("SELECT ARRAY[:a], x::text, y[1:n], '\\', :b, E'\\' :no', $t$ $$ :no $t$, j ? :c -- :no",
                              findDriver("postgresql")->dialect),
                 "a b c");
        QCOMPARE(parametersIn("SET @v := :a, 'it\\'s :no', \"\\\" :no\", `:no`, 1--:b # :no",
                              findDriver("mariadb")->dialect),
                 "a b");
        QCOMPARE(parametersIn("SELECT [:no], '\\', :a /* :no */", sqliteDialect()), "a");
    }

    void sideEffectsFollowTriggersRoutinesAndCascades() {
        QCOMPARE(effectsOf({.writtenTables = {"rates"}}), "");
        QCOMPARE(effectsOf({.writtenTables = {"orders"}}), "orders.total totals");
        QCOMPARE(effectsOf({.tablesDeletedFrom = {"orders"}}), "lines");
        QCOMPARE(effectsOf({.usersSql = {"INSERT INTO audit (rates, orders) SELECT replace(a, b, c) FROM orders"}}),
                 "audit");
        QCOMPARE(effectsOf({.usersSql = {"DO $$ BEGIN EXECUTE 'DELETE FROM orders'; END $$"}}),
                 "lines orders orders.total totals");
    }

    void sqlThatCannotBeSeenRaisesADoubt() {
        QCOMPARE(effectsOf({.usersSql = {"DO $$ BEGIN EXECUTE 'SELECT ' || x; END $$"}}), "?");
        QCOMPARE(effectsOf({.usersSql = {"CALL sales.unknown()"}}), "?");
        QCOMPARE(effectsOf({.usersSql = {"CALL sales.tally()"}}), "totals");
        QCOMPARE(effectsOf({.usersSql = {"SELECT 'call us to execute it' FROM orders FOR UPDATE"}}), "");
    }
};

STUDIO_TEST(SqlReadingTest)

} // namespace studio::tests

#include "sql_reading_test.moc"
