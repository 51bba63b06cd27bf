// Edits of an import's files: how each is read, and where it goes.
#pragma once

#include "core/edit/edit.h"

#include <QJsonArray>

namespace studio {

// An empty one, as the last.
DefinitionEdit addFileEntry();
DefinitionEdit removeFileEntry(int entry);
DefinitionEdit moveFileEntry(int from, int to);
// Adds an empty one if there is none.
DefinitionEdit haveAFileEntry();

DefinitionEdit setPattern(int entry, const QString& pattern);
DefinitionEdit setEncoding(int entry, const QString& encoding);
DefinitionEdit setDecimalSeparator(int entry, QChar separator);
DefinitionEdit setLocale(int entry, const QString& locale);
DefinitionEdit setTable(int entry, const QString& table);
// For what core/infer made of the whole entry.
DefinitionEdit replaceFileEntry(int entry, const QJsonObject& file);

// Several entries take the place of `count`, from this one on.
DefinitionEdit replaceFileEntries(int entry, int count, const QJsonArray& files);

} // namespace studio
