// The base of test classes whose every test runs once on each kind of workspace, through the stores' interfaces alone.
#pragma once

#include "core/definition/workspace.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_main.h"
#include "tests/support/test_team.h"

namespace studio::tests {

class StoreTest : public QObject {
protected:
    // Each call gives another handle on the same stores, as another process would have.
    using Opener = std::function<Workspace(const QString& folder)>;

    // For initTestCase_data(). Another kind of workspace is one more row.
    static void addKinds() {
        QTest::addColumn<Opener>("opener");
        QTest::newRow("folder") << Opener([](const QString& folder) { return Workspace(folder); });
        if (testsTeams())
            QTest::newRow("team") << Opener([](const QString& folder) {
                return Workspace(folder).team() ? Workspace(folder) : shareFolder(folder);
            });
    }

    // For init().
    void startEmpty() { m_folder = std::make_unique<ScratchFolder>(); }

    Workspace open() const {
        QFETCH_GLOBAL(Opener, opener);
        return opener(m_folder->path());
    }

private:
    std::unique_ptr<ScratchFolder> m_folder;
};

} // namespace studio::tests
