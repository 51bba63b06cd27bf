// From JSON to a definition that is known to compile, and back to a file.
#pragma once

#include "core/history/history.h"

namespace studio {

// Fails with the place of the first fault. It reads no data file and opens no database.
Definition checkDefinition(const Workspace& workspace, const QJsonObject& json);
Definition checkImport(const Workspace& workspace, const QString& name);
// With this in place of the saved sub-plan that it names.
Definition checkUnderSubPlan(const Workspace& workspace, const QJsonObject& json, const QJsonObject& subPlan);
// Quicker: it compiles no expression, and looks at no lookup and no connection.
Definition skimImport(const Workspace& workspace, const QString& name);
// Checks it first, replaces the file in one step, and keeps the version.
void saveImport(const Workspace& workspace, const QJsonObject& json);
// Unchecked, so that an import with a fault can be paused or renamed too.
void writeImport(const Workspace& workspace, const QString& name, const QJsonObject& json);

// All that a load must keep of its definition: the import's JSON, and that of its sub-plan.
QJsonObject snapshotOf(const Definition& definition);
QJsonObject currentSnapshot(const Workspace& workspace, const QString& name);
// Pausing does not change it.
QString hashOfSnapshot(const QJsonObject& snapshot);
// Nor do the name, the source and the schedule change this one, since no row depends on them.
QString hashOfRules(const Definition& definition);
// Whether the import is valid today, and would treat a file otherwise than under the snapshot. Its name, how it runs
// unattended and how it is written do not count.
bool hasAnotherMeaning(const Workspace& workspace, const QString& name, const QJsonObject& snapshot);
// As it ran, under the name that its import has today and with today's lookups of the workspace.
Definition definitionOfLoad(const Workspace& workspace, History& history, const Load& load);
// Without the workspace's lookups, which only Process needs.
Definition definitionOfSnapshot(const QJsonObject& snapshot);

} // namespace studio
