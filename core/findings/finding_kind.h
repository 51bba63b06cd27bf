// One kind of finding: what it measures in every load, and how it judges a load by the recent ones.
#pragma once

#include "core/findings/inquiry.h"

namespace studio {

// A way in which a cell can change. Every load counts each shape in each column.
struct Shape {
    QString id; // names its figure, and is stored with findings
    bool (*fits)(const Move&) = nullptr;
    ChangeKind of = ChangeKind::Changed;
};

struct FindingKind {
    QString id;
    QString displayName;
    std::vector<Shape> shapes;
    // Each of these may be null. The first two add the figures that are not a count of a shape.
    void (*measureColumn)(const Sample&, size_t column, Figures&) = nullptr;
    void (*measureFile)(const MeasuredFile&, Measures&) = nullptr;
    void (*judgeFile)(Inquiry&) = nullptr;
    // Not called for a column that an earlier finding explains.
    void (*judgeColumn)(Inquiry&, const ColumnInquiry&) = nullptr;
};

// The most specific first, since the first to explain a column is the only one told.
const std::vector<FindingKind>& findingKinds();

// Each has a file of its own in kinds/, and a place in the list in findings.cpp.
FindingKind pastKind();
FindingKind cutShortKind();
FindingKind secondTableKind();
FindingKind conventionKind();
FindingKind garbledKind();
FindingKind misplacedKind();
FindingKind lossKind();
FindingKind collapseKind();
FindingKind scaleKind();
FindingKind widespreadKind();
FindingKind volumeKind();

// Whether a column's numbers moved further than they usually do.
bool movedUnusuallyFar(const ColumnInquiry& column);
// Whether the numbers of new rows are far larger or smaller than those of earlier new rows.
bool hasUnusualSize(const ColumnInquiry& column);

} // namespace studio
