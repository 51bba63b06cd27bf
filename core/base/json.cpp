#include "core/base/json.h"

#include "core/base/text.h"

#include <QJsonDocument>
#include <QSet>

#include <boost/json/basic_parser_impl.hpp>
#include <fmt/format.h>

#include <cmath>

namespace studio {
namespace {

// Boost's parser calls these by name.
struct RepeatedKeyFinder {
    using Code = boost::json::error_code;
    using Piece = boost::json::string_view;
    static constexpr size_t max_object_size = SIZE_MAX, max_array_size = SIZE_MAX;
    static constexpr size_t max_key_size = SIZE_MAX, max_string_size = SIZE_MAX;

    std::vector<QSet<QString>> openObjects;
    std::string key;
    std::optional<QString> repeated;

    bool on_object_begin(Code&) {
        openObjects.emplace_back();
        return true;
    }
    bool on_object_end(size_t, Code&) {
        openObjects.pop_back();
        return true;
    }
    bool on_key_part(Piece piece, size_t, Code&) {
        key += piece;
        return true;
    }
    bool on_key(Piece piece, size_t, Code& code) {
        const QString name = toQString(std::exchange(key, {}).append(piece));
        if (openObjects.back().contains(name)) {
            repeated = name;
            code = boost::json::error::syntax;
        }
        openObjects.back().insert(name);
        return !repeated;
    }
    bool on_document_begin(Code&) { return true; }
    bool on_document_end(Code&) { return true; }
    bool on_array_begin(Code&) { return true; }
    bool on_array_end(size_t, Code&) { return true; }
    bool on_string_part(Piece, size_t, Code&) { return true; }
    bool on_string(Piece, size_t, Code&) { return true; }
    bool on_number_part(Piece, Code&) { return true; }
    bool on_int64(int64_t, Piece, Code&) { return true; }
    bool on_uint64(uint64_t, Piece, Code&) { return true; }
    bool on_double(double, Piece, Code&) { return true; }
    bool on_bool(bool, Code&) { return true; }
    bool on_null(Code&) { return true; }
    bool on_comment_part(Piece, Code&) { return true; }
    bool on_comment(Piece, Code&) { return true; }
};

} // namespace

QJsonObject parseJsonObject(const QByteArray& text, const QString& fileName) {
    const auto failAt = [&](qsizetype offset, const QString& cause) {
        fail(ErrorKind::Definition, placeInFile(fileName, text.left(offset).count('\n') + 1), cause);
    };
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        failAt(error.offset - 1, Text::tr("This is not valid JSON (%1).").arg(error.errorString()));
    if (!document.isObject())
        failAt(0, Text::tr("This must be a JSON object, in braces."));

    boost::json::basic_parser<RepeatedKeyFinder> parser{boost::json::parse_options{}};
    boost::json::error_code code;
    const qsizetype start = text.indexOf('{');
    const size_t used = parser.write_some(false, text.constData() + start, size_t(text.size() - start), code);
    if (const auto& repeated = parser.handler().repeated)
        failAt(start + qsizetype(used), Text::tr("%1 appears twice.").arg(quoted(*repeated)));
    return document.object();
}

QJsonObject storedJsonObject(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

QString compactJson(const QJsonValue& value) {
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

QStringList textsOf(const QJsonValue& value) {
    if (value.isString())
        return {value.toString()};
    return value.toVariant().toStringList();
}

void appendJsonString(std::string& json, std::string_view text) {
    if (!isValidUtf8(text))
        return appendJsonString(json, toQString(text).toStdString());
    json.push_back('"');
    for (const char c : text) {
        if (c == '"' || c == '\\')
            json.append({'\\', c});
        else if (c == '\n')
            json += "\\n";
        else if (static_cast<unsigned char>(c) < ' ')
            json += fmt::format("\\u{:04x}", int(c));
        else
            json.push_back(c);
    }
    json.push_back('"');
}

void appendJsonValue(std::string& json, const Value& value) {
    if (value.isNull())
        json += "null";
    else if (value.isNumber() && std::isfinite(value.real))
        json += value.toText();
    else
        appendJsonString(json, value.toText());
}

} // namespace studio
