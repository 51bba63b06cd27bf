// Runs a load's post-row processors and post-processors against the target database.
#pragma once

#include "core/run/post_processor.h"
#include "core/run/run_context.h"

namespace studio {

// For each added or changed row, in the file's order.
void runPostRowProcessors(const RunContext& context, Stager& stager, const Load& load);
// Each staged_TABLE that the SQL names, as the database will read it, with the index of its file.
std::map<QString, size_t> stagedTablesIn(const QString& sql, const Definition& definition, SqlDialect dialect);
TableShape stagedTableShape(const QString& name, const FilePlan& file);

PostStage stageOf(const Step& postProcessor);
// Those of the stage. The first failure ends it.
void runPostProcessors(const RunContext& context, Stager& stager, const Load& load, PostStage stage);
// One that follows the commit.
void runPostProcessor(const RunContext& context, Stager& stager, const Load& load, const Step& step,
                      const WriteOnce& writeOnce);

} // namespace studio
