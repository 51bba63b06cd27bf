// Runs a program to its end, and measures it from outside.
#pragma once

#include <QStringList>

namespace studio::bench {

struct Measure {
    double seconds = 0;
    double peakMegabytes = 0;
};

// Its standard output goes to the file. Fails unless it exits with `status`.
Measure timeProgram(const QStringList& command, const QString& outputFile, int status = 0);

} // namespace studio::bench
