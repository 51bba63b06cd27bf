// Looks out, while a file is read, for the signs of a wrong one that its staged changes will not show.
#pragma once

#include "core/findings/file_signs.h"
#include "core/read/source_file.h"
#include "core/transform/row_pipeline.h"

namespace studio {

// Finds the numbers whose point may group thousands: 1.000 in an integer column, or 1.500 among decimal commas.
class TwoWayNumbers {
public:
    // It peeks at the file's first records, so that known rows count as well.
    TwoWayNumbers(const FilePlan& file, const ValueRules& rules, Reader& reader);

    void find(std::span<const Field> fields, qint64 rowNumber, std::vector<TwoWayCell>& found) const;

private:
    std::vector<std::pair<size_t, size_t>> m_watched; // a column, and its field
};

// For each piece in turn, once it has been read through. The first that looks cut short is the one to tell of.
// It may leave the pipeline bound to the piece.
void noteEndOfPiece(const FilePlan& file, qsizetype index, const SourceFile& source, RowPipeline& pipeline,
                    FileSigns& signs);

} // namespace studio
