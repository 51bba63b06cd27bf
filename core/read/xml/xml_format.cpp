#include "core/read/xml/xml_format.h"

#include "core/base/text.h"
#include "core/read/format_settings.h"
#include "core/read/xml/xml_reader.h"

#include <QRegularExpression>

namespace studio {
namespace {

const Settings& xmlSettings() {
    static const Settings settings{{.key = "records",
                                    .label = Text::tr("Records"),
                                    .description = Text::tr("The name of the repeating element. Detected unless set."),
                                    .example = "item"},
                                   encodingSetting(),
                                   decimalSeparatorSetting(),
                                   localeSetting()};
    return settings;
}

QList<RepeatingPath> xmlPathsOf(const FileContent& content, const QJsonObject& settings, qint64 enoughRecords) {
    return findXmlPaths(content.text(xmlEncodingOf(content, settings)), content.path(), enoughRecords);
}

Outline xmlOutlineOf(const FileContent& content, const QJsonObject& settings) {
    return outlineXml(content.text(xmlEncodingOf(content, settings)), content.path());
}

SourceFile openXml(const OpenRequest& request, const FileContent& content) {
    QJsonObject settings = withFallbacks(request.format, xmlSettings());
    const QString encoding = xmlEncodingOf(content, request.format);
    settings["encoding"] = encoding;
    const auto open = [content, encoding, chunkSize = request.chunkSize](const TreePass& pass) {
        return std::make_unique<XmlReader>(content.text(encoding), content.path(), pass, chunkSize);
    };
    return openTreeFile({open, [&](qint64 enough) { return xmlPathsOf(content, settings, enough); }}, request,
                        settings);
}

} // namespace

QString xmlEncodingOf(const FileContent& content, const QJsonObject& settings) {
    // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
    static const QRegularExpression declaration(R"(\A<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?(?:8|16|32))([\w.:-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    const auto declared = declaration.match(QString::fromLatin1(content.bytes()->readUpTo(200)));
    if (!declared.hasMatch() || settings.contains("encoding"))
        return encodingOf(settings);
    if (!attempt([&] { validateEncoding({{"encoding", declared.captured(1)}}, {}); }))
        fail(ErrorKind::Input, content.path(),
             Text::tr("The file declares the unknown encoding %1. Set \"encoding\".").arg(quoted(declared.captured(1))),
             "encoding");
    return declared.captured(1);
}

Format xmlFormat() {
    return {.descriptor = {ExtensionKind::Format, "xml", Text::tr("XML"),
                           Text::tr("One repeating element. Nested fields are named with dots, attributes with @."),
                           xmlSettings()},
            .suffixes = {"xml"},
            .open = openXml,
            .validate = validateEncoding,
            .findPaths = xmlPathsOf,
            .outline = xmlOutlineOf};
}

} // namespace studio
