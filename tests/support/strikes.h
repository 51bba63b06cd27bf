// Jobs that do something at one of the durable steps of their work, and a process to kill there.
#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QCoreApplication>
#include <QProcess>

#include <csignal>
#include <map>

namespace studio::tests {

// Once, at the first step of that name.
inline Job doingAt(const QByteArray& step, const std::function<void()>& deed) {
    return {.reach = [=, isDone = std::make_shared<bool>()](const char* reached) {
        if (step == reached && !std::exchange(*isDone, true))
            deed();
    }};
}

inline Job strikingAt(int stepNumber, const std::function<void()>& strike) {
    return {.reach = [strike, left = std::make_shared<int>(stepNumber)](const char*) {
        if ((*left)-- == 0)
            strike();
    }};
}

// Work that a test can fail or kill at any step. To have a process to kill, the test's program starts itself again.
class Victim {
public:
    using Work = void (*)(const QStringList& arguments, const Job& job);

    // Make it a static object, whose name is unique in its program.
    Victim(QString name, Work work) : m_name(std::move(name)), m_work(work) { all()[m_name] = work; }

    void run(const QStringList& arguments, const Job& job) const {
        attempt([&] { m_work(arguments, job); });
    }

    // Both return whether there was such a step.
    bool kill(const QStringList& arguments, int step) const {
        QProcess victim;
        victim.start("env", {variable + ('=' + (QStringList{m_name, QString::number(step)} + arguments).join('\n')),
                             QCoreApplication::applicationFilePath()});
        victim.waitForFinished(-1);
        return victim.exitStatus() == QProcess::CrashExit;
    }

    bool fail(const QStringList& arguments, int step) const {
        bool wasStruck = false;
        const auto strike = [&] {
            wasStruck = true;
            studio::fail(ErrorKind::Environment, {}, "A fault.");
        };
        run(arguments, strikingAt(step, strike));
        return wasStruck;
    }

    // For a process that kill() started, which has this variable.
    static constexpr const char* variable = "STUDIO_TEST_VICTIM";
    [[noreturn]] static void act() {
        const QStringList order = qEnvironmentVariable(variable).split('\n');
        attempt([&] { all().at(order[0])(order.mid(2), strikingAt(order[1].toInt(), [] { std::raise(SIGKILL); })); });
        std::_Exit(0);
    }

private:
    static std::map<QString, Work>& all() {
        static std::map<QString, Work> works;
        return works;
    }

    QString m_name;
    Work m_work;
};

} // namespace studio::tests
