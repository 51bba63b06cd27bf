#include "core/target/mariadb/mariadb_link.h"

#include "core/base/text.h"

#include <QFile>

#include <errmsg.h>
#include <mutex>
#include <mysql.h>
#include <mysqld_error.h>

// The library exports it, and declares it in a header that it does not install. The callback follows each read and
// write.
extern "C" int ma_pvio_register_callback(my_bool adds, void (*callback)(int mode, MYSQL* handle,
                                                                        const unsigned char* bytes, size_t size));

namespace studio {
namespace {

using MariaDbHandle = std::unique_ptr<MYSQL, decltype(&mysql_close)>;
using MariaDbResult = std::unique_ptr<MYSQL_RES, decltype(&mysql_free_result)>;

constexpr unsigned binaryCharset = 63;

// With a server that has no TLS, the library goes on without, but its login to MySQL still counts on it: it sends the
// password in the clear, and is refused. Told in time, it encrypts the password with the server's public key.
void noteMissingTls(int, MYSQL* handle, const unsigned char*, size_t) {
    if (handle != nullptr && handle->server_capabilities != 0 && (handle->server_capabilities & CLIENT_SSL) == 0)
        handle->options.use_ssl = 0;
}

void setTlsOptions(MYSQL* handle, const DatabaseAddress& address) {
    const auto setFile = [handle](mysql_option option, const QString& path) {
        if (!path.isEmpty())
            mysql_options(handle, option, QFile::encodeName(path).constData());
    };
    const my_bool yes = 1;
    mysql_options(handle, MYSQL_OPT_SSL_ENFORCE, &yes);
    setFile(MYSQL_OPT_SSL_CERT, address.certificateFile);
    setFile(MYSQL_OPT_SSL_KEY, address.keyFile);
    const auto verifies = my_bool(address.tls == Tls::Verify);
    mysql_options(handle, MYSQL_OPT_SSL_VERIFY_SERVER_CERT, &verifies);
    if (address.tls == Tls::Verify)
        setFile(MYSQL_OPT_SSL_CA, address.caFile);
}

MariaDbHandle openMariaDbHandle(const DatabaseAddress& address) {
    static std::once_flag registered;
    std::call_once(registered, ma_pvio_register_callback, 1, noteMissingTls);
    MariaDbHandle handle(mysql_init(nullptr), mysql_close);
    const bool isSocket = address.host.startsWith('/');
    const auto setNumber = [&](mysql_option option, unsigned number) { mysql_options(handle.get(), option, &number); };
    // The library would take "localhost" for its default socket, whatever the port.
    setNumber(MYSQL_OPT_PROTOCOL, isSocket ? MYSQL_PROTOCOL_SOCKET : MYSQL_PROTOCOL_TCP);
    setNumber(MYSQL_OPT_CONNECT_TIMEOUT, unsigned(address.connectSeconds + 1));
    setNumber(MYSQL_OPT_LOCAL_INFILE, 0);
    mysql_options(handle.get(), MYSQL_SET_CHARSET_NAME, "utf8mb4");
    if (address.tls != Tls::Off)
        setTlsOptions(handle.get(), address);
    const QByteArray host = address.host.toUtf8();
    if (mysql_real_connect(handle.get(), isSocket ? nullptr : host.constData(), qUtf8Printable(address.user),
                           qUtf8Printable(address.password), qUtf8Printable(address.database), unsigned(address.port),
                           isSocket ? host.constData() : nullptr,
                           CLIENT_FOUND_ROWS | CLIENT_MULTI_STATEMENTS) == nullptr)
        failToConnect(address, QString::fromUtf8(mysql_error(handle.get())));
    if (address.tls >= Tls::Require && mysql_get_ssl_cipher(handle.get()) == nullptr)
        failToConnect(address, Text::tr("The server does not offer SSL, and \"tls\" requires it."), "tls");
    return handle;
}

std::function<bool()> killerOf(MYSQL* handle, const DatabaseAddress& address) {
    return [address, kill = "KILL CONNECTION " + std::to_string(mysql_thread_id(handle))] {
        return attempt([&] { return mysql_query(openMariaDbHandle(address).get(), kill.c_str()); }) == 0;
    };
}

ServerKind kindOfField(const MYSQL_FIELD& field) {
    switch (field.type) {
    case MYSQL_TYPE_TINY:
    case MYSQL_TYPE_SHORT:
    case MYSQL_TYPE_INT24:
    case MYSQL_TYPE_LONG:
    case MYSQL_TYPE_LONGLONG: return ServerKind::Integer;
    case MYSQL_TYPE_NEWDECIMAL: return ServerKind::Decimal;
    case MYSQL_TYPE_FLOAT:
    case MYSQL_TYPE_DOUBLE: return ServerKind::Real;
    case MYSQL_TYPE_DATETIME:
    case MYSQL_TYPE_TIMESTAMP: return ServerKind::DateTime;
    case MYSQL_TYPE_DATE:
    case MYSQL_TYPE_JSON:
    case MYSQL_TYPE_TIME:
    case MYSQL_TYPE_YEAR: return ServerKind::Text;
    default: return field.charsetnr == binaryCharset ? ServerKind::Blob : ServerKind::Text;
    }
}

// MySQL's own numbers, which MariaDB's headers lack.
constexpr unsigned checkViolated = 3819;
constexpr unsigned cannotConvertString = 3854;
constexpr unsigned impossibleStringConversion = 3988;
constexpr unsigned temporaryTableInXa = 4091;

// Empty unless the data is to blame.
std::optional<Obstacle> obstacleOfCode(unsigned code, std::string_view state) {
    switch (code) {
    case ER_DUP_ENTRY:
    case ER_DUP_ENTRY_WITH_KEY_NAME: return Obstacle::Duplicate;
    case ER_NO_REFERENCED_ROW:
    case ER_NO_REFERENCED_ROW_2:
    case ER_ROW_IS_REFERENCED:
    case ER_ROW_IS_REFERENCED_2: return Obstacle::Reference;
    case ER_BAD_NULL_ERROR:
    case ER_CONSTRAINT_FAILED:
    case ER_INVALID_CHARACTER_STRING:
    case ER_NO_DEFAULT_FOR_FIELD:
    case ER_NO_PARTITION_FOR_GIVEN_VALUE:
    case ER_TOO_BIG_ROWSIZE:
    case ER_TRUNCATED_WRONG_VALUE_FOR_FIELD:
    case ER_WRONG_VALUE_FOR_TYPE:
    case WARN_DATA_TRUNCATED:
    case cannotConvertString:
    case checkViolated:
    case impossibleStringConversion: return Obstacle::Values;
    case ER_SIGNAL_EXCEPTION:
    case ER_SIGNAL_NOT_FOUND:
    case ER_SP_CASE_NOT_FOUND:
    case ER_SUBQUERY_NO_1_ROW:
    case ER_TOO_MANY_ROWS:
    case ER_VIEW_CHECK_FAILED: return Obstacle::Unknown;
    // An ambiguous name has the state of a constraint.
    case ER_NON_UNIQ_ERROR: return std::nullopt;
    default:
        if (state.starts_with("22"))
            return Obstacle::Values;
        return state.starts_with("23") || state.starts_with("45") ? std::optional(Obstacle::Unknown) : std::nullopt;
    }
}

class MariaDbLink : public ServerLink {
public:
    MariaDbLink(DatabaseAddress address, Job job)
        : m_address(std::move(address)), m_job(std::move(job)),
          m_handle(connectInTime(m_address, m_job, openMariaDbHandle)),
          m_watch(int(mysql_get_socket(handle())), m_job, killerOf(handle(), m_address)) {}

