// Posts a notice to a webhook.
#pragma once

#include "core/base/job.h"
#include "core/definition/workspace.h"
#include "core/notify/notice.h"

namespace studio {

// It reads as before, but a chat service finds no mention and no disguised link in it.
QString harmlessInChat(QString text);

// Fails unless the server answers with success. No error shows the address that the variable holds.
void postToWebhook(const Workspace& workspace, const QString& variable, const Notice& notice, const Job& job);

} // namespace studio
