#include "core/findings/learning.h"

#include "core/findings/finding_kind.h"
#include "core/history/load_folder.h"

#include <cmath>

namespace studio {
namespace {

constexpr qint64 recentLoadCount = 20;

ColumnMeasures measureColumns(const Sample& sample, qint64 rows) {
    // Fewer new rows say nothing about what their values are like.
    constexpr qint64 leastAddedRows = 30;
    ColumnMeasures measures{rows};
    if (rows < (sample.isOfAddedRows() ? leastAddedRows : 1))
        return measures;
    for (size_t column = 0; column < size_t(sample.columns().size()); ++column) {
        Figures& figures = measures.columns[sample.columns()[qsizetype(column)].toLower()];
        const std::vector<Move>& moves = sample.moves(column);
        if (moves.empty())
            continue;
        if (!sample.isOfAddedRows())
            figures[changedFigure] = std::round(sample.scaled(moves.size()));
        for (const FindingKind& kind : findingKinds()) {
            for (const Shape& shape : kind.shapes) {
                if (shape.of == sample.kind())
                    figures[shape.id] = std::round(sample.scaled(size_t(std::ranges::count_if(moves, shape.fits))));
            }
            if (kind.measureColumn != nullptr)
                kind.measureColumn(sample, column, figures);
        }
    }
    return measures;
}

struct EarlierFile {
    const Load* load;
    size_t index;

    const LoadFile& file() const { return load->files[index]; }
};

// By its table; if that was renamed, by its place.
std::optional<EarlierFile> sameFileIn(const Load& earlier, const Load& load, size_t index) {
    const LoadFile& file = load.files[index];
    const auto named = std::ranges::find(earlier.files, file.table, &LoadFile::table);
    if (named == earlier.files.end() && earlier.files.size() != load.files.size())
        return std::nullopt;
    const EarlierFile same{&earlier, named == earlier.files.end() ? index : size_t(named - earlier.files.begin())};
    const bool isAlike = same.file().kind.isWhole && same.file().policy().isKeyed() == file.policy().isKeyed();
    return isAlike ? std::optional(same) : std::nullopt;
}

// Oldest first. The same file once more teaches nothing, and must not crowd out those that do.
std::vector<EarlierFile> filesToLearnFrom(const std::vector<Load>& newestFirst, const Load& load, size_t index) {
    std::vector<EarlierFile> files;
    for (auto earlier = newestFirst.rbegin(); earlier != newestFirst.rend(); ++earlier) {
        const std::optional<EarlierFile> same = sameFileIn(*earlier, load, index);
        if (same && (files.empty() || same->file().hash != files.back().file().hash || same->file().counts.changed > 0))
            files.push_back(*same);
    }
    files.erase(files.begin(), files.end() - std::min<qint64>(recentLoadCount, std::ssize(files)));
    return files;
}

Measures measureAgain(const Workspace& workspace, const EarlierFile& earlier, const std::vector<Measures>& past,
                      const Job& job) {
    StagedReader staged(stagedFileOf(workspace, *earlier.load, earlier.index), StagedReader::View::Shown);
    return measure({earlier.file(), {}, {staged, ChangeKind::Changed, job}, {staged, ChangeKind::Added, job}, past});
}

} // namespace

Measures measure(const MeasuredFile& file) {
    const LoadCounts& counts = file.file.counts;
    Measures measures{
        .changed = measureColumns(file.changed, file.file.policy().isKeyed() ? counts.changed + counts.unchanged : 0),
        .added = measureColumns(file.added, counts.added)};
    for (const FindingKind& kind : findingKinds()) {
        if (kind.measureFile != nullptr)
            kind.measureFile(file, measures);
    }
    return measures;
}

std::vector<Measures> recentMeasures(const Workspace& workspace, History& history, const Load& load, size_t fileIndex,
                                     const Job& job) {
    std::vector<Load> loads;
    std::vector<EarlierFile> files;
    for (const qint64 limit : {recentLoadCount, 10 * recentLoadCount}) {
        loads = history.loadsWithStatus(LoadStatus::Applied, load.importName, limit);
        files = filesToLearnFrom(loads, load, fileIndex);
        if (std::ssize(loads) < limit || std::ssize(files) >= recentLoadCount * 3 / 4)
            break;
    }
    std::vector<Measures> past;
    for (const EarlierFile& earlier : files) {
        std::optional<Measures> measures = Measures::fromStored(earlier.file().measures);
        if (!measures) {
            // A load whose staged file is gone or damaged has nothing to teach.
            const auto taken = attempt([&] { return measureAgain(workspace, earlier, past, job); });
            job.stopIfCancelled();
            if (!taken)
                continue;
            measures = *taken;
            history.amend(earlier.load->id,
                          [&](Load& stored) { stored.files[earlier.index].measures = taken->toStored(); });
        }
        // To take back what a doubtful load wrote is a repair, and no sign of an old file.
        if (!earlier.load->findings.empty())
            measures->overwritten.clear();
        past.push_back(std::move(*measures));
    }
    return past;
}

} // namespace studio
