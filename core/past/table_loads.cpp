#include "core/past/table_loads.h"

#include "core/run/check.h"

namespace studio {

namespace {

void failUnlessItHasAPast(const Load& load) {
    if (load.status == LoadStatus::Undone)
        fail(ErrorKind::Usage, {},
             Text::tr("Load %1 was undone, so the table's past leaves it out. Choose an applied load.").arg(load.id));
    if (load.status != LoadStatus::Applied)
        fail(ErrorKind::Usage, {},
             Text::tr("Load %1 was not applied, so it left the table as it was. Choose an applied load.").arg(load.id));
}

// A workspace that was moved reaches its own database by another path.
bool shareADatabase(const Load& one, const Load& other) {
    return one.connectionIdentity == other.connectionIdentity ||
           (one.connection == other.connection && one.databaseInstance == other.databaseInstance);
}

bool haveOneOwnToken(const QString& one, const QString& other) {
    return one.section('/', 0, 0) == other.section('/', 0, 0);
}

} // namespace

int TableLoad::columnIndex(const QString& name) const {
    const auto found = std::ranges::find_if(
        shape.columns, [&](const TableColumn& column) { return column.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == shape.columns.end() ? -1 : int(found - shape.columns.begin());
}

// Under two scopes, one key may name two rows.
bool TableLoad::findsRowsAs(const TableLoad& other) const {
    const auto isKeyThere = [&](int column) {
        const TableColumn& own = shape.columns[size_t(column)];
        const int there = other.columnIndex(own.name);
        return there >= 0 && other.shape.isKey(size_t(there)) && other.shape.columns[size_t(there)].type == own.type;
    };
    return file().policy().isKeyed() && other.file().policy().isKeyed() && shape.scope == other.shape.scope &&
           shape.key.size() == other.shape.key.size() && std::ranges::all_of(shape.key, isKeyThere);
}

TableLoads::TableLoads(History& history, const Load& load, size_t fileIndex) {
    failUnlessItHasAPast(load);
    if (fileIndex >= load.files.size())
        fail(ErrorKind::Usage, {}, Text::tr("Load %1 wrote no table.").arg(load.id));
    const auto isOfTable = [&](const LoadFile& file) {
        return file.tableIdentity == load.files[fileIndex].tableIdentity;
    };
    const auto isElsewhere = [&](const Load& other) {
        return !shareADatabase(load, other) || std::ranges::none_of(other.files, isOfTable);
    };
    m_isUnsettled = std::ranges::any_of(history.select({.isUnsettled = true}),
                                        [&](const Load& other) { return other.pending && !isElsewhere(other); });
    std::vector<Load> loads = history.select({.statuses = {LoadStatus::Applied, LoadStatus::Undone}});
    std::erase_if(loads, isElsewhere);
    std::ranges::sort(loads, {}, [](const Load& one) { return std::pair(one.applied, one.id); });

    std::map<QString, Definition> definitions;
    bool hasGap = false;
    for (const Load& one : loads) {
        for (size_t index = 0; index < one.files.size(); ++index) {
            const LoadFile& file = one.files[index];
            if (!isOfTable(file))
                continue;
            // The first load of a part finds no token, unless an earlier one has been removed.
            hasGap = hasGap || (!m_latest.contains(file.constants) && !haveOneOwnToken({}, file.token));
            std::optional<LoadFile>& latest = m_latest[file.constants];
            hasGap = hasGap || (latest && !haveOneOwnToken(latest->nextToken, file.token));
            if (one.status == LoadStatus::Undone) {
                m_undone.emplace_back(m_applied.size(), one.id);
                latest.reset();
                continue;
            }
            latest = file;
            if (!definitions.contains(one.definitionHash))
                definitions[one.definitionHash] = definitionOfSnapshot(history.definition(one.definitionHash));
            const FilePlan& plan = definitions[one.definitionHash].files.at(index);
            m_applied.push_back({one, index, plan, TableShape::of(plan), std::exchange(hasGap, false)});
        }
    }
}

size_t TableLoads::countUntil(const Load& load) const {
    failUnlessItHasAPast(load);
    for (size_t count = m_applied.size(); count > 0; --count) {
        if (m_applied[count - 1].load.id == load.id)
            return count;
    }
    fail(ErrorKind::Usage, {}, Text::tr("Load %1 did not write this table.").arg(load.id));
}

QStringList TableLoads::undoneAfter(size_t count, size_t end) const {
    QStringList numbers;
    for (const auto& [place, load] : m_undone) {
        if (place >= count && place < end)
            numbers << QString::number(load);
    }
    return numbers;
}

bool TableLoads::explainsToken(const std::function<QString(const LoadFile&)>& tokenNow) const {
    return std::ranges::all_of(m_latest, [&](const std::optional<LoadFile>& file) {
        return !file || haveOneOwnToken(file->nextToken, tokenNow(*file));
    });
}

} // namespace studio
