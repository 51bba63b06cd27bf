#include "core/run/apply/versions.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/diff/spill_sorter.h"
#include "core/history/load_folder.h"
#include "core/run/apply/next_generation.h"

#include <numeric>

namespace studio {

namespace {

// A key that is asked about with this line gets no new version while the table has its row.
constexpr qint64 onlyIfGone = -1;

std::string keyOfVersion(const TableShape& shape, Values row) {
    ByteWriter key;
    encodeKey(row, shape.key, key);
    return std::string(key.view());
}

} // namespace

Versions::Versions(const RunContext& context, const Load& load, size_t fileIndex, TargetTable& rows,
                   TargetTable& versions, bool isNew)
    : m_context(context), m_load(load), m_index(fileIndex), m_plan(context.definition.files[fileIndex]),
      m_shape(TableShape::ofVersions(m_plan)), m_rows(rows), m_versions(versions), m_isEmpty(isNew),
      m_time(markOf(load.started)), m_timeBefore(markOf(load.started.addSecs(-1))),
      m_rowFinder(rows, false, context.spillFolder(),
                  [this](const Change& asked, const StoredRow& row) { lookUpVersion(asked, row); }),
      m_versionFinder(versions, false, context.spillFolder(),
                      [this](const Change& asked, const StoredRow& row) { compare(asked, row); }),
      m_writes([this](std::span<const Change> changes) { write(changes); }) {}

void Versions::catchUp() {
    const std::vector<int>& tracked = m_plan.history->columns;
    // What the table's own editors own makes no version by itself.
    const QList<Owner> owners = m_plan.policy().owners();
    ByteWriter bytes;
    const auto hashOfOwned = [&](Values row) {
        bytes.clear();
        for (size_t column = 0; column < tracked.size(); ++column) {
            if (owners.value(tracked[column], Owner::File) != Owner::Table)
                encodeRow(row.subspan(column, 1), bytes);
        }
        return hashOf(bytes.view()).low;
    };
    std::vector<int> own(tracked.size());
    std::iota(own.begin(), own.end(), 0);
    std::unordered_map<uint64_t, uint64_t> current;
    m_versions.scanColumns(own,
                           [&](Values row) { current[hashOf(keyOfVersion(m_shape, row)).low] = hashOfOwned(row); });

    // One that the load is about to end needs no successor of no length.
    std::unordered_set<uint64_t> written;
    for (const ChangeKind kind : {ChangeKind::Changed, ChangeKind::Deleted})
        visitKeys(kind, [&](const Change& change) { written.insert(hashOf(change.key).low); });

    SpillSorter keys(m_context.spillFolder());
    m_rows.scanColumns(tracked, [&](Values row) {
        const std::string key = keyOfVersion(m_shape, row);
        if (const auto version = current.extract(hashOf(key).low);
            !version || (version.mapped() != hashOfOwned(row) && !written.contains(version.key())))
            keys.add(key, {});
    });
    // The rest are gone, or lie outside the scope.
    if (!current.empty()) {
        m_versions.scanColumns(own, [&](Values row) {
            if (const std::string key = keyOfVersion(m_shape, row); current.erase(hashOf(key).low) > 0)
                keys.add(key, "unseen");
        });
    }
    keys.finish();
    bool hasAny = false;
    for (SortedCursor sorted({&keys}); sorted.next(); hasAny = true)
        m_rowFinder.ask({.key = sorted.key(), .line = sorted.payload().empty() ? 0 : onlyIfGone});
    if (hasAny)
        flush();
}

void Versions::record() {
    m_author = m_load.id;
    for (const ChangeKind kind : allChangeKinds)
        visitKeys(kind, [this](const Change& change) { m_rowFinder.ask({.key = change.key}); });
    flush();
}

void Versions::flush() {
    m_rowFinder.flush();
    m_versionFinder.flush();
    m_writes.flush();
    m_versions.finishWrites();
    m_isEmpty = false;
}

void Versions::visitKeys(ChangeKind kind, const std::function<void(const Change&)>& visit) const {
    StagedReader staged(stagedFileOf(m_context.workspace, m_load, m_index));
    if (kind != ChangeKind::Deleted || m_load.files[m_index].deletes)
        visitChanges(staged, kind, m_context.job, visit);
}

// A version has what the table has, since a default or a trigger may have had a say.
void Versions::lookUpVersion(const Change& asked, const StoredRow& row) {
    m_values.clear();
    decodeRow(row.values, m_values);
    m_tracked.clear();
    if (!m_values.empty() && (m_plan.markDeleted.isEmpty() || m_values.back().isNull())) {
        if (asked.line == onlyIfGone)
            return;
        for (const int column : m_plan.history->columns)
            encodeRow({&m_values[size_t(column)], 1}, m_tracked);
    }
    const Change wanted{.key = asked.key, .after = m_tracked.view()};
    if (m_isEmpty)
        compare(wanted, {});
    else
        m_versionFinder.ask(wanted);
}

void Versions::compare(const Change& asked, const StoredRow& current) {
    if (asked.after.empty() ? current.values.empty() : current.values.starts_with(asked.after))
        return;
    m_closed.clear();
    m_opened.clear();
    if (!current.values.empty()) {
        // Its last byte is the NULL of valid_to.
        m_closed.putRaw(current.values.substr(0, current.values.size() - 1));
        encodeRow(std::array{Value::ofText(m_time)}, m_closed);
    }
    if (!asked.after.empty()) {
        m_opened.putRaw(asked.after);
        // A row from before the history was there before the load, which may end its version at once.
        const std::string& start = m_author == 0 && current.values.empty() ? m_timeBefore : m_time;
        encodeRow(std::array{Value::ofText(start), Value::ofInteger(m_author), Value()}, m_opened);
    }
    m_writes.add({.before = m_closed.view(), .after = m_opened.view()});
}

void Versions::write(std::span<const Change> changes) {
    m_context.job.advance(Text::tr("Writing the history table"), 0, 0);
    std::vector<Value> closed;
    std::vector<Value> opened;
    for (const Change& change : changes) {
        decodeRow(change.before, closed);
        decodeRow(change.after, opened);
    }
    write(Write::Update, closed);
    write(Write::Insert, opened);
}

void Versions::write(Write write, Values cells) {
    const std::vector<Refusal> refusals = cells.empty() ? std::vector<Refusal>() : m_versions.write(write, cells);
    if (!refusals.empty())
        fail(ErrorKind::Environment, m_plan.history->place,
             Text::tr("%1 refuses a version of the key %2: %3")
                 .arg(quoted(m_shape.table),
                      quoted(
                          keyTexts(keyOfVersion(m_shape, cells.subspan(refusals.front().row * m_shape.columns.size())))
                              .join(", ")),
                      refusals.front().reason),
             "history");
}

void Versions::takeBack(Stager& stager) {
    const size_t loadColumn = m_shape.columns.size() - 2;
    // For each key that must get its version back, the rank of the latest that ended at the load's time.
    std::unordered_map<std::string, std::pair<std::string, qint64>> latest;
    ChangeBatch deletes([this](std::span<const Change> changes) {
        std::vector<Value> cells;
        for (const Change& change : changes)
            decodeRow(change.before, cells);
        write(Write::Delete, cells);
    });
    for (const ChangeKind kind : allChangeKinds) {
        RowFinder finder(m_versions, false, m_context.spillFolder(),
                         [&](const Change& asked, const StoredRow& current) {
                             m_values.clear();
                             decodeRow(current.values, m_values);
                             const bool isOwn = !m_values.empty() && m_values[loadColumn].integer == m_load.id &&
                                                m_values[loadColumn - 1].text == m_time;
                             if (isOwn)
                                 deletes.add({.before = current.values});
                             if (kind == ChangeKind::Changed ? isOwn : kind == ChangeKind::Deleted && m_values.empty())
                                 latest.try_emplace(std::string(asked.key), std::string(), -1);
                         });
        visitKeys(kind, [&](const Change& change) { finder.ask({.key = change.key}); });
        finder.flush();
    }
    deletes.flush();
    if (latest.empty())
        return;

    // Loads within one second end their versions at the same time.
    TableShape ended = m_shape;
    ended.markedAt = m_time;
    const auto table = stager.openTable(ended);
    const auto rankOf = [&](Values row) {
        return std::pair(row[loadColumn - 1].toText(), qint64(row[loadColumn].integer));
    };
    table->scanWholeRows([&](Values row) {
        if (const auto key = latest.find(keyOfVersion(m_shape, row)); key != latest.end())
            key->second = std::max(key->second, rankOf(row));
    });
    table->pickRows(Picked::LoseTheirMark, [&](Values row) {
        const auto key = latest.find(keyOfVersion(m_shape, row));
        const bool isIt = key != latest.end() && key->second == rankOf(row);
        if (isIt)
            latest.erase(key);
        return isIt;
    });
}

} // namespace studio
