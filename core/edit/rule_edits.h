// Edits of what rows go through: tests, steps, lookups and existences.
#pragma once

#include "core/edit/edit.h"

namespace studio {

enum class TestKind { Litmus, Warning, Change };
enum class CodeOrigin { Values, File, Sql };

// What is added comes last.
DefinitionEdit addTest(int entry, TestKind kind, const QString& expression, const QString& reason);
// Post-processors belong to the import, so the entry does not count for them.
DefinitionEdit addStep(int entry, const Descriptor& extension, QJsonObject arguments);

// These three also edit the workspace's shared lookups.
DefinitionEdit addCode(CodeKind kind, CodeOrigin origin);
DefinitionEdit removeCode(CodeKind kind, int index);
// Fails unless a lookup of this name has its values typed in.
DefinitionEdit addLookupValue(const QString& lookup, const QString& code, const QString& value);

} // namespace studio
