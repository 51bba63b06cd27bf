// Many small imports that fall due at once in a team, and real runners that clear them.
#pragma once

#include "tests/bench/engine/stopwatch.h"
#include "tests/support/test_server.h"

#include <QDir>

namespace studio::bench {

// What the store did while the runners worked, all its processes together.
struct StoreWork {
    double processorSeconds = 0;
    qint64 commits = 0; // that wrote something
    qint64 logBytes = 0;
};

class Crowd {
public:
    // Each load waits so long for its database. The store has a server of its own.
    Crowd(const QDir& folder, int imports, double waitingSeconds);

    // Gives each import a file, and fails unless each is then applied once.
    Measure clear(int runners, int jobs);
    const StoreWork& storeWork() const { return m_work; }

private:
    StoreWork workSoFar() const;

    QDir m_folder;
    int m_imports;
    int m_rounds = 0;
    tests::TestServer m_target{"postgresql"};
    tests::TestServer m_store{"postgresql"};
    StoreWork m_work;
};

} // namespace studio::bench
