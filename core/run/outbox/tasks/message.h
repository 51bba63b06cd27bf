// A notice by mail or webhook, which is owed until all whom the rules name have it.
#pragma once

#include "core/history/history.h"
#include "core/notify/notice.h"

namespace studio {

// In place of an import's name, for the tasks and notes that are about all of them. No import can have it.
inline const QString everyImport = QStringLiteral("*");

// Call it in a step of history.
void oweMessages(History& history, const Notices& notices);
// It can be called for as long as the import is late.
void oweLateMessage(const Workspace& workspace, History& history, const QString& importName, double hours);

// Those of all imports, oldest first.
std::vector<OwedTask> owedMessages(History& history);
// Tries them all once, unless somebody else is at it. One that is left keeps the reason, so an error only means
// that history could not be written, or that the job was cancelled.
Result<void> sendOwedMessages(const Workspace& workspace, History& history, const Job& job);

// Of the lock that sendOwedMessages() holds.
inline const QString messagesLockSubject = QStringLiteral("messages");

} // namespace studio
