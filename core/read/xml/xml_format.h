// XML: its settings, and the choice of its repeating element.
#pragma once

#include "core/read/source_file.h"

namespace studio {

Format xmlFormat();
// The setting, else the encoding that the file declares, else UTF-8.
QString xmlEncodingOf(const FileContent& content, const QJsonObject& settings);

} // namespace studio
