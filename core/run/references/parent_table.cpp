#include "core/run/references/parent_table.h"

#include "core/base/text.h"
#include "core/definition/settings_json.h"
#include "core/diff/staged_file.h"
#include "core/history/load_folder.h"

namespace studio {

namespace {

// What a load's changes to a parent table mean for the rows that can be named.
class ParentChanges {
public:
    ParentChanges(ParentTable& table, const FilePlan& file)
        : m_table(table), m_parents(table.parents()), m_namer(m_parents), m_replaces(file.policy().replaces()),
          m_isNarrowed(!table.column().reference->where.isEmpty()),
          m_take(file.columnIndex(table.column().reference->take)) {
        for (const QString& name : table.column().reference->match)
            m_match.push_back(file.columnIndex(name));
    }

    bool canTell() const { return std::ranges::count(m_match, -1) == 0; }

    void take(ChangeKind kind, const Change& change) {
        const Row before = rowOf(change.before);
        // A marked row is still there, unless the "where" leaves it out.
        if (kind == ChangeKind::Deleted && (change.after.empty() || m_isNarrowed))
            m_parents.willRemove(before.name, !m_replaces && change.after.empty());
        if (kind == ChangeKind::Deleted)
            return;
        Row after = rowOf(change.after);
        const bool wasThere = !change.before.empty() && m_parents.has(before.name);
        if (wasThere && before.name == after.name && before.take == after.take)
            return;
        const Value old = wasThere ? m_parents.willRemove(before.name, false) : Value();
        // Only the database can say whether a row meets the "where".
        if (m_isNarrowed && !wasThere)
            after.take = {};
        else if (m_take < 0)
            after.take = old;
        // Two rows may swap their names, so all are given up before any is taken.
        m_waiting.push_back(std::move(after));
    }

    void finish() {
        for (const Row& row : m_waiting)
            m_parents.willAdd(row.name, row.take);
    }

private:
    struct Row {
        std::string name;
        Value take;
    };

    Row rowOf(std::string_view bytes) {
        if (bytes.empty())
            return {};
        std::vector<Value> values;
        decodeRow(bytes, values);
        std::vector<Value> parts;
        parts.reserve(m_match.size());
        for (const int column : m_match)
            parts.push_back(values[size_t(column)]);
        Row row{std::string(m_namer.nameOf(parts))};
        if (m_take >= 0 && !values[size_t(m_take)].isUnresolved()) {
            row.take = m_table.storedFor(values[size_t(m_take)]);
            row.take.text = m_texts.copy(row.take.text);
        }
        return row;
    }

