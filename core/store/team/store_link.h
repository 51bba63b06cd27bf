// One connection to a team's store. It never waits for ever on a server that has fallen silent.
#pragma once

#include "core/base/error.h"
#include "core/store/team/store_address.h"
#include "core/store/team/store_values.h"

struct pg_conn;

namespace studio {

// For one thread at a time. A cancel ends only a statement that takes long, since a cancelled load is recorded too.
class StoreLink {
public:
    StoreLink(StoreAddress address, const Job& job);

    // Any number of statements. Returns the rows of the last.
    StoreRows script(const QString& sql, const Job& job = {});
    // One statement, whose values are $1, $2 and so on. A QByteArray is a bytea, and an invalid value is NULL.
    StoreRows run(const QString& sql, const QVariantList& values, const Job& job = {});
    // The same, but each cell comes as PostgreSQL's own bytes.
    StoreRows runBinary(const QString& sql, const QVariantList& values, const Job& job = {});
    void copy(const QString& tableAndColumns, const CopiedRows& rows, const Job& job = {});

    // Whether it is connected as far as can be seen without asking, and in no transaction.
    bool isIdle();
    // What LISTEN has brought since the last call.
    QStringList takeNotifications();

private:
    void send(const QString& sql, const QVariantList& values, bool wantsBytes);
    StoreRows awaitRows(const Job& job);
    void awaitAnswer(const Job& job);
    bool isStillAtWork(const Job& job) const;
    [[noreturn]] void failAsGone(const QString& reason);
    [[noreturn]] void failWith(const pg_result* answer);

    StoreAddress m_address;
    std::shared_ptr<pg_conn> m_handle; // null once it is lost
    bool m_checksSilence = true;
};

// Whether the error says that the team's store did not answer, rather than that it refused something.
bool isStoreAway(const Error& error);
// PostgreSQL's code for what it refused; empty for any other error.
QString storeStateOf(const Error& error);

} // namespace studio
