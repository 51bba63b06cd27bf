#include "core/store/seat.h"

#include "core/base/error.h"
#include "core/store/missing_permissions.h"

#include <QSysInfo>

#include <array>
#include <pwd.h>
#include <unistd.h>

namespace studio {

QString Seat::name() {
    const QString given = qEnvironmentVariable("IMPORT_STUDIO_SEAT").trimmed();
    return given.isEmpty() ? QSysInfo::machineHostName() : given;
}

Permissions Seat::missingAmong(const Permissions& permissions) const {
    Permissions missing;
    for (const Permission& permission : permissions) {
        if (!missing.contains(permission) && judge(permission) != Verdict::Allowed)
            missing << permission;
    }
    return missing;
}

void Seat::require(Role needed) const {
    if (role() < needed)
        fail(ErrorKind::Environment, {}, whyRoleIsNeeded(needed));
}

void Seat::require(const Permissions& permissions) const {
    const Permissions missing = missingAmong(permissions);
    for (const Permission& permission : missing) {
        if (judge(permission) == Verdict::Forbidden)
            fail(ErrorKind::Environment, {},
                 Text::tr("No definition may %1: it could change the workspace's own files or a program that it runs.")
                     .arg(permission.describe()));
    }
    if (!missing.isEmpty())
        throw Failure(errorOfMissing(missing));
}

void Seat::requireDatabase(const QString& databaseFile) const {
    if (const QString keeper = keeperOf(databaseFile); !keeper.isEmpty())
        fail(
            ErrorKind::Environment, {},
            Text::tr("The SQLite file %1 belongs to the seat %2. Other seats can only read the history of its imports.")
                .arg(databaseFile.section('/', -1), keeper));
}

QString nameOf(Role role) {
    return std::array{"viewer", "operator", "editor"}.at(size_t(role));
}

QString whyRoleIsNeeded(Role needed) {
    return needed == Role::Editor ? Text::tr("Only an editor may change definitions, and your role is not editor.")
                                  : Text::tr("Your role is viewer. Only an operator or an editor may run and decide.");
}

QString loginName() {
    static const QString name = [] {
        passwd entry{};
        passwd* found = nullptr;
        std::array<char, 4096> texts{};
        getpwuid_r(geteuid(), &entry, texts.data(), texts.size(), &found);
        return found != nullptr ? QString::fromLocal8Bit(found->pw_name) : QString::number(geteuid());
    }();
    return name;
}

} // namespace studio
