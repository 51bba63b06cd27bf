#include "core/run/shared_tables.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/check.h"

namespace studio {
namespace {

bool collide(const FilePlan& one, const FilePlan& other) {
    return one.table.compare(other.table, Qt::CaseInsensitive) == 0 && (one.scope.isEmpty() || other.scope.isEmpty()) &&
           (one.mode != Mode::Append || other.mode != Mode::Append);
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

} // namespace studio