    size_t largestStatement = SIZE_MAX;

private:
    qint64 runNow(const std::string& sql) override {
        send(sql);
        for (;;) {
            const MariaDbResult unwanted(mysql_store_result(handle()), mysql_free_result);
            failOnError();
            const auto rows = qint64(mysql_affected_rows(handle()));
            if (mysql_next_result(handle()) < 0)
                return rows;
            failOnError();
        }
    }

    std::unique_ptr<RowCursor> queryNow(const std::string& sql) override {
        send(sql);
        return std::make_unique<Cursor>(*this);
    }

    class Cursor : public RowCursor {
    public:
        explicit Cursor(MariaDbLink& link)
            : m_link(link), m_result(mysql_use_result(link.handle()), mysql_free_result) {
            link.failOnError();
            if (!m_result)
                failAsNotAQuery();
            for (const MYSQL_FIELD& field :
                 std::span(mysql_fetch_fields(m_result.get()), mysql_num_fields(m_result.get()))) {
                m_names << QString::fromUtf8(field.name);
                m_kinds.push_back(kindOfField(field));
            }
        }
        // A comment after the last semicolon counts as one more statement.
        ~Cursor() override {
            m_result.reset();
            while (mysql_next_result(m_link.handle()) == 0)
                mysql_free_result(mysql_use_result(m_link.handle()));
        }
        Q_DISABLE_COPY_MOVE(Cursor)

