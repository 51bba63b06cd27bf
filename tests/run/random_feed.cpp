#include "tests/run/random_feed.h"

#include "core/base/json.h"

namespace studio::tests {
namespace {

constexpr int keyCount = 40;

} // namespace

RandomFeed::RandomFeed(quint32 seed) : m_random(seed) {
    rules.mode = Mode(seed % quint32(modeNames().size()));
    rules.marksDeletes = ModePolicy(rules.mode).isKeyed() && seed % 2 == 0;
    rules.mapsCountry = chance(50);
    rules.hasScope = seed % 3 != 2;
    rules.testsChanges = ModePolicy(rules.mode).isKeyed() && seed % 4 < 2;
    rules.countries = {{"DE", "Germany"}, {"FR", "France"}};
    for (int number = 0; number < keyCount * 3 / 4; ++number)
        m_rows.push_back(randomRow(number));
}

// Keys differ by their case alone, and by an accent alone, which some collations overlook.
FeedRow RandomFeed::randomRow(int number) {
    return {QStringList{"a", "A", "á"}[number % 3] + QString::number(number / 3),
            oneOf({"Ann", "ann", "O'Hara", "back\\slash", "\\N", "東京🙂", ""}),
            chance(10) ? oneOf({"x", "13", ""}) : QString::number(below(100)), chance(5) ? "IT" : oneOf({"DE", "FR"})};
}

void RandomFeed::drift() {
    const auto index = size_t(below(int(m_rows.size())));
    const FeedRow fresh = randomRow(below(keyCount));
    FeedRow& row = m_rows[index];
    switch (below(10)) {
    case 0: m_rows.push_back(fresh); break;
    case 1: m_rows.push_back(FeedRow(row)); break;
    case 2: row.isRagged = !row.isRagged; break;
    case 3: row.isRemove = !row.isRemove; break;
    case 4: row.id = chance(40) ? QString() : fresh.id; break;
    case 5: std::swap(row, m_rows.front()); break;
    case 6:
    case 7: row = {row.id, fresh.name, fresh.qty, fresh.country}; break;
    default:
        if (m_rows.size() > 1)
            m_rows.erase(m_rows.begin() + qsizetype(index));
    }
}

std::vector<FeedRow> RandomFeed::nextFile() {
    for (int changes = chance(15) ? 0 : below(9); changes > 0; --changes)
        drift();
    std::vector<FeedRow> file = m_rows;
    const int accident = below(24);
    if (accident <= 1)
        file.resize(accident == 0 ? 0 : file.size() / 2);
    for (FeedRow& row : file) {
        row.name = accident == 2 ? QString() : row.name;
        row.qty = accident == 3 && chance(60) ? "x" : row.qty;
        row.qty = accident == 4 ? "85" : row.qty;
    }
    return file;
}

void RandomFeed::editRules() {
    ++m_edits;
    switch (below(5)) {
    case 0: rules.mapsCountry = !rules.mapsCountry; break;
    case 1: rules.leastQty = chance(30) ? std::nullopt : std::optional(below(30)); break;
    case 2: rules.duplicates = ModePolicy(rules.mode).isKeyed() ? Duplicates(below(3)) : rules.duplicates; break;
    case 3: rules.hasScope = !rules.hasScope; break;
    default: rules.mode = ModePolicy(rules.mode).isKeyed() ? Mode(below(3)) : rules.mode;
    }
}

void RandomFeed::editLookup() {
    rules.countries[oneOf({"DE", "IT"})] = oneOf({"Here", "There"});
    if (chance(30))
        rules.countries.remove("IT");
}

void RandomFeed::define(const TestWorkspace& studio, const QString& name) const {
    QStringList members{
        QString(R"("mode": "%1", "duplicates": "%2")")
            .arg(nameOf(rules.mode), QStringList{"bad", "first", "last"}[int(rules.duplicates)]),
        QString(R"("columns": [{"name": "id"}, {"name": "name"}, {"name": "qty", "type": "integer"}%1])")
            .arg(rules.mapsCountry ? R"(, {"name": "country", "lookup": "countries"})" : ""),
        QString(R"("litmusTests": [{"expression": "qty <> 13", "reason": "Edit %1"}])").arg(m_edits),
        R"("warningTests": [{"expression": "qty < 90"}])"};
    if (!ModePolicy(rules.mode).isKeyed())
        members << R"("key": [])";
    if (rules.marksDeletes)
        members << R"("markDeleted": "gone")";
    if (rules.testsChanges)
        members << R"("changeTests": [{"expression": "name = old.name", "onFail": "warn"},
                                      {"expression": "qty <= old.qty + 30"}])";
    if (rules.hasScope)
        members << R"("scope": "qty IS NULL OR qty < 80")";
    if (rules.leastQty)
        members << QString(R"("manipulators": [{"type": "filter", "expression": "qty >= %1"}])").arg(*rules.leastQty);
    studio.define(members.join(','), {}, name);

    QJsonObject values;
    for (const auto [code, country] : rules.countries.asKeyValueRange())
        values[code] = country;
    studio.folder.write("lookups.json",
                        R"({"lookups": [{"name": "countries", "values": )" + compactJson(values).toUtf8() + "}]}");
}

} // namespace studio::tests
