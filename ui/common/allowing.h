// Asks a person whether the team's definitions may do something on this machine.
#pragma once

#include "core/base/error.h"
#include "core/definition/workspace.h"

class QWidget;

namespace studio {

class Banner;

// `onAllowed` is called once the seat has noted it.
void askToAllow(QWidget* parent, const Workspace& workspace, const Permissions& missing,
                std::function<void()> onAllowed);
// Adds a button for it to a banner that shows the error, if that is what the error is about. Returns whether it is.
bool offerToAllow(Banner& banner, const Workspace& workspace, const Error& error,
                  const std::function<void()>& onAllowed);

} // namespace studio
