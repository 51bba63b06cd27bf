// The loads that follow from reading another's bad rows. None does more to a table than that load was allowed to.
#pragma once

#include "core/query/found_rows.h"
#include "core/run/loads.h"
#include "core/triage/cures.h"

namespace studio {

// Whether it loaded corrected rows, and not a supplier's file.
bool isOfMendedRows(const Load& load);
// Whether some of its rows can be loaded alone, without taking the place of all the others.
bool canLoadSomeRows(const Load& load);
// Whether it is held, and for nothing but its findings.
bool isHeldForFindings(const Load& load);
// Whether it was run or approved without deletes, which a rerun must then leave out too.
bool hadDeletesLeftOut(const Load& load);

// Loads these rows, whose fields are the corrected ones, and nothing else. They are archived as an export of bad rows.
// The load waits for approval unless the one that they came from is applied and still the latest word on them.
Load loadMendedRows(const Workspace& workspace, const Load& load, const std::vector<Problem>& rows, const Job& job);
// Saves the cure, and loads the rows again.
Load loadWithCure(const Workspace& workspace, const Load& load, const Cure& cure, const QString& answer,
                  const Job& job);

bool failsAChangeTest(const Problem& problem, const FilePlan& plan);
// Runs the load's files again, without the change tests for the keys of these bad rows.
Load loadAcceptingChanges(const Workspace& workspace, const Load& load, const FoundRows& badRows, const Job& job);
// Saves in the definition that this kind of finding is ignored in its column. Since that supersedes a waiting load, its
// files are then staged again. Returns that load, or else the one given.
Load silenceFinding(const Workspace& workspace, const Load& load, const LoadFinding& finding, const Job& job);

} // namespace studio
