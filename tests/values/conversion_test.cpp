#include "core/transform/value_converter.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class ConversionTest : public QObject {
    Q_OBJECT

    // The value, or the cause of its misfit after a !.
    static QString converted(const Column& column, Field field, char separator = 0, const QString& locale = {}) {
        ValueConverter converter(column, {.decimalSeparator = separator, .locale = locale});
        Arena arena;
        Value value;
        field = converter.cleaned(field);
        if (field.text().empty())
            return "NULL";
        const Misfit misfit = converter.convert(field, value, arena);
        return misfit == Misfit::None ? value.toQString() : '!' + converter.describe(misfit, field.text()).cause;
    }

    using Cases = std::initializer_list<std::pair<std::string_view, const char*>>;
    static void check(const Column& column, Cases cases, char separator = 0, const QString& locale = {}) {
        for (const auto& [text, expected] : cases) {
            const QString spelling = QString::fromStdString(std::string(text)) + " is ";
            QCOMPARE(spelling + converted(column, text, separator, locale), spelling + expected);
        }
    }

private slots:
    void textIsTrimmedAndOtherwiseKept() {
        check({}, {{"\u00A0 007\t", "007"}, {"NA", "NA"}, {"NULL", "NULL"}, {" ", "NULL"}});
        check({.trim = false}, {{" a ", " a "}});
    }

    void signsAsAccountantsWriteThem() {
        check({.type = ColumnType::Decimal}, {{"(7.25)", "-7.25"},
                                              {"( 1,204.00 )", "-1204"},
                                              {"7,25-", "-7.25"},
                                              {"7.25 -", "-7.25"},
                                              {"(0.00)", "0"},
                                              {"1.299,-", "1299"},
                                              {"12.–", "12"},
                                              {"12,--", "12"},
                                              {"-12.-", "-12"},
                                              {"(12,-)", "-12"},
                                              {"1,234-", "!ambiguous number"},
                                              {"(-7)", "!not a number"},
                                              {"-7-", "!not a number"},
                                              {"(7-)", "!not a number"},
                                              {"+7-", "!not a number"},
                                              {"7--", "!not a number"},
                                              {"(7", "!not a number"},
                                              {"()", "!not a number"},
                                              {".-", "!not a number"},
                                              {"1e3-", "!not a number"}});
        check({.type = ColumnType::Decimal, .strip = {"$", "DR", "kg"}, .negativeMarks = {"CR"}},
              {{"($7.25)", "-7.25"},
               {"$(4.00)", "-4"},
               {"$ -4", "-4"},
               {"−$4", "-4"},
               {"5 kg-", "-5"},
               {"5- kg", "-5"},
               {"(5) kg", "-5"},
               {"$7.25cr", "-7.25"},
               {"CR 7", "-7"},
               {"3 DR", "3"},
               {"$12.-", "12"},
               {"(7) CR", "!not a number"},
               {"-7 CR", "!not a number"},
               {"CR", "!not a number"}});
    }

    void strippingNeverLosesASign() {
        check({.type = ColumnType::Decimal, .strip = {"(", ")", "-", "($", "$-", "(net)", ",-"}},
              {{"(7.25)", "-7.25"},
               {"-7", "-7"},
               {"7-", "-7"},
               {"($7)", "-7"},
               {"$-7", "-7"},
               {"7 (net)", "7"},
               {"7,-", "7"},
               {"(7", "!not a number"}});
        check({.strip = {"(", ")"}}, {{"(a)", "a"}});
    }

    void aColumnHoldsFractionsOrPercentagesButNeverBoth() {
        const Column fraction{.type = ColumnType::Decimal, .isPercent = true};
        check(fraction, {{"15%", "0.15"},
                         {"7,5 %", "0.075"},
                         {"(2.5%)", "-0.025"},
                         {"%40", "0.4"},
                         {"0%", "0"},
                         {"0.15", "0.15"},
                         {"15", "!ambiguous number"},
                         {"1%5", "!not a number"}});
        QCOMPARE(converted(fraction, {"1.5", FieldKind::Percent}), "1.5");
        const Column points{.type = ColumnType::Decimal, .strip = {"%"}};
        QCOMPARE(converted(points, {"0.155", FieldKind::Percent}, ','), "15.5");
        QCOMPARE(converted(points, {"0.155", FieldKind::Number}), "0.155");
        QCOMPARE(converted(points, std::string_view("15.5%")), "15.5");
    }

    void impliedDecimals() {
        const Column cents{.type = ColumnType::Decimal, .scale = 2, .impliedDecimals = 2};
        check(cents, {{"0001250", "12.5"}, {"0000005-", "-0.05"}, {"+000", "0"}, {"12.50", "!ambiguous number"}});
        QCOMPARE(converted(cents, {"1250", FieldKind::Number}), "12.5");
    }

    void monthsInOtherLanguages() {
        const Column date{.type = ColumnType::Date};
        check(date,
              {{"3. März 2026", "2026-03-03"},
               {"3. MAERZ 2026", "2026-03-03"},
               {"03-Mrz-2026", "2026-03-03"},
               {"Do., 24. Dez. 2026", "2026-12-24"},
               {"1 May 2026", "2026-05-01"},
               {"30. Februar 2026", "!no such date"},
               {"3 févr. 2026", "!not a date"}},
              0, "de");
        check(date,
              {{"3 févr. 2026", "2026-02-03"}, {"mar. 1er aout 2028", "2028-08-01"}, {"3 jui 2026", "!not a date"}}, 0,
              "fr-CH");
        check(date, {{"martes, 3 de marzo de 2026", "2026-03-03"}}, 0, "es");
        check(date, {{"3 października 2026 r.", "2026-10-03"}}, 0, "pl");
        check({.type = ColumnType::Date, .formats = {"dd-MMM-yy"}}, {{"03-Okt-26", "2026-10-03"}}, 0, "de");
        check({.type = ColumnType::DateTime}, {{"3. März 2026 um 14:30 Uhr", "2026-03-03 14:30:00"}}, 0, "de");
    }

    void ownWordsAndComposedAccents() {
        check({.type = ColumnType::Boolean, .trueValues = {"Sí", "X"}, .falseValues = {"", "Y"}},
              {{"SÍ", "1"}, {"x", "1"}, {"", "0"}, {"y", "0"}, {"yes", "1"}, {"jein", "!not a boolean"}});
        check({.normalizes = true}, {{"Cafe\u0301", "Caf\u00e9"}});
    }

    void aReasonNamesTheSettingThatWouldReadTheValue() {
        const auto reason = [](ColumnType type, Misfit misfit, std::string_view text) {
            return ValueConverter({.type = type}).describe(misfit, text).reason;
        };
        VERIFY_CONTAINS(reason(ColumnType::Decimal, Misfit::NotANumber, "15 %"), "\"percent\"");
        VERIFY_CONTAINS(reason(ColumnType::Decimal, Misfit::NotANumber, "12.50 CR"), "\"negative\"");
        VERIFY_CONTAINS(reason(ColumnType::Decimal, Misfit::NotANumber, "€12.50"), "\"strip\"");
        VERIFY_CONTAINS(reason(ColumnType::Boolean, Misfit::NotABoolean, "ja"), "\"trueValues\"");
        VERIFY_CONTAINS(reason(ColumnType::Date, Misfit::NotADate, "3 févr. 2026"), "\"locale\" is fr");
    }

    void timesOfDay() {
        check({.type = ColumnType::Time}, {{"9:05", "09:05:00"},
                                           {"12:05am", "00:05:00"},
                                           {"12 PM", "12:00:00"},
                                           {"1:05:09,50 p.m.", "13:05:09.5"},
                                           {"24:00", "!no such date"},
                                           {"13:05 PM", "!not a time"},
                                           {"13:05+02:00", "!not a time"},
                                           {"1305", "!not a time"},
                                           {"2027-01-01 13:05", "!not a time"}});
        check({.type = ColumnType::Time, .formats = {"HHmm"}},
              {{"0905", "09:05:00"}, {"9:05", "09:05:00"}, {"905", "!not a time"}});
    }

    void localTimesBecomeUtc() {
        check({.type = ColumnType::DateTime, .timeZone = "Europe/Berlin"},
              {{"2027-01-01", "2026-12-31 23:00:00"},
               {"2027-03-28 01:59:59.5", "2027-03-28 00:59:59.5"},
               {"2027-03-28 02:00", "!skipped by the clocks"},
               {"2027-03-28 03:00", "2027-03-28 01:00:00"},
               {"2027-10-31 02:00", "!repeated by the clocks"},
               {"2027-10-31 03:00", "2027-10-31 02:00:00"},
               {"2027-10-31T02:30+01:00", "2027-10-31 01:30:00"},
               {"2027-07-01T12:00Z", "2027-07-01 12:00:00"}});
        check({.type = ColumnType::DateTime, .timeZone = "Australia/Lord_Howe"},
              {{"2027-10-03 02:15", "!skipped by the clocks"}, {"2027-10-03 02:30", "2027-10-02 15:30:00"}});
    }

    void equalJsonHasOneSpelling() {
        check({.type = ColumnType::Json},
              {{"{ \"b\": [1.50, -0, 1e2], \"a\": \"\\u0041\" }", "{\"a\":\"A\",\"b\":[1.5,0,100]}"},
               {"12345678901234567890.123456789", "12345678901234567890.123456789"},
               {"null", "null"},
               {"{\"a\": 1, \"a\": 2}", "!not JSON"},
               {"[1] 2", "!not JSON"},
               {"1e999", "!not JSON"},
               {"yes", "!not JSON"}});
    }

    void numbersWithOneMeaning() {
        check({.type = ColumnType::Decimal}, {{"3.5", "3.5"},
                                              {"3,5", "3.5"},
                                              {"1.234", "1.234"},
                                              {"0,234", "0.234"},
                                              {"1,234.50", "1234.5"},
                                              {"1.234,50", "1234.5"},
                                              {"1 234,5", "1234.5"},
                                              {"1\u202F234", "1234"},
                                              {"1'234.5", "1234.5"},
                                              {"1,234,567", "1234567"},
                                              {"12,34,567", "1234567"},
                                              {"−.5", "-0.5"},
                                              {"+1.5e3", "1500"},
                                              {"-0", "0"},
                                              {"1,234", "!ambiguous number"},
                                              {"1,2,3", "!not a number"},
                                              {"12 34", "!not a number"},
                                              {"1.2.3", "!not a number"},
                                              {"12,5O", "!not a number"},
                                              {"-", "!not a number"},
                                              {"1e", "!not a number"},
                                              {"1234567890.123456", "!too many digits"}});
    }

    void aSeparatorSettlesTextButNotTypedNumbers() {
        const Column decimal{.type = ColumnType::Decimal};
        check(decimal, {{"1.234", "1234"}, {"1,234", "1.234"}, {"3.5", "!not a number"}}, ',');
        check(decimal, {{"1,234", "1234"}, {"3,5", "!not a number"}}, '.');
        QCOMPARE(converted(decimal, {"1.234", FieldKind::Number}, ','), "1.234");
    }

    void integers() {
        const Column integer{.type = ColumnType::Integer};
        check(integer, {{"12.0", "12"},
                        {"12.5", "!not a whole number"},
                        {"1e3", "1000"},
                        {"-9223372036854775808", "-9223372036854775808"},
                        {"9223372036854775808", "!out of range"},
                        {"4.00638E+12", "!cut by a spreadsheet"}});
        QCOMPARE(converted(integer, {"4e12", FieldKind::Number}), "4000000000000");
    }

    void reals() {
        check({.type = ColumnType::Real},
              {{"0.1", "0.1"}, {"1e999", "!out of range"}, {"NaN", "!not a number"}, {"inf", "!not a number"}});
    }

    void nothingIsRoundedUnlessAsked() {
        check({.type = ColumnType::Decimal, .scale = 2}, {{"1.500", "1.5"}, {"1.005", "!too many decimal places"}});
        check({.type = ColumnType::Decimal, .scale = 2, .round = true},
              {{"1.005", "1.01"}, {"-1.005", "-1.01"}, {"9.999", "10"}, {"-0.004", "0"}});
    }

    void stripsAndEmptiesWhatTheColumnNames() {
        check({.type = ColumnType::Decimal, .nullValues = {"NA"}, .strip = {"£", "g", "kg"}},
              {{"NA", "NULL"}, {"£ 5", "5"}, {"-£5", "-5"}, {"2.5kg", "2.5"}, {"$5", "!not a number"}});
    }

    void booleans() {
        check({.type = ColumnType::Boolean},
              {{"TRUE", "1"}, {"Yes", "1"}, {"t", "1"}, {"N", "0"}, {"0", "0"}, {"2", "!not a boolean"}});
    }

    void datesWithOneMeaning() {
        const Column date{.type = ColumnType::Date};
        for (const std::string_view text :
             {"2026-03-04", "2026/3/4", "4 Mar 2026", "04-MAR-2026", "March 4, 2026", "04.03.2026", "Wed, 4 March 2026",
              "2026-03-04T00:00:00", "4th March 2026", "March 4th, 2026"})
            check(date, {{text, "2026-03-04"}});
        check(date, {{"25/03/2026", "2026-03-25"},
                     {"03/25/2026", "2026-03-25"},
                     {"03/03/2026", "2026-03-03"},
                     {"04/03/2026", "!ambiguous date"},
                     {"4/3/26", "!ambiguous date"},
                     {"2026-02-29", "!no such date"},
                     {"2026-03-04 09:30", "!has a time of day"},
                     {"46085", "!not a date"}});
    }

    void aFormatAdmitsOnlyItselfAndIsoDates() {
        const Column date{.type = ColumnType::Date, .formats = {"dd/MM/yy", "excel"}};
        check(date, {{"04/03/69", "2069-03-04"},
                     {"04/03/70", "1970-03-04"},
                     {"46085", "2026-03-04"},
                     {"59", "1900-02-28"},
                     {"60", "!not a date"},
                     {"2026-03-04", "2026-03-04"},
                     {"4 Mar 2026", "!not a date"}});
        QCOMPARE(converted(date, {"2026-03-04 00:00:00", FieldKind::Date}), "2026-03-04");
        VERIFY_CONTAINS(errorOf([] { DateParser({"DD/mm/YYYY"}); }).cause, "not a date format");
    }

    void aDaySerialIsNotRoundedIntoTheYear10000() {
        check({.type = ColumnType::DateTime, .formats = {"excel"}},
              {{"2958465.99999999", "9999-12-31 23:59:59.999"}, {"2958465.999999999", "!not a date"}});
    }

    void timesBecomeUtc() {
        check({.type = ColumnType::DateTime}, {{"2026-03-04T00:05:00.250+02:00", "2026-03-03 22:05:00.25"},
                                               {"2026-03-04 13:05Z", "2026-03-04 13:05:00"},
                                               {"March 4, 2026, 12:05 AM", "2026-03-04 00:05:00"},
                                               {"2026-03-29 02:30", "2026-03-29 02:30:00"},
                                               {"2026-03-04 24:00", "!no such date"}});
        check({.type = ColumnType::DateTime, .formats = {"yyyyMMddHHmmss"}},
              {{"20260304130500", "2026-03-04 13:05:00"}});
    }

    void everyDayIsReadAsQtWritesIt() {
        for (const QString format : {"dd/MM/yyyy", "M/d/yy", "yyyyMMdd", "dddd d MMMM yyyy"}) {
            const Column column{.type = ColumnType::Date, .formats = {format}};
            for (QDate day(1970, 1, 1); day.year() < 2070; day = day.addDays(53))
                QCOMPARE(converted(column, {day.toString(format).toStdString()}), day.toString(Qt::ISODate));
        }
    }

    void anErrorCellFitsNoColumn() { QCOMPARE(converted({}, {"#N/A", FieldKind::Error}), "!error cell"); }

    void anUncalculatedCellNamesItsCure() {
        VERIFY_CONTAINS(ValueConverter({}, {}).describe(Misfit::ErrorCell, uncalculatedCell).reason,
                        "\"trustFormulas\"");
    }

    void aWholeNumberCellFitsADecimalUpTo2ToThe53() {
        const Column decimal{.type = ColumnType::Decimal};
        QCOMPARE(converted(decimal, {"-9007199254740992", FieldKind::Number}), "-9007199254740992");
        QCOMPARE(converted(decimal, {"9007199254740993", FieldKind::Number}), "!too many digits");
        QCOMPARE(converted(decimal, {"123456789012345.6", FieldKind::Number}), "!too many digits");
    }

    void aComputedRealIsTakenAtFifteenDigits() {
        Arena arena;
        QCOMPARE(converted({.type = ColumnType::Decimal, .scale = 1}, fieldOf(Value::ofReal(0.1 + 0.2), arena)), "0.3");
    }
};

STUDIO_TEST(ConversionTest)

} // namespace studio::tests

#include "conversion_test.moc"
