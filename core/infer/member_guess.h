#pragma once

#include "core/base/job.h"

#include <QJsonObject>

namespace studio {

// A value for "member", if the file is an archive of several that needs one, and only one choice makes sense.
QString guessMember(const QString& path, const QJsonObject& format, const Job& job);

} // namespace studio
