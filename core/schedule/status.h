// Each import's state in one word, for monitoring and for the digest. It needs no runner.
#pragma once

#include "core/schedule/overview.h"

namespace studio {

// In the order of healthNames(). From Late on, somebody must act.
enum class Health { Ok, Never, Paused, Late, Held, Failed, Stalled };
const QStringList& healthNames();

struct ImportStatus {
    ImportOverview overview;
    Health health = Health::Ok;
    QString reason;
    qint64 load = 0; // the one that is held or failed, or else the latest; 0 if there is none

    bool needsPerson() const { return health >= Health::Late; }
    // Those that nobody has looked at, or decided on.
    qint64 openFindings() const;
    QJsonObject toJson() const;
};

// By name. Fails if the workspace does not exist, and does not make it.
std::vector<ImportStatus> statusOf(const Workspace& workspace, const Job& job = {});

} // namespace studio
