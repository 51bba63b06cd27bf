#pragma once

#include "core/read/source_file.h"

namespace studio {

// Opens one piece at its start, anew on each call. For a sheet, the result's format has that one's name as "sheet".
using PieceOpener = std::function<SourceFile()>;

// Reads the pieces as one file, each under its own header. The result has every header that some piece has, and the
// first one's format. Only one piece is open at a time. Fails if one lacks a wanted header that another has.
SourceFile joinPieces(const OpenRequest& request, std::vector<PieceOpener> openers);

// Gets each piece once it has been read through, with its footer at hand, on the thread that reads.
using PieceVisitor = std::function<void(qsizetype index, const SourceFile& piece)>;
// False if the file is not joined, and so is its own only piece.
bool visitEndsOfPieces(SourceFile& file, PieceVisitor visit);
// From 0 to 1.
double fractionRead(const SourceFile& file);

} // namespace studio
