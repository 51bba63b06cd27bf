#include "tests/run/model.h"

namespace studio::tests {
namespace {

enum class Kind { Good, Bad, Ragged, Filtered, Repeat, Remove };

struct Judged {
    const FeedRow* row;
    Kind kind;
    ModelRow values;
    bool hasLostKey = false;
    bool isWarnedOfScope = false;
    bool isRenamed = false;
    bool covers = false; // unless it proves bad
};

bool meetsScope(const ModelRow& row, const FeedRules& rules) {
    return !rules.hasScope || row.qty.toInt() < 80;
}

Judged judge(const FeedRow& row, const FeedRules& rules) {
    const ModelRow values{row.name, row.qty, rules.mapsCountry ? rules.countries.value(row.country) : QString()};
    const bool lacksKey = ModePolicy(rules.mode).isKeyed() && row.id.isEmpty();
    const auto as = [&](Kind kind) {
        return Judged{&row,
                      kind,
                      kind == Kind::Good || kind == Kind::Filtered ? values : ModelRow(),
                      lacksKey,
                      false,
                      false,
                      kind == Kind::Good || kind == Kind::Filtered};
    };
    if (row.isRagged)
        return as(Kind::Ragged);
    if (row.isRemove && rules.mode == Mode::Delta)
        return as(lacksKey ? Kind::Bad : Kind::Remove);
    if (row.qty == "x")
        return as(Kind::Bad);
    if (rules.leastQty && (row.qty.isEmpty() || row.qty.toInt() < *rules.leastQty))
        return as(Kind::Filtered);
    if (rules.mode == Mode::Replace && !meetsScope(values, rules))
        return as(Kind::Bad);
    return as(lacksKey || row.qty == "13" || (rules.mapsCountry && values.country.isEmpty()) ? Kind::Bad : Kind::Good);
}

class ModelRun {
public:
    ModelRun(const ModelState& before, const FeedRules& rules, const std::vector<FeedRow>& rows, bool deletes,
             int serial)
        : m_before(before), m_rules(rules), m_deletes(deletes), m_serial(serial), m_load{before} {
        for (const FeedRow& row : rows)
            m_rows.push_back(judge(row, rules));
        if (ModePolicy(rules.mode).isKeyed())
            loadByKey();
        else
            loadWithoutKey(csvOf(rows));
        countRows();
    }

    const ModelLoad& result() const { return m_load; }

private:
    QString placeOf(const ModelRow& row) const { return m_rules.restates == Restates::Names ? row.name : row.qty; }

    // Whether the file speaks for the row.
    bool covers(const ModelRow& row) const {
        if (row.isMarked || !meetsScope(row, m_rules))
            return false;
        const auto hasOne = [&](const auto& fits) {
            return !placeOf(row).isEmpty() && std::ranges::any_of(m_rows, [&](const Judged& one) {
                return one.covers && one.kind != Kind::Bad && !placeOf(one.values).isEmpty() &&
                       fits(placeOf(one.values));
            });
        };
        if (!m_rules.policy().restatesAPart())
            return true;
        if (m_rules.restates == Restates::Names)
            return hasOne([&](const QString& name) { return name == row.name; });
        return hasOne([&](const QString& qty) { return qty.toInt() <= row.qty.toInt(); }) &&
               hasOne([&](const QString& qty) { return qty.toInt() >= row.qty.toInt(); });
    }

    void loadWithoutKey(const QString& file) {
        if (m_rules.mode == Mode::Replace)
            m_load.counts.deleted =
                qint64(std::erase_if(m_load.after.table, [this](const auto& row) { return covers(row.second); }));
        for (Judged& judged : m_rows) {
            if (judged.kind == Kind::Good && m_before.appendedFiles.contains(file)) {
                ++m_load.counts.unchanged;
            } else if (judged.kind == Kind::Good) {
                m_load.after.table.emplace(judged.row->id, judged.values)->second.writtenBy = m_serial;
                ++m_load.counts.added;
                judged.isWarnedOfScope = !meetsScope(judged.values, m_rules) ||
                                         (m_rules.policy().restatesAPart() && placeOf(judged.values).isEmpty());
            }
        }
        if (m_rules.mode == Mode::Append && m_load.counts.added > 0)
            m_load.after.appendedFiles.insert(file);
    }

