// The entries of connections.json.
#pragma once

#include "core/definition/descriptor.h"
#include "core/definition/workspace.h"

namespace studio {

const Settings& connectionSettings();
// Those that apply to one kind of database.
Settings connectionSettings(const QString& driver);
void validateConnection(const QJsonObject& entry, const QString& place);

// "local", and those in connections.json.
QStringList connectionNames(const Workspace& workspace);
// As written. Fails if the name is unknown.
QJsonObject connectionEntry(const Workspace& workspace, const QString& name);
// Adds or replaces it. Fails if it is faulty, or if what is stored is no longer the entry that was `seen`.
void saveConnection(const Workspace& workspace, const QString& name, const QJsonObject& entry,
                    const std::optional<QJsonObject>& seen = std::nullopt);
void removeConnection(const Workspace& workspace, const QString& name);

} // namespace studio
