// The shape of a JSON or XML file, for a person to pick tables from.
#pragma once

#include <QString>
#include <string_view>
#include <vector>

namespace studio {

// All the objects, elements or fields at one path.
struct OutlineNode {
    QString name;    // empty for the top level of JSON
    QString records; // the setting that makes records of them
    QString example; // the first value, if they have any
    qint64 count = 0;
    bool repeats = false; // in one parent
    std::vector<OutlineNode> children;
};

struct Outline {
    OutlineNode root;
    bool isComplete = true; // or only of the file's start
};

class OutlineBuilder {
public:
    // Whether "records" is a dotted path, or a name.
    explicit OutlineBuilder(bool hasDottedPaths) : m_hasDottedPaths(hasDottedPaths) {}

    void open(std::string_view name, bool isInList = false);
    void value(std::string_view text);
    void close() { m_open.pop_back(); }
    void closeAll() { m_open.clear(); }
    bool hasEnough() const;
    Outline finish() const { return {m_root, !hasEnough()}; }

private:
    struct Open {
        OutlineNode* node; // null past the most paths
        std::vector<bool> hasChild;
    };

    OutlineNode* childOf(Open& parent, const QString& name);

    bool m_hasDottedPaths;
    OutlineNode m_root;
    std::vector<Open> m_open;
    qint64 m_count = 0;
    int m_pathCount = 0;
};

} // namespace studio
