#include "core/run/apply/next_generation.h"

#include "core/history/load_folder.h"

namespace studio {

namespace {

Load withNextGeneration(Load load, size_t index) {
    ++load.files[index].generation;
    return load;
}

StagedLayout withOtherColumns(StagedLayout layout, const std::optional<QStringList>& otherColumns) {
    layout.otherColumns = otherColumns.value_or(layout.otherColumns);
    return layout;
}

} // namespace

NextGeneration::NextGeneration(const RunContext& context, Load& load, size_t index,
                               const std::optional<QStringList>& otherColumns)
    : old(stagedFileOf(context.workspace, load, index)),
      next(newStagedFileOf(context.workspace, withNextGeneration(load, index), index),
           withOtherColumns(old.layout(), otherColumns)),
      m_oldBaseline{nextBaselineOf(context.workspace, load, index), load.files[index].baselineSeal()},
      m_context(context), m_load(load), m_index(index), m_file(load.files[index]) {
    ++m_file.generation;
}

void NextGeneration::keep(ChangeKind kind, const std::unordered_set<qint64>& leftOut) {
    visitChanges(old, kind, m_context.job, [&](const Change& change) {
        if (kind == ChangeKind::Deleted || !leftOut.contains(change.rowNumber))
            next.add(kind, change);
    });
}

void NextGeneration::finish(const std::optional<KeysInDoubt>& doubts) {
    next.finish();
    keepLoadFolder(m_context.workspace, m_load);
    m_file.counts.added = next.count(ChangeKind::Added);
    m_file.counts.changed = next.count(ChangeKind::Changed);
    m_file.counts.deleted = m_file.deletes ? next.count(ChangeKind::Deleted) : 0;
    const QString path = nextBaselineOf(m_context.workspace, m_load, m_index);
    if (doubts)
        reviseBaseline(m_oldBaseline, {path, m_file.baselineSeal()}, *doubts, m_file.restatesAPart);
    else
        QFile::remove(path);
}

void visitChanges(StagedReader& staged, ChangeKind kind, const Job& job,
                  const std::function<void(const Change&)>& visit) {
    staged.read(kind, [&](std::span<const Change> changes) {
        job.stopIfCancelled();
        std::ranges::for_each(changes, visit);
    });
}

} // namespace studio
