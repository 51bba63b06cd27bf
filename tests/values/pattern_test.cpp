#include "core/base/sqlite.h"
#include "core/transform/sql_functions.h"
#include "tests/support/test_main.h"

namespace studio::tests {

class PatternTest : public QObject {
    Q_OBJECT

    static QString errorOfMatching(const QString& text, const QString& pattern) {
        SqliteDatabase database(SqliteDatabase::inMemory);
        addTextFunctions(database);
        return errorOf([&] { database.execute("SELECT '" + text + "' REGEXP '" + pattern + "'"); }).message();
    }

private slots:
    void aPatternThatGivesUpSaysWhy() {
        VERIFY_CONTAINS(errorOfMatching(QString(60, 'a') + '!', "^(a|aa)+$"), "gave up on a text of 61 characters");
    }

    void aPatternThatIsWrongSaysWhy() { VERIFY_CONTAINS(errorOfMatching("a", "(a"), "missing closing parenthesis"); }
};

STUDIO_TEST(PatternTest)

} // namespace studio::tests

#include "pattern_test.moc"
