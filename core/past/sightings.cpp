#include "core/past/sightings.h"

#include "core/history/changes.h"

#include <numeric>

namespace studio {

namespace {

constexpr size_t presentMoment = size_t(1) << 40;
constexpr size_t momentBytes = 8;
// For a column that a load did not map, or left to the table's default. No applied row has a value of this kind.
const Value unseenValue = Value::ofUnresolved({});

std::vector<Value> valuesOfSighting(std::string_view row) {
    std::vector<Value> values;
    decodeRow(row, values);
    return values;
}

// A column may have changed its type in between.
bool areSeenAlike(const Value& one, const Value& other) {
    return one == other || one.isUnresolved() || other.isUnresolved() ||
           (one.kind != other.kind && !one.isNull() && !other.isNull() && one.toText() == other.toText());
}

} // namespace

Sightings::Sightings(TableShape shape, const QString& spillFolder, Job job)
    : m_shape(std::move(shape)), m_job(std::move(job)), m_sorter(spillFolder) {}

Sightings::Row Sightings::inShape(Values row, const std::vector<int>& places) const {
    Row shaped;
    shaped.reserve(m_shape.columns.size());
    for (size_t column = 0; !row.empty() && column < places.size(); ++column)
        shaped.push_back(size_t(places[column]) < row.size() ? row[size_t(places[column])] : unseenValue);
    return shaped;
}

void Sightings::add(size_t moment, Values keyRow, Values row) {
    m_job.stopIfCancelled();
    m_key.clear();
    m_row.clear();
    if (!m_shape.key.empty())
        encodeKey(keyRow, m_shape.key, m_key);
    else if (row.empty())
        return;
    else
        std::ranges::for_each(row, [this](const Value& value) { encodeKeyPart(value, m_key); });
    m_key.putFixed(moment);
    encodeRow(row, m_row);
    m_sorter.add(m_key.view(), m_row.view());
}

void Sightings::addLoad(const Workspace& workspace, const TableLoad& load, size_t index) {
    Changes changes(workspace, load.load, load.fileIndex, StagedReader::View::Stored);
    std::vector<int> places;
    std::vector<size_t> defaulted;
    for (const TableColumn& column : m_shape.columns) {
        const int place = load.columnIndex(column.name);
        if (size_t(place) < load.plan.columns.size() && load.plan.columns[size_t(place)].takesTableDefault)
            defaulted.push_back(places.size());
        places.push_back(place);
    }
    // A deleted row also has the columns that its load did not map.
    std::vector<int> wholePlaces = places;
    const QStringList& others = changes.layout().otherColumns;
    for (size_t column = 0; column < places.size(); ++column) {
        if (const qsizetype other = others.indexOf(m_shape.columns[column].name); places[column] < 0 && other >= 0)
            wholePlaces[column] = int(changes.layout().columns.size() + other);
    }
    for (const ChangeKind kind : allChangeKinds) {
        changes.visit(kind, [&](const ChangedRow& change) {
            const Row before = inShape(change.before, wholePlaces);
            Row after = inShape(change.after, places);
            for (const size_t column : defaulted) {
                if (before.empty() && after[column].isNull())
                    after[column] = unseenValue;
            }
            const Row& named = before.empty() ? after : before;
            add(2 * index, named, before);
            add((2 * index) + 1, named, after);
        });
    }
}

void Sightings::addTable(TargetTable& table) {
    std::vector<int> columns(m_shape.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    table.scanColumns(columns, [this](Values row) { add(presentMoment, row, row); });
}

void Sightings::visitKeys(const std::function<void(std::string_view, const std::vector<Seen>&)>& visit) {
    m_sorter.finish();
    SortedCursor cursor({&m_sorter});
    std::string key;
    std::vector<Seen> seen;
    while (cursor.next()) {
        m_job.stopIfCancelled();
        const std::string_view next = cursor.key().substr(0, cursor.key().size() - momentBytes);
        if (next != key && !seen.empty()) {
            visit(key, seen);
            seen.clear();
        }
        key = next;
        // Two sightings at one moment are enough to tell that a key is repeated.
        const size_t moment = ByteReader(cursor.key().substr(next.size())).fixed();
        if (seen.size() < 2 || seen[seen.size() - 2].moment != moment)
            seen.push_back({moment, std::string(cursor.payload())});
    }
    if (!seen.empty())
        visit(key, seen);
}

// A row that a load left counts once, and one that it took away counts against that.
void Sightings::visitCounts(const std::function<bool(size_t)>& counts,
                            const std::function<void(std::string_view, std::string_view, qint64)>& visit) {
    m_sorter.finish();
    SortedCursor cursor({&m_sorter});
    std::string key;
    std::string row;
    qint64 count = 0;
    while (cursor.next()) {
        m_job.stopIfCancelled();
        const std::string_view next = cursor.key().substr(0, cursor.key().size() - momentBytes);
        if (next != key) {
            visit(key, row, std::exchange(count, 0));
            key = next;
            row = cursor.payload();
        }
        if (const size_t moment = ByteReader(cursor.key().substr(next.size())).fixed(); counts(moment))
            count += moment % 2 == 1 ? 1 : -1;
    }
    visit(key, row, count);
}

// Each value comes from the nearest sighting that has it, looking back first, for as long as the row existed.
std::string Sightings::rowAt(std::span<const Seen> seen, size_t moment) const {
    const auto first = seen.begin();
    const auto later = std::ranges::upper_bound(seen, moment, {}, &Seen::moment);
    if ((later > first ? later - 1 : later)->row.empty())
        return {};
    Row row(m_shape.columns.size(), unseenValue);
    const auto take = [&](const Seen& one) {
        const Row values = valuesOfSighting(one.row);
        for (size_t column = 0; column < values.size(); ++column)
            row[column] = row[column].isUnresolved() ? values[column] : row[column];
        return !values.empty() && std::ranges::any_of(row, &Value::isUnresolved);
    };
    for (auto one = later; one > first && take(*(one - 1));)
        --one;
    for (auto one = later; one < seen.end() && take(*one);)
        ++one;
    std::ranges::replace_if(row, &Value::isUnresolved, Value());
    ByteWriter bytes;
    encodeRow(row, bytes);
    return std::string(bytes.view());
}

// Whatever a load leaves must be what is seen next.
bool Sightings::wasEdited(std::span<const Seen> seen) {
    for (size_t left = 1; left + 1 < seen.size(); left += 2) {
        const std::string& found = seen[left + 1].row;
        if (seen[left].row != found &&
            !std::ranges::equal(valuesOfSighting(seen[left].row), valuesOfSighting(found), areSeenAlike))
            return true;
    }
    return false;
}

Sightings::Doubts Sightings::visitRowsAt(size_t moment, bool isFromCreation, const Visit& visit) {
    Doubts doubts;
    if (m_shape.key.empty()) {
        visitCounts([&](size_t seen) { return seen > moment; },
                    [&](std::string_view key, std::string_view row, qint64 gained) {
                        doubts.edited += std::max<qint64>(gained, 0);
                        for (; gained < 0; ++gained)
                            visit(key, {}, row);
                    });
        return doubts;
    }
    visitKeys([&](std::string_view key, std::vector<Seen> seen) {
        if (std::ranges::adjacent_find(seen, {}, &Seen::moment) != seen.end())
            doubts.hasRepeatedKeys = true;
        if (seen.back().moment != presentMoment)
            seen.push_back({presentMoment, {}});
        if (isFromCreation && !seen.front().row.empty()) {
            ++doubts.edited;
            if (seen.front().moment > moment)
                return;
        } else {
            doubts.edited += wasEdited(seen) ? 1 : 0;
            doubts.neverWritten += seen.size() == 1 ? 1 : 0;
        }
        if (const std::string row = rowAt(seen, moment); !row.empty())
            visit(key, {}, row);
    });
    return doubts;
}

Sightings::Doubts Sightings::visitDifferences(size_t earlier, size_t later, const Visit& visit) {
    Doubts doubts;
    if (m_shape.key.empty()) {
        visitCounts([&](size_t seen) { return seen > earlier && seen <= later; },
                    [&](std::string_view key, std::string_view row, qint64 gained) {
                        for (qint64 left = std::abs(gained); left > 0; --left)
                            gained > 0 ? visit(key, {}, row) : visit(key, row, {});
                    });
        return doubts;
    }
    visitKeys([&](std::string_view key, const std::vector<Seen>& seen) {
        if (seen.front().moment > later)
            return;
        const auto end = std::ranges::upper_bound(seen, later, {}, &Seen::moment);
        doubts.edited += wasEdited({seen.begin(), end}) ? 1 : 0;
        const std::string before = rowAt(seen, earlier);
        if (const std::string after = rowAt(seen, later); before != after)
            visit(key, before, after);
    });
    return doubts;
}

} // namespace studio
