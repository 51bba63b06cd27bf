#include "core/edit/expression_advice.h"
#include "core/edit/value_rule.h"
#include "core/preview/rule_trial.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>

namespace studio::tests {
namespace {

QJsonObject importWithRuleColumns() {
    return QJsonDocument::fromJson(
               R"({"version": 1, "name": "t", "files": [{"table": "t", "mode": "append", "columns": [
        {"name": "code"}, {"name": "n", "type": "integer"}, {"name": "price", "from": "Unit Price", "type": "decimal"},
        {"name": "seen", "type": "datetime"}]}]})")
        .object();
}

} // namespace

class ValueRuleTest : public QObject {
    Q_OBJECT

    using Test = ValueRule::Test;
    using Lines = QList<qint64>;

    static Lines failing(const ValueRule& rule, const QByteArray& rows) {
        const ScratchFolder folder;
        return tryRule({Workspace(folder.path("workspace")), folder.write("a.csv", "code,n,Unit Price,seen\n" + rows),
                        importWithRuleColumns()},
                       textOfRule(rule).condition, {})
            .firstLines;
    }

private slots:
    void checksDigits() {
        QCOMPARE(failing({.column = "code", .test = Test::Gtin},
                         "4006381333931,,,\n96385074,,,\n4006381333932,,,\n36000291452,,,\n,1,,\n"),
                 Lines({4, 5}));
        QCOMPARE(failing({.column = "n", .type = ColumnType::Integer, .test = Test::Gtin}, "a,36000291452,,\nb,0,,\n"),
                 Lines{3});
        QCOMPARE(
            failing({.column = "code", .test = Test::Iban},
                    "DE89 3704 0044 0532 0130 00,,,\ngb82west12345698765432,,,\nDE88370400440532013000,,,\nDE,,,\n"),
            Lines({4, 5}));
    }

    void testsTheWholeText() {
        const QByteArray rows = "KW.10,,,\nKWx10,,,\nKW.100,,,\nit's,,,\n,1,,\n";
        QCOMPARE(failing({.column = "code", .test = Test::Shape, .pattern = "AA.99"}, rows), Lines({3, 4, 5}));
        QCOMPARE(failing({.column = "code", .test = Test::Pattern, .pattern = "KW.10|it"}, rows), Lines({4, 5}));
        QCOMPARE(failing({.column = "code", .test = Test::Length, .least = "5", .most = "5"}, rows), Lines({4, 5}));
        QCOMPARE(failing({.column = "code", .test = Test::OneOf, .values = {"it's", "", "KW.10"}, .failsIfEmpty = true},
                         rows),
                 Lines({3, 4, 6}));
        QCOMPARE(failing({.column = "code"}, rows), Lines{6});
    }

    void comparesNumbersAndDays() {
        const QByteArray rows = "a,9,10.5,2025-12-31T23:00:00\nb,11,10.5,2026-01-01T00:00:00\nc,,1,\n";
        QCOMPARE(failing({.column = "n",
                          .type = ColumnType::Integer,
                          .test = Test::Comparison,
                          .comparison = ValueRule::Comparison::AtMost,
                          .otherColumn = "price"},
                         rows),
                 Lines{3});
        QCOMPARE(
            failing({.column = "seen", .type = ColumnType::DateTime, .test = Test::Range, .most = "2025-12-31"}, rows),
            Lines{3});
    }

    void readsNumbersOnlyAsTheLocaleWritesThem() {
        const auto conditionFor = [](const QString& least) {
            return attempt([&] {
                       return textOfRule({.column = "price",
                                          .type = ColumnType::Decimal,
                                          .test = Test::Range,
                                          .least = least,
                                          .most = "5"})
                           .condition;
                   })
                .value_or("refused");
        };
        const QLocale before;
        QLocale::setDefault(QLocale("de_DE"));
        const QStringList conditions{conditionFor("1,5"), conditionFor("1.000"), conditionFor("6")};
        QLocale::setDefault(before);
        QCOMPARE(conditions, QStringList({"price BETWEEN 1.5 AND 5", "refused", "refused"}));
    }

    void correctsSlipsAndNothingElse() {
        const auto corrected = [](const QString& expression) {
            return adviseOn(expression, WrittenImport(importWithRuleColumns()).file(0),
                            {"code", "Unit Price", "Colour"})
                .value_or(ExpressionAdvice())
                .corrected;
        };
        QCOMPARE(corrected("round(price * 1,19)"), "round(price * 1.19)");
        QCOMPARE(corrected("n > 0 AND (price < 2,5)"), "n > 0 AND (price < 2.5)");
        QCOMPARE(corrected("price < 10,000"), "price < 10000");
        QCOMPARE(corrected("[Unit Price] > 0"), "price > 0");
        QCOMPARE(corrected("'Unit Price' >= 0"), "price >= 0");
        QCOMPARE(corrected("colour IS NULL"), "raw.\"Colour\" IS NULL");
        for (const char* sound : {"round(price * 100,2)", "n IN (1,2)", "raw.Colour <> 'Colour'", "code = '1,19'", ""})
            QCOMPARE(corrected(sound), QString());
    }

    void renamesOnlyTheColumn() {
        QCOMPARE(withColumnRenamed("length(Length) > old.length AND raw.length <> 'length'", "length", "size"),
                 "length(size) > old.size AND raw.length <> 'length'");
    }

    void readsARangeAsTheFilesWriteIt() {
        const auto ruleFor = [](const QString& most, ColumnType type = ColumnType::Decimal) {
            const auto text = attempt([&] {
                return textOfRule(
                    {.column = "c", .type = type, .test = Test::Range, .most = most, .decimalSeparator = ","});
            });
            return text ? text->condition : text.error().cause;
        };
        QCOMPARE(ruleFor("1.400,00"), "c <= 1400");
        QCOMPARE(ruleFor("1,5"), "c <= 1.5");
        QCOMPARE(ruleFor("1.5"), "c <= 1.5");
        VERIFY_CONTAINS(ruleFor("1.400"), "two numbers. Write 1400 or");
        QCOMPARE(ruleFor("15.02.2026", ColumnType::Date), "c <= '2026-02-15'");
    }
};

STUDIO_TEST(ValueRuleTest)

} // namespace studio::tests

#include "value_rule_test.moc"
