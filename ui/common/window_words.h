#pragma once

#include <QTranslator>

namespace studio {

// The engine's messages name settings as a definition's JSON does. The window names them by their labels.

// Rewords each message as it is made, before any of the user's text is in it. `language` may be null.
void installWindowWords(const QTranslator* language);

// For a message that another program made and stored. A quoted word counts as a setting only where no value would
// stand.
QString inWindowWords(const QString& stored);
// For where the sentence must stand alone, without the guard's setting in brackets after it.
QString withoutGuardSettings(QString stored);

} // namespace studio
