#include "core/run/apply/resolution.h"

#include "core/base/text.h"
#include "core/diff/labels.h"
#include "core/history/load_folder.h"
#include "core/run/apply/next_generation.h"
#include "core/run/apply/revision.h"
#include "core/run/references/created_parents.h"

namespace studio {

Resolution::Resolution(const RunContext& context, Stager& stager, Load& load, size_t fileIndex, bool hasWaited)
    : m_context(context), m_stager(stager), m_load(load), m_index(fileIndex),
      m_plan(context.definition.files[fileIndex]), m_codes(context.definition),
      m_parents(stager, context.definition, m_plan, m_codes, context.job),
      m_classifier(context.classifier(load, fileIndex)), m_columns(referringColumns(m_plan)),
      m_created(m_columns.size()), m_refusals(m_columns.size()) {
    m_parents.foresee(context.workspace, load);
    m_areAsStaged = m_parents.digest() == load.files[m_index].parents;
    if (hasWaited || !m_areAsStaged)
        revise();
}

void Resolution::complete() {
    const auto mayGrow = [](const ParentTable& table) {
        return table.parents().awaitsRows() || table.column().reference->creates;
    };
    if (std::ranges::none_of(m_parents.tables, mayGrow))
        return;
    for (ParentTable& table : m_parents.tables)
        table.receive();
    createMissingParents();
    m_isFinal = true;
    revise();
}

void Resolution::removeUnusedParents() {
    for (size_t index = 0; index < m_created.size(); ++index)
        studio::removeUnusedParents(m_context, m_stager, m_parents.tables[index].column(), m_created[index]);
}

void Resolution::visitWrites(const std::function<void(ChangeKind, const Change&)>& visit) const {
    StagedReader staged(stagedFileOf(m_context.workspace, m_load, m_index));
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed})
        visitChanges(staged, kind, m_context.job, [&](const Change& change) { visit(kind, change); });
}

// Names that differ only in letter case get one parent, spelled as the first of their rows has it.
void Resolution::createMissingParents() {
    for (size_t index = 0; index < m_columns.size(); ++index) {
        ParentTable& table = m_parents.tables[index];
        if (!table.column().reference->creates)
            continue;
        std::map<std::string, std::pair<qint64, std::string>> firstOf;
        visitWrites([&](ChangeKind, const Change& change) {
            Label::decodeAll(change.labels, m_labels);
            m_arena.clear();
            m_row.clear();
            decodeRow(change.after, m_row);
            const Value& given = m_labels[index].given;
            const Value value = m_row[size_t(m_columns[index])].isUnresolved()
                                    ? table.parents().find(given.text, m_arena).value
                                    : Value();
            if (!value.isUnresolved())
                return;
            const auto [first, isNew] = firstOf.try_emplace(std::string(value.text), change.rowNumber, given.text);
            if (change.rowNumber < first->second.first)
                first->second = {change.rowNumber, std::string(given.text)};
        });
        std::map<std::pair<qint64, std::string>, std::string> inFileOrder;
        for (const auto& [unresolved, first] : firstOf)
            inFileOrder[first] = unresolved;
        std::vector<std::string> names;
        names.reserve(inFileOrder.size());
        for (const auto& [first, unresolved] : inFileOrder)
            names.push_back(first.second);
        if (names.empty())
            continue;
        // Another column, file or load may have added some by now.
        table.takeInNewRows();
        const auto isThere = [&](const std::string& name) {
            return !table.parents().find(name, m_arena).value.isUnresolved();
        };
        std::erase_if(names, isThere);
        std::erase_if(inFileOrder, [&](const auto& entry) { return isThere(entry.first.second); });
        const auto refusals = table.create(names);
        for (const auto& [first, unresolved] : inFileOrder) {
            if (const auto refusal = refusals.find(first.second); refusal != refusals.end())
                m_refusals[index][unresolved] = refusal->second;
            else
                m_created[index].insert(table.parents().find(first.second, m_arena).value.toText());
        }
    }
}

Finding Resolution::missOf(size_t reference, const Value& given, const Parents::Match& match) const {
    const Column& column = m_parents.tables[reference].column();
    if (const auto refusal = m_refusals[reference].find(std::string(match.value.text));
        refusal != m_refusals[reference].end())
        return {column.name,
                Text::tr("%1 could not be added to %2: %3")
                    .arg(quoted(given.toQString()), column.reference->table, refusal->second),
                Text::tr("refused by the database")};
    const FaultText text = describeMiss(*column.reference, given, match.count);
    return {column.name, text.reason, text.cause};
}

