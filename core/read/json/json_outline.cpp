#include "core/read/json/json_reader.h"

namespace studio {
namespace {

class JsonOutliner : public JsonEvents {
public:
    void open(bool isArray) override {
        const Level outer = around();
        if (!isArray)
            builder.open(outer.name, outer.isArray);
        m_levels.push_back({isArray, outer.name});
    }
    void close(bool isArray) override {
        m_levels.pop_back();
        if (!isArray)
            builder.close();
    }
    void key(std::string_view text) override { m_levels.back().name = text; }
    void scalar(std::string_view text, JsonScalar kind) override {
        const Level outer = around();
        builder.open(outer.name, outer.isArray);
        builder.value(kind == JsonScalar::Null ? "" : text);
        builder.close();
    }
    void forgetOpenLevels() {
        m_levels.clear();
        builder.closeAll();
    }

    OutlineBuilder builder{true};

private:
    struct Level {
        bool isArray = false;
        std::string name; // of the next value in it
    };

    Level around() const { return m_levels.empty() ? Level() : m_levels.back(); }

    std::vector<Level> m_levels;
};

} // namespace

Outline outlineJson(std::shared_ptr<ByteSource> text, const QString& path, JsonParser::Layout layout) {
    JsonOutliner outliner;
    JsonParser parser(std::move(text), path, layout, defaultChunkSize, outliner);
    for (std::optional<JsonParser::Step> step; !outliner.builder.hasEnough() && (step = parser.advance());) {
        if (step->isBrokenLine)
            outliner.forgetOpenLevels();
    }
    return outliner.builder.finish();
}

} // namespace studio
