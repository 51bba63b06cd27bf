// A window on a seat of a team, or on a workspace that is about to become one.
#pragma once

#include "core/base/files.h"
#include "core/team/share.h"
#include "tests/support/test_database.h"
#include "tests/support/test_team.h"
#include "tests/window/user.h"

#include <QApplication>

namespace studio::tests {

class TeamStudio : public Studio {
public:
    using Prepare = std::function<void(const Studio&)>;

    explicit TeamStudio(const Prepare& prepare = {}) : Studio(prepare) {}

    // The founder fills the workspace, and the window opens on another seat with that role.
    explicit TeamStudio(Role role, const Prepare& prepare = {}) {
        window.reset();
        Background::stopAll();
        TestDatabase(TestServer::shared("postgresql").connection())
            .rows("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        workspace = founder = shareFolder(workspace.folder());
        if (prepare)
            prepare(*this);
        workspace = joinTeam(folder.path("seat"), founder.path("store.json"), {{"user", userWithRole(role)}});
        window = std::make_unique<MainWindow>(workspace);
        window->show();
        waitFor("the window", [this] { return QTest::qWaitForWindowExposed(window.get()); });
    }

    // The old window closes once it has opened another.
    void followToNewWindow() {
        waitFor("the old window to close", [this] { return !window->isVisible(); });
        window.reset();
        window.reset(qobject_cast<MainWindow*>(frontWindow()));
    }

    Workspace founder;
};

} // namespace studio::tests
