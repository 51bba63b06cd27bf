#include "core/triage/trial.h"

#include "core/edit/inheritance.h"
#include "core/edit/written.h"
#include "core/history/source_files.h"
#include "core/prepare/converted_file.h"
#include "core/run/check.h"
#include "core/triage/follow_up.h"

#include <QSet>

#include <deque>

namespace studio {
namespace {

constexpr size_t mostDifferencesKept = 1000;
constexpr qint64 loadsLookedAt = 200;
constexpr qint64 trialRowsAtOnce = 4096;

// Tells what became of each line of a preview, one line after another.
class LineOutcomes {
public:
    explicit LineOutcomes(const Preview& preview) : m_preview(preview), m_state(preview.state()) { refill(); }

    qint64 nextLine() const { return m_next < m_rows.size() ? m_rows[m_next].line : INT64_MAX; }

    QStringList take(qint64 line) {
        QStringList facts;
        for (; nextLine() == line; refill())
            describe(m_rows[m_next++], facts);
        return facts;
    }

private:
    void refill() {
        if (m_next < m_rows.size())
            return;
        m_rows = m_preview.rows(std::exchange(m_read, m_read + trialRowsAtOnce), trialRowsAtOnce);
        m_next = 0;
    }

    void describe(const PreviewRow& row, QStringList& facts) const {
        if (row.verdict == Verdict::Filtered || row.verdict == Verdict::Remove) {
            facts << (row.verdict == Verdict::Remove ? Text::tr("removes its key") : Text::tr("filtered"));
            return;
        }
        for (const Finding& finding : row.findings)
            facts << (row.isBad() ? Text::tr("bad: %1") : Text::tr("warning: %1")).arg(finding.reason);
        std::vector<Value> values;
        decodeRow(row.isBad() ? std::string_view() : row.values, values);
        for (size_t column = 0; column < values.size(); ++column)
            facts << m_state.columns[qsizetype(column)] + ": " + values[column].toQString();
    }

    const Preview& m_preview;
    PreviewState m_state;
    std::vector<PreviewRow> m_rows;
    size_t m_next = 0;
    qint64 m_read = 0;
};

QString onlyIn(QStringList facts, const QStringList& other) {
    facts.removeIf([&](const QString& fact) { return other.contains(fact); });
    return facts.join(" · ");
}

// Each entry's file, and then its further parts.
std::vector<std::vector<const LoadSource*>> sourcesByEntry(History& history, const Load& load) {
    const auto definition = attempt([&] { return definitionOfSnapshot(history.definition(load.definitionHash)); });
    std::vector<std::vector<const LoadSource*>> sources;
    if (!definition) {
        for (const LoadSource& source : load.sources) {
            if (source.leads())
                sources.push_back({&source});
        }
        return sources;
    }
    for (const FilePlan* file : definition->entries()) {
        if (load.findSource(*file) != nullptr)
            sources.push_back(load.partsOf(*file));
    }
    return sources;
}

// A file that a person gave by its path is not in the workspace.
bool isStillThere(const Workspace& workspace, const QString& path) {
    const QString key = workspace.files().keyOf(path);
    return key.isEmpty() ? QFile::exists(path) : workspace.files().has(key);
}

} // namespace

std::vector<PastFile> pastFiles(const Workspace& workspace, const QString& importName, size_t entry, size_t limit) {
    std::vector<PastFile> files;
    QSet<QString> seen;
    History history(workspace);
    size_t loads = 0;
    for (const Load& load : history.loads(importName, loadsLookedAt)) {
        if (loads == limit)
            break;
        const auto sources = sourcesByEntry(history, load);
        if (entry >= sources.size() || isOfMendedRows(load))
            continue;
        for (const LoadSource* part : sources[entry]) {
            const QString content = part->hash.isEmpty() ? part->path : part->hash;
            if (seen.contains(content) || !isStillThere(workspace, pathAtThisSeat(workspace, load, *part)))
                continue;
            seen << content;
            if (files.empty() || files.back().load != load.id)
                ++loads;
            PastFile& file = files.emplace_back(PastFile{load.id});
            for (const std::vector<const LoadSource*>& parts : sources)
                file.paths << pathAtThisSeat(workspace, load, parts == sources[entry] ? *part : *parts.front());
        }
    }
    return files;
}

Trial tryOnFile(const Workspace& workspace, const QJsonObject& saved, const QJsonObject& edited, size_t entry,
                const PastFile& file, const Job& job) {
    const auto fill = [&](Preview& preview, const QJsonObject& definition) {
        const QString subPlan = WrittenImport(definition).subPlan().text();
        const WrittenImport written(
            Inheritance(subPlan.isEmpty() ? QJsonObject() : workspace.readSubPlan(subPlan)).spelledOut(definition));
        std::deque<ConvertedFile> converted;
        QStringList paths;
        for (int index = 0; index <= int(entry); ++index)
            paths << converted
                         .emplace_back(workspace, written.file(index).json(),
                                       workspace.files().readable(file.paths[written.sourceEntry(index)]), job)
                         .path();
        preview.fill({workspace, paths.back(), definition, entry, {}, paths}, job);
        job.stopIfCancelled();
        return preview.state();
    };
    Preview before;
    Preview after;
    Trial trial{fill(before, saved), fill(after, edited)};
    if (trial.saved.ruleError || trial.saved.fileError || trial.edited.ruleError || trial.edited.fileError)
        return trial;
    LineOutcomes old(before);
    LineOutcomes now(after);
    for (qint64 line = 0; (line = std::min(old.nextLine(), now.nextLine())) != INT64_MAX; job.stopIfCancelled()) {
        const QStringList oldFacts = old.take(line);
        const QStringList newFacts = now.take(line);
        if (oldFacts == newFacts)
            continue;
        const TrialDifference difference{line, onlyIn(oldFacts, newFacts), onlyIn(newFacts, oldFacts)};
        if (difference.saved.isEmpty() && difference.edited.isEmpty())
            continue;
        if (size_t(trial.differingLines++) < mostDifferencesKept)
            trial.differences.push_back(difference);
    }
    return trial;
}

} // namespace studio
