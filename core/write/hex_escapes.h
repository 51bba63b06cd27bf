// _x0020_, the way that workbooks and XML names spell a character which they cannot hold.
#pragma once

#include <QString>

namespace studio {

// Text that already looks like such an escape has its underscore escaped.
QString withHexEscapes(const QString& text, bool (*isAllowed)(QChar character, bool isFirst));
bool isXmlCharacter(QChar character);

} // namespace studio
