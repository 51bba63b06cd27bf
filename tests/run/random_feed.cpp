#include "tests/run/random_feed.h"

#include "core/base/json.h"

namespace studio::tests {
namespace {

constexpr int keyCount = 40;

} // namespace

// The first twelve seeds give each mode once with the plain settings, and once with those for shared tables.
RandomFeed::RandomFeed(quint32 seed) : m_random(seed), m_mainMode(Mode(seed % quint32(modeNames().size()))) {
    rules.mode = m_mainMode == Mode::Update ? Mode::Upsert : m_mainMode;
    const bool isKeyed = rules.policy().isKeyed();
    rules.marksDeletes = isKeyed && m_mainMode != Mode::Update && (seed + seed / 6) % 2 == 0;
    if (seed >= quint32(modeNames().size())) {
        rules.restates = Restates(seed < 12 ? 1 + seed / 2 % 2 : below(3));
        rules.ownerOfName = isKeyed && rules.restates != Restates::Names ? Owner(below(3)) : Owner::File;
        rules.refersToCountries = chance(60);
        rules.filtersUnknownKeys = true;
        rules.keepsHistory = isKeyed;
        rules.hasStamps = true;
        rules.hasConstant = isKeyed && chance(50);
    }
    rules.mapsCountry = chance(50);
    rules.hasScope = seed % 5 < 3;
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

void RandomFeed::editRules(bool hasTable) {
    ++m_edits;
    if (m_mainMode == Mode::Update && rules.mode != Mode::Update && hasTable) {
        rules.mode = Mode::Update;
        return;
    }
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
    const QStringList owners{R"("onUpdate": "overwrite")",
                             rules.hasScope ? R"("onUpdate": "keepIfEmpty")" : R"("onEmpty": "tableDefault")",
                             R"("onUpdate": "keep")"};
    QStringList columns{R"({"name": "id"})", R"({"name": "name", )" + owners[int(rules.ownerOfName)] + '}',
                        R"({"name": "qty", "type": "integer"})"};
    if (rules.mapsCountry)
        columns
            << (rules.refersToCountries
                    ? R"({"name": "country", "reference": {"table": "countries", "match": "code", "take": "title"}})"
                    : R"({"name": "country", "lookup": "countries"})");
    if (rules.hasConstant)
        columns << R"({"name": "supplier", "value": "own"})";
    QStringList members{QString(R"("mode": "%1", "duplicates": "%2")")
                            .arg(nameOf(rules.mode), QStringList{"bad", "first", "last"}[int(rules.duplicates)]),
                        R"("columns": [)" + columns.join(',') + ']',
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
    if (rules.mode == Mode::Update && rules.filtersUnknownKeys)
        members << R"("unknownKeys": "filter")";
    if (rules.policy().restatesAPart())
        members << (rules.restates == Restates::Names ? R"("scopeFromFile": {"values": ["name"]})"
                                                      : R"("scopeFromFile": {"range": "qty"})");
    if (rules.keepsHistory)
        members << QString(R"("history": {"table": "%1_history", "columns": ["name", "qty"]})").arg(name);
    if (rules.hasStamps)
        members << R"("stamps": {"changedAt": "touched", "load": "load_no"})";
    if (rules.hasConstant)
        members << R"("key": ["supplier", "id"])";
    studio.define(members.join(','), rules.hasStamps && name == "in_full" ? R"("alwaysFull": true)" : "", name);
    studio.sqlEach(
        {"CREATE TABLE IF NOT EXISTS countries (code VARCHAR(2), title VARCHAR(9))", "DELETE FROM countries"});
    for (const auto [code, country] : rules.countries.asKeyValueRange())
        studio.sql(QString("INSERT INTO countries VALUES ('%1', '%2')").arg(code, country));

    QJsonObject values;
    for (const auto [code, country] : rules.countries.asKeyValueRange())
        values[code] = country;
    studio.write(sharedCodesDocument,
                 R"({"lookups": [{"name": "countries", "values": )" + compactJson(values).toUtf8() + "}]}");
}

} // namespace studio::tests
