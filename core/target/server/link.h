// The wire to a database server: statements go out, and rows and errors come back.
#pragma once

#include "core/base/error.h"
#include "core/base/sql_session.h"
#include "core/base/waiting.h"
#include "core/target/driver.h"

namespace studio {

enum class ServerKind { Text, Integer, Decimal, Real, Boolean, Date, DateTime, Time, Json, Blob, Other };

// A cell as a server spells it. The value may point into the text.
Value valueOfCell(std::string_view text, ServerKind kind);

class ServerLink {
public:
    virtual ~ServerLink() = default;
    // Runs any number of statements, and returns how many rows the last one matched.
    qint64 run(const std::string& sql);
    // The rows are streamed, so nothing else can run while the cursor lives.
    std::unique_ptr<RowCursor> query(const std::string& sql);
    // Saves a round trip by sending the statement with the next. A server that cannot parse that one runs neither.
    void runLater(std::string sql) { m_postponed = std::move(sql); }

    QList<QStringList> rows(const QString& sql);
    // The first column of the first row; empty without one.
    QString text(const QString& sql);

protected:
    virtual qint64 runNow(const std::string& sql) = 0;
    virtual std::unique_ptr<RowCursor> queryNow(const std::string& sql) = 0;
    void runPostponed();

private:
    std::string m_postponed;
};

// An error that other values might not meet, unlike a lost connection or a missing privilege.
[[noreturn]] void failAsRefused(const QString& reason, Obstacle obstacle = Obstacle::Unknown,
                                ErrorKind kind = ErrorKind::Input);
// Empty unless the error is one of those.
std::optional<Obstacle> obstacleOf(const Error& error);
[[noreturn]] void failAsLost(const DatabaseAddress& address, const QString& reason);
[[noreturn]] void failToConnect(const DatabaseAddress& address, const QString& reason, const QString& setting = {});

// Looking up a name can block for minutes, and neither library's own time limit covers that.
template <class Connect>
auto connectInTime(const DatabaseAddress& address, const Job& job, Connect connect) {
    auto connected = runOrAbandon([address, connect] { return connect(address); }, job,
                                  std::chrono::seconds(address.connectSeconds));
    if (!connected)
        failToConnect(address, Text::tr("There was no answer within %1 s.").arg(address.connectSeconds),
                      "connectSeconds");
    return std::move(*connected);
}

// Ends a blocked call on the socket when the job is cancelled, or when the server's machine falls silent.
class SocketWatch {
public:
    // `interrupt` asks the server to stop the statement. It may be abandoned, so it must own all that it uses.
    SocketWatch(int socket, const Job& job, const std::function<bool()>& interrupt);

private:
    std::jthread m_thread;
};

} // namespace studio
