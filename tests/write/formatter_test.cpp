#include "core/read/source_file.h"
#include "core/write/formatter.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"
#include "tests/write/listed_rows.h"

namespace studio::tests {

namespace {

class FailingFormatter : public Formatter {
public:
    void bindInput(RowCursor&) override { steps << "bind"; }
    void writeData(const FileSink&, WriteMode) override {
        steps << "write";
        fail(ErrorKind::Environment, {}, "full");
    }
    void close() noexcept override { steps << "close"; }

    QStringList steps;
};

} // namespace

class FormatterTest : public QObject {
    Q_OBJECT

    QString write(const QString& name, WriteMode mode, const QStringList& columns = {"id"},
                  std::string_view text = "a") {
        ListedRows rows(columns, {std::vector(size_t(columns.size()), Value::ofText(text))});
        return errorOf([&] { writeRows(rows, m_folder.path(name), mode); }).cause;
    }
    qint64 rowsIn(const QString& name) const { return openSourceFile({m_folder.path(name)}).reader->skip(100); }

    ScratchFolder m_folder;

private slots:
    void closesEvenAfterAFailure() {
        FailingFormatter formatter;
        ListedRows rows({"id"}, {});
        QCOMPARE(errorOf([&] { runFormatter(formatter, rows, FileSink({}), WriteMode::Create); }).cause, "full");
        QCOMPARE(formatter.steps, QStringList({"bind", "write", "close"}));
    }

    void writesEachTextFormat() {
        const auto textOf = [&](const QString& name) {
            ListedRows rows({"n", "Unit price"},
                            {{Value::ofInteger(1), Value::ofText("a,\"<")}, {Value::ofDecimal("2.5"), {}}});
            writeRows(rows, m_folder.path(name), WriteMode::Create);
            return m_folder.read(name);
        };
        QCOMPARE(textOf("a.csv"), "n,Unit price\n1,\"a,\"\"<\"\n2.5,\n");
        QCOMPARE(textOf("a.json"), "[\n{\"n\":1,\"Unit price\":\"a,\\\"<\"},\n{\"n\":2.5,\"Unit price\":null}\n]\n");
        VERIFY_CONTAINS(textOf("a.xml"), "<row><n>1</n><Unit_x0020_price>a,&quot;&lt;</Unit_x0020_price></row>");
    }

    void honoursEachMode_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("canAppend");
        for (const WritableFormat& format : writableFormats()) {
            for (const QString& name : {"m." + format.suffix, "m." + format.suffix + ".xz"})
                QTest::newRow(qPrintable(name)) << name << format.canAppend;
        }
    }
    void honoursEachMode() {
        QFETCH(QString, name);
        QFETCH(bool, canAppend);
        QCOMPARE(write(name, WriteMode::Create), "");
        VERIFY_CONTAINS(write(name, WriteMode::Create), "already exists");
        QCOMPARE(write(name, WriteMode::Append).isEmpty(), canAppend);
        VERIFY_CONTAINS(write(name, WriteMode::Append, {"other"}), canAppend ? "header is \"id\"" : "append is for");
        QCOMPARE(rowsIn(name), canAppend ? 2 : 1);
        QCOMPARE(write(name, WriteMode::Overwrite), "");
        QCOMPARE(rowsIn(name), 1);

        const QByteArray before = m_folder.read(name);
        for (const WriteMode mode : {WriteMode::Overwrite, canAppend ? WriteMode::Append : WriteMode::Overwrite}) {
            ListedRows rows({"id"}, {{Value::ofText("a value that fills the buffer soon")}});
            rows.repeats = 5000;
            const Job job{.isCancelled = [checks = 0]() mutable { return ++checks > 1; }};
            QCOMPARE(errorOf([&] { writeRows(rows, m_folder.path(name), mode, {}, job); }).kind, ErrorKind::Cancelled);
            QCOMPARE(m_folder.read(name), before);
        }
    }

    void appendsAfterAnUnendedLine() {
        m_folder.write("open.csv", "\xEF\xBB\xBFid\nx");
        QCOMPARE(write("open.csv", WriteMode::Append), "");
        QCOMPARE(m_folder.read("open.csv"), "\xEF\xBB\xBFid\nx\na\n");
    }

    void guardsFormulasOnlyWhenAsked() {
        ListedRows rows({"@id"},
                        {{Value::ofText("=1")}, {Value::ofText("-5")}, {Value::ofText("-a")}, {Value::ofText("'+1")}});
        writeRows(rows, m_folder.path("guarded.csv"), WriteMode::Create, {.protectsFormulas = true});
        QCOMPARE(m_folder.read("guarded.csv"), "'@id\n'=1\n-5\n'-a\n''+1\n");
        QCOMPARE(write("exact.csv", WriteMode::Create, {"id"}, "=1"), "");
        QCOMPARE(m_folder.read("exact.csv"), "id\n=1\n");
    }

    void refusesWhatAFormatCannotHold() {
        VERIFY_CONTAINS(write("no.xlsx", WriteMode::Create, {"id"}, std::string(32768, 'x')), "32,767 characters");
        VERIFY_CONTAINS(write("no.xlsx", WriteMode::Create, QStringList(16385, "id")), "16,384 columns");
        ListedRows rows({"id"}, {{Value()}});
        rows.repeats = 1048576;
        VERIFY_CONTAINS(errorOf([&] { writeRows(rows, m_folder.path("no.xlsx"), WriteMode::Create); }).cause,
                        "1,048,576 rows");
        VERIFY_CONTAINS(write("no.xml", WriteMode::Create, {"id"}, "\x01"), "U+0001");
        VERIFY_CONTAINS(write("no.xls", WriteMode::Create), ".xlsx");
        QCOMPARE(QDir(m_folder.path()).entryList({"no.*"}), QStringList());
    }
};

STUDIO_TEST(FormatterTest)

} // namespace studio::tests

#include "formatter_test.moc"
