#include "core/findings/findings.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/findings/finding_kind.h"
#include "core/findings/learning.h"
#include "core/history/load_folder.h"

#include <QJsonArray>

namespace studio {
namespace {

void judgeColumns(Inquiry& inquiry, const FindingKind& kind, const Sample& sample) {
    // New rows can only be compared with earlier new rows. With a key, it takes some loads to know that they come.
    const qsizetype leastLoads = !sample.isOfAddedRows() ? 0 : inquiry.plan.policy().isKeyed() ? loadsToLearnFrom : 1;
    if (inquiry.now.of(sample.kind()).columns.isEmpty())
        return;
    for (size_t index = 0; index < inquiry.plan.columns.size(); ++index) {
        if (sample.moves(index).empty())
            continue;
        const ColumnInquiry column(sample, index, inquiry.now, inquiry.past);
        if (column.pastLoads() >= leastLoads && !inquiry.isExplained(column))
            kind.judgeColumn(inquiry, column);
    }
}

void judge(Inquiry& inquiry) {
    for (const FindingKind& kind : findingKinds()) {
        inquiry.kind = kind.id;
        if (kind.judgeFile != nullptr)
            kind.judgeFile(inquiry);
        if (inquiry.isAllExplained)
            return;
        if (kind.judgeColumn != nullptr) {
            judgeColumns(inquiry, kind, inquiry.changed);
            judgeColumns(inquiry, kind, inquiry.added);
        }
    }
}

const Shape* findShape(const QString& id) {
    for (const FindingKind& kind : findingKinds()) {
        if (const auto shape = std::ranges::find(kind.shapes, id, &Shape::id); shape != kind.shapes.end())
            return &*shape;
    }
    return nullptr;
}

} // namespace

const std::vector<FindingKind>& findingKinds() {
    static const std::vector kinds{pastKind(),    cutShortKind(),   secondTableKind(), conventionKind(),
                                   garbledKind(), misplacedKind(),  lossKind(),        collapseKind(),
                                   scaleKind(),   widespreadKind(), volumeKind()};
    return kinds;
}

std::vector<FindingKindName> findingKindNames() {
    std::vector<FindingKindName> names;
    for (const FindingKind& kind : findingKinds())
        names.push_back({kind.id, kind.displayName});
    return names;
}

void checkIgnoredFindings(const Definition& definition) {
    QStringList ids;
    for (const FindingKind& kind : findingKinds())
        ids << kind.id;
    const QJsonArray ignored = definition.guards.settings["ignoreFindings"].toArray();
    for (qsizetype index = 0; index < ignored.size(); ++index) {
        if (const QString kind = ignored[index]["kind"].toString(); !kind.isEmpty() && !ids.contains(kind))
            fail(ErrorKind::Definition, placeOf(placeOf("guards.ignoreFindings", index), "kind"),
                 Text::tr("%1 is not a kind of finding. They are %2.").arg(quoted(kind), ids.join(", ")),
                 "ignoreFindings");
    }
}

void noticeFindings(const Workspace& workspace, History& history, const Definition& definition, Load& load,
                    const std::vector<FileSigns>& signs, const Job& job) {
    if (definition.guards.onFinding() == OnFinding::Ignore)
        return;
    for (size_t index = 0; index < load.files.size(); ++index) {
        // Rows that a person has mended are no sample of what the supplier sends.
        if (!load.files[index].kind.isWhole)
            continue;
        const std::vector<Measures> past = recentMeasures(workspace, history, load, index, job);
        StagedReader staged(stagedFileOf(workspace, load, index), StagedReader::View::Shown);
        const Sample changed(staged, ChangeKind::Changed, job);
        const Sample added(staged, ChangeKind::Added, job);
        const MeasuredFile file{load.files[index], signs[index], changed, added, past};
        const Measures now = measure(file);
        load.files[index].measures = now.toStored();

        Inquiry inquiry{file, workspace, history, job, load, index, definition.files[index], now};
        judge(inquiry);
        std::ranges::copy_if(inquiry.found, std::back_inserter(load.findings), [&](const LoadFinding& finding) {
            return !definition.guards.ignores(finding.kind, finding.columns);
        });
    }
}

std::function<bool(const ChangedRow&)> rowsOfFinding(const LoadFinding& finding, const QStringList& columns) {
    if (!finding.lines.isEmpty()) {
        return [lines = QSet(finding.lines.begin(), finding.lines.end())](const ChangedRow& row) {
            return lines.contains(row.line);
        };
    }
    std::vector<size_t> indexes;
    for (const QString& name : finding.columns) {
        if (columns.contains(name))
            indexes.push_back(size_t(columns.indexOf(name)));
    }
    const auto value = finding.value ? std::optional(finding.value->toStdString()) : std::nullopt;
    const bool isAdded = finding.rowsAre == ChangeKind::Added;
    return [indexes, value, isAdded, shape = findShape(finding.shape)](const ChangedRow& row) {
        return indexes.empty() || std::ranges::any_of(indexes, [&](size_t column) {
                   const Value before = isAdded ? Value() : row.before[column];
                   const Value& after = row.after[column];
                   return (isAdded || before != after) && (shape == nullptr || shape->fits({before, after})) &&
                          (!value || after.toText() == *value);
               });
    };
}

} // namespace studio
