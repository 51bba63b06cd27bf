#include "core/read/detection/text_format.h"

#include "core/read/text/decoded_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace studio {

namespace {

// Not <DATE>,<OPEN>, which is a header.
bool startsAsXmlDocument(const QString& text) {
    static const QRegularExpression start(R"(\A(<\?xml|<!--|<!DOCTYPE|<[\pL_][^<>]*(>\s*<|/>\s*\z|\z)))");
    static const QRegularExpression bracketedHeader(R"(\A<[^<>/=]*>(\t<[^<>/=]*>)+\R[^<]*\z)");
    return text.contains(start) && !text.contains(bracketedHeader);
}

// Empty for neither kind of JSON.
QString jsonFormatShownBy(const QString& text, const QString& named) {
    static const QRegularExpression start(R"(\A(\[\s*)*\{\s*("([^"\\]|\\.)*"\s*:|\})|\A\[\s*\]\z)");
    if (!text.contains(start))
        return {};
    static const QRegularExpression lineEnd(R"(\s*[\r\n]\s*)");
    const QStringList lines = text.split(lineEnd);
    QJsonParseError error{};
    QJsonDocument::fromJson(lines.front().toUtf8(), &error);
    // The first field of a row may be JSON too.
    if (error.error == QJsonParseError::GarbageAtEnd && !lines.front().contains(QRegularExpression(R"([}\]],?\z)")))
        return {};
    if (named == "json")
        return named;
    if (error.error == QJsonParseError::NoError && lines.size() > 1)
        return "jsonl";
    const bool isOneDocument = text.startsWith('[') || lines.value(1).startsWith('"');
    return named == "jsonl" && !isOneDocument ? named : "json";
}

} // namespace

QString textFormatOf(const QByteArray& start, const QString& encoding, const QString& named) {
    const QString text =
        QString::fromUtf8(decodedText(std::make_shared<MemorySource>(start), encoding)->readUpTo(size_t(start.size())))
            .trimmed();
    if (startsAsXmlDocument(text))
        return "xml";
    if (QString json = jsonFormatShownBy(text, named); !json.isEmpty())
        return json;
    // JSON or XML with a damaged start must fail as what it is.
    static const QRegularExpression markup(R"((?m)^\s*[<{\[])");
    static const QRegularExpression delimited(R"([,;\t|].*\R.*[,;\t|])");
    return text.contains(delimited) && !text.contains(markup) ? "csv" : named;
}

} // namespace studio
