// Runs another program, without a shell and within a time limit. It does not outlive this process.
#pragma once

#include "core/base/job.h"

#include <QStringList>

namespace studio {

struct ProgramCall {
    QStringList command; // the program, and its arguments
    QString folder;      // where it runs, and where a relative path to it starts
    QString inputFile;   // its standard input; `input` if empty
    QByteArray input;
    QString outputFile; // its standard output; dropped if empty
    double timeoutMinutes = 1;
    // Gets the end of its error output, if there is any, however it ends.
    std::function<void(const QString&)> logErrors;
};

// Fails unless it exits with 0: as the input's fault if it chose another status or crashed, else as the environment's.
void runProgram(const ProgramCall& call, const Job& job);

} // namespace studio
