// Something that is still to do for a load which has come to rest, as history records it.
#pragma once

#include <QDateTime>
#include <QJsonObject>

namespace studio {

struct OwedTask {
    qint64 id = 0;   // later tasks have higher ones
    qint64 load = 0; // 0 if it is about an import that has none
    QString importName;
    QString kind;
    QJsonObject details; // only the kind reads them
    int tries = 0;
    QString obstacle;  // why the last try did not finish it
    QDateTime nextTry; // for a runner; invalid if at once

    bool operator==(const OwedTask&) const = default;
};

} // namespace studio
