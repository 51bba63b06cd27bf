#include "core/query/change_rows.h"

#include "core/findings/findings.h"
#include "core/query/change_export.h"
#include "core/query/shown_export.h"
#include "core/query/shown_places.h"

namespace studio {

ChangeRows::ChangeRows(const std::vector<TableChanges>& tables, ChangeKind kind) : m_kind(kind) {
    m_columns = {{.name = Text::tr("Line"), .type = ColumnType::Integer, .isSearched = false}};
    for (const TableChanges& table : tables) {
        const std::unique_ptr<Changes> changes = table.open();
        const StagedLayout& layout = changes->layout();
        const QStringList names = layout.columns + (kind == ChangeKind::Deleted ? layout.otherColumns : QStringList());
        m_parts.push_back({table, names, m_columns.size(), count(), count() + changes->count(kind)});
        for (const QString& name : names) {
            const auto known = std::ranges::find(table.knownColumns, name, &RowColumn::name);
            m_columns.push_back(known == table.knownColumns.end() ? RowColumn{name} : *known);
        }
    }
    m_columns = withUsualPlaces(*this, count(), {});
}

const ChangeRows::RowsByColumn& ChangeRows::changedRows(const Job& job) const {
    const std::scoped_lock lock(m_mutex);
    if (m_changedRows)
        return *m_changedRows;
    RowsByColumn rowsOf(m_columns.size());
    uint32_t number = 0;
    for (const Part& part : m_kind == ChangeKind::Changed ? std::span(m_parts) : std::span<const Part>()) {
        part.changes.open()->visit(m_kind, [&](const ChangedRow& row) {
            job.stopIfCancelled();
            for (size_t column = 0; column < size_t(part.names.size()); ++column) {
                if (row.before[column] != row.after[column])
                    rowsOf[part.firstColumn + column].push_back(number);
            }
            ++number;
        });
    }
    return m_changedRows.emplace(std::move(rowsOf));
}

std::vector<qint64> ChangeRows::changesPerColumn(const Job& job) const {
    std::vector<qint64> counts;
    for (const std::vector<uint32_t>& rows : changedRows(job))
        counts.push_back(qint64(rows.size()));
    return counts;
}

std::vector<qint64> ChangeRows::rowsOf(const LoadFinding& finding, const Job& job) const {
    std::vector<qint64> numbers;
    for (const Part& part : m_parts) {
        // Lines can name added and changed rows alike.
        const bool hasRows = finding.lines.isEmpty() ? finding.rowsAre == m_kind : m_kind != ChangeKind::Deleted;
        if (part.changes.fileIndex != finding.fileIndex || !hasRows)
            continue;
        const auto isOfFinding = rowsOfFinding(finding, part.names);
        qint64 number = part.firstRow;
        part.changes.open()->visit(m_kind, [&](const ChangedRow& row) {
            job.stopIfCancelled();
            if (isOfFinding(row))
                numbers.push_back(number);
            ++number;
        });
    }
    return numbers;
}

RowNumbers ChangeRows::find(RowQuery& query, const Job& job) const {
    const std::vector<uint32_t>* changed = nullptr;
    if (m_kind == ChangeKind::Changed) {
        if (const auto filter = query.take<ChangedIn>())
            changed = &changedRows(job).at(size_t(filter->column));
    }
    if (const auto ofFinding = query.take<OfFinding>()) {
        std::vector<qint64> rows = rowsOf(ofFinding->finding, job);
        if (changed != nullptr)
            std::erase_if(rows, [&](qint64 row) { return !std::ranges::binary_search(*changed, uint32_t(row)); });
        return RowNumbers(std::move(rows));
    }
    return changed == nullptr ? RowNumbers::upTo(count())
                              : RowNumbers(std::vector<qint64>(changed->begin(), changed->end()));
}

// A staged file is read forwards, so rising numbers take one pass. It skips only a gap that is worth a block.
void ChangeRows::readRising(const RowNumbers& numbers, const std::function<void(const FoundChange&)>& visit,
                            const Job& job) const {
    constexpr qint64 longestGap = 4096;
    for (qint64 next = 0; next < numbers.size();) {
        const auto part = std::ranges::upper_bound(m_parts, numbers[next], {}, &Part::endRow);
        const std::unique_ptr<Changes> changes = part->changes.open();
        const auto isInPart = [&](qint64 index) { return index < numbers.size() && numbers[index] < part->endRow; };
        while (isInPart(next)) {
            qint64 end = next + 1;
            while (isInPart(end) && numbers[end] - numbers[end - 1] <= longestGap)
                ++end;
            qint64 number = numbers[next];
            const auto take = [&](const ChangedRow& row) {
                job.stopIfCancelled();
                for (; next < end && numbers[next] == number; ++next)
                    visit({row, size_t(part - m_parts.begin())});
                ++number;
            };
            changes->visit(m_kind, take, number - part->firstRow, numbers[end - 1] + 1 - number);
            next = end;
        }
    }
}

// Sorted rows lie all over the file. They are fetched in its order, and kept until it is their turn.
void ChangeRows::readScattered(const RowNumbers& numbers, const std::function<void(const FoundChange&)>& visit,
                               const Job& job) const {
    std::vector<qint64> rising = numbers.toList();
    std::ranges::sort(rising);
    ByteWriter kept;
    ByteWriter encoded;
    std::vector<size_t> starts;
    const auto keep = [&](const FoundChange& change) {
        starts.push_back(kept.size());
        kept.putNumber(change.part);
        kept.putNumber(uint64_t(change.row.line));
        kept.putString(change.row.key);
        for (const Values values : {change.row.before, change.row.after}) {
            encoded.clear();
            encodeRow(values, encoded);
            kept.putString(encoded.view());
        }
    };
    readRising(RowNumbers(rising), keep, job);
    std::vector<Value> before;
    std::vector<Value> after;
    for (qint64 index = 0; index < numbers.size(); ++index) {
        ByteReader in(
            kept.view().substr(starts.at(size_t(std::ranges::lower_bound(rising, numbers[index]) - rising.begin()))));
        const size_t part = in.number();
        const auto line = qint64(in.number());
        const std::string_view key = in.string();
        for (std::vector<Value>* values : {&before, &after}) {
            values->clear();
            decodeRow(in.string(), *values);
        }
        visit({{line, key, before, after}, part});
    }
}

void ChangeRows::read(const RowNumbers& numbers, const RowVisitor& visit, const Job& job) const {
    std::vector<Value> values;
    std::vector<Value> replaced;
    const auto show = [&](const FoundChange& change) {
        const Part& part = m_parts[change.part];
        const auto spread = [&](Values own, std::vector<Value>& all) {
            all.assign(m_columns.size(), {});
            std::ranges::copy(own.first(std::min(own.size(), size_t(part.names.size()))),
                              all.begin() + qint64(part.firstColumn));
        };
        spread(m_kind == ChangeKind::Deleted ? change.row.before : change.row.after, values);
        values[lineColumn] = change.row.line > 0 ? Value::ofInteger(lineInPiece(change.row.line)) : Value();
        if (m_kind == ChangeKind::Changed)
            spread(change.row.before, replaced);
        visit({values, &change, replaced});
    };
    qint64 rising = 1;
    while (rising < numbers.size() && numbers[rising] >= numbers[rising - 1])
        ++rising;
    rising >= numbers.size() ? readRising(numbers, show, job) : readScattered(numbers, show, job);
}

QList<int> ChangeRows::changedColumns(const Job& job) const {
    QList<int> columns;
    const RowsByColumn& rows = changedRows(job);
    for (size_t column = 0; column < rows.size(); ++column) {
        if (!rows[column].empty())
            columns << int(column);
    }
    return columns;
}

std::unique_ptr<RowCursor> ChangeRows::exportedAsShown(const FoundRows& rows, const QList<int>& columns,
                                                       const Job& job) const {
    return exportOfShown(rows, columns, job, changedColumns(job));
}

std::unique_ptr<RowCursor> ChangeRows::exported(const FoundRows& rows, const Job& job) const {
    return exportOfChanges(*this, rows, job);
}

TableChanges changesOf(const Workspace& workspace, const Load& load, size_t fileIndex, const FilePlan& plan) {
    TableChanges changes{[=] { return std::make_unique<Changes>(workspace, load, fileIndex); }, fileIndex,
                         load.files[fileIndex].table};
    changes.pieces = load.files[fileIndex].pieces;
    for (const Column& column : plan.columns)
        changes.knownColumns.push_back(
            {column.name, column.shownType(), leastShownPlaces(column.shownType(), column.scale)});
    for (const int column : plan.key)
        changes.knownColumns[size_t(column)].isKey = true;
    return changes;
}

std::shared_ptr<const ChangeRows> changeRows(const Workspace& workspace, const Load& load, ChangeKind kind) {
    std::vector<TableChanges> tables;
    for (size_t index = 0; load.hasRows() && index < load.files.size(); ++index) {
        if (!load.files[index].table.isEmpty())
            tables.push_back(changesOf(workspace, load, index));
    }
    return std::make_shared<ChangeRows>(tables, kind);
}

} // namespace studio
