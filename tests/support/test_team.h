// Teams for tests, in the database of a throwaway server.
#pragma once

#include "core/definition/workspace.h"
#include "tests/support/test_server.h"

namespace studio::tests {

// Unless STUDIO_TEST_DRIVER picks something else. Its value "team" picks only them.
bool testsTeams();

void emptyStore(const TestServer& server);
// Empties the server's store, gives the folder the connection "store", and shares it there.
Workspace shareFolder(const QString& folder, const TestServer& server = TestServer::shared("postgresql"));
// Creates the roles as the product says, and a user with that one. Returns the user's name.
QString userWithRole(Role role, const TestServer& server = TestServer::shared("postgresql"));

} // namespace studio::tests