Resolution::Resolved Resolution::resolve(const Change& change) {
    m_arena.clear();
    m_row.clear();
    decodeRow(change.filesRow(), m_row);
    Label::decodeAll(change.labels, m_labels);
    m_bytes.clear();
    for (size_t index = 0; index < m_columns.size(); ++index) {
        Label& label = m_labels[index];
        // A row that keeps the table's value needs no parent of its own.
        const bool isKept = !change.before.empty() && m_parents.tables[index].column().onUpdate == OnUpdate::Keep;
        if (!label.given.isNull() && !isKept) {
            const Parents::Match match = m_parents.tables[index].parents().find(label.given.text, m_arena);
            if (match.count == Parents::Match::Count::Several || match.value.isNull() ||
                (m_isFinal && match.value.isUnresolved()))
                return {.fault = missOf(index, label.given, match)};
            m_row[size_t(m_columns[index])] = match.value;
            label.createsParent = !m_created[index].empty() && m_created[index].contains(match.value.toText());
        }
        label.encode(m_bytes);
    }
    const auto takeBytes = [this] {
        const std::string_view bytes = m_arena.copy(m_bytes.view());
        m_bytes.clear();
        return bytes;
    };
    Change resolved = change;
    resolved.labels = takeBytes();
    encodeKey(m_row, m_plan.key, m_bytes);
    resolved.key = takeBytes();
    if (resolved.key != change.key)
        resolved.before = resolved.wanted = {};
    encodeRow(m_row, m_bytes);
    const std::string_view filesRow = takeBytes();
    resolved.after = m_classifier.afterWrite(resolved.before, filesRow);
    if (!resolved.wanted.empty())
        resolved.wanted = filesRow;
    return {{m_classifier.classify(resolved.before, resolved.after), resolved}};
}

void Resolution::revise() {
    SpillPile pile(m_context.spillFolder());
    std::vector<FaultyChange> faults;
    std::map<qint64, Finding> findings;
    bool differs = false;
    std::unordered_set<uint64_t> newKeys;
    visitWrites([&](ChangeKind kind, const Change& change) {
        Resolved resolved = resolve(change);
        const std::string_view key = resolved.row.change.key;
        if (!resolved.fault && key != change.key && !newKeys.insert(hashOf(key).low).second)
            resolved.fault = {m_plan.columns[size_t(m_plan.key.front())].name,
                              Text::tr("Another row has this key now, since their parents have changed"),
                              Text::tr("duplicate key")};
        if (resolved.fault) {
            faults.emplace_back(kind, change, QString(), pile);
            findings[change.rowNumber] = *resolved.fault;
        }
        differs = differs || resolved.row.change.after != change.after || resolved.row.change.labels != change.labels;
    });
    LoadFile& file = m_load.files[m_index];
    const qint64 newBadBefore = file.newBad;
    if (!faults.empty())
        leaveOutAsBad(m_context, m_load, m_index, std::move(faults),
                      [&](const FaultyChange& fault) { return findings[fault.rowNumber]; });
    if (std::ranges::find_first_of(m_columns, m_plan.key) != m_columns.end())
        file.lostKeys += file.newBad - newBadBefore;
    if (!differs && (!m_areAsStaged || file.parents == m_parents.digest()))
        return;

    // Past this many new keys, a full run costs less than the memory for them.
    constexpr size_t mostDoubts = 200'000;
    std::optional<KeysInDoubt> doubts =
        m_areAsStaged && !(differs && m_plan.restated) ? std::optional(KeysInDoubt()) : std::nullopt;
    NextGeneration revision(m_context, m_load, m_index);
    for (const ChangeKind kind : {ChangeKind::Added, ChangeKind::Changed}) {
        visitChanges(revision.old, kind, m_context.job, [&](const Change& change) {
            const ClassifiedChange row = resolve(change).row;
            if (row.kind)
                revision.next.add(*row.kind, row.change);
            else
                ++file.counts.unchanged;
            if (doubts && doubts->size() > mostDoubts)
                doubts.reset();
            if (doubts && row.change.key != change.key) {
                doubts->emplace(change.key, false);
                doubts->insert_or_assign(std::string(row.change.key), true);
            }
        });
    }
    visitChanges(revision.old, ChangeKind::Deleted, m_context.job, [&](const Change& change) {
        if (newKeys.contains(hashOf(change.key).low))
            m_hasClaimedDeletes = true;
        else
            revision.next.add(ChangeKind::Deleted, change);
    });
    file.parents = m_parents.digest();
    revision.finish(doubts);
}

} // namespace studio
