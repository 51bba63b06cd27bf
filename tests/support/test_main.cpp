#include "tests/support/test_main.h"

#include "tests/support/strikes.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <map>

namespace studio::tests {
namespace {

auto& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

int runTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registeredTests().contains(wanted))
        qFatal("There is no test file named %s", qPrintable(wanted));
    int failures = 0;
    for (const auto& [name, make] : registeredTests()) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        const Result<int> failed = attempt([&, &make = make] { return QTest::qExec(make().get(), arguments); });
        if (!failed)
            qCritical("%s", qPrintable(failed.error().message()));
        failures += failed.value_or(1);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace

bool registerTest(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) {
    return registeredTests().emplace(QFileInfo(sourceFile).baseName(), std::move(make)).second;
}

} // namespace studio::tests

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsSet(studio::tests::Victim::variable)) {
        const QCoreApplication application(argc, argv);
        studio::tests::Victim::act();
    }
    QStandardPaths::setTestModeEnabled(true);
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return studio::tests::runTests(QApplication::arguments());
}
