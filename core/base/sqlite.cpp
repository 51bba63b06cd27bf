#include "core/base/sqlite.h"

#include "core/base/hash.h"
#include "core/base/sql_session.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlDriver>
#include <QSqlError>
#include <QThread>

#include <charconv>
#include <mutex>
#include <sqlite3.h>

namespace studio {
namespace {

constexpr int lockPollMilliseconds = 10;
constexpr int stepsBetweenCancelChecks = 50'000;

void bindDecimal(sqlite3_stmt* statement, int parameter, const Value& decimal) {
    // A whole number goes in exactly, where a real would be rounded above 2^53.
    const char* const end = decimal.text.data() + decimal.text.size();
    int64_t whole = 0;
    const auto [stop, error] = std::from_chars(decimal.text.data(), end, whole);
    if (error == std::errc() && stop == end)
        sqlite3_bind_int64(statement, parameter, whole);
    else
        sqlite3_bind_double(statement, parameter, decimal.toReal());
}

} // namespace

Value valueOf(sqlite3_value* value) {
    switch (sqlite3_value_type(value)) {
    case SQLITE_INTEGER: return Value::ofInteger(sqlite3_value_int64(value));
    case SQLITE_FLOAT: return Value::ofReal(sqlite3_value_double(value));
    case SQLITE_TEXT: {
        const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
        return Value::ofText({text, size_t(sqlite3_value_bytes(value))});
    }
    case SQLITE_BLOB: {
        const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
        return Value::ofBlob({bytes, size_t(sqlite3_value_bytes(value))});
    }
    default: return {};
    }
}

void SqliteStatement::Finalizer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

void SqliteStatement::bind(int parameter, const Value& value) {
    // SQLite takes a null pointer for NULL.
    const char* const bytes = value.text.empty() ? "" : value.text.data();
    const int size = int(value.text.size());
    switch (value.kind) {
    case Value::Kind::Unresolved:
    case Value::Kind::Null: sqlite3_bind_null(handle(), parameter); break;
    case Value::Kind::Integer: sqlite3_bind_int64(handle(), parameter, value.integer); break;
    case Value::Kind::Real: sqlite3_bind_double(handle(), parameter, value.real); break;
    case Value::Kind::Decimal: bindDecimal(handle(), parameter, value); break;
    case Value::Kind::Text: sqlite3_bind_text(handle(), parameter, bytes, size, SQLITE_STATIC); break;
    case Value::Kind::Blob: sqlite3_bind_blob(handle(), parameter, bytes, size, SQLITE_STATIC); break;
    }
}

SqliteStatement& SqliteStatement::bindAll(const QVariantList& values) {
    reset();
    int parameter = 0;
    for (const QVariant& value : values) {
        ++parameter;
        if (!value.isValid()) {
            sqlite3_bind_null(handle(), parameter);
        } else if (value.typeId() == QMetaType::QString) {
            const QByteArray text = value.toString().toUtf8();
            sqlite3_bind_text(handle(), parameter, text.constData(), int(text.size()), SQLITE_TRANSIENT);
        } else {
            sqlite3_bind_int64(handle(), parameter, value.toLongLong());
        }
    }
    return *this;
}

bool SqliteStatement::step() {
    const int code = tryStep();
    if (code == SQLITE_ROW)
        return true;
    reset();
    if (code != SQLITE_DONE)
        m_database->failWithLastError();
    return false;
}

int SqliteStatement::tryStep() {
    m_database->m_hasGivenUpWaiting = false;
    const int code = sqlite3_step(handle());
    // SQLite passes over a lock that keeps it from writing out its cache, and would wait anew for every statement.
    return m_database->m_hasGivenUpWaiting ? SQLITE_BUSY : code;
}

void SqliteStatement::run() {
    while (step()) {
    }
}

void SqliteStatement::reset() {
    sqlite3_reset(handle());
}

int SqliteStatement::columnCount() const {
    return sqlite3_column_count(handle());
}

QStringList SqliteStatement::columnNames() const {
    QStringList names;
    for (int column = 0; column < columnCount(); ++column)
        names << QString::fromUtf8(sqlite3_column_name(handle(), column));
    return names;
}

Value SqliteStatement::value(int column) const {
    return valueOf(sqlite3_column_value(handle(), column));
}

SqliteDatabase::SqliteDatabase(const QString& path, Job job, int lockWaitSeconds, Cancel cancel)
    : m_path(path), m_connectionName(randomToken()), m_job(std::move(job)), m_lockWaitSeconds(lockWaitSeconds),
      m_pollsLeftOnceCancelled(cancel == Cancel::EndsAll ? 0 : 1500 / lockPollMilliseconds) {
    // Counting allocations takes a lock that all threads share.
    static std::once_flag configured;
    std::call_once(configured, [] { sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); });
    if (const auto opened = attempt([this] { open(); }); !opened) {
        QSqlDatabase::removeDatabase(m_connectionName);
        throw Failure(opened.error());
    }
    sqlite3_db_config(m_handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    const auto stopIfCancelled = [](void* self) {
        return int(static_cast<SqliteDatabase*>(self)->m_job.isCancelled());
    };
    if (cancel == Cancel::EndsAll)
        sqlite3_progress_handler(m_handle, stepsBetweenCancelChecks, stopIfCancelled, this);
    const auto keepWaiting = [](void* self, int tries) {
        auto& database = *static_cast<SqliteDatabase*>(self);
        QThread::msleep(lockPollMilliseconds);
        database.m_hasGivenUpWaiting = tries * lockPollMilliseconds >= database.m_lockWaitSeconds * 1000 ||
                                       (database.m_job.isCancelled() && database.m_pollsLeftOnceCancelled-- <= 0);
        return int(!database.m_hasGivenUpWaiting);
    };
    sqlite3_busy_handler(m_handle, keepWaiting, this);
}

void SqliteDatabase::open() {
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connectionName);
    connection.setDatabaseName(m_path);
    if (!connection.open())
        fail(ErrorKind::Environment, m_path, connection.lastError().text());
    m_handle = *static_cast<sqlite3* const*>(connection.driver()->handle().constData());
}

