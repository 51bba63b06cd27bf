// Who works on a workspace at this machine, and what they and its definitions may do here.
#pragma once

#include "core/store/permission.h"

namespace studio {

// Each may do all that those before it may.
enum class Role { Viewer, Operator, Editor };

// The `setting` of an error that says that a permission is missing.
inline const QString allowSetting = QStringLiteral("allow");

// Safe from any thread.
class Seat {
public:
    enum class Verdict { Allowed, NotAllowed, Forbidden };

    virtual ~Seat() = default;

    // The host's, unless IMPORT_STUDIO_SEAT gives another.
    static QString name();
    // "ann@laptop"
    virtual QString person() const = 0;
    // What a load remembers the seat by, and whether that means this one.
    virtual QString id() const = 0;
    virtual bool is(const QString& id) const = 0;
    virtual bool isAmong(const QStringList& names) const = 0;
    static QString nameIn(const QString& id) { return id.section(":/", 0, 0); }

    virtual Role role() const = 0;
    // What is forbidden cannot be allowed.
    virtual Verdict judge(const Permission& permission) const = 0;
    virtual void allow(const Permissions& permissions) = 0;

    // The other seat that has a database which is a file. Empty if this one has it, or none does yet.
    virtual QString keeperOf(const QString& databaseFile) const = 0;
    // Makes it this seat's, unless it is another's.
    virtual void keep(const QString& databaseFile) = 0;

    Permissions missingAmong(const Permissions& permissions) const;
    // These fail with the reason.
    void require(Role needed) const;
    void require(const Permissions& permissions) const;
    void requireDatabase(const QString& databaseFile) const;
};

QString nameOf(Role role);
// Why somebody with a lesser role cannot do a thing.
QString whyRoleIsNeeded(Role needed);
// The user's name on this machine.
QString loginName();

} // namespace studio
