// One seat among several. The store says what its role is, and its own store.json what definitions may do here.
#include "core/base/files.h"
#include "core/store/team/store_file.h"
#include "core/store/team/team_store.h"
#include "core/store/team/team_stores.h"

#include <QDir>

#include <sys/stat.h>

namespace studio {
namespace {

// The same for two seats that see one file, and for no copy of it. Empty if it is absent.
QString instanceOfFile(const QString& path) {
    struct stat file{};
    if (stat(QFile::encodeName(path).constData(), &file) != 0)
        return {};
    const QDateTime born = QFileInfo(path).birthTime();
    return QString::number(file.st_ino) + ' ' +
           (born.isValid() ? born.toUTC().toString(Qt::ISODateWithMs) : QSysInfo::machineHostName());
}

class TeamSeat : public Seat {
public:
    explicit TeamSeat(std::shared_ptr<TeamStore> store) : m_store(std::move(store)) {}

    QString person() const override { return m_store->user() + '@' + nameIn(id()); }
    QString id() const override { return m_store->seatId(); }

    // A load from before the workspace was shared names no seat.
    bool is(const QString& other) const override {
        return id() == (other.isEmpty() ? m_store->read("SELECT founder FROM workspace").at(0).text(0) : other);
    }

    bool isAmong(const QStringList& names) const override { return names.contains(nameIn(id()), Qt::CaseInsensitive); }

    Role role() const override {
        const StoreRow may =
            m_store->read("SELECT has_table_privilege('loads', 'UPDATE'), has_table_privilege('documents', 'UPDATE')")
                .front();
        return !may.isTrue(0) ? Role::Viewer : may.isTrue(1) ? Role::Editor : Role::Operator;
    }

    Verdict judge(const Permission& permission) const override { return allowed().judge(permission, m_store->home()); }

    void allow(const Permissions& permissions) override {
        const std::scoped_lock lock(m_mutex);
        StoreFile file = StoreFile::read(filePath());
        for (const Permission& permission : permissions)
            file.allowed.add(permission, m_store->home());
        file.write(filePath());
    }

    QString keeperOf(const QString& databaseFile) const override {
        for (const StoreRow& row : keepersOf(databaseFile)) {
            if (row.text(1) != id() && (row.text(2).isEmpty() || row.text(2) != instanceOfFile(databaseFile)))
                return nameIn(row.text(1)) == nameIn(id()) ? row.text(1) : nameIn(row.text(1));
        }
        return {};
    }

    void keep(const QString& databaseFile) override {
        const QString instance = instanceOfFile(databaseFile);
        const StoreRows keepers = keepersOf(databaseFile);
        if (keepers.empty() || keepers.front().text(1) != id() || keepers.front().text(2) != instance)
            m_store->write("INSERT INTO database_files AS kept VALUES ($1, $2, $3) ON CONFLICT (name) DO UPDATE SET "
                           "seat_id = $2, instance = $3 WHERE kept.seat_id = $2 OR (kept.instance = $3 AND $3 <> '')",
                           {sharedNameOf(databaseFile), id(), instance});
    }

private:
    QString filePath() const { return StoreFile::pathIn(m_store->home()); }

    // An edit counts at once, in a runner too.
    AllowList allowed() const {
        const std::scoped_lock lock(m_mutex);
        if (const QString stamp = stampOf(QFileInfo(filePath())); stamp != m_stamp) {
            m_allowed = stamp.isEmpty() ? AllowList() : StoreFile::read(filePath()).allowed;
            m_stamp = stamp;
        }
        return m_allowed;
    }

    QString sharedNameOf(const QString& path) const {
        return path.startsWith(m_store->home() + '/') ? path.sliced(m_store->home().size() + 1) : path;
    }

    StoreRows keepersOf(const QString& path) const {
        return m_store->readAbout(sharedNameOf(path),
                                  "SELECT name, seat_id, instance FROM database_files WHERE name = ANY($1)");
    }

    std::shared_ptr<TeamStore> m_store;
    mutable std::mutex m_mutex;
    mutable QString m_stamp;
    mutable AllowList m_allowed;
};

} // namespace

std::unique_ptr<Seat> seatInTeam(std::shared_ptr<TeamStore> store) {
    return std::make_unique<TeamSeat>(std::move(store));
}

} // namespace studio
