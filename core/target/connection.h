// A database by its name in the workspace.
#pragma once

#include "core/target/stager.h"

namespace studio {

const Settings& connectionSettings();
// "local", and those in connections.json.
QStringList connectionNames(const Workspace& workspace);

class Connection {
public:
    // Fails if the name is unknown or its entry is faulty. It does not connect.
    Connection(const Workspace& workspace, const QString& name);

    // The same for every name of one database.
    QString identity() const;
    // The most significant digits that a decimal keeps exactly.
    int maxDecimalDigits() const;
    std::unique_ptr<Stager> open(const Job& job) const;

private:
    Workspace m_workspace;
    QJsonObject m_settings;
};

} // namespace studio