SqliteDatabase::~SqliteDatabase() {
    QSqlDatabase::removeDatabase(m_connectionName);
}

SqliteStatement SqliteDatabase::prepare(const QString& sql) {
    QByteArray script = sql.toUtf8();
    auto statement = prepareNext(script);
    if (!statement || prepareNext(script))
        failAsNotOneStatement();
    return std::move(*statement);
}

std::optional<SqliteStatement> SqliteDatabase::prepareNext(QByteArray& script) {
    sqlite3_stmt* prepared = nullptr;
    const char* rest = nullptr;
    m_hasGivenUpWaiting = false;
    if (sqlite3_prepare_v2(m_handle, script.constData(), -1, &prepared, &rest) != SQLITE_OK)
        failWithLastError();
    script = QByteArray(rest);
    if (prepared == nullptr)
        return std::nullopt;
    SqliteStatement statement;
    statement.m_database = this;
    statement.m_handle.reset(prepared);
    return statement;
}

void SqliteDatabase::execute(const QString& script) {
    QByteArray rest = script.toUtf8();
    while (auto statement = prepareNext(rest))
        statement->run();
}

void SqliteDatabase::execute(const QString& sql, const QVariantList& values) {
    prepare(sql).bindAll(values).run();
}

qint64 SqliteDatabase::integer(const QString& sql, const QVariantList& values) {
    return text(sql, values).toLongLong();
}

QString SqliteDatabase::text(const QString& sql, const QVariantList& values) {
    SqliteStatement statement = prepare(sql);
    return statement.bindAll(values).step() ? statement.text(0) : QString();
}

void SqliteDatabase::copyTo(const QString& path) {
    const SqliteDatabase copy(path, m_job);
    sqlite3_backup* backup = sqlite3_backup_init(copy.m_handle, "main", m_handle, "main");
    const int code = backup == nullptr ? SQLITE_ERROR : sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    m_job.stopIfCancelled();
    if (code != SQLITE_DONE)
        fail(ErrorKind::Environment, m_path, QString::fromUtf8(sqlite3_errstr(code)));
}

bool SqliteDatabase::isInTransaction() const {
    return sqlite3_get_autocommit(m_handle) == 0;
}

void SqliteDatabase::rollBack() noexcept {
    if (isInTransaction())
        sqlite3_exec(m_handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

QString SqliteDatabase::lastError() const {
    return QString::fromUtf8(m_hasGivenUpWaiting ? sqlite3_errstr(SQLITE_BUSY) : sqlite3_errmsg(m_handle));
}

void SqliteDatabase::failWithLastError() const {
    m_job.stopIfCancelled();
    QString advice;
    switch (m_hasGivenUpWaiting ? SQLITE_BUSY : sqlite3_errcode(m_handle) & 0xFF) {
    case SQLITE_BUSY: advice = Text::tr("Another program is using it; try again when it is done."); break;
    case SQLITE_FULL: advice = Text::tr("Free some disk space."); break;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN: advice = Text::tr("Check that the file and its folder can be written."); break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: advice = Text::tr("The file is damaged; restore it from a backup."); break;
    default: break;
    }
    fail(ErrorKind::Environment, m_path == inMemory ? QString() : QFileInfo(m_path).fileName(),
         advice.isEmpty() ? lastError() : lastError() + ". " + advice);
}

} // namespace studio
