// Finds the elements of an XML file that could be its records.
#include "core/base/text.h"
#include "core/read/limits.h"
#include "core/read/tree/cut_off.h"
#include "core/read/xml/xml_reader.h"
#include "core/read/xml/xml_text.h"

#include <map>

namespace studio {
namespace {

class XmlPathFinder : public XmlEvents {
public:
    void open(std::string_view name, XmlAttributes attributes) override {
        auto known = m_names.find(name);
        if (known == m_names.end())
            known = m_names.try_emplace(std::string(m_names.size() < mostNames ? name : "")).first;
        Seen& seen = known->second;
        const qint64 parent = m_open.empty() ? -1 : m_open.back().number;
        seen.repeats = seen.repeats || std::exchange(seen.lastParent, parent) == parent;
        seen.isRoot = seen.isRoot || m_open.empty();
        ++seen.count;
        if (seen.repeats && seen.ownFields > 0)
            highestCount = std::max(highestCount, seen.count);
        m_open.push_back({&seen, m_nodes++});
        for (const XmlAttribute& attribute : attributes.all) {
            seen.ownFields += isDataAttribute(attribute.fullName) ? 1 : 0;
            m_nodes += isDataAttribute(attribute.fullName) ? 1 : 0;
        }
    }

    void close(std::string_view) override {
        const Open element = m_open.back();
        m_open.pop_back();
        const qint64 inside = m_nodes - element.number - 1;
        element.seen->nodesInside += inside;
        if (inside == 0 && !m_open.empty())
            ++m_open.back().seen->ownFields;
    }

    // What repeats and holds the most comes first; in a file of one record, what has the most fields of its own.
    QList<RepeatingPath> paths() const {
        std::multimap<std::tuple<int, qint64>, RepeatingPath, std::greater<>> ranked;
        for (const auto& [name, seen] : m_names) {
            const bool hasFields = seen.nodesInside > 0;
            const int rank = seen.repeats && hasFields ? 3 : hasFields && !seen.isRoot ? 2 : seen.repeats ? 1 : 0;
            if (!name.empty() && (seen.repeats || (seen.ownFields > 0 && (!seen.isRoot || m_names.size() > 1))))
                ranked.emplace(std::tuple(rank, rank == 3 ? seen.nodesInside : seen.ownFields),
                               RepeatingPath{toQString(name), seen.count});
        }
        QList<RepeatingPath> all;
        for (const auto& [rank, path] : ranked)
            all << path;
        return all;
    }

    qint64 highestCount = 0;

private:
    static constexpr size_t mostNames = size_t(maxColumns) * 2;

    struct Seen {
        qint64 count = 0;
        qint64 ownFields = 0;
        qint64 nodesInside = 0;
        qint64 lastParent = -2;
        bool repeats = false;
        bool isRoot = false;
    };
    struct Open {
        Seen* seen;
        qint64 number;
    };

    std::map<std::string, Seen, std::less<>> m_names;
    std::vector<Open> m_open;
    qint64 m_nodes = 0; // elements and attributes so far
};

} // namespace

QList<RepeatingPath> findXmlPaths(std::shared_ptr<ByteSource> text, const QString& path, qint64 enoughRecords) {
    XmlPathFinder finder;
    XmlParser parser(withInvalidBytesMasked(std::move(text)), path, finder);
    // Reading the records meets the cut again.
    untilCutOff([&] {
        while ((enoughRecords == 0 || finder.highestCount < enoughRecords) && parser.advance()) {
        }
    });
    return finder.paths();
}

} // namespace studio
