#include "core/target/postgresql/postgresql_link.h"

#include "core/base/hash.h"

#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>

#include <libpq-fe.h>

namespace studio {
namespace {

QString connectOptionsOf(const DatabaseAddress& address) {
    static const std::array modes{"disable", "prefer", "require", "verify-full"};
    QStringList options;
    const auto add = [&](const char* key, QString value) {
        if (!value.isEmpty())
            options << key + ("='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'');
    };
    add("application_name", "Import Studio");
    add("connect_timeout", QString::number(address.connectSeconds + 1));
    add("target_session_attrs", address.host.contains(',') ? "read-write" : "");
    add("sslmode", modes.at(size_t(address.tls)));
    add("sslrootcert", address.tls == Tls::Verify ? address.caFile : QString());
    add("sslcert", address.certificateFile);
    add("sslkey", address.keyFile);
    return options.join(';');
}

std::function<bool()> cancellerOf(PGconn* handle) {
    return [request = std::shared_ptr<PGcancel>(PQgetCancel(handle), PQfreeCancel)] {
        std::array<char, 256> reason{};
        return PQcancel(request.get(), reason.data(), int(reason.size())) != 0;
    };
}

// Empty unless the data is to blame. The states are those of the manual's "PostgreSQL Error Codes".
std::optional<Obstacle> obstacleOfState(const QString& state, bool isRaised) {
    const auto isAmong = [&](std::initializer_list<const char*> starts) {
        return std::ranges::any_of(starts, [&](const char* start) { return state.startsWith(start); });
    };
    if (isAmong({"23505", "23P01"}))
        return Obstacle::Duplicate;
    if (isAmong({"23503", "23001"}))
        return Obstacle::Reference;
    if (isAmong({"22", "23502", "23514", "54000"}))
        return Obstacle::Values;
    // A routine can RAISE any state. It is believed if it speaks of connections, locks, privileges or resources.
    if (isAmong({"20", "21", "23", "27", "38000", "44", "P0"}) ||
        (isRaised && !isAmong({"08", "25", "28", "40", "42", "53", "55", "57", "58"})))
        return Obstacle::Unknown;
    return std::nullopt;
}

} // namespace

// The numbers are fixed in PostgreSQL's pg_type.dat.
ServerKind postgreSqlKind(unsigned typeOid) {
    switch (typeOid) {
    case 16: return ServerKind::Boolean;
    case 20:
    case 21:
    case 23: return ServerKind::Integer;
    case 700:
    case 701: return ServerKind::Real;
    case 1700: return ServerKind::Decimal;
    case 1082: return ServerKind::Date;
    case 1114:
    case 1184: return ServerKind::DateTime;
    default: return ServerKind::Other;
    }
}

class PostgreSqlLink::Session {
public:
    ~Session() { QSqlDatabase::removeDatabase(m_name); }

    static std::unique_ptr<Session> open(const DatabaseAddress& address) {
        auto session = std::make_unique<Session>();
        QSqlDatabase database = QSqlDatabase::addDatabase("QPSQL", session->m_name);
        database.setHostName(address.host);
        database.setPort(address.port);
        database.setDatabaseName(address.database);
        database.setConnectOptions(connectOptionsOf(address));
        if (!database.open(address.user, address.password)) {
            const QSqlError error = database.lastError();
            failToConnect(address, error.databaseText().isEmpty() ? error.text() : error.databaseText());
        }
        session->handle = *static_cast<PGconn* const*>(database.driver()->handle().constData());
        return session;
    }

    PGconn* handle = nullptr;

private:
    QString m_name = randomToken();
};

class PostgreSqlLink::Cursor : public RowCursor {
public:
    explicit Cursor(PostgreSqlLink& link) : m_link(link), m_answer(link.nextAnswer()) {
        for (int column = 0; column < PQnfields(m_answer.get()); ++column) {
            m_names << QString::fromUtf8(PQfname(m_answer.get(), column));
            m_kinds.push_back(postgreSqlKind(PQftype(m_answer.get(), column)));
        }
    }
    ~Cursor() override { m_link.discardAnswers(); }
    Q_DISABLE_COPY_MOVE(Cursor)

    QStringList columns() const override { return m_names; }

