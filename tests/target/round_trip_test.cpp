#include "core/base/decimal.h"
#include "core/target/connection.h"
#include "tests/support/database_test.h"

#include <QRegularExpression>

#include <random>

namespace studio::tests {
namespace {

// Any spelling of a number, in plain digits.
QString plainNumber(const QString& spelling) {
    const QString mantissa = spelling.toLower().section('e', 0, 0);
    Decimal number{.negative = mantissa.startsWith('-'),
                   .digits = QString(mantissa).remove('-').remove('.').toStdString(),
                   .exponent = spelling.toLower().section('e', 1).toInt() - int(mantissa.section('.', 1).size())};
    number.normalize();
    return QString::fromStdString(number.toText());
}

QStringList edgeTexts() {
    QStringList texts{"a",
                      "a ",
                      " a",
                      "A",
                      "é",
                      "東",
                      "😀",
                      "😁",
                      "?",
                      "1",
                      "2",
                      "007",
                      "1.50",
                      "1e3",
                      "a\t",
                      "a\n",
                      "\\",
                      "it's",
                      "b\\c",
                      "NULL",
                      "[1, 2]",
                      R"({"b":1,"a":1.0})",
                      "abc  ",
                      "abcdef",
                      "abcde   ",
                      "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11",
                      "A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11",
                      QString("a") + QChar(0) + 'b'};
    for (const int size : {63, 64, 127, 128, 255, 256, 300})
        texts << QString(size, 'x') << QString(size, u'é') << QString(size, u'東') + ' ' << 'x' + QString(size, ' ');
    return texts +
           QStringList{QString(65'535, 'x'), QString(70'000, 'x'), QString(33'000, u'é'), QString(65'535, 'x') + ' '};
}

QStringList edgeValues(ColumnType type) {
    const QString numbers =
        "0 1 -1 0.1 -0.5 1.005 0.00001 0.00012 999.99 1000 1200 1234 12345.6 16777217 123456789012345 "
        "0.123456789012345 1e-30 1e-31 1.5e-38 1.23456e-42 1e-50 1e-100 1e-300 3.4e38 3.5e38 1e60 1e64 "
        "1e100 1e299 0.45399907223 -1e-20 96046500 1e23 123456789012345e3 -0.1 9007199254740993e3 ";
    switch (type) {
    case ColumnType::Text: return edgeTexts();
    case ColumnType::Integer:
        return QString("0 1 -1 127 128 -129 255 256 1200 1234 32768 8388608 2147483648 4294967296 9007199254740993 "
                       "9223372036854775807 -9223372036854775808")
            .split(' ');
    case ColumnType::Decimal: return (numbers + QString(35, '7') + '.' + QString(30, '3')).split(' ');
    case ColumnType::Real: return (numbers + "0.30000000000000004 5e-324 -1.7976931348623157e308").split(' ');
    case ColumnType::Boolean: return {"0", "1"};
    case ColumnType::Date: return {"0001-01-01", "1582-10-10", "2024-02-29", "9999-12-31"};
    default:
        return {"0001-01-01 00:00:00",         "1969-12-31 23:59:59", "1970-01-01 00:00:00",
                "1970-01-01 00:00:00.5",       "2026-03-29 02:30:00", "2026-01-01 10:00:00.125",
                "2026-01-01 10:00:00.9999999", "2038-01-19 03:14:08", "9999-12-31 23:59:59.999999"};
    }
}

} // namespace

// Whatever the column and the value, the database holds what was sent, or the row is refused.
class RoundTripTest : public DatabaseTest {
    Q_OBJECT

    struct Trial {
        QString declared;
        ColumnType type;
        QString fits; // must be taken, so that refusing everything does not pass
    };