    void loadByKey() {
        std::map<QString, std::vector<Judged*>> byKey;
        for (const auto& [key, row] : m_before.table)
            byKey[key];
        for (Judged& judged : m_rows) {
            if (!judged.hasLostKey)
                byKey[judged.row->id].push_back(&judged);
        }
        for (const auto& [key, rows] : byKey)
            loadKey(key, rows);
        for (const QString& key : m_absentKeys) {
            if (const auto stored = m_load.after.table.find(key); covers(stored->second))
                remove(stored);
        }
    }

    Judged* settleRivals(std::vector<Judged*> rivals) const {
        std::erase_if(rivals,
                      [](const Judged* one) { return one->kind == Kind::Ragged || one->kind == Kind::Filtered; });
        if (rivals.empty())
            return nullptr;
        Judged* winner = m_rules.duplicates == Duplicates::Last ? rivals.back() : rivals.front();
        const bool agree = std::ranges::all_of(rivals, [&](const Judged* one) {
            return one->kind != Kind::Bad && one->kind == winner->kind && one->values == winner->values;
        });
        for (Judged* one : rivals) {
            if (m_rules.duplicates == Duplicates::Reject && !agree)
                one->kind = Kind::Bad;
            else if (one != winner)
                one->kind = Kind::Repeat;
        }
        return winner;
    }

    void loadKey(const QString& key, const std::vector<Judged*>& rows) {
        auto& table = m_load.after.table;
        const auto stored = table.find(key);
        const bool isThere = stored != table.end() && !stored->second.isMarked;
        const bool isOurs = isThere && meetsScope(stored->second, m_rules);
        Judged* winner = settleRivals(rows);
        bool isKept = winner != nullptr && winner->kind != Kind::Remove;
        for (Judged* one : rows) {
            if (one->kind == Kind::Ragged) {
                one->hasLostKey = !isOurs || isKept || winner != nullptr;
                isKept = isKept || !one->hasLostKey;
            }
        }
        if (winner != nullptr && winner->kind == Kind::Good && m_rules.mode == Mode::Update && !isOurs) {
            winner->kind = m_rules.filtersUnknownKeys ? Kind::Filtered : Kind::Bad;
            return;
        }
        if (winner != nullptr && winner->kind == Kind::Good && stored != table.end() &&
            (m_rules.ownerOfName == Owner::Table ||
             (m_rules.ownerOfName == Owner::FileUnlessEmpty && winner->values.name.isEmpty())))
            winner->values.name = stored->second.name;
        if (winner != nullptr && winner->kind == Kind::Good && isThere && m_rules.testsChanges)
            testChange(*winner, stored->second);
        if (winner != nullptr && winner->kind == Kind::Good) {
            // Either it overwrites a row outside the scope, or it stays outside itself.
            winner->isWarnedOfScope = (isThere && !isOurs) || !meetsScope(winner->values, m_rules);
            return write(key, winner->values, (stored != table.end() ? stored : table.emplace(key, ModelRow()))->second,
                         isThere);
        }
        const bool goes = m_rules.mode == Mode::Sync || (m_rules.mode == Mode::Delta && !rows.empty());
        if (isOurs && !isKept && goes && m_deletes)
            m_absentKeys << key;
    }

    void remove(std::multimap<QString, ModelRow>::iterator stored) {
        ++m_load.counts.deleted;
        endVersion(stored->first, stored->second);
        if (m_rules.marksDeletes)
            stored->second.isMarked = true;
        else
            m_load.after.table.erase(stored);
    }

    void endVersion(const QString& key, const ModelRow& row) {
        m_load.after.endedVersions << key + ',' + row.name + ',' + row.qty;
    }

    static void testChange(Judged& judged, const ModelRow& old) {
        const ModelRow& now = judged.values;
        if (!now.qty.isEmpty() && !old.qty.isEmpty() && now.qty.toInt() > old.qty.toInt() + 30)
            judged.kind = Kind::Bad;
        judged.isRenamed = !now.name.isEmpty() && !old.name.isEmpty() && now.name != old.name;
    }