        QStringList columns() const override { return m_names; }

        bool next(std::vector<Value>& row) override {
            row.clear();
            char* const* const cells = mysql_fetch_row(m_result.get());
            if (cells == nullptr) {
                m_link.failOnError();
                return false;
            }
            const unsigned long* const lengths = mysql_fetch_lengths(m_result.get());
            for (size_t column = 0; column < m_kinds.size(); ++column)
                row.push_back(cells[column] == nullptr
                                  ? Value()
                                  : valueOfCell({cells[column], lengths[column]}, m_kinds[column]));
            return true;
        }

    private:
        MariaDbLink& m_link;
        MariaDbResult m_result;
        QStringList m_names;
        std::vector<ServerKind> m_kinds;
    };

    MYSQL* handle() const { return m_handle.get(); }

    void send(const std::string& sql) {
        m_job.stopIfCancelled();
        // The server would hang up on it.
        if (sql.size() + 2 > largestStatement)
            failAsRefused(Text::tr("it is larger than the server's max_allowed_packet of %1 bytes")
                              .arg(grouped(qint64(largestStatement))),
                          Obstacle::Values);
        mysql_real_query(handle(), sql.data(), sql.size());
        failOnError();
    }

    void failOnError() const {
        const unsigned code = mysql_errno(handle());
        if (code == 0)
            return;
        m_job.stopIfCancelled();
        const QString reason = QString::fromUtf8(mysql_error(handle()));
        if (code == CR_SERVER_GONE_ERROR || code == CR_SERVER_LOST || code == CR_SSL_CONNECTION_ERROR ||
            code == ER_CONNECTION_KILLED)
            failAsLost(m_address, reason);
        if (code == ER_XAER_RMFAIL)
            fail(ErrorKind::Definition, {},
                 Text::tr(
                     "The server would commit half a load to run this statement, as it does for CREATE, ALTER, DROP "
                     "and TRUNCATE. Use DELETE or a temporary table instead."));
        if (code == temporaryTableInXa && reason.contains("xa_detach_on_prepare"))
            fail(ErrorKind::Environment, m_address.identity,
                 Text::tr("MySQL lets a load use a temporary table, such as staged_TABLE, only if the user has the "
                          "privilege SESSION_VARIABLES_ADMIN, or the server has xa_detach_on_prepare = OFF."));
        if (const auto obstacle = obstacleOfCode(code, mysql_sqlstate(handle())))
            failAsRefused(reason, *obstacle);
        // Said of a key that the column's character set lacks, but also of SQL that joins unlike columns.
        if (code == ER_CANT_AGGREGATE_2COLLATIONS || code == ER_CANT_AGGREGATE_3COLLATIONS ||
            code == ER_CANT_AGGREGATE_NCOLLATIONS)
            failAsRefused(reason, Obstacle::Values, ErrorKind::Environment);
        fail(ErrorKind::Environment, m_address.identity, reason);
    }

    DatabaseAddress m_address;
    Job m_job;
    MariaDbHandle m_handle;
    SocketWatch m_watch;
};

} // namespace

std::unique_ptr<ServerLink> connectToMariaDb(const DatabaseAddress& address, const Job& job) {
    auto link = std::make_unique<MariaDbLink>(address, job);
    link->largestStatement = link->text("SELECT @@max_allowed_packet").toULongLong();
    return link;
}

} // namespace studio
