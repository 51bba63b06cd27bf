#include "core/base/value.h"
#include "tests/support/test_main.h"

#include <random>

namespace studio::tests {

class ValueTest : public QObject {
    Q_OBJECT

    static std::string keyOf(std::initializer_list<Value> parts) {
        ByteWriter key;
        for (const Value& part : parts)
            encodeKeyPart(part, key);
        return std::string(key.view());
    }

private slots:
    void rowsComeBackEqual() {
        const std::vector<Value> row{{},
                                     Value::ofInteger(INT64_MIN),
                                     Value::ofReal(0.1),
                                     Value::ofDecimal("-12.5"),
                                     Value::ofText(std::string_view("a\0b", 3)),
                                     Value::ofText("")};
        ByteWriter bytes;
        encodeRow(row, bytes);
        std::vector<Value> decoded;
        decodeRow(bytes.view(), decoded);
        QVERIFY(decoded == row);
    }

    void numericKeysSortAsNumbers() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 2000; ++round) {
            const auto a = int64_t(random()) >> (random() % 64);
            const auto b = int64_t(random()) >> (random() % 64);
            QCOMPARE(keyOf({Value::ofInteger(a)}) < keyOf({Value::ofInteger(b)}), a < b);
            QCOMPARE(keyOf({Value::ofReal(double(a))}) < keyOf({Value::ofReal(double(b))}), double(a) < double(b));
        }
    }

    void keyPartsDoNotRunTogether() {
        const std::string key = keyOf({Value::ofText("ab"), Value::ofText("c")});
        QVERIFY(key != keyOf({Value::ofText("a"), Value::ofText("bc")}));
        QCOMPARE(keyTexts(key), QStringList({"ab", "c"}));
    }

    void damagedBytesAreAnError() {
        ByteWriter bytes;
        encodeRow(std::array{Value::ofText("twelve bytes")}, bytes);
        std::vector<Value> decoded;
        VERIFY_CONTAINS(errorOf([&] { decodeRow(bytes.view().substr(0, 5), decoded); }).cause, "damaged");
    }
};

STUDIO_TEST(ValueTest)

} // namespace studio::tests

#include "value_test.moc"