    bool next(std::vector<Value>& row) override {
        if (std::exchange(m_hasStarted, true))
            m_answer = m_link.nextAnswer();
        row.clear();
        const PGresult* answer = m_answer.get();
        if (PQntuples(answer) == 0)
            return false;
        for (const ServerKind kind : m_kinds) {
            const int column = int(row.size());
            const std::string_view text(PQgetvalue(answer, 0, column), size_t(PQgetlength(answer, 0, column)));
            row.push_back(PQgetisnull(answer, 0, column) != 0 ? Value() : valueOfCell(text, kind));
        }
        return true;
    }

private:
    PostgreSqlLink& m_link;
    Answer m_answer;
    QStringList m_names;
    std::vector<ServerKind> m_kinds;
    bool m_hasStarted = false;
};

PostgreSqlLink::PostgreSqlLink(DatabaseAddress address, Job job)
    : m_address(std::move(address)), m_job(std::move(job)), m_session(connectInTime(m_address, m_job, Session::open)),
      m_handle(m_session->handle), m_watch(PQsocket(m_handle), m_job, cancellerOf(m_handle)) {
    PQsetNoticeProcessor(m_handle, [](void*, const char*) {}, nullptr);
}

PostgreSqlLink::~PostgreSqlLink() = default;

qint64 PostgreSqlLink::runNow(const std::string& sql) {
    send(sql);
    return awaitEnd();
}

std::unique_ptr<RowCursor> PostgreSqlLink::queryNow(const std::string& sql) {
    send(sql);
    PQsetSingleRowMode(m_handle);
    return std::make_unique<Cursor>(*this);
}

void PostgreSqlLink::copy(const std::string& sql, std::string_view data) {
    if (sql != m_openCopy) {
        runPostponed();
        send(sql);
        nextAnswer();
        m_openCopy = sql;
    }
    // Small messages stay in the server's cache, and no row is too long for them.
    constexpr size_t messageSize = size_t(64) << 10;
    for (size_t done = 0; done < data.size(); done += messageSize) {
        if (PQputCopyData(m_handle, data.data() + done, int(std::min(messageSize, data.size() - done))) != 1)
            failWith(nullptr);
    }
}

qint64 PostgreSqlLink::endCopy() {
    if (std::exchange(m_openCopy, {}).empty())
        return 0;
    if (PQputCopyEnd(m_handle, nullptr) != 1)
        failWith(nullptr);
    return awaitEnd();
}

QString PostgreSqlLink::serverSetting(const char* name) const {
    return QString::fromUtf8(PQparameterStatus(m_handle, name));
}

void PostgreSqlLink::send(const std::string& sql) {
    m_job.stopIfCancelled();
    // The rows of a COPY that was left open can no longer be told apart, so its error is no refusal.
    if (const auto ended = attempt([this] { endCopy(); }); !ended)
        fail(ended.error().kind, ended.error().place, ended.error().cause);
    if (sql.find('\0') != std::string::npos)
        failAsRefused(Text::tr("PostgreSQL cannot hold a NUL character"), Obstacle::Values);
    if (PQsendQuery(m_handle, sql.c_str()) == 0)
        failWith(nullptr);
}

PostgreSqlLink::Answer PostgreSqlLink::nextAnswer() {
    Answer answer(PQgetResult(m_handle), PQclear);
    if (answer && PQresultStatus(answer.get()) == PGRES_FATAL_ERROR) {
        discardAnswers();
        failWith(answer.get());
    }
    return answer;
}

qint64 PostgreSqlLink::awaitEnd() {
    qint64 rows = 0;
    while (const Answer answer = nextAnswer()) {
        if (const ExecStatusType status = PQresultStatus(answer.get());
            status == PGRES_COPY_IN || status == PGRES_COPY_OUT)
            fail(ErrorKind::Definition, {}, Text::tr("This SQL cannot COPY from STDIN or to STDOUT."));
        rows = QByteArray(PQcmdTuples(answer.get())).toLongLong();
    }
    return rows;
}

void PostgreSqlLink::discardAnswers() {
    while (PGresult* answer = PQstatus(m_handle) == CONNECTION_OK ? PQgetResult(m_handle) : nullptr)
        PQclear(answer);
}

void PostgreSqlLink::failWith(const PGresult* answer) {
    m_job.stopIfCancelled();
    const auto field = [answer](int code) { return QString::fromUtf8(PQresultErrorField(answer, code)); };
    const QString state = field(PG_DIAG_SQLSTATE);
    QString reason = state.isEmpty() ? QString::fromUtf8(PQerrorMessage(m_handle)) : field(PG_DIAG_MESSAGE_PRIMARY);
    if (PQstatus(m_handle) != CONNECTION_OK)
        failAsLost(m_address, reason);
    // The detail of these two only repeats the whole row.
    if (!field(PG_DIAG_MESSAGE_DETAIL).isEmpty() && state != "23502" && state != "23514")
        reason += ". " + field(PG_DIAG_MESSAGE_DETAIL);
    if (const auto obstacle = obstacleOfState(state, field(PG_DIAG_SOURCE_FUNCTION) == "exec_stmt_raise")) {
        // Inside a trigger, the values may be those of another table.
        const QString context = field(PG_DIAG_CONTEXT);
        const bool isUnclear = obstacle == Obstacle::Values && !context.isEmpty() && !context.startsWith("COPY");
        failAsRefused(reason, isUnclear ? Obstacle::Unknown : *obstacle);
    }
    fail(ErrorKind::Environment, m_address.identity, reason);
}

} // namespace studio
