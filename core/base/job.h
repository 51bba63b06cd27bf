// What a piece of long work shares with whoever started it: cancellation and progress.
#pragma once

#include <QDateTime>

#include <functional>

namespace studio {

struct Progress {
    QString phase;
    double fraction = -1; // negative when unknown
    qint64 rows = 0;
};

// The callbacks run on the work's own threads.
struct Job {
    std::function<bool()> isCancelled = [] { return false; };
    std::function<void(const Progress&)> report = [](const Progress&) {};
    // Called around each durable step, so that a test can fail or kill the work there.
    std::function<void(const char* step)> reach = [](const char*) {};
    std::function<QDateTime()> now = [] { return QDateTime::currentDateTimeUtc(); };

    // For what must be finished once it is begun.
    Job withoutCancel() const;
    void stopIfCancelled() const;
    // Reports, and stops if cancelled.
    void advance(const QString& phase, qint64 done, qint64 total) const;
};

[[noreturn]] void failAsCancelled();

} // namespace studio
