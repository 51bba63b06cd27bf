#include "core/store/permission.h"

#include "core/base/error.h"
#include "core/base/json.h"

#include <QRegularExpression>

namespace studio {
namespace {

// Whoever allows it must see all of it, and where each argument ends.
QString commandLineOf(QStringList command) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./{}-]+\z)");
    for (QString& argument : command)
        argument = argument.contains(plain) ? argument : compactJson(argument);
    return command.join(' ');
}

} // namespace

QString Permission::describe() const {
    switch (kind) {
    case Kind::Command: return Text::tr("run the program %1").arg(commandLineOf(command));
    case Kind::Variable:
        return host.isEmpty() ? Text::tr("use the environment variable %1").arg(name)
                              : Text::tr("send the environment variable %1 to %2").arg(name, host);
    case Kind::KeychainEntry: return Text::tr("send the keychain's password for %1 to %2").arg(name, host);
    case Kind::KeyFile: return Text::tr("log in to %2 with the key %1").arg(name, host);
    case Kind::Reading: return Text::tr("read the file %1").arg(name);
    case Kind::Writing: return Text::tr("write the file %1").arg(name);
    case Kind::Folder: return Text::tr("use the folder %1").arg(name);
    }
    return {};
}

} // namespace studio
