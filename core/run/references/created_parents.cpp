#include "core/run/references/created_parents.h"

#include "core/diff/staged_file.h"
#include "core/history/load_folder.h"
#include "core/run/shared_tables.h"
#include "core/transform/parents.h"

namespace studio {

namespace {

// A reference needs no foreign key, so those of this database's imports count too.
std::vector<ForeignKey> referencesTo(const RunContext& context, Stager& stager, const QString& parent,
                                     const TableDescription& described) {
    std::vector<FilePlan> files = context.definition.files;
    for (const Definition& other : otherImportsOfDatabase(context))
        files.insert(files.end(), other.files.begin(), other.files.end());
    std::vector<ForeignKey> keys;
    for (const FilePlan& file : files) {
        for (const Column& column : file.columns) {
            if (!column.reference || !isSameTable(stager, column.reference->table, parent))
                continue;
            const auto child = stager.describeTable(file.table);
            if (child && child->find(column.name) != nullptr && described.find(column.reference->take) != nullptr)
                keys.push_back({.columns = {child->find(column.name)->name},
                                .parentColumns = {described.find(column.reference->take)->name},
                                .sqlTable = child->sqlName});
        }
    }
    return keys;
}

} // namespace

void removeUnusedParents(const RunContext& context, Stager& stager, const Column& column,
                         std::set<std::string> values) {
    const Reference& reference = *column.reference;
    const auto described = values.empty() ? std::nullopt : stager.describeTable(reference.table);
    const DescribedColumn* take = described ? described->find(reference.take) : nullptr;
    if (take == nullptr)
        return;
    const auto table =
        stager.openTable({.table = reference.table, .columns = {{take->name, take->type.value_or(column.type)}}});
    std::vector<ForeignKey> keys = table->referringKeys();
    std::ranges::move(referencesTo(context, stager, reference.table, *described), std::back_inserter(keys));
    const auto quote = [&](const QString& name) { return quoteName(name, stager.dialect()); };
    for (const ForeignKey& key : keys) {
        if (!key.isReadable)
            return;
        QStringList own;
        QStringList theirs;
        for (qsizetype part = 0; part < key.columns.size(); ++part) {
            own << "p." + quote(key.parentColumns[part]);
            theirs << "c." + quote(key.columns[part]);
        }
        const auto used =
            stager.query("SELECT p." + quote(take->name) + " FROM " + described->sqlName + " p WHERE (" +
                         own.join(", ") + ") IN (SELECT " + theirs.join(", ") + " FROM " + key.sqlTable + " c)");
        for (std::vector<Value> row; used->next(row);)
            values.erase(row.front().toText());
    }
    table->pickRows(Picked::AreDeleted, [&](Values row) { return values.contains(row.front().toText()); });
}

void removeCreatedParents(const RunContext& context, Stager& stager, const Load& load, size_t fileIndex) {
    StagedReader staged(stagedFileOf(context.workspace, load, fileIndex));
    const std::vector<int> columns = staged.layout().references;
    if (columns.empty())
        return;
    std::vector<std::set<std::string>> created(columns.size());
    std::vector<Label> labels;
    std::vector<Value> row;
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed}) {
        staged.read(kind, [&](std::span<const Change> changes) {
            for (const Change& change : changes) {
                Label::decodeAll(change.labels, labels);
                row.clear();
                decodeRow(change.after, row);
                for (size_t index = 0; index < labels.size(); ++index) {
                    if (labels[index].createsParent)
                        created[index].insert(row[size_t(columns[index])].toText());
                }
            }
        });
    }
    for (size_t index = 0; index < columns.size(); ++index)
        removeUnusedParents(context, stager, context.definition.files[fileIndex].columns[size_t(columns[index])],
                            std::move(created[index]));
}

} // namespace studio
