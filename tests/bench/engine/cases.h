// What the benchmark measures: four jobs that have a rival, and the feeds that could hide a cliff.
#pragma once

#include "tests/bench/engine/contest.h"

#include <functional>

namespace studio::bench {

struct Timing {
    QString job;
    Measure measure;
    Rival rival;
};
using Timings = std::vector<Timing>;

struct Case {
    QString name;
    Feed feed;
    std::function<Timings(Contest&)> run;
    QString driver; // empty for SQLite
};

std::vector<Case> casesOf(qint64 rows);

} // namespace studio::bench
