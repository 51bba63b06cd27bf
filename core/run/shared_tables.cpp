#include "core/run/shared_tables.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/check.h"

namespace studio {
namespace {

bool collide(const FilePlan& one, const FilePlan& other) {
    return one.table.compare(other.table, Qt::CaseInsensitive) == 0 && (one.scope.isEmpty() || other.scope.isEmpty()) &&
           !(one.policy().appliesAFileOnce() && other.policy().appliesAFileOnce());
}

// An import whose file is half saved still has the rows that it last loaded.
Result<Definition> lastValidDefinition(const RunContext& context, const QString& name) {
    Result<Definition> current = attempt([&] { return skimImport(context.workspace, name); });
    return current ? current : attempt([&] { return definitionOfSnapshot(context.history.lastDefinition(name)); });
}

// There are many ways to spell a table's name.
bool isSameTable(Stager& stager, const QString& one, const QString& other) {
    const auto identityOf = [&](const QString& table) { return stager.openTable({.table = table})->identity(); };
    const auto sqlNameOf = [&](const QString& table) {
        return stager.describeTable(table).value_or(TableDescription()).sqlName.toLower();
    };
    return one == other || (sqlNameOf(one) == sqlNameOf(other) && identityOf(one) == identityOf(other));
}

} // namespace

QStringList sharedTableWarnings(const Workspace& workspace, const Definition& definition) {
    QStringList warnings;
    for (const QString& name : workspace.importNames()) {
        const Result<Definition> other = attempt([&] { return skimImport(workspace, name); });
        if (name == definition.name || !other || other->connection != definition.connection)
            continue;
        for (const FilePlan& file : definition.files) {
            if (std::ranges::any_of(other->files, [&](const FilePlan& its) { return collide(file, its); }))
                warnings
                    << Text::tr(
                           "The import %1 loads the table %2 too, so each would overwrite or delete the other's rows. "
                           "Choose another table, or give both a scope.")
                           .arg(quoted(name), quoted(file.table));
        }
    }
    return warnings;
}

std::vector<TableKeeper> otherKeepersOf(const RunContext& context, Stager& stager, const FilePlan& file) {
    std::vector<TableKeeper> keepers;
    for (const QString& name : context.workspace.importNames()) {
        const Result<Definition> other = lastValidDefinition(context, name);
        if (name == context.definition.name || !other ||
            attempt([&] { return Connection(context.workspace, other->connection).identity(); }) !=
                context.connection.identity())
            continue;
        for (const FilePlan& its : other->files) {
            if (its.policy().isWholeTruth() && isSameTable(stager, file.table, its.table))
                keepers.push_back({name, its.scope});
        }
    }
    return keepers;
}

} // namespace studio
