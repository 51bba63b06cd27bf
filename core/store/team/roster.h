// The runners of a team: which are alive, and what each is doing.
#pragma once

#include <QDateTime>
#include <QStringList>

namespace studio {

class TeamStore;

// As Leases::setDuty() takes them.
inline const QString windowDuty = QStringLiteral("window");
inline const QString serviceDuty = QStringLiteral("service");

struct TeamRunner {
    QString seatId;
    QString user;
    bool isService = false; // else it is an open window
    bool isAlive = false;
    bool isThisProcess = false;
    QDateTime lastSeen;
    QStringList leases; // their subjects
};

// In an order that is the same at every seat. One that died is listed until its seat has another.
std::vector<TeamRunner> rosterOf(TeamStore& store);

} // namespace studio
