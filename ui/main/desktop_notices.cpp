#include "ui/main/desktop_notices.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusReply>
#include <QUuid>

namespace studio {
namespace {

const QString notificationService = QStringLiteral("org.freedesktop.Notifications");
const QString notificationPath = QStringLiteral("/org/freedesktop/Notifications");

// 0 if nobody answers.
uint callForNotification(const QString& connection, const QVariantList& arguments) {
    constexpr int patienceMilliseconds = 5000;
    // Without an address, libdbus would start a bus of its own.
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (address.isEmpty())
        return 0;
    QDBusMessage call =
        QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, "Notify");
    call.setArguments(arguments);
    const QDBusReply<uint> reply =
        QDBusConnection::connectToBus(address, connection).call(call, QDBus::Block, patienceMilliseconds);
    return reply.isValid() ? reply.value() : 0;
}

} // namespace

QString withoutMarkup(QString text) {
    return text.replace('<', u'‹').replace('>', u'›');
}

DesktopNotices::DesktopNotices() : m_connection(QUuid::createUuid().toString()) {}

DesktopNotices::~DesktopNotices() {
    if (m_hearsClicks)
        QDBusConnection::disconnectFromBus(m_connection);
}

void DesktopNotices::show(const QString& importName, const QString& title, const QString& text,
                          const std::function<void()>& otherwise) {
    constexpr qsizetype longestText = 500;
    constexpr int usualDuration = -1;
    const QString program = QApplication::desktopFileName();
    const QVariantList arguments{QApplication::applicationName(),
                                 m_shown.value(importName),
                                 program,
                                 title,
                                 withoutMarkup(text.left(longestText)),
                                 QStringList{"default", tr("Look")},
                                 QVariantMap{{"desktop-entry", program}},
                                 usualDuration};
    m_showing.remove_if([](const Background& earlier) { return !earlier.isBusy(); });
    m_showing.emplace_back().start(
        [connection = m_connection, arguments](const Job&) { return callForNotification(connection, arguments); },
        [this, importName, otherwise](const Result<uint>& notification) {
            if (notification.value_or(0) == 0)
                return otherwise();
            m_shown[importName] = *notification;
            if (!std::exchange(m_hearsClicks, true))
                QDBusConnection(m_connection)
                    .connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(takeClick(uint)));
        });
}

void DesktopNotices::takeClick(uint notification) {
    for (const QString& importName : m_shown.keys(notification))
        emit clicked(importName);
}

} // namespace studio
