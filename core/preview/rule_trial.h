#pragma once

#include "core/preview/preview.h"

namespace studio {

// Rules that are still being written: what one would do to the sample, and previewing without those that are
// unfinished.

struct RuleTrial {
    qint64 rows = 0;
    qint64 failing = 0;
    QList<qint64> firstLines; // of the failing rows
};

// Counts the rows for which the condition is false, whatever the import's own tests make of them.
RuleTrial tryRule(PreviewRequest request, const QString& condition, const Job& job);

// Whether an error's place lies in a litmus, warning or change test.
bool isInTest(const QString& place);
// Leaves out each test that has a fault. Any other fault stays.
QJsonObject withoutFaultyTests(const Workspace& workspace, QJsonObject definition);

} // namespace studio
