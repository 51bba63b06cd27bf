// Hands a document out for editing and takes it back, so that no edit overwrites another unawares.
#pragma once

#include "core/definition/workspace.h"

namespace studio {

// The kinds that people write, by the names that the command line has for them.
const QMap<QString, DocumentKind>& editedKinds();

// As it is stored. The seat remembers which version it got. Fails if there is none.
QByteArray getDocument(const Workspace& workspace, const DocumentId& id);
// Checks the file, and stores it as it is. An import has the name that it gives itself, and a sub-plan that of the
// file. Unless forced, it replaces only the version that this seat last got or put.
DocumentId putDocument(const Workspace& workspace, DocumentKind kind, const QString& path, bool isForced = false);

} // namespace studio
