#include "core/run/shared_tables.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/check.h"
#include "core/run/commit/tokens.h"

namespace studio {
namespace {

// What two imports would do to each other's rows; empty if nothing.
QString collisionOf(const FilePlan& one, const FilePlan& other) {
    const auto isNarrowed = [](const FilePlan& file) { return !file.scope.isEmpty() || file.restated; };
    if (one.table.compare(other.table, Qt::CaseInsensitive) != 0 || (isNarrowed(one) && isNarrowed(other)) ||
        areDisjoint(constantsOf(one), constantsOf(other)) ||
        (one.policy().appliesAFileOnce() && other.policy().appliesAFileOnce()))
        return {};
    const auto overwrites = [](const FilePlan& file, int column) {
        return column >= 0 && file.policy().isKeyed() && std::ranges::count(file.key, column) == 0 &&
               file.columns[size_t(column)].onUpdate != OnUpdate::Keep;
    };
    const bool sharesAColumn = std::ranges::any_of(one.columns, [&](const Column& column) {
        return overwrites(one, one.columnIndex(column.name)) && overwrites(other, other.columnIndex(column.name));
    });
    const auto deletesRowsOf = [](const FilePlan& file, const FilePlan& adder) {
        return file.policy().replaces() || (file.policy().mirrors() && adder.policy().addsRows());
    };
    const bool deletes = deletesRowsOf(one, other) || deletesRowsOf(other, one);
    if (sharesAColumn)
        return deletes
                   ? Text::tr(
                         "The import %1 loads the table %2 too, so each would overwrite or delete the other's rows. "
                         "Choose another table, or give both a scope.")
                   : Text::tr("The import %1 loads the table %2 too, so each would overwrite the other's values for a "
                              "key that both have.");
    return deletes ? Text::tr("The import %1 loads the table %2 too, so a row that only one file has may be deleted. "
                              "Give one of "
                              "them the mode update, or both a scope.")
                   : QString();
}

enum class Apartness { None, ByScope, ByConstant };

Apartness apartnessOf(const FilePlan& file, const FilePlan& other) {
    if (areDisjoint(constantsOf(file), constantsOf(other)))
        return Apartness::ByConstant;
    return file.scope.isEmpty() && !file.restated ? Apartness::None : Apartness::ByScope;
}

bool exposesRowsOf(const FilePlan& other, const Definition& wanted, const Definition* today) {
    const int index = wanted.indexOfTable(other.table);
    if (index < 0)
        return false;
    const int earlier = today != nullptr ? today->indexOfTable(other.table) : -1;
    const Apartness needed = earlier >= 0                   ? apartnessOf(today->files[size_t(earlier)], other)
                             : other.keyConstants().empty() ? Apartness::None
                                                            : Apartness::ByConstant;
    return apartnessOf(wanted.files[size_t(index)], other) < needed;
}

// Its constants become SQL through the table, which knows its columns' real names.
QString scopeSqlOf(Stager& stager, const FilePlan& file) {
    TableShape shape = TableShape::of(file).narrowedTo(file.keyConstants());
    shape.key.clear();
    QStringList conditions{stager.openTable(shape)->scopeSql(),
                           file.scope.isEmpty() ? QString() : TableShape::of(file).scopeCondition()};
    conditions.removeAll(QString());
    return conditions.join(" AND ");
}

// An import whose file is half saved still has the rows that it last loaded.
Result<Definition> lastValidDefinition(const RunContext& context, const QString& name) {
    Result<Definition> current = attempt([&] { return skimImport(context.workspace, name); });
    return current ? current : attempt([&] { return definitionOfSnapshot(context.history.lastDefinition(name)); });
}

} // namespace

QStringList sharedTableWarnings(const Workspace& workspace, const Definition& definition) {
    QStringList warnings;
    for (const QString& name : workspace.importNames()) {
        const Result<Definition> other = attempt([&] { return skimImport(workspace, name); });
        if (name == definition.name || !other || other->connection != definition.connection)
            continue;
        for (const FilePlan& file : definition.files) {
            for (const FilePlan& its : other->files) {
                if (const QString warning = attempt([&] { return collisionOf(file, its); }).value_or(QString());
                    !warning.isEmpty())
                    warnings << warning.arg(quoted(name), quoted(file.table));
            }
        }
    }
    return warnings;
}

QStringList importsExposedBy(const Workspace& workspace, const Definition& wanted, const Definition* today) {
    const auto databaseOf = [&](const Definition& one) {
        return attempt([&] { return Connection(workspace, one.connection).identity(); }).value_or(one.connection);
    };
    QStringList names = workspace.importNames();
    names.removeIf([&](const QString& name) {
        const Result<Definition> other = attempt([&] { return skimImport(workspace, name); });
        return name == wanted.name || !other || databaseOf(*other) != databaseOf(wanted) ||
               std::ranges::none_of(other->files, [&](const FilePlan& its) {
                   return attempt([&] { return exposesRowsOf(its, wanted, today); }).value_or(false);
               });
    });
    return names;
}

std::vector<Definition> otherImportsOfDatabase(const RunContext& context) {
    std::vector<Definition> others;
    for (const QString& name : context.workspace.importNames()) {
        Result<Definition> other = lastValidDefinition(context, name);
        if (name != context.definition.name && other &&
            attempt([&] { return Connection(context.workspace, other->connection).identity(); }) ==
                context.connection.identity()) {
            others.push_back(std::move(*other));
            others.back().name = name;
        }
    }
    return others;
}

std::vector<TableKeeper> otherKeepersOf(const RunContext& context, Stager& stager, const FilePlan& file) {
    std::vector<TableKeeper> keepers;
    for (const Definition& other : otherImportsOfDatabase(context)) {
        for (const FilePlan& its : other.files) {
            if (!its.policy().isWholeTruth() || !isSameTable(stager, file.table, its.table))
                continue;
            // An import that cannot run keeps nothing.
            if (const auto scope = attempt([&] { return scopeSqlOf(stager, its); });
                scope && !areDisjoint(constantsOf(file), constantsOf(its)))
                keepers.push_back({other.name, *scope});
            context.job.stopIfCancelled();
        }
    }
    return keepers;
}

bool isSameTable(Stager& stager, const QString& one, const QString& other) {
    const auto identityOf = [&](const QString& table) { return stager.openTable({.table = table})->identity(); };
    const auto sqlNameOf = [&](const QString& table) {
        return stager.describeTable(table).value_or(TableDescription()).sqlName.toLower();
    };
    return one == other || (sqlNameOf(one) == sqlNameOf(other) && identityOf(one) == identityOf(other));
}

} // namespace studio
