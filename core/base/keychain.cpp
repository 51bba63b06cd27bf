#include "core/base/keychain.h"

#include "core/base/error.h"
#include "core/base/waiting.h"

#include <QThread>

#include <qt6keychain/keychain.h>

namespace studio {
namespace {

// Long enough for a person to unlock the keychain.
constexpr std::chrono::minutes keychainPatience(2);

struct KeychainAnswer {
    QKeychain::Error error;
    QString reason;
    QString password;
};

// QtKeychain needs an event loop, and keeps its queue on the first thread that uses it.
QObject* keychainThread() {
    static QObject* const resident = [] {
        static auto* const thread = new QThread;
        auto* object = new QObject;
        object->moveToThread(thread);
        thread->start();
        qAddPostRoutine([] {
            thread->quit();
            thread->wait(1000);
        });
        return object;
    }();
    return resident;
}

template <class Request>
KeychainAnswer askKeychain(const QString& account, const QString& password, const Job& job) {
    const auto promise = std::make_shared<std::promise<KeychainAnswer>>();
    auto future = promise->get_future();
    QMetaObject::invokeMethod(keychainThread(), [account, password, promise] {
        auto* request = new Request(QStringLiteral("Import Studio"), keychainThread());
        request->setKey(account);
        if constexpr (std::is_same_v<Request, QKeychain::WritePasswordJob>)
            request->setTextData(password);
        QObject::connect(request, &QKeychain::Job::finished, [request, promise] {
            KeychainAnswer answer{request->error(), request->errorString()};
            if constexpr (std::is_same_v<Request, QKeychain::ReadPasswordJob>)
                answer.password = request->textData();
            promise->set_value(answer);
        });
        request->start();
    });
    const KeychainAnswer answer = becomesReady(future, job, keychainPatience)
                                      ? future.get()
                                      : KeychainAnswer{QKeychain::OtherError, Text::tr("It does not answer")};
    job.stopIfCancelled();
    if (answer.error != QKeychain::NoError && answer.error != QKeychain::EntryNotFound)
        fail(ErrorKind::Environment, {},
             Text::tr("No keychain is available here (%1). Put the password in an environment variable, and name that "
                      "in \"passwordEnv\".")
                 .arg(answer.reason),
             "passwordEnv");
    return answer;
}

} // namespace

bool isKeychainAvailable(const Job& job) {
    const bool answers = attempt([&] { readFromKeychain(QStringLiteral("nobody"), job); }).has_value();
    job.stopIfCancelled();
    return answers;
}

std::optional<QString> readFromKeychain(const QString& account, const Job& job) {
    const KeychainAnswer answer = askKeychain<QKeychain::ReadPasswordJob>(account, {}, job);
    return answer.error == QKeychain::NoError ? std::optional(answer.password) : std::nullopt;
}

void writeToKeychain(const QString& account, const QString& password, const Job& job) {
    askKeychain<QKeychain::WritePasswordJob>(account, password, job);
}

void removeFromKeychain(const QString& account, const Job& job) {
    askKeychain<QKeychain::DeletePasswordJob>(account, {}, job);
}

} // namespace studio
