// A PostgreSQL connection, opened through Qt SQL and used through libpq, which has COPY and can be cancelled.
#pragma once

#include "core/target/server/link.h"

struct pg_conn;
struct pg_result;

namespace studio {

ServerKind postgreSqlKind(unsigned typeOid);

class PostgreSqlLink : public ServerLink {
public:
    PostgreSqlLink(DatabaseAddress address, Job job);
    ~PostgreSqlLink() override;
    Q_DISABLE_COPY_MOVE(PostgreSqlLink)

    // Starts the COPY unless it is the one under way. It stays open until endCopy() or the next statement.
    void copy(const std::string& sql, std::string_view data);
    qint64 endCopy();
    QString serverSetting(const char* name) const;

private:
    class Session;
    class Cursor;
    using Answer = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    qint64 runNow(const std::string& sql) override;
    std::unique_ptr<RowCursor> queryNow(const std::string& sql) override;
    void send(const std::string& sql);
    // Null once the statement has no more.
    Answer nextAnswer();
    qint64 awaitEnd();
    void discardAnswers();
    [[noreturn]] void failWith(const pg_result* answer);

    DatabaseAddress m_address;
    Job m_job;
    std::unique_ptr<Session> m_session;
    pg_conn* m_handle;
    SocketWatch m_watch;
    std::string m_openCopy;
};

} // namespace studio
