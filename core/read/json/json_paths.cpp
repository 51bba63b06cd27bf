// Finds the arrays of objects in a JSON file.
#include "core/base/text.h"
#include "core/read/json/json_reader.h"
#include "core/read/limits.h"
#include "core/read/tree/cut_off.h"

namespace studio {
namespace {

class JsonPathFinder : public JsonEvents {
public:
    void open(bool isArray) override {
        if (m_arrayDepth > 0) {
            if (++m_arrayDepth == 2 && !isArray)
                count(m_name);
            return;
        }
        if (m_nameSizes.empty()) {
            m_name.clear();
            isTopLevelArray = isTopLevelArray || isArray;
            if (!isArray)
                count({});
        } else if (!isArray) {
            m_name += '.';
        }
        if (isArray)
            m_arrayDepth = 1;
        else
            m_nameSizes.push_back(m_name.size());
    }
    void close(bool) override {
        if (m_arrayDepth > 0)
            --m_arrayDepth;
        else
            m_nameSizes.pop_back();
    }
    void key(std::string_view text) override {
        if (m_arrayDepth == 0)
            m_name.erase(m_nameSizes.back()).append(text);
    }
    void scalar(std::string_view, JsonScalar) override {}

    void forgetOpenLevels() {
        m_nameSizes.clear();
        m_arrayDepth = 0;
    }

    QList<RepeatingPath> paths;
    qint64 highestCount = 0;
    bool isTopLevelArray = false;

private:
    void count(const std::string& name) {
        if (!m_places.contains(name) && paths.size() == maxColumns)
            return;
        const auto [place, isNew] = m_places.try_emplace(name, paths.size());
        if (isNew)
            paths << RepeatingPath{toQString(name)};
        highestCount = std::max(highestCount, ++paths[place->second].count);
    }

    std::unordered_map<std::string, qsizetype> m_places;
    std::string m_name;
    std::vector<size_t> m_nameSizes;
    int m_arrayDepth = 0;
};

} // namespace

QList<RepeatingPath> findJsonPaths(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout,
                                   qint64 enoughRecords) {
    JsonPathFinder finder;
    JsonParser parser(std::move(text), path, layout, defaultChunkSize, finder);
    const auto hasEnough = [&] {
        return enoughRecords > 0 ? finder.highestCount >= enoughRecords : finder.isTopLevelArray;
    };
    // Reading the records meets the cut again.
    untilCutOff([&] {
        for (std::optional<JsonParser::Step> step; !hasEnough() && (step = parser.advance());) {
            if (step->isBrokenLine)
                finder.forgetOpenLevels();
        }
    });
    // Several objects at the top level are the records. One alone more likely wraps them.
    std::ranges::sort(finder.paths, {}, [](const RepeatingPath& one) {
        const qint64 weight = !one.path.isEmpty() ? one.count : one.count > 1 ? std::numeric_limits<qint64>::max() : 0;
        return std::pair(-weight, one.path);
    });
    return finder.paths;
}

} // namespace studio
