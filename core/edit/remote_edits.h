// Edits of the server that an import fetches from.
#pragma once

#include "core/edit/edit.h"

namespace studio {

// An empty scheme is no server. The rest of the address stays, and the settings that the new kind lacks go.
DefinitionEdit setRemoteKind(const QString& scheme);
DefinitionEdit trustHostKey(const QString& fingerprint);
DefinitionEdit takePasswordFromKeychain();
// Into a folder of the present one, by its name, or out of it with "..".
DefinitionEdit enterRemoteFolder(const QString& name);

// Null without a server, or while its address has no known start.
const RemoteKind* remoteKindOf(const WrittenImport& import);
// Whether its address is that of a folder, which may have others.
bool hasRemoteFolders(const WrittenImport& import);
// For a server of that kind.
bool remoteUses(const RemoteKind& kind, const WrittenImport& import, const QString& key);

} // namespace studio
