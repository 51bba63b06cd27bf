// Names the files that people send and no format reads. Asked only after the formats, so a new one needs no edit here.
#pragma once

#include "core/read/file_content.h"

namespace studio {

void refuseForeignFile(const FileContent& content);

} // namespace studio
