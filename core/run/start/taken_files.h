// A load's own copies of its files, and what earlier loads say of them.
#pragma once

#include "core/run/run_context.h"

namespace studio {

// Fetches those that were picked up. In one that grew since it was appended, it finds the lines that are in the table.
void takeFiles(const RunContext& context, Load& load);
// Once they are hashed: doubts a picked-up file that would turn the table back.
void doubtOldFiles(const RunContext& context, Load& load);
// For a load that may have to be run again: files that were given go into the archive too. It never fails.
void keepGivenFiles(const RunContext& context, Load& load);
// Once any load of a team has ended, since other seats may not see the path that a file was given by. It never fails.
void keepGivenFilesForTeam(const Workspace& workspace, History& history, const Load& load);

} // namespace studio
