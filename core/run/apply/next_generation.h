#pragma once

#include "core/diff/baseline.h"
#include "core/diff/staged_file.h"
#include "core/run/run_context.h"

#include <unordered_set>

namespace studio {

// Opens a staged file's next generation, to be filled from the current one.
class NextGeneration {
public:
    // The other columns are those of the current one, unless given.
    NextGeneration(const RunContext& context, Load& load, size_t index,
                   const std::optional<QStringList>& otherColumns = {});

    // All but those with these row numbers.
    void keep(ChangeKind kind, const std::unordered_set<qint64>& leftOut = {});
    // Without `doubts`, the load leaves no baseline.
    void finish(const std::optional<KeysInDoubt>& doubts);

    StagedReader old;
    StagedWriter next;

private:
    SealedBaseline m_oldBaseline;
    const RunContext& m_context;
    Load& m_load;
    size_t m_index;
    LoadFile& m_file;
};

void visitChanges(StagedReader& staged, ChangeKind kind, const Job& job,
                  const std::function<void(const Change&)>& visit);

} // namespace studio
