#include "core/read/tree/cut_off.h"

namespace studio {

void failAsCutOff(const QString& place, const QString& cause) {
    throw Failure({.kind = ErrorKind::Input, .place = place, .cause = cause, .properties = {{"cutOff", "true"}}});
}

bool isCutOff(const Error& error) {
    return error.properties.contains("cutOff");
}

std::optional<Error> untilCutOff(const std::function<void()>& work) {
    const auto done = attempt(work);
    if (!done && !isCutOff(done.error()))
        throw Failure(done.error());
    return done ? std::nullopt : std::optional(done.error());
}

} // namespace studio
