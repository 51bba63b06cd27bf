// Collects changes, so that work which costs a round trip to a server is done for many at a time.
#pragma once

#include "core/diff/staged_file.h"

namespace studio {

class ChangeBatch {
public:
    // Gets the changes in the order they came. The views last for one call.
    using Work = std::function<void(std::span<const Change> changes)>;

    explicit ChangeBatch(Work work) : m_work(std::move(work)) {}

    void add(const Change& change);
    // Does the work for all that still wait.
    void flush();

private:
    Work m_work;
    ByteWriter m_waiting;
    size_t m_count = 0;
};

} // namespace studio