    void write(const QString& key, ModelRow values, ModelRow& stored, bool isThere) {
        if (!m_rules.mapsCountry)
            values.country = stored.country;
        ++(!isThere ? m_load.counts.added : values == stored ? m_load.counts.unchanged : m_load.counts.changed);
        m_blankedNames += isThere && values.name.isEmpty() && !stored.name.isEmpty() ? 1 : 0;
        m_blankedQtys += isThere && values.qty.isEmpty() && !stored.qty.isEmpty() ? 1 : 0;
        if (isThere && (values.name != stored.name || values.qty != stored.qty))
            endVersion(key, stored);
        values.writtenBy = isThere && values == stored ? stored.writtenBy : m_serial;
        stored = values;
    }

    void countRows() {
        LoadCounts& counts = m_load.counts;
        std::set<QString> badRows;
        int newBad = 0;
        int lostKeys = 0;
        for (const Judged& judged : m_rows) {
            const int line = int(++counts.read) + 1;
            if (judged.kind == Kind::Bad || judged.kind == Kind::Ragged) {
                m_load.badLines << line;
                badRows.insert(judged.row->source());
                const bool isNew = !m_before.knownBadRows.contains(judged.row->source());
                newBad += isNew ? 1 : 0;
                lostKeys += isNew && judged.hasLostKey ? 1 : 0;
            }
            if (judged.kind == Kind::Good &&
                (judged.row->qty.toInt() >= 90 || judged.isWarnedOfScope || judged.isRenamed))
                m_load.warnLines << line;
            counts.filtered += judged.kind == Kind::Filtered || judged.kind == Kind::Repeat ? 1 : 0;
        }
        counts.bad = m_load.badLines.size();
        counts.warned = m_load.warnLines.size();
        if (m_deletes)
            m_load.after.knownBadRows = badRows;
        m_load.isHeld = tripsAGuard(newBad, lostKeys);
    }

    bool tripsAGuard(int newBad, int lostKeys) const {
        const LoadCounts& counts = m_load.counts;
        const auto size = [this](const ModelState& state) {
            return std::ranges::count_if(state.table, [this](const auto& row) {
                return !row.second.isMarked && meetsScope(row.second, m_rules);
            });
        };
        const qint64 covered =
            std::ranges::count_if(m_before.table, [this](const auto& row) { return covers(row.second); });
        const auto isOver = [](qint64 count, qint64 total, int percent) {
            return count > 10 && count * 100 > total * percent;
        };
        return isOver(counts.deleted - (m_rules.mode == Mode::Replace ? counts.added : 0), covered, 20) ||
               (m_rules.mode == Mode::Replace && m_rules.policy().restatesAPart() && newBad > 0) ||
               (size(m_before) > 0 && size(m_load.after) == 0) || isOver(newBad, counts.read, 10) ||
               (newBad > 0 && counts.read == counts.bad + counts.filtered) ||
               isOver(std::max(m_blankedNames, m_blankedQtys), covered, 10) || (counts.deleted > 0 && lostKeys > 0);
    }

    const ModelState& m_before;
    const FeedRules& m_rules;
    bool m_deletes;
    int m_serial;
    ModelLoad m_load;
    std::vector<Judged> m_rows;
    QStringList m_absentKeys;
    int m_blankedNames = 0;
    int m_blankedQtys = 0;
};

} // namespace

QString csvOf(const std::vector<FeedRow>& rows) {
    QStringList lines{"id,name,qty,country,il_modification_status"};
    for (const FeedRow& row : rows)
        lines << QStringList{row.id, row.name, row.qty, row.country, row.isRemove ? "removed" : "new"}.join(',') +
                     (row.isRagged ? ",extra" : "");
    return lines.join('\n');
}

ModelLoad modelLoad(const ModelState& before, const FeedRules& rules, const std::vector<FeedRow>& rows, bool deletes,
                    int serial) {
    return ModelRun(before, rules, rows, deletes, serial).result();
}

} // namespace studio::tests
