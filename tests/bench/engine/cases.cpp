#include "tests/bench/engine/cases.h"

#include "tests/bench/engine/crowd.h"
#include "tests/bench/engine/transfers.h"

#include <QJsonArray>

namespace studio::bench {
namespace {

Timings twoLoads(Contest& contest) {
    return {{"first load", contest.firstLoad()}, {"nightly load", contest.load(Edition::Nightly)}};
}

Timings firstLoadAndRival(Contest& contest) {
    return {{"first load", contest.firstLoad(), contest.sqliteImport()}};
}

Timings nightlyLoadAndRival(Contest& contest) {
    contest.firstLoad();
    return {{"nightly load", contest.load(Edition::Nightly), contest.duckDbDiff()}};
}

Timings fileDiffAndRival(Contest& contest) {
    return {{"diff", contest.fileDiff(), contest.duckDbDiff()}};
}

Timings postgreSqlLoads(Contest& contest) {
    return {{"first load", contest.firstLoad(), contest.psqlCopy()}, {"nightly load", contest.load(Edition::Nightly)}};
}

template <Rival (Contest::*NightlyRival)()>
Timings twoLoadsBeside(Contest& contest) {
    return {{"first load", contest.firstLoad()},
            {"nightly load", contest.load(Edition::Nightly), (contest.*NightlyRival)()}};
}

Timings mariaDbLoads(Contest& contest) {
    return {{"first load", contest.firstLoad(), contest.mariaDbLoadData()},
            {"nightly load", contest.load(Edition::Nightly)}};
}

Timings everyRowChangedOnce(Contest& contest) {
    contest.firstLoad();
    return {{"load", contest.load(Edition::AllChanged)}};
}

Timings everyRowChanged(Contest& contest) {
    contest.firstLoad();
    return {{"load", contest.load(Edition::AllChanged)}, {"undo", contest.undo(2)}};
}

Timings everyRowBad(Contest& contest) {
    contest.firstLoad();
    return {{"load, held", contest.load(Edition::AllBad)}};
}

Timings everyRowWarned(Contest& contest) {
    contest.firstLoad();
    contest.load(Edition::AllWarned);
    return {{"same file again", contest.load(Edition::AllWarned)}};
}

Timings undoOfFirstLoad(Contest& contest) {
    contest.firstLoad();
    return {{"undo first load", contest.undo(1)}};
}

Timings hundredLoads(Contest& contest) {
    contest.firstLoad();
    const Measure second = contest.load(Edition::Nightly);
    Measure latest;
    for (int loads = 2; loads < 100; loads += 2) {
        contest.loadFirstAgain();
        latest = contest.load(Edition::Nightly);
    }
    return {{"2nd load", second}, {"100th load", latest}};
}

Timings nightlyLoadInATeam(Contest& contest) {
    contest.firstLoad();
    const auto nightly = [&] {
        const Measure given = contest.load(Edition::Nightly);
        contest.loadFirstAgain();
        const Measure pickedUp = contest.pickUp(Edition::Nightly);
        contest.loadFirstAgain();
        return std::pair(given, pickedUp);
    };
    const auto inFolder = nightly();
    contest.share();
    const auto inTeam = nightly();
    return {{"nightly load", inTeam.first, RivalMeasure{"in a folder", inFolder.first}},
            {"the same, archived", inTeam.second, RivalMeasure{"in a folder", inFolder.second}}};
}

Timings fourRunners(Contest& contest, int imports) {
    constexpr int jobs = 4;
    Crowd crowd(contest.folder(), imports, 1);
    const Measure alone = crowd.clear(1, jobs);
    return {
        {QString("four runners, %1 imports").arg(imports), crowd.clear(4, jobs), RivalMeasure{"one runner", alone}}};
}

Timings workOfTheStore(Contest& contest, int imports) {
    Crowd crowd(contest.folder(), imports, 0);
    crowd.clear(1, 4);
    crowd.clear(1, 4);
    const StoreWork& work = crowd.storeWork();
    return {{QString("the store's processor for 1,000 loads, each of %1 commits and %2 kB of log")
                 .arg(work.commits / imports)
                 .arg(work.logBytes / imports / 1000),
             {work.processorSeconds * 1000 / imports}}};
}

} // namespace

std::vector<Case> casesOf(qint64 rows) {
    const Feed plain{.rows = rows};
    // For the cases that would otherwise take ten times as long as the rest.
    const qint64 tenth = rows / 10;
    const int imports = int(std::min<qint64>(rows / 100, 200));
    std::vector<Case> cases{
        {"first-load", plain, firstLoadAndRival},
        {"nightly", plain, nightlyLoadAndRival},
        {"file-diff", plain, fileDiffAndRival},
        {"postgresql", plain, postgreSqlLoads, "postgresql"},
        {"mariadb", plain, mariaDbLoads, "mariadb"},
        {"postgresql-changed-small", {.rows = rows / 50}, everyRowChangedOnce, "postgresql"},
        {"postgresql-changed", {.rows = rows / 5}, everyRowChangedOnce, "postgresql"},
        {"postgresql-changed-large", {.rows = rows * 2}, everyRowChangedOnce, "postgresql"},
        {"plain", plain, twoLoads},
        {"all-changed", plain, everyRowChanged},
        {"all-bad", plain, everyRowBad},
        {"all-warned", plain, everyRowWarned},
        {"undo", plain, undoOfFirstLoad},
        {"200-columns", {.rows = tenth, .columns = 200}, twoLoads},
        {"long-text", {.rows = tenth, .wordsOfNotes = 300}, twoLoads},
        {"all-quoted", {.rows = rows, .quotesEveryField = true}, twoLoads},
        {"three-part-key", {.rows = rows, .key = {"maker", "checked", "code"}}, twoLoads},
        {"reference", {.rows = rows, .refersToMakers = true}, twoLoads},
        {"history", {.rows = rows, .fileSettings = {{"history", "versions"}}}, twoLoads},
        {"restated-values",
         {.rows = rows, .fileSettings = {{"scopeFromFile", QJsonObject{{"values", QJsonArray{"maker"}}}}}},
         twoLoads},
        {"restated-range",
         {.rows = rows, .fileSettings = {{"scopeFromFile", QJsonObject{{"range", "checked"}}}}},
         twoLoads},
        {"gzip", {.rows = rows, .suffix = "csv.gz"}, twoLoads},
        {"jsonl", {.rows = rows, .suffix = "jsonl"}, twoLoadsBeside<&Contest::duckDbDiff>},
        {"xml", {.rows = rows, .suffix = "xml"}, twoLoadsBeside<&Contest::xmlwfParse>},
        {"xlsx", {.rows = std::min<qint64>(rows, 1'000'000), .suffix = "xlsx"}, twoLoadsBeside<&Contest::calamineRead>},
        {"xls", {.rows = std::min<qint64>(rows, 65'000), .suffix = "xls"}, twoLoads},
        {"ods", {.rows = tenth, .suffix = "ods"}, twoLoads},
        {"xmlss", {.rows = tenth, .suffix = "xmlss"}, twoLoads},
        {"html", {.rows = std::min<qint64>(tenth, 100'000), .suffix = "html"}, twoLoads},
        {"hundredth", {.rows = tenth}, hundredLoads},
        {"team-nightly", plain, nightlyLoadInATeam},
        {"team-runners", {.rows = 1}, [imports](Contest& contest) { return fourRunners(contest, imports); }},
        {"team-store", {.rows = 1}, [imports](Contest& contest) { return workOfTheStore(contest, imports); }}};
    std::ranges::copy(transferCases(rows), std::back_inserter(cases));
    return cases;
}

} // namespace studio::bench
