// Suggests which of a file's columns fills which of a table's, from their names, values and types.
#pragma once

#include "core/infer/file_sample.h"

namespace studio {

enum class Evidence { None, SameName, SimilarName, Values, Type, ParentValues };

struct ColumnMatch {
    qsizetype offered = -1; // -1 leaves the table's column alone
    Evidence evidence = Evidence::None;
    double share = 0; // of the file's values, if they are the evidence
};

// One for each column of the table. No offered column is suggested twice.
QList<ColumnMatch> suggestMatches(const QList<OfferedColumn>& offered, const TargetSample& target);
// The parent's column that the file's values most likely name. It is `take` if the file has the ids themselves.
QString likeliestMatch(const OfferedColumn& offered, const ParentLink& link);
bool canBeLoaded(const DescribedColumn& column);

} // namespace studio
