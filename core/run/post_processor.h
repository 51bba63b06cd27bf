// The kind of extension that runs once for a load, after its rows are written.
#pragma once

#include "core/base/job.h"
#include "core/base/sql_session.h"
#include "core/definition/definition.h"
#include "core/definition/workspace.h"
#include "core/write/sink.h"

namespace studio {

enum class PostStage { InTransaction, AfterCommit };

// Returns the number of rows. However often a crash has the step repeated, the file gets them once.
using WriteOnce = std::function<qint64(RowCursor& rows, const QString& path, WriteMode mode)>;

// The session has staged_TABLE if the step's "sql" argument names it.
struct PostContext {
    qint64 load;
    SqlSession& session;
    const Workspace& workspace;
    const Job& job;
    WriteOnce writeOnce; // only after the commit

    SqlParameters parameters() const {
        return [this](const QString&) { return Value::ofInteger(load); };
    }
};

struct PostProcessor {
    Descriptor descriptor;
    PostStage stage;
    // Returns a line for the log.
    QString (*run)(const Step& step, const PostContext& context);
};

// To add an extension, add its file and one line to this list.
const std::vector<PostProcessor>& postProcessors();

} // namespace studio