    // Each text is a list of columns, and after each colon a value that it takes.
    static std::vector<Trial> trials() {
        using enum ColumnType;
        std::vector<Trial> all;
        const auto add = [&](std::initializer_list<ColumnType> types, const QString& columns) {
            for (const ColumnType type : types) {
                for (const QString& column : columns.split('|'))
                    all.push_back({column.section(':', 0, 0), type, column.section(':', 1)});
            }
        };
        if (driver() == "sqlite") {
            add({Text}, "TEXT:007|VARCHAR(2):abc|BLOB:007|:007|ANY) STRICT --:007");
            add({Integer, Boolean}, "INTEGER:1|NUMERIC:1|ANY) STRICT --:1|INT) STRICT --:1");
            add({Decimal, Real}, "NUMERIC:0.1|REAL:0.1|:0.1|ANY) STRICT --:0.1|REAL) STRICT --:0.1");
            add({Date}, "DATE:2026-01-01|TEXT:2026-01-01");
            add({DateTime}, "DATETIME:2026-01-01 10:00:00.5");
            return all;
        }
        add({Text}, "text:😀|varchar(5):ééééé|char(5):abc|varchar(5) NOT NULL:a");
        add({Integer}, "smallint:-32768|integer:1|bigint:9223372036854775807|decimal(4):9999|decimal(6,2):9999");
        add({Decimal, Real}, "decimal(5,2):-999.99|decimal(65,30):1e-30|decimal(65):1e64|decimal(5,5):0.00012|"
                             "double precision:1e-100");
        add({Boolean}, "boolean:1|smallint:1");
        add({Date}, "date:2026-01-01|varchar(9):|char(12):2026-01-01");
        add({DateTime}, "varchar(19):2026-01-01 10:00:00");
        if (driver() != "mysql")
            add({Text}, "json:[1,  2]|uuid:a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11");
        if (driver() == "postgresql") {
            add({Text}, "short:abcde|shorter:abcde|mood:😀|bpchar:a");
            add({Integer, Decimal, Real}, "numeric:1234|numeric(5,-2):1200|priced:999");
            add({Decimal, Real}, "real:1.5e-38|numeric(2,5):0.00012");
            add({DateTime}, "timestamp(0):2026-01-01 10:00:00|timestamptz(3):2026-01-01 10:00:00.125|"
                            "timestamp:2026-01-01 10:00:00.000001");
            return all;
        }
        add({Text}, "tinytext:é|mediumtext:😀|longtext:😀|text CHARSET utf8mb3:東|text CHARSET latin1:" +
                        QString(65'535, u'é') + "|tinytext CHARSET latin1:" + QString(254, u'é') +
                        " |tinytext CHARSET utf16:😀|"
                        "tinytext CHARSET sjis:東|varchar(5) CHARSET ascii:a|enum('😀', '2', '1', 'a', 'é'):😀|"
                        R"(enum('b\\c', 'it''s', '?'):b\c)");
        add({Integer}, "tinyint:-128|mediumint unsigned:1|bigint unsigned:9223372036854775807|int(5) zerofill:12|"
                       "bit(8):255|bit(64):1|int NOT NULL AUTO_INCREMENT UNIQUE:0");
        add({Decimal, Real},
            "float:1.5e-38|float(10,4):0.1|double(10,2):999.99|double(40,20):0.1|decimal(9,2) unsigned:1");
        add({Boolean}, "bit(1):1");
        add({DateTime}, "datetime:2026-01-01 10:00:00|datetime(3):2026-01-01 10:00:00.125|"
                        "timestamp(6) NULL:2026-01-01 10:00:00.000001|timestamp NOT NULL:2026-01-01 10:00:00");
        return all;
    }

    // As the engine hands it over. An empty text is NULL.
    static Value valueOfText(const QString& text, ColumnType type, Arena& arena) {
        if (text.isEmpty())
            return {};
        if (type == ColumnType::Integer || type == ColumnType::Boolean)
            return Value::ofInteger(text.toLongLong());
        if (type == ColumnType::Real)
            return Value::ofReal(text.toDouble());
        if (type == ColumnType::Decimal)
            return Value::ofDecimal(arena.copy(plainNumber(text).toStdString()));
        return Value::ofText(arena.copy(text.toStdString()));
    }

    static QString comparable(QString text, ColumnType type) {
        static const QRegularExpression needless(R"((\.0*|(?<=\.\d)0*|(?<=\.\d{3})0*)?(\+00)?$)");
        if (text.isEmpty() || type == ColumnType::Text || type == ColumnType::Date)
            return text;
        if (type == ColumnType::DateTime)
            return text.remove(needless);
        if (type == ColumnType::Real)
            return QString::number(text.toDouble(), 'g', 17);
        return text == "true" ? "1" : text == "false" ? "0" : plainNumber(text);
    }

    // Through Qt's driver, and in the database's own spelling.
    static QMap<int, QString> readBack(const TestWorkspace& studio, const Trial& trial) {
        const QString hex = driver() == "sqlite"               ? "hex(iif(typeof(v) = 'real', quote(v), v))"
                            : driver() == "postgresql"         ? "encode(convert_to(v::text, 'UTF8'), 'hex')"
                            : trial.declared.startsWith("bit") ? "hex(concat(v + 0))"
                                                               : "hex(convert(v USING utf8mb4))";
        QMap<int, QString> rows;
        for (const QString& row : studio.stored("t", "id, " + hex).split(' ', Qt::SkipEmptyParts))
            rows[row.section(',', 0, 0).toInt()] = comparable(
                QString::fromStdString(QByteArray::fromHex(row.section(',', 1).toLatin1()).toStdString()), trial.type);
        return rows;
    }

    static QStringList valuesFor(const Trial& trial, const Connection& connection, std::mt19937& random) {
        QStringList values = edgeValues(trial.type) + QStringList{"", trial.fits};
        const bool isFraction = trial.type == ColumnType::Decimal || trial.type == ColumnType::Real;
        for (int count = 0; isFraction && count < 20; ++count) {
            const QString digits = QString::number(std::uniform_int_distribution<qint64>(1)(random));
            values << digits.left(1 + random() % 17) + 'e' + QString::number(int(random() % 24) - 20);
        }
        // The engine has made bad rows of these.
        values.removeIf([&](const QString& value) {
            static const QRegularExpression insignificant(R"(^[-0.]+|[0.]+$|\.)");
            return trial.type == ColumnType::Decimal &&
                   plainNumber(value).remove(insignificant).size() > connection.maxDecimalDigits();
        });
        return values;
    }

    static void check(const TestWorkspace& studio, Stager& stager, const Trial& trial, QStringList values,
                      std::mt19937& random) {
        studio.sqlEach({"DROP TABLE IF EXISTS t", "CREATE TABLE t (id INT PRIMARY KEY, v " + trial.declared + ')' +
                                                      (speaksMySql() ? " CHARSET utf8mb4" : "")});
        const TableShape shape{.table = "t", .columns = {{"id", ColumnType::Integer}, {"v", trial.type}}, .key = {0}};
        const auto table = stager.openTable(shape);
        QMap<int, QString> expected;
        int nextId = 0;
        for (const auto& [write, together] : {std::pair(Write::Insert, 1000),
                                              {Write::Insert, 1},
                                              {Write::Update, 1000},
                                              {Write::Update, 3},
                                              {Write::Update, 1}}) {
            std::ranges::shuffle(values, random);
            const QList<int> present = expected.keys();
            stager.begin({shape});
            for (qsizetype first = 0, count = 0; first < values.size(); first += count) {
                count = std::min({qsizetype(together), values.size() - first,
                                  write == Write::Update ? present.size() : values.size()});
                Arena arena;
                std::vector<Value> cells;
                for (qsizetype row = first; row < first + count; ++row) {
                    cells.push_back(
                        Value::ofInteger(write == Write::Insert ? nextId++ : present[row % present.size()]));
                    cells.push_back(valueOfText(values[row], trial.type, arena));
                }
                const std::vector<Refusal> refusals = table->write(write, cells);
                for (qsizetype row = 0; row < count; ++row) {
                    const auto refusal = std::ranges::find(refusals, size_t(row), &Refusal::row);
                    if (refusal == refusals.end())
                        expected[int(cells[size_t(2 * row)].integer)] = comparable(values[first + row], trial.type);
                    else if (values[first + row] == trial.fits && refusal->obstacle != Obstacle::Duplicate)
                        QFAIL(qPrintable(trial.declared + ": " + refusal->reason));
                }
                // A later write may hide what this one did.
                if (write == Write::Update && (first + count) % present.size() < count &&
                    !matches(studio, stager, trial, expected))
                    return;
            }
            if (!matches(studio, stager, trial, expected))
                return;
            stager.commit();
        }
    }

    // Commits, so that the other connection sees the rows, and begins anew.
    static bool matches(const TestWorkspace& studio, Stager& stager, const Trial& trial,
                        const QMap<int, QString>& expected) {
        stager.commit();
        const QMap<int, QString> stored = readBack(studio, trial);
        stager.begin({});
        for (const auto [id, sent] : expected.asKeyValueRange()) {
            if (stored.value(id, "no row") != sent) {
                qWarning("%s in %s: sent %s (%lld), stored %s (%lld)", qPrintable(nameOf(trial.type)),
                         qPrintable(trial.declared), qPrintable(sent.left(120)), sent.size(),
                         qPrintable(stored.value(id).left(120)), stored.value(id).size());
                return QTest::qVerify(false, "stored == sent", "", __FILE__, __LINE__);
            }
        }
        return QTest::qCompare(stored.size(), expected.size(), "stored", "expected", __FILE__, __LINE__);
    }

private slots:
    void initTestCase_data() { addDrivers(); }

    void whatIsStoredIsWhatWasSent() {
        const TestWorkspace studio(server());
        if (driver() == "postgresql")
            studio.sql("SET TimeZone = UTC; CREATE DOMAIN short AS varchar(5); CREATE DOMAIN shorter AS short; "
                       "CREATE DOMAIN price AS numeric(5,2); CREATE DOMAIN priced AS price; "
                       "CREATE TYPE mood AS ENUM ('😀', 'a', '1')");
        else if (speaksMySql())
            studio.sql("SET time_zone = '+00:00'");
        const Connection connection(studio.workspace, "target");
        for (int seed = 0; seed < std::max(1, qEnvironmentVariableIntValue("STUDIO_TEST_SEEDS")); ++seed) {
            std::mt19937 random(seed);
            for (const Trial& trial : trials())
                check(studio, *connection.open({}), trial, valuesFor(trial, connection, random), random);
        }
    }
};

STUDIO_TEST(RoundTripTest)

} // namespace studio::tests

#include "round_trip_test.moc"
