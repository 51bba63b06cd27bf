#include "core/store/team/store_link.h"

#include "core/base/waiting.h"

#include <libpq-fe.h>
#include <poll.h>

namespace studio {
namespace {

const QString storeAwayProperty = QStringLiteral("store away");
const QString storeStateProperty = QStringLiteral("store state");
constexpr std::chrono::seconds longestStoreSilence(8);
constexpr std::chrono::seconds patienceOnceCancelled(2);

[[noreturn]] void failAsAway(const StoreAddress& address, const QString& reason) {
    throw Failure({.kind = ErrorKind::Environment,
                   .place = address.identity,
                   .cause = Text::tr("The team's store cannot be reached, so nothing is loaded until it is back. %1")
                                .arg(reason.simplified()),
                   .properties = {{storeAwayProperty, {}}}});
}

std::shared_ptr<pg_conn> connectToStore(const StoreAddress& address) {
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : address.options) {
        keys.push_back(key.c_str());
        values.push_back(value.c_str());
    }
    keys.push_back(nullptr);
    values.push_back(nullptr);
    return {PQconnectdbParams(keys.data(), values.data(), 0), PQfinish};
}

Job cancelledOnlyLater(const Job& job) {
    return {.isCancelled = [&job, patience = QDeadlineTimer(patienceOnceCancelled)] {
        return patience.hasExpired() && job.isCancelled();
    }};
}

} // namespace

StoreLink::StoreLink(StoreAddress address, const Job& job) : m_address(std::move(address)) {
    const auto connected = runOrAbandon([address = m_address] { return connectToStore(address); },
                                        cancelledOnlyLater(job), std::chrono::seconds(m_address.seconds));
    if (!connected)
        failAsAway(m_address, Text::tr("There was no answer within %1 s.").arg(m_address.seconds));
    m_handle = *connected;
    if (PQstatus(m_handle.get()) != CONNECTION_OK)
        failAsGone(QString::fromUtf8(PQerrorMessage(m_handle.get())));
    PQsetNoticeProcessor(m_handle.get(), [](void*, const char*) {}, nullptr);
    PQsetnonblocking(m_handle.get(), 1);
}

StoreRows StoreLink::script(const QString& sql, const Job& job) {
    if (PQsendQuery(m_handle.get(), qUtf8Printable(sql)) == 0)
        failWith(nullptr);
    return awaitRows(job);
}

StoreRows StoreLink::run(const QString& sql, const QVariantList& values, const Job& job) {
    send(sql, values, false);
    return awaitRows(job);
}

StoreRows StoreLink::runBinary(const QString& sql, const QVariantList& values, const Job& job) {
    send(sql, values, true);
    return awaitRows(job);
}

void StoreLink::copy(const QString& tableAndColumns, const CopiedRows& rows, const Job& job) {
    script("COPY " + tableAndColumns + " FROM STDIN", job);
    // libpq's buffer grows to take it all, and awaitAnswer() sends it.
    if (PQputCopyData(m_handle.get(), rows.data().data(), int(rows.data().size())) != 1 ||
        PQputCopyEnd(m_handle.get(), nullptr) != 1)
        failAsGone(QString::fromUtf8(PQerrorMessage(m_handle.get())));
    awaitRows(job);
}

bool StoreLink::isIdle() {
    // A server that ends a session first says why, so it takes a second read to find the end.
    return m_handle && PQconsumeInput(m_handle.get()) != 0 && PQconsumeInput(m_handle.get()) != 0 &&
           PQtransactionStatus(m_handle.get()) == PQTRANS_IDLE;
}

QStringList StoreLink::takeNotifications() {
    QStringList payloads;
    while (PGnotify* notification = PQnotifies(m_handle.get())) {
        payloads << QString::fromUtf8(notification->extra);
        PQfreemem(notification);
    }
    return payloads;
}

