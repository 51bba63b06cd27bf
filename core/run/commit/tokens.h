#pragma once

#include "core/history/load_file.h"
#include "core/target/stager.h"

namespace studio {

// A table's token is replaced by every write. An import with constants in its key has one of its own instead, so
// that it disturbs only those which can share a row with it.

// As LoadFile::constants.
QString constantsOf(const FilePlan& file);
// Whether some column has one constant here and another there.
bool areDisjoint(const QString& constants, const QString& others);

// These take a file that has its table's identity and its constants.
// What changes whenever the product writes a row that may be the file's.
QString tokenOf(Stager& stager, const LoadFile& file);
// What that will be once the file's own load has written.
QString tokenAfterWrite(const QString& token);
void replaceOwnToken(Stager& stager, const LoadFile& file, const QString& tokenAfter);
// The same for all files that always have the same token.
inline QString tokenName(const LoadFile& file) {
    return file.tableIdentity + file.constants;
}

} // namespace studio
