#include "core/target/server/link.h"

#include <charconv>
#include <cmath>
#include <condition_variable>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <unistd.h>

namespace studio {
namespace {

const QString refusedProperty = QStringLiteral("refused");

std::string_view withoutNeedlessZeros(std::string_view text) {
    if (text.find('.') == std::string_view::npos)
        return text;
    text = text.substr(0, text.find_last_not_of('0') + 1);
    return text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0));
}

// A server that has vanished is noticed in about a minute, instead of the system's two hours.
void keepAlive(int socket) {
    const auto set = [socket](int level, int option, int value) {
        setsockopt(socket, level, option, &value, sizeof value);
    };
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 30);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 10);
    set(IPPROTO_TCP, TCP_KEEPCNT, 3);
}

} // namespace

Value valueOfCell(std::string_view text, ServerKind kind) {
    const char* const end = text.data() + text.size();
    switch (kind) {
    case ServerKind::Integer: {
        int64_t number = 0;
        return std::from_chars(text.data(), end, number).ec == std::errc() ? Value::ofInteger(number)
                                                                           : Value::ofDecimal(text);
    }
    case ServerKind::Real: {
        double number = 0;
        std::from_chars(text.data(), end, number);
        return std::isfinite(number) ? Value::ofReal(number) : Value::ofText(text);
    }
    case ServerKind::Decimal: {
        // MariaDB's ZEROFILL pads the front, and PostgreSQL has NaN and Infinity.
        while (text.size() > 1 && text[0] == '0' && text[1] != '.')
            text.remove_prefix(1);
        return text.back() > '9' ? Value::ofText(text) : Value::ofDecimal(withoutNeedlessZeros(text));
    }
    case ServerKind::Boolean: return Value::ofInteger(text == "t" ? 1 : 0);
    case ServerKind::DateTime:
        return Value::ofText(withoutNeedlessZeros(text.substr(0, text.size() - (text.ends_with("+00") ? 3 : 0))));
    case ServerKind::Blob: return Value::ofBlob(text);
    default: return Value::ofText(text);
    }
}

qint64 ServerLink::run(const std::string& sql) {
    return m_postponed.empty() ? runNow(sql) : runNow(std::exchange(m_postponed, {}) + "; " + sql);
}

std::unique_ptr<RowCursor> ServerLink::query(const std::string& sql) {
    runPostponed();
    return queryNow(sql);
}

void ServerLink::runPostponed() {
    if (!m_postponed.empty())
        runNow(std::exchange(m_postponed, {}));
}

QList<QStringList> ServerLink::rows(const QString& sql) {
    QList<QStringList> all;
    const auto cursor = query(sql.toStdString());
    for (std::vector<Value> row; cursor->next(row);)
        std::ranges::transform(row, std::back_inserter(all.emplace_back()), &Value::toQString);
    return all;
}

QString ServerLink::text(const QString& sql) {
    return rows(sql).value(0).value(0);
}

void failAsRefused(const QString& reason, Obstacle obstacle, ErrorKind kind) {
    throw Failure({.kind = kind, .cause = reason, .properties = {{refusedProperty, QString::number(int(obstacle))}}});
}

std::optional<Obstacle> obstacleOf(const Error& error) {
    const auto found = error.properties.find(refusedProperty);
    return found == error.properties.end() ? std::nullopt : std::optional(Obstacle(found->toInt()));
}

void failAsLost(const DatabaseAddress& address, const QString& reason) {
    fail(ErrorKind::Environment, address.identity, Text::tr("The connection was lost: %1").arg(reason.simplified()));
}

void failToConnect(const DatabaseAddress& address, const QString& reason, const QString& setting) {
    fail(ErrorKind::Environment, address.identity, Text::tr("Cannot connect: %1").arg(reason.simplified()), setting);
}

// It works on a copy of the descriptor, since the library may close its own at any time.
SocketWatch::SocketWatch(int socket, const Job& job, const std::function<bool()>& interrupt)
    : m_thread([copy = fcntl(socket, F_DUPFD_CLOEXEC, 0), job, interrupt](const std::stop_token& stop) {
          keepAlive(copy);
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any pause;
          while (!stop.stop_requested() && !job.isCancelled())
              pause.wait_for(lock, stop, std::chrono::milliseconds(25), [] { return false; });
          if (!stop.stop_requested()) {
              runOrAbandon(interrupt, {}, std::chrono::milliseconds(500));
              shutdown(copy, SHUT_RDWR);
          }
          close(copy);
      }) {}

} // namespace studio