void StoreLink::send(const QString& sql, const QVariantList& values, bool wantsBytes) {
    QByteArrayList kept;
    std::vector<const char*> starts;
    std::vector<int> sizes;
    std::vector<int> areBytes;
    for (const QVariant& value : values) {
        areBytes.push_back(int(value.typeId() == QMetaType::QByteArray));
        kept << (areBytes.back() != 0 ? value.toByteArray() : QByteArray::fromStdString(parameterText(value)));
        starts.push_back(value.isValid() ? kept.back().constData() : nullptr);
        sizes.push_back(int(kept.back().size()));
    }
    if (PQsendQueryParams(m_handle.get(), qUtf8Printable(sql), int(starts.size()), nullptr, starts.data(), sizes.data(),
                          areBytes.data(), int(wantsBytes)) == 0)
        failWith(nullptr);
}

StoreRows StoreLink::awaitRows(const Job& job) {
    std::shared_ptr<pg_result> last;
    for (const Job patient = cancelledOnlyLater(job); PQresultStatus(last.get()) != PGRES_COPY_IN;) {
        awaitAnswer(patient);
        const std::shared_ptr<pg_result> answer(PQgetResult(m_handle.get()), PQclear);
        if (!answer)
            break;
        if (!last || PQresultStatus(last.get()) != PGRES_FATAL_ERROR)
            last = answer;
    }
    if (PQresultStatus(last.get()) == PGRES_FATAL_ERROR)
        failWith(last.get());
    StoreRows rows;
    rows.reserve(size_t(PQntuples(last.get())));
    for (int row = 0; row < PQntuples(last.get()); ++row)
        rows.emplace_back(last, row);
    return rows;
}

void StoreLink::awaitAnswer(const Job& job) {
    constexpr int millisecondsBetweenLooks = 50;
    for (QDeadlineTimer silence(longestStoreSilence);;) {
        const int unsent = PQflush(m_handle.get());
        if (unsent == 0 && PQisBusy(m_handle.get()) == 0)
            return;
        pollfd socket{PQsocket(m_handle.get()), short(POLLIN | (unsent > 0 ? POLLOUT : 0)), 0};
        const bool hasStirred = unsent >= 0 && poll(&socket, 1, millisecondsBetweenLooks) > 0;
        if (unsent < 0 || PQconsumeInput(m_handle.get()) == 0)
            failAsGone(QString::fromUtf8(PQerrorMessage(m_handle.get())));
        if (job.isCancelled()) {
            m_handle.reset();
            failAsCancelled();
        }
        if (!hasStirred && silence.hasExpired() && !(m_checksSilence && isStillAtWork(job)) && poll(&socket, 1, 0) == 0)
            failAsGone(Text::tr("It has stopped answering."));
        if (hasStirred || silence.hasExpired())
            silence.setRemainingTime(longestStoreSilence);
    }
}

// Only a second connection can tell a long statement from a server that is gone.
bool StoreLink::isStillAtWork(const Job& job) const {
    const auto asked = attempt([&] {
        StoreLink other(m_address, job);
        other.m_checksSilence = false;
        return !other
                    .run("SELECT FROM pg_stat_activity WHERE pid = $1 AND state = 'active' AND wait_event_type IS "
                         "DISTINCT FROM 'Client'",
                         {PQbackendPID(m_handle.get())}, job)
                    .empty();
    });
    return asked.value_or(false);
}

void StoreLink::failAsGone(const QString& reason) {
    m_handle.reset();
    failAsAway(m_address, reason);
}

void StoreLink::failWith(const pg_result* answer) {
    const QString state = QString::fromUtf8(PQresultErrorField(answer, PG_DIAG_SQLSTATE));
    QString reason = QString::fromUtf8(state.isEmpty() ? PQerrorMessage(m_handle.get())
                                                       : PQresultErrorField(answer, PG_DIAG_MESSAGE_PRIMARY));
    // A server that is shutting down, or has become a standby.
    if (PQstatus(m_handle.get()) != CONNECTION_OK || state.isEmpty() || state.startsWith("57P") || state == "25006")
        failAsGone(m_handle ? reason : Text::tr("The connection was lost."));
    if (state == "42501")
        reason = Text::tr("Your role in the team does not allow this: %1.").arg(reason);
    throw Failure({.kind = ErrorKind::Environment,
                   .place = m_address.identity,
                   .cause = reason,
                   .properties = {{storeStateProperty, state}}});
}

bool isStoreAway(const Error& error) {
    return error.properties.contains(storeAwayProperty);
}

QString storeStateOf(const Error& error) {
    return error.properties.value(storeStateProperty);
}

} // namespace studio
