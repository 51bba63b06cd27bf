#include "core/read/xml/xml_reader.h"
#include "core/read/xml/xml_text.h"

namespace studio {
namespace {

class XmlOutliner : public XmlEvents {
public:
    void open(std::string_view name, XmlAttributes attributes) override {
        builder.open(name);
        for (const XmlAttribute& attribute : attributes.all) {
            if (!isDataAttribute(attribute.fullName))
                continue;
            builder.open(std::string("@").append(attribute.name));
            text(attribute.value);
            builder.close();
        }
    }
    void close(std::string_view) override { builder.close(); }
    void text(std::string_view piece) override { builder.value(unmasked(piece, m_scratch)); }

    OutlineBuilder builder{false};

private:
    std::string m_scratch;
};

// "records" keeps the file's spelling, and a field's name does not.
void decodeOutlineNames(OutlineNode& node) {
    std::string name = node.name.toStdString();
    decodeHexEscapes(name);
    node.name = QString::fromStdString(name);
    std::ranges::for_each(node.children, decodeOutlineNames);
}

} // namespace

Outline outlineXml(std::shared_ptr<ByteSource> text, const QString& path) {
    XmlOutliner outliner;
    XmlParser parser(withInvalidBytesMasked(std::move(text)), path, outliner);
    while (!outliner.builder.hasEnough() && parser.advance()) {
    }
    Outline outline = outliner.builder.finish();
    decodeOutlineNames(outline.root);
    return outline;
}

} // namespace studio
