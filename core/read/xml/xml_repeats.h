// Counts the elements that repeat inside one record, so that the lists of their fields line up.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace studio {

// Every element after the first of its name in one parent moves the fields in it one place on in their lists.
class XmlRepeats {
public:
    struct Path {
        std::map<std::string, Path*, std::less<>> children;
        const Path* parent = nullptr;
        size_t latest = 0;  // the number of its latest element
        size_t repeats = 0; // in the record of that element

        // The place in its list of a field that is here now.
        size_t position() const { return repeats + (parent != nullptr ? parent->position() : 0); }
    };

    void startRecord();
    void open(std::string_view name);
    void close() { m_open.pop_back(); }
    const Path& current() const { return *m_open.back(); }
    bool hasRepeats() const { return m_hasRepeats; }

private:
    std::deque<Path> m_paths;
    std::vector<Path*> m_open;
    size_t m_count = 0;
    bool m_hasRepeats = false;
};

} // namespace studio
