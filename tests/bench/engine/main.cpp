// Times the command line on made-up feeds, and prints the medians as a Markdown table.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/bench/engine/cases.h"

#include <QCommandLineParser>

#include <cstdio>

namespace studio::bench {
namespace {

// The median time and the highest peak.
Measure summaryOf(std::vector<Measure> runs) {
    std::ranges::sort(runs, {}, &Measure::seconds);
    return {std::midpoint(runs[(runs.size() - 1) / 2].seconds, runs[runs.size() / 2].seconds),
            std::ranges::max(runs, {}, &Measure::peakMegabytes).peakMegabytes};
}

void printLine(const QStringList& cells) {
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
    std::fflush(stdout);
}

void runCase(const Case& chosen, const QDir& folder, qint64 runCount) {
    std::vector<Timings> runs;
    while (std::ssize(runs) < runCount) {
        Contest contest(chosen.feed, folder, chosen.driver);
        runs.push_back(chosen.run(contest));
    }
    for (size_t job = 0; job < runs.front().size(); ++job) {
        std::vector<Measure> products;
        std::vector<Measure> rivals;
        for (const Timings& run : runs) {
            products.push_back(run[job].measure);
            rivals.push_back(run[job].rival.value_or(RivalMeasure()).measure);
        }
        const Timing& timing = runs.front()[job];
        const Measure product = summaryOf(products);
        const double rivalSeconds = summaryOf(rivals).seconds;
        printLine({chosen.name, timing.job, grouped(chosen.feed.rows), QString::number(product.seconds, 'f', 2),
                   QString::number(product.peakMegabytes, 'f', 0),
                   timing.rival ? QString("%1, %2 s").arg(timing.rival->name).arg(rivalSeconds, 0, 'f', 2) : "",
                   timing.rival ? QString::number(product.seconds / rivalSeconds, 'f', 2) : ""});
    }
}

qint64 countOf(const QCommandLineParser& parser, const QString& option, qint64 least) {
    const qint64 count = parser.value(option).toLongLong();
    if (count < least)
        fail(ErrorKind::Usage, "--" + option, "Give a whole number of at least " + QString::number(least) + '.');
    return count;
}

void runBenchmark() {
    QStringList names;
    for (const Case& known : casesOf(0))
        names << known.name;
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({{"rows", "The rows of a file (1000000).", "N", "1000000"},
                       {"runs", "How often each case is run (3).", "N", "3"},
                       {"cases", "Some of " + names.join(", ") + " (all).", "A,B", names.join(',')},
                       {"folder", "Keeps the made-up files here, for the next run or a profiler.", "DIR"}});
    parser.process(QCoreApplication::arguments());
    const QStringList wanted = parser.value("cases").split(',') + parser.positionalArguments();
    for (const QString& name : wanted) {
        if (!names.contains(name))
            fail(ErrorKind::Usage, "--cases", "There is no case " + quoted(name) + ". Choose from " + names.join(", "));
    }
    const std::vector<Case> cases = casesOf(countOf(parser, "rows", 2000));
    const qint64 runCount = countOf(parser, "runs", 1);
    const QTemporaryDir scratch;
    const QDir folder(parser.isSet("folder") ? parser.value("folder") : scratch.path());

    const QStringList headings{"Case", "Job", "Rows", "Seconds", "Peak MB", "Rival", "Ratio"};
    printLine(headings);
    printLine(QStringList(headings.size(), "---"));
    for (const Case& known : cases) {
        if (wanted.contains(known.name))
            runCase(known, folder, runCount);
    }
}

} // namespace
} // namespace studio::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto outcome = studio::attempt(studio::bench::runBenchmark);
    if (!outcome)
        qCritical("%s", qPrintable(outcome.error().message()));
    return outcome ? 0 : 1;
}