    ParentTable& m_table;
    Parents& m_parents;
    ParentNamer m_namer;
    bool m_replaces;
    bool m_isNarrowed;
    int m_take;
    std::vector<int> m_match;
    std::vector<Row> m_waiting;
    Arena m_texts;
};

} // namespace

ParentTable::ParentTable(Stager& stager, const Definition& definition, const Column& column, Codes& codes, Job job)
    : m_stager(stager), m_definition(definition), m_column(column), m_parents(codes.parentsOf(column)),
      m_job(std::move(job)), m_entry(definition.indexOfTable(reference().table)),
      m_converter({.type = column.type, .scale = column.scale}, {.maxDecimalDigits = INT_MAX}) {
    describe();
    readRows([this](std::string_view name, const Value& value) { m_parents.add(name, value); });
    m_parents.areComplete = !isLoaded();
}

void ParentTable::describe() {
    const std::optional<TableDescription> table = m_stager.describeTable(reference().table);
    if (!table && !isLoaded())
        fail(ErrorKind::Environment, placeOf(reference().place, "table"),
             Text::tr("There is no table named %1.").arg(quoted(reference().table)), "reference");
    QStringList selected;
    m_paddedParts.clear();
    const auto typeOf = [&](const QString& name, const char* setting) {
        const DescribedColumn* real = table ? table->find(name) : nullptr;
        const int mapped = isLoaded() ? m_definition.files[size_t(m_entry)].columnIndex(name) : -1;
        if (real == nullptr && mapped < 0)
            fail(ErrorKind::Environment, placeOf(reference().place, setting),
                 Text::tr("The table %1 has no column %2.").arg(quoted(reference().table), quoted(name)), "reference");
        if (real != nullptr && real->isPadded)
            m_paddedParts.push_back(size_t(selected.size()));
        if (real != nullptr)
            selected << quoteName(real->name, m_stager.dialect());
        return mapped >= 0 ? m_definition.files[size_t(m_entry)].columns[size_t(mapped)].type
                           : real->type.value_or(ColumnType::Text);
    };
    for (qsizetype part = 0; part < reference().match.size(); ++part)
        m_parents.matchTypes[size_t(part)] = typeOf(reference().match[part], "match");
    typeOf(reference().take, "take");
    if (selected.size() > reference().match.size())
        m_query = "SELECT " + selected.join(", ") + " FROM " + table->sqlName +
                  (reference().where.isEmpty() ? QString() : " WHERE (" + reference().where + "\n)");
}

void ParentTable::readRows(const std::function<void(std::string_view, const Value&)>& visit) {
    if (m_query.isEmpty())
        return;
    const auto read = attempt([&] {
        ParentNamer namer(m_parents);
        const auto rows = m_stager.query(m_query);
        for (std::vector<Value> row; rows->next(row);) {
            for (const size_t part : m_paddedParts)
                row[part].text = row[part].text.substr(0, row[part].text.find_last_not_of(' ') + 1);
            if (!row.back().isNull())
                visit(namer.nameOf(Values(row).first(row.size() - 1)), storedFor(row.back()));
        }
    });
    m_job.stopIfCancelled();
    // Whatever is wrong here, the supplier's file is not at fault.
    if (!read)
        fail(ErrorKind::Environment, reference().place, read.error().cause, "reference");
}

Value ParentTable::storedFor(const Value& take) {
    if (take.isNull() || (take.kind == Value::Kind::Integer && m_column.type == ColumnType::Integer))
        return take;
    m_arena.clear();
    Value value;
    const Field field = fieldOf(take, m_arena);
    if (const Misfit misfit = m_converter.convert(field, value, m_arena); misfit != Misfit::None)
        fail(ErrorKind::Environment, reference().place,
             Text::tr("The column's \"type\" must be that of %1 in %2: %3.")
                 .arg(quoted(reference().take), quoted(reference().table),
                      m_converter.describe(misfit, field.text()).reason),
             "reference");
    return value;
}

void ParentTable::foresee(const Workspace& workspace, const Load& load) {
    if (std::exchange(m_parents.areComplete, true))
        return;
    ParentChanges changes(*this, m_definition.files[size_t(m_entry)]);
    if (!changes.canTell())
        return;
    StagedReader staged(stagedFileOf(workspace, load, size_t(m_entry)));
    for (const ChangeKind kind : {ChangeKind::Deleted, ChangeKind::Changed, ChangeKind::Added}) {
        if (kind == ChangeKind::Deleted && !load.files[size_t(m_entry)].deletes)
            continue;
        staged.read(kind, [&](std::span<const Change> some) {
            m_job.stopIfCancelled();
            for (const Change& change : some)
                changes.take(kind, change);
        });
    }
    changes.finish();
}

void ParentTable::receive() {
    if (!m_parents.awaitsRows())
        return;
    describe();
    readRows([this](std::string_view name, const Value& value) { m_parents.arrive(name, value); });
    m_parents.stopAwaiting();
}

void ParentTable::takeInNewRows() {
    describe();
    readRows([this](std::string_view name, const Value& value) { m_parents.addIfNew(name, value); });
}

TableShape ParentTable::shapeOfNames() const {
    TableShape shape{.table = reference().table};
    for (qsizetype part = 0; part < reference().match.size(); ++part)
        shape.columns.push_back({reference().match[part], m_parents.matchTypes[size_t(part)]});
    return shape;
}

std::map<std::string, QString> ParentTable::create(const std::vector<std::string>& names) {
    const auto table = m_stager.openTable(shapeOfNames());
    ParentNamer namer(m_parents);
    Arena arena;
    std::vector<Value> cells;
    std::map<std::string, QString> refusals;
    std::vector<std::string> sent;
    for (const std::string& name : names) {
        std::vector<Value> parts;
        if (!namer.appendValuesOf(name, parts, arena)) {
            refusals[name] = Text::tr("it is not of the type of %1").arg(reference().match.join(", "));
            continue;
        }
        for (const size_t part : table->respellingColumns())
            table->respell(part, std::span(parts).subspan(part, 1), arena);
        // The file's value must find the row again.
        const std::string_view stored = namer.nameOf(parts);
        if (toQString(stored).compare(toQString(name), Qt::CaseInsensitive) != 0) {
            refusals[name] = Text::tr("the database would spell it %1").arg(quoted(keyTexts(stored).join(", ")));
            continue;
        }
        m_parents.willAdd(stored, {});
        sent.push_back(name);
        cells.insert(cells.end(), parts.begin(), parts.end());
    }
    for (const Refusal& refusal : table->write(Write::Insert, cells))
        refusals[sent[refusal.row]] = refusal.reason;
    receive();
    for (const std::string& name : sent) {
        if (!refusals.contains(name) && m_parents.find(name, arena).value.isUnresolved())
            fail(ErrorKind::Environment, placeOf(reference().place, "create"),
                 Text::tr("The row that was added to %1 for %2 cannot be found. It needs a value in %3, and must meet "
                          "any \"where\".")
                     .arg(quoted(reference().table), quoted(keyTexts(name).join(", ")), quoted(reference().take)),
                 "reference");
    }
    return refusals;
}

FileParents::FileParents(Stager& stager, const Definition& definition, const FilePlan& file, Codes& codes,
                         const Job& job) {
    for (const Column& column : file.columns) {
        if (column.reference)
            tables.emplace_back(stager, definition, column, codes, job);
    }
}

void FileParents::foresee(const Workspace& workspace, const Load& load) {
    for (ParentTable& table : tables)
        table.foresee(workspace, load);
}

QString FileParents::digest() const {
    QString digest;
    for (const ParentTable& table : tables)
        digest += table.parents().digest().toHex();
    return digest;
}

bool FileParents::areDisturbed() const {
    return std::ranges::any_of(tables, [](const ParentTable& table) { return table.parents().areDisturbed(); });
}

} // namespace studio
