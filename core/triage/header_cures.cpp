// Finds the new name of a header that vanished, by the values under it.
#include "core/base/text.h"
#include "core/edit/column_edits.h"
#include "core/edit/inheritance.h"
#include "core/history/source_files.h"
#include "core/prepare/converted_file.h"
#include "core/read/source_file.h"
#include "core/run/check.h"
#include "core/target/connection.h"
#include "core/transform/row_pipeline.h"
#include "core/triage/cures.h"

#include <unordered_set>

namespace studio {
namespace {

constexpr size_t sampledRecords = 2000;
constexpr double leastShareKnown = 0.6;

using ValueHashes = std::unordered_set<uint64_t>;

// The share of the field's distinct values that the column holds.
double shareKnown(const std::vector<Record>& records, size_t field, const Column& column, const ValueRules& rules,
                  const ValueHashes& known) {
    ValueConverter converter(column, rules);
    Arena arena;
    ValueHashes seen;
    for (const Record& record : records) {
        const Field cleaned = converter.cleaned(record.field(field));
        Value value;
        if (!cleaned.text().empty())
            seen.insert(hashOf(converter.convert(cleaned, value, arena) == Misfit::None ? value.toText()
                                                                                        : std::string(cleaned.text()))
                            .low);
    }
    const auto count = std::ranges::count_if(seen, [&](uint64_t hash) { return known.contains(hash); });
    return double(count) / double(std::max<size_t>(1, seen.size()));
}

void addHeaderCures(const Workspace& workspace, const Definition& definition, const FilePlan& plan, const QString& path,
                    const Job& job, std::vector<Cure>& cures) {
    const WrittenImport written(Inheritance(definition.subPlan).spelledOut(definition.json));
    const ConvertedFile file(workspace, written.file(int(plan.entry)).json(), path, job);
    const SourceFile source = openSourceFile({.path = file.path(), .format = plan.format, .job = job});
    const QStringList headers = source.reader->headers();
    std::map<size_t, ValueHashes> missing;
    std::vector<bool> isMapped(size_t(headers.size()));
    for (size_t index = 0; index < plan.columns.size(); ++index) {
        const Column& column = plan.columns[index];
        if (const qsizetype field = column.isRead() ? findField(column.from, headers) : -1; field >= 0)
            isMapped[size_t(field)] = true;
        else if (column.isRead() && !column.reference && !column.from.headers.isEmpty())
            missing[index];
    }
    if (missing.empty())
        return;
    const auto stager = Connection(workspace, definition.connection).open(job);
    stager->openTable(TableShape::of(plan))->scanWholeRows([&](Values row) {
        for (auto& [column, known] : missing)
            known.insert(hashOf(row[column].toText()).low);
    });
    std::vector<Record> records;
    while (const auto record = records.size() < sampledRecords ? source.reader->read() : std::nullopt)
        records.push_back(*record);

    for (const auto& [index, known] : missing) {
        const Column& column = plan.columns[index];
        for (size_t field = 0; field < isMapped.size(); ++field) {
            if (isMapped[field] ||
                shareKnown(records, field, column, valueRulesOf(plan.format, realDigits), known) < leastShareKnown)
                continue;
            // The old name stays, since suppliers change their minds.
            const QString& header = headers[qsizetype(field)];
            cures.push_back(
                cureByEdit(Text::tr("Map %1 to %2").arg(quoted(header), column.name), workspace, definition,
                           setSourceHeaders({int(plan.entry), int(index)}, column.from.headers + QStringList{header})));
        }
    }
}

} // namespace

std::vector<Cure> headerCuresFor(const Workspace& workspace, const Load& load, const Job& job) {
    const Definition definition = checkImport(workspace, load.importName);
    std::vector<Cure> cures;
    for (const FilePlan& plan : definition.files) {
        if (load.findSource(plan) != nullptr && std::ranges::count(load.files, plan.table, &LoadFile::table) > 0)
            addHeaderCures(workspace, definition, plan, readablePathOf(workspace, load, load.sourceOf(plan)), job,
                           cures);
    }
    return cures;
}

} // namespace studio
